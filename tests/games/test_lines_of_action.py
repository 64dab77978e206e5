import pytest
from diagrams import drawn, play, set_up, targets

import lostgames

GAME = "lines-of-action"


def test_each_side_starts_on_two_edges():
    assert lostgames.new("loa").position == drawn("""
        . 1 1 1 1 1 1 .
        2 . . . . . . 2
        2 . . . . . . 2
        2 . . . . . . 2
        2 . . . . . . 2
        2 . . . . . . 2
        2 . . . . . . 2
        . 1 1 1 1 1 1 .
    """)


def test_scrambled_eggs_alternates_the_same_squares():
    assert lostgames.new(GAME, layout="scrambled").position == drawn("""
        . 2 1 2 1 2 1 .
        1 . . . . . . 2
        2 . . . . . . 1
        1 . . . . . . 2
        2 . . . . . . 1
        1 . . . . . . 2
        2 . . . . . . 1
        . 1 2 1 2 1 2 .
    """)


def test_a_piece_goes_as_far_as_its_whole_line_has_pieces():
    match = set_up(
        GAME,
        """
        . . . . . . 2 .
        . . . . . . . .
        . . . . . . . .
        2 . . 1 . . . 1
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        """,
    )
    assert targets(match, "d4") == "a4 b2 c5 d3 d5 e3 f6 g4"


@pytest.mark.parametrize(
    ("rank", "reaches"),
    [("1 1 . . 2", True), ("1 2 . . 1", False), ("1 . . 2 1", True), ("1 . . 1 2", False)],
    ids=["over a friend", "not over an enemy", "onto an enemy", "not onto a friend"],
)
def test_passing_and_landing(rank, reaches):
    match = set_up(GAME, f". . 2 . . . 1 \n . \n {rank}")
    assert ("a1-d1" in match.legal_moves()) == reaches


def test_landing_captures():
    match = play(set_up(GAME, "2 . 2 . 1 \n . \n 1 . 2 ."), "a1-c1")
    assert match.position == drawn("2 . 2 . 1 \n . \n . . 1 .")


def test_one_group_wins_diagonals_counting():
    match = set_up(
        GAME,
        """
        2 . . . 2
        . . 1 . .
        1 . . . .
        """,
    )
    assert play(match, "a1-b1").outcome == ((1,), "connected")


def test_a_group_does_not_wrap_round_the_edge():
    assert set_up(GAME, "1 . 2 . 2 \n . . . . . . . 1").outcome is None


def test_one_piece_is_a_group_and_wins_whoever_moved():
    match = set_up(
        GAME,
        """
        . 2 . . . 1
        . . . . . .
        1 . 2 . . .
        """,
    )
    assert play(match, "a1-c1").outcome == ((2,), "connected")


@pytest.mark.parametrize(("both", "winners"), [("draw", ()), ("mover", (1,))])
def test_both_connect_at_once(both, winners):
    diagram = """
        . 2 . .
        . . . 1
        1 . 2 .
    """
    assert play(set_up(GAME, diagram, both=both), "a1-c1").outcome == (winners, "both-connected")


BOXED_IN = """
    2 2 . . . . 2 2
    1 2 . . . . 2 1
"""


def test_a_player_with_no_move_passes():
    assert set_up(GAME, BOXED_IN).legal_moves() == ["pass"]


def test_or_loses():
    assert set_up(GAME, BOXED_IN, stuck="lose").outcome == ((2,), "immobilized")
