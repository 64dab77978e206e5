"""Give & Take. Most tests use a map whose every cell is a region, so that it can be drawn."""

import pytest
from diagrams import drawn, play, set_up

import lostgames
from lostgames._games.give_and_take.board import RECONSTRUCTION, Board

GAME = "give-and-take"
NINE = "aba_bab_aba"


def nine(diagram, **options):
    return set_up(GAME, diagram, map=NINE, **options)


def test_the_board_starts_empty_with_33_regions():
    match = lostgames.new(GAME)
    assert (match.position, match.turn, len(match.legal_moves())) == ({}, 1, 33)


def test_a_region_holds_one_piece():
    assert "e5" not in play(lostgames.new(GAME), "e5").legal_moves()


def test_phase_one_avoids_friends_at_a_side_but_not_at_a_corner_nor_enemies():
    match = nine("""
        . . .
        . 1 .
        . 2 .
    """)
    assert match.legal_moves() == ["a1", "a3", "c1", "c3"]


CROWDED = """
    1 . 1
    . 2 .
    1 . 1
"""


def test_phase_two_begins_with_a_move_by_the_player_who_cannot_place():
    match = nine(CROWDED)
    assert (match.turn, match.legal_moves()) == (1, ["a2", "b1", "b3", "c2"])


def test_the_switch_is_tested_only_when_his_turn_comes():
    # Seat 1 has nowhere left, but seat 2 moves first and is still in phase one.
    assert nine(CROWDED.replace("2", "1"), turn=2).legal_moves() == ["a2", "b1", "b3", "c2"]


SPREAD = """
    1 . 1
    . 1 .
    1 . 2
"""


def test_both_players_switch_together():
    assert play(nine(SPREAD), "b3").legal_moves() == ["b1", "c2"]


def test_or_each_when_he_himself_cannot_place():
    assert play(nine(SPREAD, switch="each"), "b3").legal_moves() == ["a2", "a3", "b2", "c3"]


def test_nobody_returns_to_phase_one():
    match = play(nine(SPREAD, switch="each"), "b3 a2")
    assert match.position == drawn("""
        . 1 .
        2 . .
        1 . 2
    """)
    # Phase one would now allow c2, and nothing else.
    assert match.legal_moves() == ["a3", "b1", "b2", "c3"]


def test_phase_two_needs_a_friendly_neighbour_and_removes_every_one():
    match = nine(
        """
        1 2 .
        . 1 .
        1 . 1
        """,
        phase=2,
    )
    assert match.legal_moves() == ["a2", "b1", "c2"]
    assert play(match, "a2").position == drawn("""
        . 2 .
        1 . .
        . . 1
    """)


def test_a_phase_two_move_that_leaves_one_piece_wins():
    match = nine(
        """
        . . 2
        . . .
        1 . 1
        """,
        phase=2,
    )
    assert match.outcome is None
    assert play(match, "b1").outcome == ((1,), "single-piece")


def test_a_single_piece_in_phase_one_does_not_win():
    assert play(lostgames.new(GAME), "e5").outcome is None


def test_the_short_game_uses_the_17_light_regions():
    assert len(lostgames.new(GAME, board="short").legal_moves()) == 17
    assert lostgames.new(GAME, board="short", map="aB_cD").legal_moves() == ["b1", "b2"]


def test_every_region_of_the_reconstruction_has_three_neighbours():
    assert min(map(len, Board(RECONSTRUCTION, light_only=False).neighbours)) >= 3


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("aaa_aaa_aaa", "b2"),  # the cell with most neighbours inside
        ("a0_aa", "a1"),
        ("0a_0a", "b1"),  # then the lowest rank
        ("aa", "a1"),  # then the lowest file
        ("aA", "a1 b1"),  # capitals are other letters
        ("ab_ba", "a1 a2 b1 b2"),  # a corner does not join cells
    ],
)
def test_regions_and_their_names(text, names):
    assert lostgames.new(GAME, map=text).legal_moves() == names.split()


def test_a_map_may_be_16_by_16():
    assert len(lostgames.new(GAME, map="_".join(["ab" * 8, "ba" * 8] * 8)).legal_moves()) == 256


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"map": "a" * 17}, "at most 16 by 16"),
        ({"map": "_".join("a" * 17)}, "at most 16 by 16"),
        ({"map": "a0_0b"}, "must be connected"),
        ({"map": "AbC", "board": "short"}, "must be connected"),
        ({"map": "ab", "board": "short"}, "no light region"),
        ({"map": "00"}, "no region"),
        ({"map": "ab_a"}, "equally long"),
        ({"map": "a1"}, "rows of letters"),
    ],
)
def test_impossible_maps(options, cause):
    with pytest.raises(lostgames.OptionError, match=cause):
        lostgames.new(GAME, **options)
