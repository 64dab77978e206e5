"""Perfect play on the short reconstructed board, from a book of its lost positions."""

from collections.abc import Generator
from pathlib import Path

from lostgames.kit._books import from_losses
from lostgames.kit._solutions import Solved

from .rules import GiveAndTake, State


def key(state: State) -> int:
    """The same whichever seat is to move. A digit in base three for each region keeps it small."""
    _, mine, theirs, phase, their_phase, _ = state
    regions = int(f"{mine:b}", 3) + 2 * int(f"{theirs:b}", 3)
    return regions | (phase - 1) << 32 | (their_phase - 1) << 33


class Solution:
    def __init__(self, rules: GiveAndTake) -> None:
        self.rules = rules
        switch = "both" if rules.switch_together else "each"
        self.path = Path(__file__).parent / "data" / f"short-{switch}.book"

    def verdict(self, state: State) -> Generator[None, None, Solved | None]:
        """Exact in every position of play. Other set-ups may have none."""
        if not (self.rules.short and self.rules.reconstructed):
            return None
        return (yield from from_losses(self.path, key, self.rules, state))


SOLUTION = Solution
