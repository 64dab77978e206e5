"""What a solved game knows about a position."""

from typing import Literal, NamedTuple

Result = Literal["win", "loss", "draw"]


class Solved(NamedTuple):
    """The result of perfect play, as if no position had occurred before."""

    result: Result
    """For the side to move."""
    moves: int
    """A bound on the moves left, which falls with every move of best play. In a draw, 0."""


DRAWN = Solved("draw", 0)


def decided_in(moves: int) -> Solved:
    """The verdict in a game for two that is won by whoever makes its last move."""
    return Solved("win" if moves % 2 else "loss", moves)
