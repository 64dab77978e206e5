"""Judges Torus by the hunt for pieces, and by how near each side is to its likeliest torus."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from operator import getitem

from lostgames.kit import Evaluation, square_at

from .rules import BITS, FEWEST, GRID, LINES, RINGS, Move, State, Torus

WEIGHTS = {
    "tempo": 24,
    # A side's own shape.
    "piece": 94,
    "scarcity": -192,
    "centre": 7.6,
    "move short": -0.8,
    "nearness": 49,
    "nearness, to move": -6.9,
    "other ways": 11,
    # Along each line.
    "move": 0.6,
    "capture": 23,
    "capture, to move": 6.3,
}

EVERY_RING = [ring for rings in RINGS.values() for ring in rings.values()]
CENTRALITY = [3 - max(abs(2 * at - 7) for at in square_at(name)) // 2 for name in GRID.names]
SHORT = bytes(max(1, 4 - tally // 16, tally % 16) for tally in range(256))
"""The fewest moves that could win at a ring with this tally: one may put a stray in a gap."""


def _tally(bit: int) -> int:
    """What a piece adds to a byte for each ring: 16 as one of its four, and 1 as a stray."""
    tallies = (16 if bit & ring.four else not bit & ring.reach for ring in EVERY_RING)
    return int.from_bytes(bytes(tallies), "little")


def _sums(byte: int) -> list[int]:
    """For every value of a bitboard's byte: its pieces' tallies, above a byte of centrality."""
    sums = [0]
    for bit in (1 << 8 * byte + index for index in range(8)):
        piece = _tally(bit) << 8 | CENTRALITY[BITS.index(bit)] if bit in BITS else 0
        sums += [others + piece for others in sums]
    return sums


SUMS = [_sums(byte) for byte in range(9)]


@cache
def _counts(seats: bytes) -> tuple[int, int, int]:
    """On one line: Black's moves less White's, Black's captures, and White's."""
    black, white = (LINES.along(seat, range(len(seats)), seats) for seat in (1, 2))
    taken = [seats[target] for _, target in black + white]
    return len(black) - len(white), taken.count(2), taken.count(1)


class TorusEvaluation(Evaluation[State, Move]):
    complacency = 250  # Or a novice seldom beats even the first level.

    def __init__(self, rules: Torus, weights: Mapping[str, float] = WEIGHTS) -> None:
        super().__init__(rules)
        self.weights = weights
        self.freedom = {turn: LINES.total(partial(self._freedom, turn)) for turn in (1, 2)}
        # A search meets the same arrangement of one side against many of the other.
        self.shape = lru_cache(maxsize=1 << 15)(self._shape)

    def value(self, state: State, seat: int) -> float:
        turn, black, white, lines = state
        lead: float = (
            self.shape(black)[turn == 1] - self.shape(white)[turn == 2] + self.freedom[turn](lines)
        )
        return lead if seat == 1 else -lead

    def candidates(self, state: State, moves: list[Move], depth: int) -> list[Move]:
        """Captures first."""
        pieces = state.black | state.white
        return sorted(moves, key=lambda move: not pieces & BITS[move[1]])

    def _shape(self, pieces: int) -> tuple[float, float]:
        """What one side's arrangement is worth while it waits, and when it is to move."""
        weights, count = self.weights, pieces.bit_count()
        sums = sum(map(getitem, SUMS, pieces.to_bytes(len(SUMS), "little")))
        shorts = (sums >> 8).to_bytes(len(EVERY_RING), "little").translate(SHORT)
        short = 1
        while short not in shorts:
            short += 1
        waiting = (
            weights["piece"] * count
            + weights["scarcity"] / max(1, count + 1 - FEWEST)
            + weights["centre"] * (sums & 255)
            + weights["move short"] * short
            + weights["nearness"] / short**2
            + weights["other ways"] * min(4, shorts.count(short)) / short
        )
        return waiting, waiting + weights["tempo"] + weights["nearness, to move"] / short**2

    def _freedom(self, turn: int, line: Sequence[int], seats: bytes) -> float:
        """Black's freedom along a line, less White's."""
        weights, (moves, black, white) = self.weights, _counts(seats)
        return (
            weights["move"] * moves
            + weights["capture"] * (black - white)
            + weights["capture, to move"] * (black if turn == 1 else -white)
        )


EVALUATION = TorusEvaluation
