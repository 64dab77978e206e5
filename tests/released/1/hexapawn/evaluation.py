"""Tells the computer that pawns are good, and advanced ones better."""

from statistics import fmean

from lostgames.kit import Evaluation, square_at

from .rules import Move, State


class HexapawnEvaluation(Evaluation[State, Move]):
    def value(self, state: State, seat: int) -> float:
        return self.worth(state, seat) - self.worth(state, 3 - seat)

    def worth(self, state: State, seat: int) -> float:
        home = square_at(self.rules.places[0 if seat == 1 else -1])[1]
        advances = [
            abs(square_at(place)[1] - home)
            for place, pile in self.rules.position(state).items()
            if pile == str(seat)
        ]
        return 100 * len(advances) + 30 * fmean(advances or [0])


EVALUATION = HexapawnEvaluation
