import pytest
from asking import ask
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


def test_a_black_hole_swallows_a_piece_but_may_be_crossed():
    match = lostgames.load("#game=loa&variant=black-hole&setup=c4-1.c1-1.h8-1.a1-2.h1-2.a4-2")
    assert "c6" in targets(match, "c4")
    assert play(match, "c1-c3 a1-a3 h8-h6 a3-a5 c3-c5").position.keys() == {
        *("c4", "h6", "a4", "a5", "h1")
    }
    with pytest.raises(lostgames.SetupError, match="c5, which is a black hole"):
        lostgames.new(GAME, variant="black-hole", setup={"c5": "1", "a1": "2"})


def test_a_fortress_may_be_entered_but_not_taken():
    link = "#game=loa&variant=fortresses&setup=b2-1.h8-1.b4-2.e1-1.h1-2"
    assert "e1-e2" in lostgames.load(link).legal_moves()
    assert "fortress" in ask("game.refusals.why", link=link, picks=["b2", "b4"])["reason"]


def test_the_groups_are_judged_once_the_captive_is_placed():
    link = "#game=loa&variant=turnover&setup=c3-1.g5-1.e3-2.a8-2&moves=c3-e3"
    assert lostgames.load(link).turn == 1
    assert lostgames.load(f"{link}.d2").outcome == ((2,), "connected")
    joined = lostgames.load(f"{link}.f4")
    assert joined.outcome == ((), "both-connected")
    assert "Black played c3-e3, f4, turning over White's piece." in str(joined)
    for kind in ("text", "sgf"):
        assert lostgames.load(joined.record(kind)).link() == joined.link()


def test_a_captive_with_no_room_is_removed():
    match = lostgames.load("#game=loa&variant=turnover&setup=a1-2.a2-2.b2-2.b1-1.d1-1.h8-2.h5-1")
    assert (play(match, "d1-a1").turn, len(match.position)) == (2, 6)


def test_the_computer_can_judge_a_side_of_many_turned_pieces():
    setup = dict.fromkeys(list(lostgames.new(GAME).places)[::3][:22], "1")
    match = lostgames.new(GAME, variant="turnover", setup=setup | {"b1": "2", "g8": "2"})
    assert lostgames.analyse(match, nodes=200).move in match.legal_moves()
