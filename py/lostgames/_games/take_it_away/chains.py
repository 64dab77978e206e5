"""Quick estimates of what one turn's chain of jumps can take.

Most jumps end their turn. The others land on a stepping stone: an empty square from which a further
jump is open. What can be taken from there is worked out once, whichever chip arrives.
"""

from collections.abc import Callable

from lostgames.kit import members

from .board import HOPS, jumps, springboards
from .rules import Move

BLUE = 3
EFFORT = 6
"""After so many hops and alternatives to them, a chain is followed only one way."""


def best_chain(occupied: int, values: bytes, stones: int) -> int:
    """The most points found for one turn, on a board with a jump and these stepping stones."""
    best, board = 0, bytearray(values)
    for stone in members(stones):
        first = 0
        for over, origin in HOPS[stone]:
            if values[origin] and values[over] > first:
                first, taken, left = values[over], over, origin
        if first:
            # A long chain often comes back through the square that it began on.
            board[taken] = board[left] = 0
            if (points := first + _onward(stone, board, EFFORT)) > best:
                best = points
            board[taken], board[left] = first, values[left]
    if best < BLUE:
        return max(best, *[values[(origin + target) // 2] for origin, target in jumps(occupied)])
    return best


def gains(occupied: int, values: bytes) -> Callable[[Move], int]:
    """Tells what a turn can take if it begins with a move."""
    board, onward = bytearray(values), [0] * len(values)
    for stone in members(springboards(occupied) & ~occupied):
        onward[stone] = _onward(stone, board, EFFORT)

    def gain(move: Move) -> int:
        if not isinstance(move, tuple):
            return 0
        origin, target = move
        return values[(origin + target) // 2] + onward[target]

    return gain


def gains_in_chain(jumper: int, values: bytes) -> Callable[[Move], int]:
    """The same for the rest of a chain. More exact, since the search may try only the best."""

    def gain(move: Move) -> int:
        if not isinstance(move, tuple):
            return 0
        board, over = bytearray(values), (jumper + move[1]) // 2
        board[jumper] = board[over] = 0
        return values[over] + _onward(move[1], board, EFFORT)

    return gain


def _onward(square: int, board: bytearray, effort: int) -> int:
    """The most points found for a chip that has landed here. The board is left as it was."""
    best = 0
    for over, target in HOPS[square]:
        if board[over] and not board[target]:
            value, board[over] = board[over], 0
            effort -= 1
            if (points := value + _onward(target, board, effort)) > best:
                best = points
            board[over] = value
            if effort <= 0:
                break
    return best
