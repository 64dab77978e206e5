"""How a board without rules looks, and the little that can be said of it."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from lostgames.kit import Outcome, Shape, View, box, disc, listed, path, square_at
from lostgames.kit.geometry import Hexagons

from . import COLOURS
from .hand import Hand
from .pieces import flat, piled
from .rules import CROWN, Board, State, colour_of, pieces_of

Cell = tuple[int, int]
_GO = 9
"""On so many files of points, or more, the pieces are stones and the board has stars."""


class BoardView(View[Board, State]):
    colours = COLOURS

    def __init__(self, rules: Board) -> None:
        self.hand = Hand(rules)
        self.on_points = rules.outline.cells == "points"
        hexagons = rules.outline.cells == "hexagons"
        super().__init__(rules, Hexagons(rules.places) if hexagons else None)
        self._stones = self.on_points and len(self.files) >= _GO

    def board(self, state: State) -> list[Shape]:
        if not self.on_points:
            return super().board(state)
        cells = set(self.cells())
        across, down = self.width / 2, self.height / 2
        shapes = [box(across, down, len(self.files), len(self.ranks), "sand", corner=0.08)]
        breadth = max(0.03, self.width / 450)
        for step in ((1, 0), (0, 1)):
            for ends in _lines(cells, step):
                shapes.append(path([self.centre(*at) for at in ends], None, "frame", breadth))
        # A point with no neighbour has no line to show it.
        near = ((1, 0), (0, 1), (-1, 0), (0, -1))
        lone = {(x, y) for x, y in cells if all((x + dx, y + dy) not in cells for dx, dy in near)}
        dots = sorted(lone | (cells & self._stars()))
        return shapes + [disc(*self.centre(*at), 2.6 * breadth, "black") for at in dots]

    def _stars(self) -> set[Cell]:
        """The dots by which the eye finds its way on a large board."""
        _, files, ranks, _ = self.rules.outline
        if files != ranks or files < _GO or not files % 2:
            return set()
        edge, middle = 2 if files < 13 else 3, files // 2
        lines = [edge, files - 1 - edge, *[middle] * (files > 15)]
        return {(middle, middle), *((file, rank) for file in lines for rank in lines)}

    def piece(self, pile: str) -> list[Shape]:
        if self.rules.stacks:
            return piled(pieces_of(pile))
        return flat(pile, stone=self._stones)

    @property
    def faces(self) -> dict[str, str]:
        """A letter that covers one of these leaves it known, and can be read on a large board."""
        return {} if self.rules.stacks else {"1": "white", "2": "black"}

    def latest(self, x: float, y: float) -> list[Shape]:
        """Over a piece that has just been played, since a stone hides the mark beneath it."""
        return [disc(x, y, 0.44, stroke="spotlight", line=0.11)] if self._stones else []

    def token(self, seat: int) -> list[Shape]:
        piece = str(COLOURS.index(self.rules.players[seat - 1]) + 1)
        return piled([piece]) if self.rules.stacks else flat(piece, stone=False)

    def owner(self, pile: str) -> None:
        return None

    def seat_name(self, seat: int) -> str:
        return self.rules.players[seat - 1].title()

    def describe(self, pile: str) -> str:
        pieces = pieces_of(pile)[::-1]
        names = [colour_of(piece).title() + " king" * piece.endswith(CROWN) for piece in pieces]
        if len(names) == 1:
            return names[0]
        runs = ((name, len(list(run))) for name, run in groupby(names))
        layers = (name if count == 1 else f"{count} {name}" for name, count in runs)
        return f"pile of {len(names)}, {' on '.join(layers)}"

    def summary(self) -> str:
        holes = self.rules.holes
        return f"A board of {self.rules.outline}" + f", without {listed(holes)}" * bool(holes)

    def word(self, pick: str) -> str:
        return pick.capitalize().replace("Top", "Top ")

    def prompt(self, state: State) -> str:
        colour = self.rules.players[state[0] - 1]
        return f"Move any piece, or pick an empty place for a new {colour} one."

    def ending(self, state: State, outcome: Outcome) -> str:
        return ""

    def printed_pieces(self, state: State) -> dict[str, int]:
        """Those that are set out or, for an empty board, enough to fill it."""
        rules = self.rules
        if standing := Counter(piece for pile in state[1] for piece in pieces_of(pile)):
            return dict(sorted(standing.items()))
        share = -(-len(rules.places) // rules.seats)
        return {str(COLOURS.index(colour) + 1): share for colour in rules.players}

    def text(self, state: State) -> list[str]:
        piles = self.rules.position(state)
        within = [name for name in self.rules.holes if self._within(*square_at(name))]
        used = sorted(set("".join(piles.values())))
        key = [f"{sign} = {'king' if sign == CROWN else colour_of(sign)}" for sign in used]
        return [
            *self.typeset(piles | dict.fromkeys(within, "#")),
            *["", ", ".join(key)] * bool(key),
        ]

    def _within(self, file: int, rank: int) -> bool:
        return file in self.files and rank in self.ranks


def _lines(cells: set[Cell], step: Cell) -> Iterator[tuple[Cell, Cell]]:
    """The ends of each unbroken row of two or more."""
    dx, dy = step
    for start in sorted(cells):
        if (start[0] - dx, start[1] - dy) not in cells:
            end = start
            while (onward := (end[0] + dx, end[1] + dy)) in cells:
                end = onward
            if end != start:
                yield start, end


VIEW = BoardView
