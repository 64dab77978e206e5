"""Where men and kings can get to, worked out on bitboards."""

from lostgames.kit import ORTHOGONAL, Grid, bitboard, members

Move = tuple[int, int, int]
"""From, to, and the piece captured, as a bitboard: 0 if there is none."""

GRID = Grid(8)
BOARD = bitboard(GRID.squares)
FORWARD = {1: (0, 1), 2: (0, -1)}
SIDEWAYS = ((-1, 0), (1, 0))
RANKS = {rank: 0xFF << 8 * (rank - 1) for rank in range(1, 9)}
LINES = [GRID.rays(square, ORTHOGONAL) for square in GRID.squares]


def _room(step: tuple[int, int], squares: int) -> int:
    return bitboard(at for at in GRID.squares if len(GRID.ray(at, step)) >= squares)


# For each way that a seat's men go: its step in square numbers, and where there is room to step
# and to jump that way.
WAYS = {
    seat: [(way[0] + 8 * way[1], _room(way, 1), _room(way, 2)) for way in (forward, *SIDEWAYS)]
    for seat, forward in FORWARD.items()
}


def _before(squares: int, step: int) -> int:
    """The squares from which the step leads to one of these."""
    return squares >> step if step > 0 else squares << -step


def steps(seat: int, men: int, empty: int) -> list[Move]:
    """A man steps forward or sideways."""
    return [
        (origin, origin + step, 0)
        for step, room, _ in WAYS[seat]
        for origin in members(men & room & _before(empty, step))
    ]


def jumps(seat: int, men: int, prey: int, empty: int) -> list[Move]:
    """A man captures by a short jump, forward or sideways."""
    moves = []
    for step, _, room in WAYS[seat]:
        if able := men & room & _before(prey & _before(empty, step), step):
            moves += [(at, at + 2 * step, 1 << at + step) for at in members(able)]
    return moves


def can_jump(seat: int, men: int, prey: int, empty: int) -> bool:
    """Whether there are any `jumps`, without the cost of listing them."""
    for step, _, room in WAYS[seat]:
        facing = men & room & _before(prey, step)
        if facing and facing & _before(empty, 2 * step):
            return True
    return False


def slides(king: int, empty: int) -> list[Move]:
    """A king moves like a rook."""
    moves = []
    for line in LINES[king]:
        for square in line:
            if not empty >> square & 1:
                break
            moves.append((king, square, 0))
    return moves


def victims(king: int, prey: int, empty: int) -> list[tuple[int, list[int]]]:
    """Each piece that a king can take along an open line, with the free squares beyond it."""
    found = []
    for line in LINES[king]:
        victim, beyond = 0, []
        for square in line:
            if empty >> square & 1:
                if victim:
                    beyond.append(square)
            elif victim or not (victim := prey & 1 << square):
                break
        if beyond:
            found.append((victim, beyond))
    return found
