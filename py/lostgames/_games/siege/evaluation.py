"""Judges Siege by how near each side's pieces are to being surrounded."""

from collections.abc import Mapping

from lostgames.kit import Evaluation

from .rules import Move, Siege, State

WEIGHTS = {
    "tempo": (-0.5, 0.1, 2.8, 1.7),
    "reach": (1.4, -1.2, 0.6, -0.6),
    "lone": (-0.6, -3.8, -1.1, -3.2),
    "at edge": (0.8, 7.9, 4.5, 9),
    "two open": (-0.6, -1.4, -0.4, -2.8),
    "two open, in reach": (6, 5.7, 8.1, 9.2),
    "one open": (10, 7.4, 19.8, 17.2),
    "one open, guarded": (1.9, 0.9, -0.1, 1.9),
    "threat": (84, 77.9, 26.1, 45.4),
    "two open, in reach, to move": (6, 4.6, 2.5, 1.9),
    "one open, to move": (4.4, 0.8, -2.8, -3.4),
    "threat, to move": (508, 635.5, 21.6, 34.3),
    "siege": (0, 0, 2000, 2000),
    "siege, with a relief": (0, 0, 17, 39.5),
}
"""For the besieger: on a square board, on the cross, and on each of them under relief.

All but the first two and the last two count enemy pieces. "siege" is as good as a win, and is
set rather than fitted."""


class SiegeEvaluation(Evaluation[State, Move]):
    rules: Siege

    def __init__(self, rules: Siege, weights: Mapping[str, float] | None = None) -> None:
        super().__init__(rules)
        column = rules.cross + 2 * rules.relief
        self.weights = weights or {feature: row[column] for feature, row in WEIGHTS.items()}
        self.size = rules.grid.size
        self.edges = top, right, bottom, left = rules.edges
        self.rim = top | right | bottom | left
        self.board = rules.board
        self.not_left, self.not_right = self.board ^ left, self.board ^ right

    def value(self, state: State, seat: int) -> float:
        rules, (mine, theirs) = self.rules, state.sides
        # Under relief the win comes a move after the siege, which may be past the search's horizon.
        if rules.relief and rules.besieged(theirs, mine):
            # The first level asks about this, since it forgets that its opponent moves next.
            lead = self._siege(rules.skip(state))
        elif rules.relief and rules.besieged(mine, theirs):
            lead = -self._siege(state)
        else:
            lead = self._pressure(mine, theirs, True) - self._pressure(theirs, mine, False)
        return lead if seat == state.turn else -lead

    def _siege(self, state: State) -> float:
        """The worth of a siege that the player to move must relieve."""
        return self.weights["siege, with a relief" if self.rules.reliefs(state) else "siege"]

    def _pressure(self, besiegers: int, pieces: int, to_move: bool) -> float:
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
