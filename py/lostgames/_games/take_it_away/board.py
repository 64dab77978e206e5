"""Which chips can jump, and where to.

For a whole board, all eight directions are tried at once. One long integer has a lane for each, and
a multiplication copies a bitboard into every lane, shifted by some steps in that lane's direction.
"""

from lostgames.kit import DIAGONAL, ORTHOGONAL, Grid, bitboard

Jump = tuple[int, int]
"""From and to."""

GRID = Grid(8)
FULL = bitboard(GRID.squares)
DIRECTIONS = ORTHOGONAL + DIAGONAL

HOPS = [
    [(ray[0], ray[1]) for ray in GRID.rays(square, DIRECTIONS) if len(ray) > 1]
    for square in GRID.squares
]
"""From each square: the square jumped over and the one landed on, in each direction with room."""

_MARGIN = 18
"""The farthest that a jump goes, in square numbers."""
_LANE = _MARGIN + 64 + _MARGIN
_LANES = {_MARGIN + _LANE * n: file + 8 * rank for n, (file, rank) in enumerate(DIRECTIONS)}
"""Where each lane has a1, and its direction's step in square numbers."""
_HERE, _OVER, _BEYOND = (
    bitboard(a1 - steps * step for a1, step in _LANES.items()) for steps in range(3)
)
_JUMPS = {
    a1 + origin: (origin, target)
    for a1, step in _LANES.items()
    for origin in GRID.squares
    for over, target in HOPS[origin]
    if over == origin + step
}
"""The jump that each bit of the lanes stands for."""
_ROOM = bitboard(_JUMPS)


def jumps(occupied: int) -> list[Jump]:
    """Every jump by a chip over a neighbour to the empty square just beyond."""
    bits = occupied * _HERE & _openings(occupied)
    moves = []
    while bits:
        highest = bits.bit_length() - 1
        bits ^= 1 << highest
        moves.append(_JUMPS[highest])
    return moves[::-1]


def jumps_from(origin: int, values: bytes | bytearray) -> list[Jump]:
    """The jumps of one chip, given what lies on each square."""
    return [
        (origin, target) for over, target in HOPS[origin] if values[over] and not values[target]
    ]


def springboards(occupied: int) -> int:
    """The squares from which a chip can jump, or could if one stood there."""
    bits = _openings(occupied)
    bits |= bits >> 4 * _LANE
    bits |= bits >> 2 * _LANE
    return (bits | bits >> _LANE) >> _MARGIN & FULL


def _openings(occupied: int) -> int:
    """In each lane, the squares with a chip one step away and an empty square beyond it."""
    return occupied * _OVER & (FULL ^ occupied) * _BEYOND & _ROOM
