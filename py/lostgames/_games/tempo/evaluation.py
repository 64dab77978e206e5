"""Judges Tempo by how many pegs each side can move, and in how many directions."""

from collections import defaultdict
from collections.abc import Mapping

from lostgames.kit import Evaluation, members

from .rules import Move, State, Tempo

WEIGHTS = {
    "tempo": 30,
    "peg": 10,
    "direction": 6,
    "mover": 17,
    "scarcity, to move": -515,
    "scarcity": -474,
}
MARGIN = 8
"""Bitboards are shifted up by this much, so that looking at a neighbour is always a shift down."""


class TempoEvaluation(Evaluation[State, Move]):
    complacency = 175  # A careless move or two is soon made up for here.

    def __init__(self, rules: Tempo, weights: Mapping[str, float] = WEIGHTS) -> None:
        super().__init__(rules)
        self.weights = weights
        ways: defaultdict[tuple[int, ...], int] = defaultdict(int)
        for square, flanks in enumerate(rules.flanks):
            for pair, rays in flanks:
                for ray in rays:
                    offsets = (at - square + MARGIN for at in (*members(pair), ray[0]))
                    ways[tuple(offsets)] |= 1 << square
        self.ways = [(squares, *offsets) for offsets, squares in ways.items()]
        """Squares that have a way to slide in common: where its flanks lie, and its first step."""

    def value(self, state: State, seat: int) -> float:
        weights, own = self.weights, state.own
        occupied = state.white | state.red
        lead = (
            weights["tempo"]
            + self._side(own, occupied, weights["scarcity, to move"])
            - self._side(occupied ^ own, occupied, weights["scarcity"])
        )
        return lead if seat == state.turn else -lead

    def _side(self, pegs: int, occupied: int, scarcity: float) -> float:
        weights, around, room = self.weights, occupied << MARGIN, ~pegs << MARGIN
        movers = directions = 0
        for squares, one, other, step in self.ways:
            if free := pegs & squares & around >> one & around >> other & room >> step:
                movers |= free
                directions += free.bit_count()
        count = movers.bit_count()
        return (
            weights["peg"] * pegs.bit_count()
            + weights["direction"] * directions
            + weights["mover"] * count
            + scarcity / (1 + count)
        )


EVALUATION = TempoEvaluation
