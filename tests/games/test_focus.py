"""Focus. The three squares at each corner of a diagram are off the board."""

import pytest
from diagrams import drawn, play, set_up, targets

import lostgames

GAME = "focus"
PARTNERS = """
    . . 4 4 2 1 . .
    . . 1 1 2 1 . .
    4 4 4 4 2 1 2 1
    1 1 1 1 2 1 2 1
    3 4 3 4 3 3 3 3
    3 4 3 4 2 2 2 2
    . . 3 4 3 3 . .
    . . 3 4 2 2 . .
"""


def test_the_start_for_two():
    assert lostgames.new("domination").position == drawn("""
        . 2 2 1 1 2 2 .
        . 1 1 2 2 1 1 .
        . 2 2 1 1 2 2 .
        . 1 1 2 2 1 1 .
        . 2 2 1 1 2 2 .
        . 1 1 2 2 1 1 .
        . . . . . . . .
    """)


def test_the_start_for_three():
    assert lostgames.new(GAME, players=3).position == drawn("""
        . 1 1 3 3 2 2 .
        . 2 2 1 1 3 3 .
        . 3 3 2 2 1 1 .
        . 1 1 3 3 2 2 .
        . 2 2 1 1 3 3 .
        . 3 3 2 2 1 1 .
        . . . . . . . .
    """)


def test_the_starts_for_four():
    assert lostgames.new(GAME, players="2v2").position == drawn(PARTNERS)
    extra = {"b7": "1", "g7": "2", "g2": "3", "b2": "4"}
    assert lostgames.new(GAME, players=4).position == drawn(PARTNERS) | extra


def test_a_pile_belongs_to_its_top_and_goes_up_to_its_height_over_anything():
    match = set_up(
        GAME,
        """
        . . 221 12 1 .
        . . .   .  . .
        """,
    )
    assert targets(match, "c2") == "b2 c1 c3 c4 c5 d2 e2 f2"
    assert targets(match, "d2") == ""


def test_the_top_n_pieces_go_exactly_n_squares():
    assert play(set_up(GAME, ". . 121 2 2"), "c1-e1").position == drawn(". . 1 2 221")


def test_above_five_own_pieces_go_to_the_reserve_and_others_are_captured():
    match = play(set_up(GAME, ". . 11 2 12222"), "c1-e1")
    assert match.position == drawn(". . . 2 22211")
    assert targets(match, "reserve") == ""
    assert targets(play(match, "d1-d2 reserve-d4 d2-d3"), "reserve") == ""


@pytest.mark.parametrize(("players", "returned"), [("2v2", True), ("4", False)])
def test_a_partners_piece_goes_to_his_reserve(players, returned):
    match = play(set_up(GAME, ". . 1 32222 2", players=players), "c1-d1 e1-e2")
    assert ("reserve-d4" in match.legal_moves()) == returned


def test_a_reserve_piece_goes_on_any_square_with_the_same_effect():
    match = set_up(GAME, ". . 12222 2", reserves=(1, 0))
    assert len(match.legal_moves()) == 52
    play(match, "reserve-c1 d1-d2")
    assert match.position["c1"] == "22221"
    assert "reserve-d4" in match.legal_moves()


def test_three_players_each_first_place_a_reserve_on_an_empty_square():
    match = lostgames.new(GAME, players=3)
    for empty in (16, 15, 14):
        places = targets(match, "reserve").split()
        assert len(places) == len(match.legal_moves()) == empty
        assert not set(places) & set(match.position)
        match.play(f"reserve-{places[0]}")
    assert targets(match, "reserve") == ""


def test_but_not_in_a_set_up_position():
    assert set_up(GAME, ". . 1 2 3", players=3).legal_moves() == ["c1-c2", "c1-d1"]


def test_you_win_when_no_opponent_has_a_pile():
    assert play(set_up(GAME, ". . 1 2"), "c1-d1").outcome == ((1,), "dominated")


def test_nor_a_reserve():
    assert play(set_up(GAME, ". . 1 2", reserves=(0, 1)), "c1-d1").turn == 2


def test_partners_win_together():
    assert play(set_up(GAME, ". . 1 2", players="2v2"), "c1-d1").outcome.winners == (1, 3)


@pytest.mark.parametrize("players", ["4", "2v2"])
def test_a_player_with_neither_passes_until_a_pile_of_his_is_uncovered(players):
    match = play(set_up(GAME, ". . 1 23 . 4", players=players), "c1-c2")
    assert match.legal_moves() == ["pass"]
    play(match, "pass d1-d2 f1-f2 c2-c3")
    assert (match.turn, targets(match, "d1")) == (2, "c1 d2 e1")
