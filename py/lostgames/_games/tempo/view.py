"""How Tempo looks and speaks."""

from collections.abc import Iterator, Sequence
from math import dist

from lostgames.kit import (
    Outcome,
    Shape,
    View,
    bitboard,
    box,
    counted,
    direction,
    disc,
    listed,
    members,
    path,
    square_at,
)
from lostgames.kit.shapes import Point

from .rules import Flank, State, Tempo

PEG = 0.27


class TempoView(View[Tempo, State]):
    colours = ("white", "red")
    on_points = True

    def bare_board(self, state: State) -> list[Shape]:
        """One slab, with a hole for each peg."""
        size = len(self.files), len(self.ranks)
        shapes = [box(self.width / 2, self.height / 2, *size, "wood", corner=0.16)]
        for cell in self.cells():
            x, y = self.centre(*cell)
            shapes += [disc(x, y, 0.15, "wood-dark"), disc(x, y, 0.1, "frame")]
        return shapes

    def board(self, state: State) -> list[Shape]:
        """A band joins each peg that can move to the two that flank it, and points show where."""
        bands, points = [], []
        for square, flank in self._useful(state):
            first, last = map(self._middle, members(flank.pair))
            bands.append(path([first, self._middle(square), last], stroke="clay", line=0.11))
            ways = (ray[0] for ray in flank.rays if not state.own >> ray[0] & 1)
            points += [_point(self._middle(square), self._middle(way)) for way in ways]
        return self.bare_board(state) + bands + points

    def _middle(self, square: int) -> Point:
        return self.centre(*square_at(self.rules.places[square]))

    def _useful(self, state: State) -> Iterator[tuple[int, Flank]]:
        """The flanks that give the player to move a move."""
        own, occupied = state.own, state.white | state.red
        for square in members(own):
            for flank in self.rules.flanks[square]:
                room = any(not own >> ray[0] & 1 for ray in flank.rays)
                if room and occupied & flank.pair == flank.pair:
                    yield square, flank

    def specimens(self, start: State) -> list[State]:
        """Each peg in turn has enemies all round it."""
        everywhere = bitboard(self.rules.grid.squares)
        parities = [(file % 2, rank % 2) for file, rank in self.cells()]
        spaced = (
            bitboard(square for square, own in enumerate(parities) if own == parity)
            for parity in sorted(set(parities))
        )
        return [State(1, white, everywhere ^ white) for white in spaced]

    def piece(self, pile: str) -> list[Shape]:
        colour = self.colours[int(pile) - 1]
        return [
            disc(0.03, 0.06, PEG + 0.01, "shadow"),
            disc(0, 0, PEG, f"{colour}-side", f"{colour}-edge", 0.02),
            disc(-0.02, -0.03, PEG - 0.06, colour),
            disc(-0.08, -0.11, (0.06, 0.04), f"{colour}-groove"),
        ]

    def detail(self, state: State, seat: int) -> str:
        return counted((state.white if seat == 1 else state.red).bit_count(), "peg")

    def turning_point(self, before: State, after: State) -> str:
        movers = {square for square, _ in self._useful(after)}
        if len(movers) != 1:
            return ""
        return f"{self.seat_name(after.turn)} can move only {self.rules.places[movers.pop()]}."

    def prompt(self, state: State) -> str:
        return "Slide a peg along one of its arrows. Bands lead to the pegs that flank it."

    def refusal(self, state: State, picks: Sequence[str]) -> str:
        grid, occupied = self.rules.grid, state.white | state.red
        flanks = self.rules.flanks[grid.numbers[picks[0]]]
        held = [flank for flank in flanks if occupied & flank.pair == flank.pair]
        if not held:
            return "That peg is not flanked: it needs another on each side of it."
        if len(picks) == 1:
            return "That peg is flanked, but its own side is in the way."
        if not direction(*picks, diagonal=True):
            return "A peg slides in a straight line, diagonals included."
        target = grid.numbers[picks[1]]
        for flank in flanks:
            if any(target in ray for ray in flank.rays):
                if flank not in held:
                    pair = listed(grid.names[square] for square in members(flank.pair))
                    return f"To go that way it must be flanked by pegs on {pair}."
                if state.own >> target & 1:
                    return "A peg cannot land on its own side."
                return "A peg cannot pass over another."
        return "No two pegs could flank it for a move that way."

    def ending(self, state: State, outcome: Outcome) -> str:
        (winner,) = outcome.winners
        if outcome.reason == "fewer-pegs":
            fewer = f"{self.seat_name(winner)} has fewer pegs"
            return f"The position has come up three times, and {fewer}."
        return f"{self.seat_name(state.turn)} has no peg that can move."

    def spotlight(self, state: State, outcome: Outcome) -> list[str]:
        stuck = state.own if outcome.reason == "immobilized" else 0
        return [self.rules.places[square] for square in members(stuck)]


def _point(peg: Point, towards: Point) -> Shape:
    """A small arrowhead beside a peg."""
    x, y = ((far - near) / dist(peg, towards) for near, far in zip(peg, towards, strict=True))
    corners = ((0.32, 0.09), (0.46, 0), (0.32, -0.09))
    return path(
        [(peg[0] + on * x - off * y, peg[1] + on * y + off * x) for on, off in corners], "arrow"
    )


VIEW = TempoView
