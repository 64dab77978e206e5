"""Judges Far Away Places by each side's travellers: its pieces on unmarked squares."""

from collections.abc import Mapping
from functools import cache

from lostgames.kit import Evaluation, bitboard, square_at

from .rules import GRID, LINES, MARKED, UNMARKED, FarAwayPlaces, Move, State

WEIGHTS = {
    "tempo": 16,
    # A side's own pieces.
    "arrived": 9.0,
    "traveller": -28,
    "on the edge": -5.9,
    "scarcity": 94,
    "nearness": 111,
    "nearness, to move": 2.3,
    # Along each line.
    "arrival": 9.7,
    "arrival by capture": 17,
    "capture from a mark": 3.3,
}

EDGE = bitboard(at for at, name in enumerate(GRID.names) if {0, 7} & set(square_at(name)))


class FarAwayPlacesEvaluation(Evaluation[State, Move]):
    complacency = 250  # Or a novice seldom beats even the first level.

    def __init__(self, rules: FarAwayPlaces, weights: Mapping[str, float] = WEIGHTS) -> None:
        super().__init__(rules)
        self.weights = weights
        # Lines that are marked alike share their work.
        freedom = cache(self._freedom)
        marks = cache(lambda line: bytes(MARKED >> at & 1 for at in line))
        self.freedom = LINES.total(lambda line, sides: freedom(marks(line), sides))
        self.progress = cache(self._progress)

    def value(self, state: State, seat: int) -> float:
        turn, red, green, _, lines = state
        side = 2 - turn % 2
        lead: float = (
            self.progress(red.bit_count(), (red & UNMARKED).bit_count(), side == 1)
            - self.progress(green.bit_count(), (green & UNMARKED).bit_count(), side == 2)
            + self.weights["on the edge"]
            * ((red & UNMARKED & EDGE).bit_count() - (green & UNMARKED & EDGE).bit_count())
            + self.freedom(lines)
        )
        return lead if seat % 2 else -lead

    def candidates(self, state: State, moves: list[Move], depth: int) -> list[Move]:
        """Arrivals first, and last the moves that leave the marked squares."""
        return sorted(moves, key=lambda move: (MARKED >> move[0] & 1) - (MARKED >> move[1] & 1))

    def _progress(self, pieces: int, travellers: int, to_move: bool) -> float:
        weights = self.weights
        return (
            weights["tempo"] * to_move
            + weights["arrived"] * (pieces - travellers)
            + weights["traveller"] * travellers
            + weights["scarcity"] / max(1, pieces)
            + (weights["nearness"] + weights["nearness, to move"] * to_move) / max(1, travellers)
        )

    def _freedom(self, marks: bytes, sides: bytes) -> float:
        """Red's side's moves to the marked squares of a line, less those of Green's."""
        weights = self.weights
        lead: float = 0
        for side, sign in ((1, 1), (2, -1)):
            for origin, target in LINES.along(side, range(len(sides)), sides):
                if marks[target] and not marks[origin]:
                    lead += sign * weights["arrival by capture" if sides[target] else "arrival"]
                elif marks[target] and sides[target]:
                    lead += sign * weights["capture from a mark"]
        return lead


EVALUATION = FarAwayPlacesEvaluation
