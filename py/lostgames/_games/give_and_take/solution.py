"""Perfect play on the short reconstructed board, from a book of its lost positions."""

from pathlib import Path

from lostgames.kit.books import BookOfLosses

from .rules import GiveAndTake, Move, State


def key(state: State) -> int:
    """The same whichever seat is to move. A digit in base three for each region keeps it small."""
    regions = int(f"{state.mine:b}", 3) + 2 * int(f"{state.theirs:b}", 3)
    return regions | (state.my_phase - 1) << 32 | (state.their_phase - 1) << 33


class GiveAndTakeSolution(BookOfLosses[State, Move]):
    """Exact in every position of play. Other set-ups may have no verdict."""

    def __init__(self, rules: GiveAndTake) -> None:
        super().__init__(rules)
        self.applies = rules.short and rules.reconstructed
        switch = "both" if rules.switch_together else "each"
        self.path = Path(__file__).parent / "data" / f"short-{switch}.book"

    def key(self, state: State) -> int:
        return key(state)


SOLUTION = GiveAndTakeSolution
