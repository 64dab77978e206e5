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
    turns: int
    """A bound on the turns left to both players, the one in hand included. It falls with every
    turn of best play. In a draw, 0."""


DRAWN = Solved("draw", 0)


class Solution(ABC, Generic[StateT, MoveT]):
    """A game's `SOLUTION`. Solved games have two seats that alternate, turn by turn.

    A turn may be several moves, if no position in mid-turn can come up twice in a game, and
    no game comes near the move limit.
    """

    applies: bool = True
    """False under options for which nothing is known."""
    omits_wins: bool = False
    """True if it leaves out finished games, and won positions: they have a move to a lost one."""

    def __init__(self, rules: Rules[StateT, MoveT]) -> None:
        self.rules = rules

    @abstractmethod
    def verdict(self, state: StateT) -> Generator[None, None, Solved | None]:
        """Asked only between turns. None for a position that it does not hold.

        Yield every few milliseconds.
        """


def decided_in(turns: int) -> Solved:
    """The verdict in a game for two that is won by whoever has its last turn."""
    return Solved("win" if turns % 2 else "loss", turns)


def turn_ends(rules: Rules[StateT, MoveT], state: StateT) -> list[tuple[list[MoveT], StateT]]:
    """Each way to finish a turn that has been begun, and where it leads.

    Between turns there is one way, of no moves.
    """
    if not rules.mid_turn(state) or rules.outcome(state):
        return [([], state)]
    return [
        ([move, *rest], end)
        for move in rules.moves(state)
        for rest, end in turn_ends(rules, rules.play(state, move))
    ]
