"""Judges Give and Take (Elis) by material and by the men's shape, once no capture is owed."""

from collections.abc import Mapping

from lostgames.kit import Evaluation

from .board import BOARD, RANKS, Move
from .rules import ElisGiveAndTake, State

WEIGHTS = {
    "tempo": 5,
    "man": 48,
    "king": 194,
    "share": 32,
    "any king": 28,
    "advance": 4.4,
    "nearly crowned": 99,
    "backed": 2.2,
    "at side": 10,
    "prey, to move": 66,
    "prey": 16,
}
"""A man's advance is counted in ranks. Prey is a piece that a man could jump. The share makes a
lead count for more as the board empties."""
# The squares whose rank, counted from 0, has each binary digit.
ONES, TWOS, FOURS = 0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000
SIDES = 0x8181818181818181
SECOND, SEVENTH = RANKS[2], RANKS[7]


class ElisGiveAndTakeEvaluation(Evaluation[State, Move]):
    def __init__(self, rules: ElisGiveAndTake, weights: Mapping[str, float] = WEIGHTS) -> None:
        super().__init__(rules)
        self.weights = weights

    def value(self, state: State, seat: int) -> float:
        lead = self._lead(state)
        return lead if seat == 1 else -lead

    def candidates(self, state: State, moves: list[Move], depth: int) -> list[Move]:
        return sorted(moves, key=lambda move: not move[2])

    def _lead(self, state: State) -> float:
        """White's. A gift looks like a loss until the captures that it forces have been made.

        Those seldom leave a choice, and the search looks at the others when it gets there.
        """
        # The weakest level skips the reply, and is then "owed" a piece of its own.
        while state.capturing or (state.owed and state.owed & state.pieces(3 - state.turn)):
            state = self.rules.play(state, self.rules.moves(state)[0])
        turn, white, black, kings = state.turn, state.white, state.black, state.kings
        weights, empty = self.weights, BOARD ^ white ^ black
        white_men, black_men = white & ~kings, black & ~kings
        white_kings, black_kings = (white & kings).bit_count(), (black & kings).bit_count()
        whites, blacks = white_men.bit_count(), black_men.bit_count()
        white_prey = black & (white_men << 8 & empty >> 8 | _between(white_men, empty))
        black_prey = white & (black_men >> 8 & empty << 8 | _between(black_men, empty))
        white_force, black_force = whites + 2 * white_kings, blacks + 2 * black_kings
        lead = (
            weights["man"] * (whites - blacks)
            + weights["king"] * (white_kings - black_kings)
            + weights["share"] * 4 * (white_force - black_force) / (white_force + black_force or 1)
            + weights["any king"] * (bool(white_kings) - bool(black_kings))
            + weights["advance"] * (_ranks(white_men) + _ranks(black_men) - 7 * blacks)
            + weights["nearly crowned"] * _more(white_men & SEVENTH, black_men & SECOND)
            + weights["backed"] * _more(white_men & white << 8, black_men & black >> 8)
            + weights["at side"] * _more(white_men & SIDES, black_men & SIDES)
        )
        mine, theirs = (white_prey, black_prey) if turn == 1 else (black_prey, white_prey)
        initiative = (
            weights["tempo"]
            + weights["prey, to move"] * bool(mine)
            - weights["prey"] * theirs.bit_count()
        )
        return lead + initiative if turn == 1 else lead - initiative


def _between(men: int, empty: int) -> int:
    """The squares with one of the men to one side, and an empty square to the other."""
    return (men << 1 & empty >> 1 | men >> 1 & empty << 1) & ~SIDES


def _more(white: int, black: int) -> int:
    return white.bit_count() - black.bit_count()


def _ranks(men: int) -> int:
    return (men & ONES).bit_count() + 2 * (men & TWOS).bit_count() + 4 * (men & FOURS).bit_count()


EVALUATION = ElisGiveAndTakeEvaluation
