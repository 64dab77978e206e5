"""Boards of each kind: their labels, their text, and the moves and records that name them."""

from math import dist
from random import Random
from types import SimpleNamespace

import pytest
from asking import act

import lostgames
from lostgames._show.scene import centres_of, scene
from lostgames._worker.edit import position
from lostgames._worker.publish.printing import printout
from lostgames.kit import HEXAGONAL, Grid, View, contract, square_at
from lostgames.kit.geometry import Hexagons, Points

BOARDS = [("crossing", {"board": each}) for each in ("hexagon", "wide", "compass")]
each_board = pytest.mark.parametrize(("slug", "options"), [*BOARDS, ("boxes", {})])
pytestmark = pytest.mark.usefixtures("shelf")


class Plain(View):
    prompt = ending = None


def rules_with(*places):
    return SimpleNamespace(places=places, position=lambda state: {places[0]: "1"})


def labels(picture):
    return {s["text"]: (s["x"], s["y"]) for s in picture["under"] if s.get("fill") == "label"}


@pytest.mark.parametrize("slug", ["crossing", "boxes"])
def test_they_keep_the_contract(slug):
    contract.check(slug, games=1, moves=30)


def test_a_grid_may_be_oblong_or_a_hexagon():
    oblong, hexagon = Grid(4, ranks=2), Grid.hexagon(3)
    assert oblong.diagram("2... ...1") == {"a2": "2", "d1": "1"}
    assert len(oblong.names) == 8
    counts = sorted(len(hexagon.neighbours(cell, HEXAGONAL)) for cell in hexagon.squares)
    assert counts == [3] * 6 + [4] * 6 + [6] * 7


@pytest.mark.parametrize(
    "text", ["11. ... 222", "11.\n...\n222", "1 1 .\n. . .\n2 2 2", "\n 1 1 .\r\n\n. . .\n2 2 2\n"]
)
def test_a_diagram_is_read_however_it_is_spaced(text):
    assert Grid(3).diagram(text) == {"a3": "1", "b3": "1", "a1": "2", "b1": "2", "c1": "2"}


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Grid(3).diagram("1 1 1 . . . 2 2 2"), "is 1 by 9, and the grid 3 by 3"),
        (lambda: Grid(3).diagram("1111"), "is 4 by 1"),
        (lambda: Grid(3, ["a3"]).diagram("111 ... 222"), "Row 1 .* off the grid"),
        (lambda: Grid.hexagon(2).diagram("111 ... .."), "Row 1 .* off the grid"),
        (lambda: Grid(3, without=["a1", "d1"]), '"d1", which is not a square'),
        (lambda: Grid(3, without="a1 B2"), '"B2", which is not a square'),
        (lambda: Grid(3).piles({"b6": "1"}), 'a piece on "b6"'),
        (lambda: Grid(3).bitboard({"b6": "1"}, "1"), 'a piece on "b6"'),
    ],
)
def test_a_grid_refuses_what_is_not_on_it(attempt, cause):
    with pytest.raises(lostgames.Error, match=cause):
        attempt()


def test_a_hexagon_is_read_from_a_diagram_as_it_is_drawn():
    whole = Grid.hexagon(3).diagram("111 .... 2...2 .... ..1")
    assert whole == {"c5": "1", "d5": "1", "e5": "1", "a3": "2", "e3": "2", "c1": "1"}
    assert Grid.hexagon(3).diagram("1. .2. .1") == {"c4": "1", "c3": "2", "c2": "1"}


def test_a_hexagon_on_which_nothing_can_stand_is_blank_in_the_text():
    view = Plain(rules_with("a1", "c1"), Hexagons(["a1", "b1", "c1"]))
    assert view.text(())[0] == "1)  1       ."


def test_hexagons_that_the_rules_call_neighbours_are_drawn_side_by_side():
    grid = Grid.hexagon(4)
    view = Plain(rules_with(*grid.names), Hexagons(grid.names))
    centres = [view.centre(*square_at(name)) for name in grid.names]
    for cell, centre in enumerate(centres):
        touching = {at for at in grid.squares if 0 < dist(centre, centres[at]) < 1.01}
        assert touching == set(grid.neighbours(cell, HEXAGONAL))


