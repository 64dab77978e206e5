"""Remembers searched positions, in bounded memory."""

from typing import Any

from lostgames._engine.scores import INFINITY, PROOF
from lostgames._play.referee import State

Entry = tuple[int, float, float, Any]
"""The depth searched, a lower and an upper bound on the score, and the best move or None."""

COMPLETE = 10_000
"""The depth of a search that followed every line to the end of the game."""
GENERATION = 40_000


class Table:
    """Two generations of entries: when the young one is full, the old one is forgotten.

    Wins are stored as turns from the position itself, and recalled as turns from the root, of
    which `mine` and `theirs` have already been played.
    """

    def __init__(self) -> None:
        self._young: dict[State, Entry] = {}
        self._old: dict[State, Entry] = {}

    def __len__(self) -> int:
        return len(self._young) + len(self._old)

    def recall(self, state: State, mine: int, theirs: int) -> Entry | None:
        entry = self._young.get(state) or self._old.get(state)
        if entry is None:
            return None
        depth, lower, upper, move = entry
        return depth, _moved(lower, -mine, -theirs), _moved(upper, -mine, -theirs), move

    def store(
        self,
        state: State,
        depth: int,
        lower: float,
        upper: float,
        move: Any,
        mine: int,
        theirs: int,
    ) -> None:
        young = self._young
        young[state] = depth, _moved(lower, mine, theirs), _moved(upper, mine, theirs), move
        if len(young) > GENERATION:
            if self._old:
                # A few at a time, since freeing a whole generation would hold up a cancel.
                for _ in range(min(16, len(self._old))):
                    self._old.popitem()
            else:
                self._young, self._old = {}, young


def _moved(score: float, mine: int, theirs: int) -> float:
    if PROOF < score < INFINITY:
        return score + mine
    return score - theirs if -INFINITY < score < -PROOF else score
