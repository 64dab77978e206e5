"""A game that can end in a race whose result is known before it is run."""

from abc import ABC, abstractmethod
from typing import Generic

from lostgames.kit.rules import StateT


class RaceView(ABC, Generic[StateT]):
    """Mixed into a view, it has the page run such a race for the players."""

    @abstractmethod
    def race_move(self, state: StateT) -> str | None:
        """The move to play in an unfinished game, if its loser can no longer change the result
        and its winner has nothing left to work out."""
