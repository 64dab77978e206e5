import pytest
from diagrams import drawn, play, set_up, targets

import lostgames

GAME = "siege"


def test_the_pieces_fill_the_centre():
    assert lostgames.new(GAME).position == drawn("""
        . . . . . .
        . 2 2 1 1 .
        . 1 1 2 2 .
        . 2 2 1 1 .
        . 1 1 2 2 .
        . . . . . .
    """)


def test_the_larger_board_has_the_same_centre_and_is_all_used():
    match = lostgames.new(GAME, size=8)
    assert [match.position[at] for at in ("c3", "f3", "c6", "f6")] == list("1221")
    assert targets(match, "f6") == "f7 f8 g6 h6"


def test_pieces_move_like_rooks_onto_empty_squares_only():
    match = set_up(
        GAME,
        """
        . 1 . . . .
        . . . . . .
        . 1 . . 2 .
        . . . . . .
        """,
    )
    assert targets(match, "b2") == "a2 b1 b3 c2 d2"


@pytest.mark.parametrize(
    ("diagram", "move"),
    [
        (
            """
            . 1 . .
            1 2 . 1
            . 1 . .
            """,
            "d2-c2",
        ),
        (
            """
            . 1 . .
            1 2 . 1
            """,
            "d1-c1",
        ),
        (
            """
            1 . .
            2 . 1
            """,
            "c1-b1",
        ),
    ],
    ids=["four sides", "three at an edge", "two in a corner"],
)
def test_surrounding_one_piece_wins(diagram, move):
    match = set_up(GAME, diagram)
    assert match.outcome is None
    assert play(match, move).outcome == ((1,), "surrounded")


def test_all_the_surrounding_pieces_must_be_the_winners():
    match = set_up(
        GAME,
        """
        2 . .
        2 . 1
        """,
    )
    assert play(match, "c1-b1").outcome is None


def test_a_side_set_up_surrounded_has_lost():
    assert set_up(GAME, "2 . \n 1 2", turn=2).outcome == ((2,), "surrounded")


def test_if_both_are_it_is_a_draw():
    match = set_up(
        GAME,
        """
        2 1 .
        1 2 1
        """,
    )
    assert match.outcome == ((), "both-surrounded")
