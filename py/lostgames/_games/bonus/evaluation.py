"""Judges Bonus by the points that each side can expect to end with."""

from collections.abc import Mapping
from math import erf, sqrt
from random import Random

from lostgames.kit import Evaluation

from .rules import COLOURS, LINES, SIDES, Bonus, Move, State, touching

WEIGHTS = {"line": 84, "bonus square": 85, "bonus square on offer": 59, "tempo": 28}

EXPECTED = [
    [erf(lead / sqrt(2 * empty + 0.01)) for lead in (*range(8), *range(-7, 0))]
    for empty in range(8)
]
"""By a line's empty squares and White's lead in it: its worth to him, if it filled at random."""


class BonusEvaluation(Evaluation[State, Move]):
    def __init__(self, rules: Bonus, weights: Mapping[str, float] = WEIGHTS) -> None:
        super().__init__(rules)
        self.weights = weights

    def value(self, state: State, seat: int) -> float:
        weights, (turn, white, black, colour, _) = self.weights, state
        bonus, over = COLOURS.get(colour, 0), self.rules.outcome(state)
        empty = 0 if over else ~(white | black)
        lines = sum(
            EXPECTED[(empty & line).bit_count()][
                (white & line).bit_count() - (black & line).bit_count()
            ]
            for line in LINES.values()
        )
        held = (white & bonus).bit_count() - (black & bonus).bit_count()
        lead = weights["line"] * lines + weights["bonus square"] * held
        if not over:
            offered = bool(touching(state) & bonus)
            mover = weights["tempo"] + weights["bonus square on offer"] * offered
            lead += mover if turn == 1 else -mover
        return lead if seat == 1 else -lead

    def choose(self, state: State, level: int, random: Random) -> Move | None:
        """No search tells the openings apart, so it varies them: any colour, and any first square
        that offers no bonus."""
        if state.white | state.black:
            return None
        bonus = COLOURS.get(state.bonus, 0)
        moves = self.rules.moves(state)
        safe = [move for move in moves if isinstance(move, str) or not SIDES[move] & bonus]
        return random.choice(safe or moves)


EVALUATION = BonusEvaluation
