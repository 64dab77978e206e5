"""A draft of a board without rules, in which the board itself is set up too."""

from collections.abc import Mapping
from typing import cast

from lostgames._errors import SetupError
from lostgames._games.board import COLOURS
from lostgames._games.board.outline import LARGEST, LONGEST_SIDE, Outline
from lostgames._games.board.pieces import crown
from lostgames._games.board.rules import CROWN, TALLEST, Board, pieces_of
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._show.scene import Scene, centres_of, scene
from lostgames._words import counted, quoted
from lostgames._worker.edit.draft import Draft
from lostgames._worker.edit.tools import eraser, tool
from lostgames._worker.game.card import choices
from lostgames._worker.messages.edit import Field, Tool
from lostgames.kit import Choice, Shape, box, disc, path

_HOLE = "hole"
_HEXAGON = "hexagon"
_KINDS = {
    "squares": "Squares",
    "points": "Points",
    _HEXAGON: "Hexagons, in a hexagon",
    "hexagons": "Hexagons, in a rhombus",
}
_PLAYERS = (
    "white.black",
    "black.white",
    "red.blue",
    "white",
    *(".".join(COLOURS[:count]) for count in range(3, len(COLOURS) + 1)),
)


class FreeDraft(Draft):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        # A pile in the link's set-up settles an option.
        self._agree(Terms(self.game, self.pairs, None).options)

    @property
    def board(self) -> Board:
        return cast(Board, self.rules)

    def _agree(self, options: Mapping[str, str]) -> None:
        self.opening = Terms(self.game, {k: v for k, v in options.items() if v}, None)
        self.rules, self.view = self.opening.rules, self.opening.view

    def fields(self) -> list[Field]:
        """A field with no choices is not shown."""
        cells, files, ranks, side = self.board.outline
        players = self.opening.options["players"]
        orders = {each: each.replace(".", ", ").title() for each in (*_PLAYERS, players)}
        seats = {str(n): self.view.seat_name(n) for n in range(1, self.rules.seats + 1)}
        piles = {"no": "Takes its place", "yes": "Piles on top"}
        return [
            _field("Cells", _HEXAGON if side else cells, _KINDS),
            _field("Side", side, _upto(LONGEST_SIDE)) if side else _field("Files", files, _upto()),
            _field("Ranks", ranks, {} if side else _upto()),
            _field("A piece on another", self.opening.options["piles"], piles),
            _field("Players", players, orders),
            _field("To move", self.turn, seats),
        ]

    def settle(self, values: list[str]) -> str:
        kind, files, ranks, piles, players, turn = values
        was = self.board.outline
        if kind != _HEXAGON:
            outline = Outline.read(kind, f"{was.files if was.side else files}x{ranks}")
        else:
            outline = Outline.read("hexagons", files if was.side else str((was.files + 1) // 2))
        if piles == "no" and any(len(pieces_of(pile)) > 1 for pile in self.piles.values()):
            raise SetupError("There are piles on the board. Take them down to single pieces first.")
        names = set(outline.names)
        holes = ".".join(hole for hole in self.board.holes if hole in names)
        shape = {"cells": outline.cells, "size": outline.size, "holes": holes}
        self._agree(shape | {"players": players, "piles": piles})
        self.turn = min(int(turn), self.rules.seats)
        lost = sum(len(pieces_of(pile)) for at, pile in self.piles.items() if at not in names)
        self.piles = {place: pile for place, pile in self.piles.items() if place in names}
        return f"{counted(lost, 'piece')} fell off the board. Undo puts all back." if lost else ""

    def tools(self) -> list[Tool]:
        putting = "Pick a place to put this piece" + (
            " on top." if self.board.stacks else " there."
        )
        return [
            *(tool(n, self.view.describe(n), self.view.piece(n), putting) for n in "123456"),
            tool(CROWN, "King", crown(), "Pick a piece to crown it, or a king to uncrown it."),
            tool(_HOLE, "Hole", _hole(0, 0), "Pick a place to cut it out, or a hole to fill it."),
            eraser("Pick a piece to remove it."),
        ]

    def put(self, place: str, piece: str) -> None:
        pile, holes = self.piles.get(place, ""), set(self.board.holes)
        if piece == _HOLE:
            self._agree(self.opening.options | {"holes": ".".join(holes ^ {place})})
            self._set(place, "")
        elif place in holes:
            raise SetupError(f"{place} is a hole. Fill it first, with the tool that made it.")
        elif place not in self.rules.places or piece not in self.rules.supply:
            raise SetupError(f"{quoted(piece)} cannot be put on {quoted(place)}.")
        elif piece == CROWN:
            if not pile:
                raise SetupError(f"There is no piece on {place} to crown.")
            self._set(place, pile[:-1] if pile.endswith(CROWN) else pile + CROWN)
        elif not self.board.stacks:
            self._set(place, "" if pile == piece else piece)
        elif len(pieces_of(pile)) == TALLEST:
            raise SetupError(f"A pile holds at most {counted(TALLEST, 'piece')}.")
        else:
            self._set(place, pile + piece)

    def erase(self, place: str) -> None:
        self._set(place, "".join(pieces_of(self.piles.get(place, ""))[:-1]))

    def contents(self, place: str) -> str:
        return f"{place}: a hole." if place in self.board.holes else super().contents(place)

    def picture(self, history: History) -> Scene:
        """The board is drawn whole, so that it keeps its shape and each hole can be picked."""
        pairs = {key: value for key, value in self.pairs.items() if key != "holes"}
        picture = scene(History(Terms(self.game, pairs, None)), flip=self.display.flip)
        centres = centres_of(picture["places"])
        for spot in picture["places"]:
            if spot["name"] in self.board.holes:
                spot["label"] = f"{spot['name']}, hole"
                picture["under"] += _hole(
                    *centres[spot["name"]], round=self.board.outline.cells != "squares"
                )
        return picture


def _field(label: str, value: object, offered: Mapping[str, str]) -> Field:
    return Field(
        label=label, value=str(value), choices=choices(Choice(*each) for each in offered.items())
    )


def _upto(most: int = LARGEST) -> dict[str, str]:
    return {str(number): str(number) for number in range(1, most + 1)}


def _hole(x: float, y: float, *, round: bool = False) -> list[Shape]:
    gap = disc(x, y, 0.5, "frame") if round else box(x, y, 0.99, 0.99, "frame", corner=0.04)
    slants = ([(x - 0.14, y - slant), (x + 0.14, y + slant)] for slant in (0.14, -0.14))
    return [gap, *(path(slant, stroke="label", line=0.04) for slant in slants)]
