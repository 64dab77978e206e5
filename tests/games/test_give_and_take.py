"""Give & Take. Most tests use a map whose every cell is a region, so that it can be drawn."""

from itertools import product

import pytest
from asking import act
from diagrams import drawn, play, set_up

import lostgames
from lostgames._games.give_and_take.board import DIARY, RECONSTRUCTION, Board

GAME = "give-and-take"
NINE = "aba_bab_aba"


def nine(diagram, **options):
    return set_up(GAME, diagram, map=NINE, **options)


@pytest.mark.parametrize(
    ("board", "regions"), [("1983", 37), ("1983-short", 23), ("full", 33), ("short", 17)]
)
def test_the_board_starts_empty(board, regions):
    match = lostgames.new(GAME, board=board)
    assert (match.position, match.turn, len(match.legal_moves())) == ({}, 1, regions)


def test_the_diarys_board_has_68_borders_and_the_patents_three_shapes():
    board = Board(DIARY, light_only=False)
    assert sum(map(len, board.neighbours)) == 2 * 68
    assert {len(region.cells) for region in board.regions} == {1, 3, 4}
    assert [region.name for region in board.regions if len(region.cells) == 4] == ["d4"]


def test_three_regions_have_more_than_four_neighbours_as_the_rules_page_says():
    board = Board(DIARY, light_only=False)
    counts = zip(board.regions, map(len, board.neighbours), strict=True)
    assert {region.name: n for region, n in counts if n > 4} == {"c6": 7, "f3": 7, "d4": 6}


def test_the_large_square_gathers_from_all_its_sides():
    match = set_up(
        GAME,
        """
        2 . . . . . . .
        . . . . . . . .
        . . 1 . . . . .
        . . . . . 1 . .
        . . . . . . . .
        . . . 1 . . . .
        . . . . . . . .
        . . . . . . . 2
        """,
        board="1983",
        phase=2,
    )
    assert play(match, "d4").outcome == ((1,), "single-piece")


def test_a_region_holds_one_piece():
    assert "d4" not in play(lostgames.new(GAME), "d4").legal_moves()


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
    assert play(lostgames.new(GAME), "d4").outcome is None


def test_the_short_game_uses_the_light_regions():
    assert lostgames.new(GAME, board="short", map="aB_cD").legal_moves() == ["b1", "b2"]


@pytest.mark.parametrize("letters", [DIARY, RECONSTRUCTION])
def test_every_region_has_three_neighbours_as_the_patent_claims(letters):
    assert min(map(len, Board(letters, light_only=False).neighbours)) >= 3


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


def view_of(match):
    return match._history.terms.view


@pytest.mark.parametrize(
    ("options", "name", "centre"),
    [
        ({"board": "1983"}, "d4", (3.5, 3.5)),
        ({"board": "1983-short"}, "d4", (3.5, 3.5)),
        ({"board": "1983"}, "c6", (2, 5)),  # the corner of a right angle
        ({"map": "aaaa"}, "b1", (1.5, 0)),
        ({"map": "aaa_aba_aaa"}, "a1", (0, 0)),  # the middle of a ring is not in it
    ],
)
def test_a_piece_stands_in_the_middle_of_a_rectangle_and_all_of_it_can_be_picked(
    options, name, centre
):
    match = lostgames.new(GAME, **options)
    view = view_of(match)
    place = next(each for each in view.places(None) if each.name == name)
    region = next(each for each in view.regions if each.name == name)
    assert place.cells[0][:2] == view.centre(*centre)
    for file, rank in product(view.files, view.ranks):
        for across, up in product((-0.4, 0.4), repeat=2):
            x, y = view.centre(file + across, rank + up)
            hits = sum(abs(x - a) < w / 2 and abs(y - b) < h / 2 for a, b, w, h in place.cells)
            assert hits == ((file, rank) in region.cells)


def test_the_text_board_puts_it_there_too():
    match = play(lostgames.new(GAME, map="aab_aab"), "a1")
    assert view_of(match).text(match._history.now.state) == [
        "   +--+--+--+",
        " 2 |     |  |",
        "   + 1   +. +",
        " 1 |     |  |",
        "   +--+--+--+",
        "    a  b  c",
    ]


@pytest.mark.parametrize(
    ("switch", "moves", "until", "events"),
    [
        (
            "both",
            "b1 a1 f1 d1 c1",
            "until someone cannot",
            ["Black ran out of room: phase two begins for both"],
        ),
        (
            "each",
            "b1 a1 f1 d1 c1 g1 b1",
            "until you cannot",
            ["Black ran out of room, and", "White ran out of room, and"],
        ),
    ],
)
def test_the_end_of_phase_one_is_foretold_and_then_announced(switch, moves, until, events):
    match = lostgames.new(GAME, map="abababa", switch=switch)
    view, states = view_of(match), [match._history.now.state]
    for move in moves.split():
        states.append(play(match, move)._history.now.state)
    said = list(filter(None, map(view.turning_point, states, states[1:])))
    assert until in view.prompt(states[0])
    assert len(said) == len(events)
    assert all(map(str.startswith, said, events))


def test_the_announcement_outlasts_the_computers_first_move_of_phase_two():
    link = "#game=give-and-take&map=abab_baba_abab&computer=2&moves=b2.b1.c1.a3.c3.d2.a1"
    for later, shown in [("", True), (".d1", True), (".d1.a2", False)]:
        event = act("game.actions.load", link=link + later)["event"]
        assert event.startswith("White ran out of room") == shown
