"""Judges Siege by how near each side's pieces are to being surrounded."""

from collections.abc import Mapping

from lostgames.kit import Evaluation

from .rules import Move, Siege, State

WEIGHTS = {
    "tempo": -0.5,
    "reach": 1.4,
    "lone": -0.6,
    "at edge": 0.8,
    "two open": -0.6,
    "two open, in reach": 6,
    "one open": 10,
    "one open, guarded": 1.9,
    "threat": 84,
    "two open, in reach, to move": 6,
    "one open, to move": 4.4,
    "threat, to move": 508,
}
"""For the besieger. All but the first two count enemy pieces."""


class SiegeEvaluation(Evaluation[State, Move]):
    def __init__(self, rules: Siege, weights: Mapping[str, float] = WEIGHTS) -> None:
        super().__init__(rules)
        self.weights = weights
        self.size = rules.grid.size
        self.edges = top, right, bottom, left = rules.edges
        self.rim = top | right | bottom | left
        self.board = rules.board
        self.not_left, self.not_right = self.board ^ left, self.board ^ right

    def value(self, state: State, seat: int) -> float:
        turn, white, black = state.turn, state.white, state.black
        lead = self._siege(white, black, turn == 1) - self._siege(black, white, turn == 2)
        return lead if seat == 1 else -lead

    def _siege(self, besiegers: int, pieces: int, to_move: bool) -> float:
        """How far the besiegers have got with surrounding any of the pieces."""
        weights, size = self.weights, self.size
        top, right, bottom, left = self.edges
        empty = self.board ^ besiegers ^ pieces
        reach = self._reach(besiegers, empty)

        # Each of these says something of a square's neighbour in one direction.
        north, east = besiegers >> size | top, besiegers >> 1 | right
        south, west = besiegers << size | bottom, besiegers << 1 | left
        three = pieces & (north & south & (east | west) | east & west & (north | south))
        two = pieces & (north & south | east & west | (north | south) & (east | west)) ^ three
        lone = pieces & ~self._beside(pieces)
        worth = (
            weights["reach"] * reach.bit_count()
            + weights["lone"] * lone.bit_count()
            + weights["at edge"] * (pieces & self.rim).bit_count()
            + weights["two open"] * (two & lone).bit_count()
        )
        if to_move:
            worth += weights["tempo"]
        if three or two & lone:
            exposed = lone & self._beside(reach)
            pressed, open_ = (two & exposed).bit_count(), (three & lone).bit_count()
            threats = (three & exposed).bit_count()
            worth += (
                weights["two open, in reach"] * pressed
                + weights["one open"] * open_
                + weights["one open, guarded"] * (three & ~lone).bit_count()
                + weights["threat"] * threats
            )
            if to_move:
                worth += (
                    weights["two open, in reach, to move"] * pressed
                    + weights["one open, to move"] * open_
                    + weights["threat, to move"] * bool(threats)
                )
        return worth

    def _beside(self, squares: int) -> int:
        size = self.size
        sideways = squares >> 1 & self.not_right | squares << 1 & self.not_left
        return squares >> size | squares << size | sideways

    def _reach(self, pieces: int, empty: int) -> int:
        """The squares that any of the pieces can slide to."""
        reach = 0
        sideways = 1, empty & self.not_left, empty & self.not_right
        for step, up, down in ((self.size, empty, empty), sideways):
            front = pieces
            while front := front << step & up:
                reach |= front
            front = pieces
            while front := front >> step & down:
                reach |= front
        return reach


EVALUATION = SiegeEvaluation
