"""What a game needs on paper, where nothing stands beside the board to keep count."""

from collections.abc import Mapping
from typing import Generic

from lostgames.kit.rules import StateT


class PaperView(Generic[StateT]):
    """Mixed into a view."""

    def box(self, state: StateT) -> Mapping[str, int] | None:
        """How many of each pile to cut out, to play on from here. None is for the `supply`."""
        return None

    def unseen(self, state: StateT) -> str:
        """What belongs to a position but cannot be seen on its board, as a sentence."""
        return ""
