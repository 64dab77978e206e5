"""What the pictures of one game's positions are put together from.

A link's picture only points at these parts, and the build gives the page the same ones.
"""

import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from math import prod
from random import Random
from typing import Any, TypeVar

from lostgames._play.terms import Terms
from lostgames.kit import Game, Shape

Part = TypeVar("Part", bound=Sequence[Any])

NUMBER = re.compile(r"(?<![0-9])(?:0|-?[1-9][0-9]{0,4})(?![0-9])")
_MOST_VARIANTS = 32
_TALLEST = 8


def variants(game: Game) -> dict[str, list[str]]:
    """The values of each option that the build draws, the default first."""
    values = {
        option.name: list(dict.fromkeys([option.default, *(c.value for c in option.offered)]))
        for option in game.options
        if option.default
    }
    if prod(map(len, values.values())) > _MOST_VARIANTS:
        return {name: choices[:1] for name, choices in values.items()}
    return values


def parts_of(terms: Terms) -> "PictureParts | None":
    """None for a board that the build does not draw, and for a game that has only a chart."""
    game, known, chosen = terms.game, variants(terms.game), terms.chosen
    built = all(chosen[name] in known.get(name, ()) for name in chosen)
    if terms.free or terms.sheets or not built:
        return None
    return _parts(game, tuple(chosen.items()))


@lru_cache(maxsize=32)
def _parts(game: Game, chosen: tuple[tuple[str, str], ...]) -> "PictureParts | None":
    try:
        return PictureParts(Terms(game, dict(chosen), Random(0)))
    except Exception:  # The kit never asked a view to draw its opening with another seat to move.
        return None


class PictureParts:
    def __init__(self, terms: Terms) -> None:
        rules, start = terms.rules, terms.start
        self.view = view = terms.view
        self.kinds = sorted(rules.supply)
        self.height = min(rules.height, _TALLEST)
        self.seats = range(1, rules.seats + 1)
        self.turns = [tuple.__new__(type(start), (seat, *start[1:])) for seat in self.seats]
        """The opening, with each seat to move."""
        self.places = [view.places(state) for state in self.turns]
        self.names = [place.name for place in view.places(start)]

        states = [start, *view.specimens(start)]
        first = view.board(start)
        others = [board for board in map(view.board, states[1:]) if board != first]
        self.ground = [shape for shape in first if all(shape in board for board in others)]
        self.trimmings = self.trimmings_of([s for board in (first, *others) for s in board])
        """The shapes of the board that come and go."""

        seen = {form(view.detail(state, seat)) for state in states for seat in self.seats}
        # An opening seldom has just one of anything.
        self.forms = sorted({"", *seen, *(each.removesuffix("s") for each in seen)})
        """What may stand beside a player's name, with "#" for each number."""

        meaning = [self.names, self.kinds, self.height, rules.seats, self.forms, self.trimmings]
        meaning += [f"{view.width:.3f}", f"{view.height:.3f}"]
        self.name = f"{zlib.crc32(ascii(meaning).encode()):08x}"
        """It changes with whatever would make an older link's picture mean something else."""
        self._layers: dict[int, tuple[list[dict[str, list[Shape]]], list[dict[str, str]]]] = {}

    def trimmings_of(self, board: list[Shape]) -> list[Shape]:
        if board[: len(self.ground)] == self.ground:
            board = board[len(self.ground) :]
        return list({repr(shape): shape for shape in board if shape not in self.ground}.values())

    def layers(self, height: int) -> tuple[list[dict[str, list[Shape]]], list[dict[str, str]]]:
        """What each piece adds to a pile's shapes, from the bottom, and to its label, from the top.

        Four colours make over a thousand piles of five, but only sixty such parts.
        """
        if height not in self._layers:
            view = self.view
            try:
                self._layers[height] = (
                    _factored(view.piece, self.kinds, height),
                    _factored(lambda pile: view.describe(pile[::-1]), self.kinds, height),
                )
            except Exception:  # A view need not be able to draw piles that its game never makes.
                self._layers[height] = [], []
        return self._layers[height]

    def composes(self, pile: str, shapes: list[Shape], label: str) -> bool:
        """Whether the layers give just this picture of a pile, and these words."""
        if len(pile) > self.height or not set(pile) <= set(self.kinds):
            return False
        drawn, said = self.layers(len(pile))
        return _joined(drawn, pile) == shapes and _joined(said, pile[::-1]) == list(label)


def form(detail: str) -> str:
    return "" if "#" in detail else NUMBER.sub("#", detail)


def _factored(whole: Callable[[str], Part], kinds: list[str], height: int) -> list[dict[str, Part]]:
    """A piece's part begins where piles that differ only in that piece begin to differ."""
    known = lru_cache(whole)

    def varied(pile: str, layer: int, kind: str) -> str:
        return pile[:layer] + kind + pile[layer + 1 :]

    def cut(pile: str, layer: int) -> int | None:
        if layer in (0, height):
            return None
        columns = zip(*(known(varied(pile, layer, kind)) for kind in kinds), strict=False)
        return len(list(takewhile(lambda column: column.count(column[0]) == len(kinds), columns)))

    def part(layer: int, kind: str) -> Any:
        pile = varied(kinds[0] * height, layer, kind)
        return known(pile)[cut(pile, layer) : cut(pile, layer + 1)]

    return [{kind: part(layer, kind) for kind in kinds} for layer in range(height)]


def _joined(layers: Sequence[Mapping[str, Sequence[Any]]], pile: str) -> list[Any]:
    return [item for layer, kind in zip(layers, pile, strict=False) for item in layer[kind]]
