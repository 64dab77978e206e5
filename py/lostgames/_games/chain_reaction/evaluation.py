"""Judges Chain Reaction by who has more moves in hand. Only the weaker levels need it."""

from collections.abc import Mapping

from lostgames.kit import Evaluation

from .rules import ChainReaction, Move, State, Step

WEIGHTS = {
    "tempo": 1.7,
    "own move": -0.2,
    "their move": -7,
    "own mobile pile": 78,
    "their mobile pile": -64,
    "no move": -400,
}
"""For the side to move."""
CHAIN_WEIGHTS = {
    "tempo": 30.6,
    "own move": -15.2,
    "their move": 9,
    "own mobile pile": 82.6,
    "their mobile pile": -65,
    "no move": -2000,
    "own safe pile": 83.6,
    "their safe pile": -121.8,
}
"""A safe pile can move, and no step covers it. Having no move outweighs any level's error, since
only this tells level 1 of a win at the end of a chain."""


class ChainReactionEvaluation(Evaluation[State, Move]):
    rules: ChainReaction

    def __init__(self, rules: ChainReaction, weights: Mapping[str, float] | None = None) -> None:
        super().__init__(rules)
        self.weights = weights or (CHAIN_WEIGHTS if rules.chains else WEIGHTS)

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
        if rules.chains:
            lead += weights["own safe pile"] * _safe_piles(mine, theirs)
            lead += weights["their safe pile"] * _safe_piles(theirs, mine)
        return lead if seat == turn else -lead


def _safe_piles(steps: list[Step], threats: list[Step]) -> int:
    return len({origin for origin, _ in steps} - {target for _, target in threats})


EVALUATION = ChainReactionEvaluation
