"""A game whose board, or whose words beside a player's name, change in form as it goes on."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic

from lostgames.kit.rules import StateT


class SpecimenView(ABC, Generic[StateT]):
    """Mixed into a view, it lets a link's picture show what the opening does not."""

    @abstractmethod
    def specimens(self, start: StateT) -> Iterable[StateT]:
        """States, reachable or not, that between them show every shape that `board` may hold and
        every form that `detail` may take."""
