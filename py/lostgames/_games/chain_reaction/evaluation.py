"""Judges Chain Reaction by who has more moves in hand. Only the weaker levels need it."""

from collections.abc import Mapping

from lostgames.kit import Evaluation

from .rules import ChainReaction, Move, State

WEIGHTS = {
    "tempo": 1.7,
    "own move": -0.2,
    "their move": -7,
    "own mobile pile": 78,
    "their mobile pile": -64,
    "no move": -400,
}
"""For the side to move."""


class ChainReactionEvaluation(Evaluation[State, Move]):
    rules: ChainReaction

    def __init__(self, rules: ChainReaction, weights: Mapping[str, float] = WEIGHTS) -> None:
        super().__init__(rules)
        self.weights = weights

    def value(self, state: State, seat: int) -> float:
        weights, rules = self.weights, self.rules
        turn, piles = state.turn, state.piles
        mine, theirs = rules.moves_of(turn, piles), rules.moves_of(3 - turn, piles)
        # As a dict, moves have one key for each pile that can move.
        lead = (
            weights["tempo"]
            + weights["own move"] * len(mine)
            + weights["their move"] * len(theirs)
            + weights["own mobile pile"] * len(dict(mine))
            + weights["their mobile pile"] * len(dict(theirs))
            + weights["no move"] * (not mine)
        )
        return lead if seat == turn else -lead


EVALUATION = ChainReactionEvaluation
