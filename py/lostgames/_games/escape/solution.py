"""White's win under `landing=enemy`: a book that meets every defence after one first move."""

from operator import itemgetter
from pathlib import Path

from lostgames.kit.books import BookOfLosses

from .rules import Escape, Move, State

BOOK = Path(__file__).parent / "data" / "enemy.book"

# Flipping bits of a square's number mirrors the board: 3 for its file and 12 for its rank.
_VIEWS = {
    seat: [itemgetter(*(square ^ flip for square in range(16))) for flip in flips]
    for seat, flips in ((1, (0, 12)), (2, (3, 15)))
}
_BITS = {1: str.maketrans({"1": "10", "2": "11"}), 2: str.maketrans({"1": "11", "2": "10"})}


def key(state: State) -> int:
    """The position as its mover sees it, shared with its mirror image from top to bottom."""
    turn, piles = state.turn, state.piles
    return min([int("0".join(view(piles)).translate(_BITS[turn]), 2) for view in _VIEWS[turn]])


class EscapeSolution(BookOfLosses[State, Move]):
    """Known only while the winner keeps to the book, whose wins may not be the shortest."""

    path = BOOK

    def __init__(self, rules: Escape) -> None:
        super().__init__(rules)
        self.applies = not rules.lands_on_empty

    def key(self, state: State) -> int:
        return key(state)


SOLUTION = EscapeSolution
