"""Judges Lines of Action by each side's shape, and by how the two get in each other's way."""

from collections.abc import Mapping
from functools import cache, lru_cache
from operator import getitem

from lostgames.kit import Evaluation, bitboard

from .rules import GRID, LINES, NOT_FILE_H, LinesOfAction, Move, State, around, group_of

WEIGHTS = {
    "tempo": 20,
    # A side's own shape.
    "piece": 14,
    "spread": -57,
    "closeness": 153,
    "straggler": -6,
    "group": -3,
    "link": 13,
    "block": 4,
    "centre": 66,
    "edge": -15,
    "mass off centre": 15,
    "nearly": 84,
    "nearly, to move": 22,
    # Along each line.
    "move": 2,
    "inward move": 4,
    "edge move": -3,
    "capture": 8,
    "blocked": -1,
    "walled in": -3,
}

RING = [max(abs(2 * (at % 8) - 7), abs(2 * (at // 8) - 7)) // 2 for at in GRID.squares]
"""0 for the four central squares, up to 3 at the edge."""
EDGE = 3
BOARD = bitboard(GRID.squares)
FEW_GROUPS = 3
TIGHTEST = [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14]
"""The least that so many pieces' distances from one square can add up to."""
MEAN = [[(2 * total + n) // (2 * n or 1) for total in range(7 * n + 1)] for n in range(13)]
"""The rounded mean of n files or ranks with this total."""


def _sums(rank: int) -> list[int]:
    """For every set of pieces on a rank, a byte each of: files, ranks, centrality, edge pieces."""
    sums = [0]
    for file, ring in enumerate(RING[8 * rank : 8 * rank + 8]):
        piece = file | rank << 8 | max(0, 2 - ring) << 16 | (ring == EDGE) << 24
        sums += [others + piece for others in sums]
    return sums


def _beyond(square: int) -> list[int]:
    """The squares more than no step from this one, more than one, and so on."""
    near = [1 << square]
    while len(near) < 7:
        near.append(around(near[-1]))
    return [~squares & BOARD for squares in near]


SUMS = [_sums(rank) for rank in range(8)]
BEYOND = [_beyond(square) for square in GRID.squares]


def _outside(pieces: int) -> int:
    """How many pieces have still to join the largest group; at least one."""
    count, largest = pieces.bit_count(), 0
    while pieces.bit_count() > largest:
        group = group_of(pieces)
        pieces ^= group
        largest = max(largest, group.bit_count())
    return max(1, count - largest)


class LinesOfActionEvaluation(Evaluation[State, Move]):
    def __init__(self, rules: LinesOfAction, weights: Mapping[str, float] = WEIGHTS) -> None:
        super().__init__(rules)
        self.weights = weights
        # Lines that cross the same rings are alike, and share their work.
        freedom = cache(self._freedom)
        rings = cache(lambda line: bytes(RING[at] for at in line))
        self.freedom = LINES.total(lambda line, seats: freedom(rings(line), seats))
        self.counted = [[self._concentration(n, far) for far in range(7 * 12)] for n in range(13)]
        # A search meets the same arrangement of one side against many of the other.
        self.shape = lru_cache(maxsize=1 << 15)(self._shape)

    def value(self, state: State, seat: int) -> float:
        turn = state.turn
        lead: float = (
            self.shape(state.black)[turn == 1]
            - self.shape(state.white)[turn == 2]
            + self.freedom(state.lines)
        )
        return lead if seat == 1 else -lead

    def _shape(self, pieces: int) -> tuple[float, float]:
        """What one side's arrangement is worth while it waits, and when it is to move."""
        weights = self.weights
        count = pieces.bit_count()
        sums = sum(map(getitem, SUMS, pieces.to_bytes(8, "little")))
        middle = MEAN[count][sums & 255] + 8 * MEAN[count][sums >> 8 & 255]
        surplus, farthest = -TIGHTEST[count], 0
        for beyond in BEYOND[middle]:
            if not (away := pieces & beyond):
                break
            surplus += away.bit_count()
            farthest += 1

        east, north = pieces >> 1 & NOT_FILE_H, pieces >> 8
        north_east = east >> 8
        low, high = pieces & east, north & north_east
        straight = low | (pieces & north) << 64
        links = (straight | (pieces & north_east | (east & north) << 64) << 128).bit_count()
        # Three pieces in a square of four cannot be parted by one capture.
        blocks = (low & (north | north_east) | high & (pieces | east)).bit_count()
        # Euler's formula counts the groups, less any holes in them, without tracing them.
        groups = count - links + blocks + 2 * (low & high).bit_count()
        nearly = 1 / _outside(pieces) if groups <= FEW_GROUPS else 0

        waiting = (
            self.counted[count][surplus]
            + weights["straggler"] * farthest
            + weights["group"] * groups
            + (weights["link"] * links + weights["centre"] * (sums >> 16 & 255)) / count
            + weights["block"] * blocks
            + weights["edge"] * (sums >> 24)
            + weights["mass off centre"] * RING[middle]
            + weights["nearly"] * nearly
        )
        return waiting, waiting + weights["tempo"] + weights["nearly, to move"] * nearly

    def _concentration(self, count: int, surplus: int) -> float:
        """For so many pieces, lying so many steps farther from their middle than they need."""
        weights = self.weights
        return (
            weights["piece"] * count
            + weights["spread"] * surplus / max(1, count)
            + weights["closeness"] * 4 / (4 + surplus)
        )

    def _freedom(self, rings: bytes, seats: bytes) -> float:
        """Black's freedom, less White's, along a line that crosses these rings."""
        weights = self.weights
        distance = len(seats) - seats.count(0)
        lead: float = 0
        for seat, sign in ((1, 1), (2, -1)):
            if seat not in seats:
                continue
            moves = LINES.along(seat, range(len(seats)), seats)
            worth = weights["move"] * len(moves)
            for origin, target in moves:
                worth += weights["inward move"] * (rings[target] < rings[origin])
                worth += weights["edge move"] * (rings[target] == EDGE)
                worth += weights["capture"] * bool(seats[target])
            for index, piece in enumerate(seats):
                for step in (-1, 1) if piece == seat else ():
                    beside = index + step
                    if distance > 1 and 0 <= beside < len(seats) and seats[beside] == 3 - seat:
                        walled = rings[index] == EDGE > rings[beside]
                        worth += weights["walled in" if walled else "blocked"]
            lead += sign * worth
        return lead


EVALUATION = LinesOfActionEvaluation