@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize("board", ["hexagon", "wide"])
def test_each_label_is_in_line_with_its_places_and_clear_of_them(board, flip):
    picture = scene(lostgames.new("crossing", board=board)._history, flip=flip)
    centres, found = centres_of(picture["places"]), labels(picture)
    assert set(found) == {part for name in centres for part in (name[0], name[1:])}
    for label, (x, y) in found.items():
        (ax, ay), *_, (bx, by) = (centres[at] for at in centres if label in (at[0], at[1:]))
        assert (bx - ax) * (y - ay) == pytest.approx((by - ay) * (x - ax), abs=0.02)
        assert y > max(ay, by) if label.isalpha() else x < min(ax, bx)
        assert 0.15 < x < picture["width"] - 0.15
        assert 0.15 < y < picture["height"] - 0.15
        assert min(dist((x, y), centre) for centre in centres.values()) > 0.7


def test_a_view_that_moves_its_squares_gets_no_label_that_is_false():
    class Leaning(Plain):
        def centre(self, file, rank):
            return super().centre(file - rank / 2, rank)

    view = Leaning(rules_with(*Grid(3).names))
    shapes = view._board_geometry._labels(lambda x, y: (x, y), ())
    assert [shape["text"] for shape in shapes] == ["1", "2", "3"]


def test_text_boards():
    names = Grid.hexagon(2).names
    assert Plain(rules_with(*names), Hexagons(names)).text(()) == [
        "  3)  .   .",
        "2)  .   .   .",
        "  1)  1   .   c",
        "        a   b",
    ]
    points = Points(4, 3, {"north": (2, 1), "west": (1, 2), "east": (3, 2)})
    assert Plain(rules_with("north", "west", "east"), points).text(()) == [
        "        north:1",
        "west:.          east:.",
    ]
    assert Plain(rules_with("t1", "u1")).text(()) == [" 1  1 .", "    t u"]


@pytest.mark.parametrize(
    ("attempt", "problem"),
    [
        (lambda: Grid(27), "at most 26 files"),
        (lambda: Grid.hexagon(14), "at most 26 files"),
        (lambda: Plain(rules_with("north")), '"north" is not a letter and a number.*Points'),
        (lambda: Hexagons(["north"]), '"north" is not a letter and a number'),
        (lambda: Plain(rules_with("a1", "b1"), Hexagons(["a1"])), 'where "b1" is'),
        (lambda: Points(2, 2, {"far": (3, 1)}), "far at .* is not inside"),
        (lambda: Points(2, 2, {"a": (1, 1), "b": (1, 1)}), "a and b are both at"),
        (lambda: Points(2, 2, {"a": (1, 1)}, [("a", "b")]), '"b", which has no centre'),
    ],
)
def test_a_board_that_cannot_be_drawn_is_refused_with_its_cause(attempt, problem):
    with pytest.raises(lostgames.Error, match=problem):
        attempt()


@each_board
def test_moves_can_be_typed_recorded_and_pictured(slug, options):
    for seed in range(6):
        match, random = lostgames.new(slug, **options), Random(seed)
        while not match.outcome and len(match.moves) < 24:
            link, move = match.link(), random.choice(match.legal_moves())
            match.play(move)
            typed = move.upper().replace("-", random.choice(["-", " ", "x", " - "]))
            assert act("game.actions.enter", link, "play", text=typed)["link"] == match.link()
        assert lostgames.load(match.record()).link() == match.link()
        assert "x-pic=" in match.link(picture=True)


def test_places_are_not_taken_for_other_programs_words():
    start = {"board": "compass", "setup": {"white": "1", "north": "2"}}
    header = lostgames.new("crossing", **start).record()
    assert lostgames.load(f"{header}\n1. white hub").moves == ["white-hub"]


@each_board
def test_the_editor_and_the_printout_have_every_place_and_piece(slug, options):
    match = lostgames.new(slug, **options)
    rules = match._history.rules
    draft = position.load({"link": match.link()})
    assert [tool["name"] for tool in draft["tools"]] == [*rules.supply, "erase"]
    put = position.put({"link": draft["link"], "place": rules.places[-4], "piece": "1"})
    assert put["scene"]["piles"][rules.places[-4]] == "1"
    assert len(printout({"link": match.link()})["pieces"]) == len(rules.supply)
