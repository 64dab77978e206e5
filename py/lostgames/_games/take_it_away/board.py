"""Which chips can jump, and where to, worked out on bitboards."""

from lostgames.kit import DIAGONAL, ORTHOGONAL, Grid, bitboard, members

Jump = tuple[int, int]
"""From and to."""

GRID = Grid(8)
FULL = bitboard(GRID.squares)

# For each direction: its step in square numbers, and the squares with room to jump that way.
LEAPS = [
    (file + 8 * rank, bitboard(at for at in GRID.squares if len(GRID.ray(at, (file, rank))) > 1))
    for file, rank in ORTHOGONAL + DIAGONAL
]


def jumps(chips: int, occupied: int) -> list[Jump]:
    """Every jump by one of these chips over a neighbour to the empty square just beyond."""
    moves: list[Jump] = []
    for step, room in LEAPS:
        if step > 0:
            able = chips & room & occupied >> step & ~(occupied >> 2 * step)
        else:
            able = chips & room & occupied << -step & ~(occupied << -2 * step)
        if able:
            moves += [(origin, origin + 2 * step) for origin in members(able)]
    return moves


def jumpers(occupied: int) -> int:
    """The chips that can jump."""
    able, empty = 0, FULL ^ occupied
    for step, room in LEAPS:
        if step > 0:
            able |= room & occupied >> step & empty >> 2 * step
        else:
            able |= room & occupied << -step & empty << -2 * step
    return able & occupied
