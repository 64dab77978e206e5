"""A game of lines between dots, written well and written so that its lines cannot be told."""

from importlib import import_module

import pytest

import lostgames
from lostgames._links.display import Display
from lostgames._show.narration import description
from lostgames._worker.edit import position
from lostgames._worker.publish.printing import printout
from lostgames.kit import Game, Outcome, Place, Rules, View, contract, disc

LINES = [f"{file}{rank}" for file in "abc" for rank in "123"]


class Pencil(Rules):
    """Its state is the lines drawn, of which `position` says nothing."""

    def __init__(self, options):
        self.places, self.supply = LINES, {}

    def start(self):
        return 1, ()

    set_up = None

    def setup_extras(self, state):
        return None

    def moves(self, state):
        return [line for line in LINES if line not in state[1]]

    def play(self, state, move):
        return 3 - state[0], (*state[1], move)

    def outcome(self, state):
        return Outcome((state[0],), "full") if len(state[1]) == len(LINES) else None

    def name(self, move):
        return move

    def position(self, state):
        return {}


class Blank(View):
    def prompt(self, state):
        return "Draw."

    def ending(self, state, outcome):
        return "Full."


class Drawn(Blank):
    def board(self, state):
        return [disc(1, LINES.index(line) / 3, 0.1, "black") for line in state[1]]


class Told(Blank):
    def places(self, state):
        plain = super().places(state)
        return [Place(name, cells, "drawn" * (name in state[1])) for name, cells, _ in plain]


class Both(Drawn, Told):
    pass


@pytest.fixture
def pencil(shelf, monkeypatch, request):
    def install(view, rules=Pencil):
        for name, part in (("rules", rules), ("view", view)):
            monkeypatch.setattr(import_module(f"boxes.{name}"), name.upper(), part)
        # Games are keys of caches, so each is told apart by its tagline.
        shelf.append(Game("boxes", "pencil", "Pencil", "", "", request.node.name, "", ""))

    return install


def alt(match):
    return description(match._history, Display())


def test_lines_that_are_pieces_are_told_drawn_and_set_up(shelf):
    match = lostgames.load("#game=boxes&moves=h1.v1.v2.h4")
    assert alt(match) == "Boxes. Green to move. Green's box: box1. Line: h1, h4, v1, v2."
    assert "v1:3   box1:2 v2:3" in str(match)
    assert "3 = line" in str(match)
    assert match._repr_svg_().count('transform="rotate(90 ') == 2
    assert position.put({"link": match.link(), "place": "v12", "piece": "3"})["exits"]
    line, counter, _ = (piece["mm"] for piece in printout({"link": match.link()})["pieces"])
    assert line > 2 * counter


@pytest.mark.parametrize(
    ("view", "senses"), [(Blank, "look and read"), (Drawn, "read"), (Told, "look")]
)
def test_the_contract_notices_positions_that_cannot_be_told_apart(pencil, view, senses):
    pencil(view)
    with pytest.raises(AssertionError, match=f"positions {senses} the same. Let `position`"):
        contract.check("pencil")
    contract.check("pencil", moves=0)  # As a site's build does, which must go on taking it.


def test_lines_that_only_the_view_knows_are_told_and_get_no_editor(pencil):
    pencil(Both)
    contract.check("pencil")
    match = lostgames.load("#game=pencil&moves=b2.a1")
    assert alt(match) == "Pencil. White to move. Drawn: a1, b2."
    assert "drawn: a1, b2." in str(match)
    assert not match._history.terms.can["editor"]
    with pytest.raises(lostgames.Error, match="no pieces with which"):
        position.load({"link": match.link()})


def test_a_board_with_drawings_is_never_called_empty(pencil):
    pencil(Drawn)
    assert alt(lostgames.new("pencil")).endswith("The board is empty.")
    assert alt(lostgames.load("#game=pencil&moves=b2.a1")).endswith("The moves so far: b2, a1.")


class Counting(Pencil):
    """What is unseen never changes what may be played."""

    def moves(self, state):
        return LINES


class Banning(Pencil):
    """What is unseen lasts a round."""

    def moves(self, state):
        return [line for line in LINES if line not in state[1][-2:]]


@pytest.mark.parametrize("rules", [Counting, Banning])
def test_state_may_be_rightly_invisible(pencil, rules):
    pencil(Blank, rules)
    contract.check("pencil")
