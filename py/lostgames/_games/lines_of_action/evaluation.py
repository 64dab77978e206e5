"""Judges Lines of Action by each side's shape, and by how the two get in each other's way."""

from collections.abc import Mapping, Sequence
from functools import cache

from lostgames.kit import Evaluation, Memo, bitboard, distance

from .rules import GRID, LINES, NOT_FILE_H, PIECES, LinesOfAction, Move, State, group_of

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
FEW_GROUPS = 3
TIGHTEST = [0, *range(8), *range(8, 40, 2)]
"""The least that so many pieces' distances from one square can add up to."""
MEAN = [[(2 * total + n) // (2 * n or 1) for total in range(7 * n + 1)] for n in range(PIECES)]
"""The rounded mean of n files or ranks with this total."""


LAYERS = 7
COPIES = bitboard(64 * layer for layer in range(LAYERS))
"""A bitboard times this lies in every layer."""


def _heaps(heights: Sequence[int]) -> int:
    """A heap of bits on each square, in layers. Counting those under pieces adds up the heights."""
    return bitboard(64 * layer + at for at in GRID.squares for layer in range(heights[at]))


FILES = _heaps([at % 8 for at in GRID.squares])
RANKS = _heaps([at // 8 for at in GRID.squares])
CENTRALITY = _heaps([max(0, 2 - ring) for ring in RING])
EDGES = _heaps([ring == EDGE for ring in RING])


@cache
def _distances(square: int) -> int:
    return _heaps([distance(GRID.names[square], name) for name in GRID.names])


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
        if rules.variant:
            self.complacency = 250  # Aimless play is punished harder here.
        # Lines that cross the same rings are alike, and share their work.
        freedom = cache(self._freedom)
        rings = cache(lambda line: bytes(RING[at] for at in line))
        # A line's rings read the same from either end, so its mirror image is worth as much.
        self.freedom = LINES.total(
            lambda line, seats: freedom(rings(line), min(seats, seats[::-1]))
        )
        self.counted = [
            [self._concentration(n, far) for far in range(7 * n + 1)]
            for n in range(rules.supply["1"] + 1)
        ]
        # A search meets the same arrangement of one side against many of the other.
        self.shapes = Memo(self._shape, 10_000)
        # About a third of the positions that it judges, it has judged before.
        self.leads = Memo(self._lead, 20_000)

    def value(self, state: State, seat: int) -> float:
        return self.leads[state] if seat == 1 else -self.leads[state]

    def _lead(self, state: State) -> float:
        """Black's, over White."""
        turn, black, white, lines, _ = state
        return self.shapes[black][turn == 1] - self.shapes[white][turn == 2] + self.freedom(lines)

    def _shape(self, pieces: int) -> tuple[float, float]:
        """What one side's arrangement is worth while it waits, and when it is to move."""
        weights = self.weights
        count, copies = pieces.bit_count(), pieces * COPIES
        mean = MEAN[count]
        middle = mean[(copies & FILES).bit_count()] + 8 * mean[(copies & RANKS).bit_count()]
        steps = copies & _distances(middle)
        surplus, farthest = steps.bit_count() - TIGHTEST[count], (steps.bit_length() + 63) // 64
        centrality = (copies & CENTRALITY).bit_count()

        east, north = pieces >> 1 & NOT_FILE_H, pieces >> 8
        north_east = east >> 8
        rising, falling = pieces & north_east, east & north
        links = (pieces & east).bit_count() + (pieces & north).bit_count()
        links += rising.bit_count() + falling.bit_count()
        # Three pieces in a square of four cannot be parted by one capture.
        blocks = (rising & (east | north) | falling & (pieces | north_east)).bit_count()
        # Euler's formula counts the groups, less any holes in them, without tracing them.
        groups = count - links + blocks + 2 * (rising & falling).bit_count()
        nearly = 1 / _outside(pieces) if groups <= FEW_GROUPS else 0

        waiting = (
            self.counted[count][surplus]
            + weights["straggler"] * farthest
            + weights["group"] * groups
            + (weights["link"] * links + weights["centre"] * centrality) / count
            + weights["block"] * blocks
            + weights["edge"] * (pieces & EDGES).bit_count()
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
        count = len(seats) - seats.count(0)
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
                    if count > 1 and 0 <= beside < len(seats) and seats[beside] == 3 - seat:
                        walled = rings[index] == EDGE > rings[beside]
                        worth += weights["walled in" if walled else "blocked"]
            lead += sign * worth
        return lead


EVALUATION = LinesOfActionEvaluation
