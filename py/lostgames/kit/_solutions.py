"""What a solved game knows about a position."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from typing import Generic, Literal, NamedTuple

from lostgames.kit.rules import MoveT, Rules, StateT

Result = Literal["win", "loss", "draw"]


class Solved(NamedTuple):
    """The result of perfect play, as if no position had occurred before."""

    result: Result
    """For the side to move."""
    moves: int
    """A bound on the moves left, which falls with every move of best play. In a draw, 0."""


DRAWN = Solved("draw", 0)


class Solution(ABC, Generic[StateT, MoveT]):
    """A game's `SOLUTION`. Solved games have two seats that alternate."""

    applies: bool = True
    """False under options for which nothing is known."""
    omits_wins: bool = False
    """True if it leaves out finished games, and won positions: they have a move to a lost one."""

    def __init__(self, rules: Rules[StateT, MoveT]) -> None:
        self.rules = rules

    @abstractmethod
    def verdict(self, state: StateT) -> Generator[None, None, Solved | None]:
        """None for a position that it does not hold. Yield every few milliseconds."""


def decided_in(moves: int) -> Solved:
    """The verdict in a game for two that is won by whoever makes its last move."""
    return Solved("win" if moves % 2 else "loss", moves)
