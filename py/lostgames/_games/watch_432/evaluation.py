"""Judges Watch 432 by each token's room to move, and by what it could fly to if it had none."""

from collections.abc import Mapping

from lostgames.kit import Evaluation

from .rules import Move, State, Watch432, landings, left_of, token_of

WEIGHTS = {
    "step": 12,
    "stuck": 4,
    "flying": 4,
    "last of its colour": -31,
    "doomed": -443,
    "colour had": 0,
    "threat": 31,
    "threat, to move": 500,
}
OUT = -600
"""For a player who is out, while others play on."""


class Watch432Evaluation(Evaluation[State, Move]):
    def __init__(self, rules: Watch432, weights: Mapping[str, float] = WEIGHTS) -> None:
        super().__init__(rules)
        self.weights = weights

    def value(self, state: State, seat: int) -> float:
        if not state.tokens[seat - 1]:
            return OUT
        weights, chips = self.weights, state.chips
        health = {other: 0.0 for other, token in enumerate(state.tokens, 1) if token}
        for other in health:
            square, had, must_fly = token_of(state, other)
            targets = landings(state, other)
            alone = chips.count(chips[square]) == 1
            health[other] += (
                (weights["flying"] if must_fly else weights["step"] * len(targets))
                + weights["stuck"] * (not targets)
                + weights["last of its colour"] * alone
                + weights["doomed"] * (alone and not targets)
                + weights["colour had"] * had.bit_count()
            )
            prey = left_of(state.tokens, other)
            if token_of(state, prey).square in targets:
                health[prey] -= weights["threat, to move" if other == state.turn else "threat"]
        own = health.pop(seat)
        # Each rival who is out has raised the odds.
        thinned = 50 * (len(state.tokens) - 1 - len(health))
        return own - sum(health.values()) / len(health) + thinned


EVALUATION = Watch432Evaluation
