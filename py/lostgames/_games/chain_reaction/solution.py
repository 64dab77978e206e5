"""Perfect play in Chain Reaction: a book for the first turns, and exact search after them."""

from collections.abc import Generator
from pathlib import Path

from lostgames.kit.books import open_book
from lostgames.kit.solutions import Solution, Solved, decided_in

from .rules import ChainReaction, Move, State

MOST_PILES_SEARCHED = 11
"""Every step merges two piles. The book has each position between turns with more than this."""
POSITIONS_BETWEEN_PAUSES = 300
POSITIONS_REMEMBERED = 50_000
_BITS = str.maketrans({"1": "10", "2": "11"})


def key(state: State) -> int:
    """A number shared only with the same position turned half way round."""
    turn, piles = state.turn, state.piles
    spellings = ("0".join(squares).translate(_BITS) for squares in (piles, piles[::-1]))
    return min(int(spelling, 2) for spelling in spellings) * 2 + turn - 1


def in_book(state: State) -> bool:
    return len(state.piles) - state.piles.count("") > MOST_PILES_SEARCHED


class ChainReactionSolution(Solution[State, Move]):
    def __init__(self, rules: ChainReaction) -> None:
        super().__init__(rules)
        self.path = Path(__file__).parent / "data" / f"{rules.reach}.book"
        self._known: dict[tuple[State, int], bool] = {}

    def verdict(self, state: State) -> Generator[None, None, Solved | None]:
        """Exact, except that a crowded set-up which play cannot reach has none."""
        if in_book(state):
            turns = open_book(self.path).get(key(state))
            yield
            return None if turns is None else decided_in(turns)
        if len(self._known) > POSITIONS_REMEMBERED:
            self._known.clear()
        turns = 0
        while not (yield from self._decided_within(state, turns)):
            turns += 1
        return decided_in(turns)

    def _decided_within(self, state: State, limit: int) -> Generator[None, None, bool]:
        """Whether the mover wins within an odd number of turns, or loses within an even one."""
        moves = self.rules.moves(state)
        if limit == 0:
            return not moves
        to_win = limit % 2 == 1
        for move in moves:
            after = self.rules.play(state, move)
            question = after, limit - (after.chain is None)
            decided = self._known.get(question)
            if decided is None:
                decided = self._known[question] = yield from self._decided_within(*question)
                if len(self._known) % POSITIONS_BETWEEN_PAUSES == 0:
                    yield
            if decided == to_win:
                return decided
        return not to_win


SOLUTION = ChainReactionSolution
