"""Decides whether a player can force a win within so many turns. It estimates nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from lostgames._engine.budget import Budget, Work
from lostgames._play import referee
from lostgames._play.history import History
from lostgames._play.referee import MOVE_LIMIT, REPETITIONS, State
from lostgames.kit import Outcome

POSITIONS_REMEMBERED = 200_000


class Prover:
    """Answers for one seat, about the position that a history has reached and those after it.

    `turns` is how many more turns he may begin. A win counts even if it comes on another's move.
    `played` is the number of moves in the game so far, for the draw by length.
    """

    def __init__(self, history: History, seat: int, budget: Budget) -> None:
        history.terms.need_rules()
        self.rules = rules = history.rules
        self.seat = seat
        self.budget = budget
        self.allies = [at for at in range(1, rules.seats + 1) if rules.side(at) == rules.side(seat)]
        # The shortest win passes through no position twice, so only these can be drawn by
        # repetition on its way, and no answer depends on the path that led to the question.
        self._drawn = {
            state
            for state, occurrences in history.occurrences.items()
            if occurrences >= REPETITIONS - 1 and state != history.now.state
        }
        self._known: dict[tuple[State, int, int], bool] = {}
        self._merit: defaultdict[tuple[int, int], dict[Any, int]] = defaultdict(dict)

    def wins(self, state: State, turns: int, played: int) -> Work[bool]:
        if (won := self._at_a_glance(state, turns, played)) is None:
            won = yield from self._search(state, turns, played)
        return won

    def fewest_turns(self, state: State, turns: int, played: int) -> Work[int | None]:
        """How many of these turns he needs; None if they are not enough."""
        for needed in range(turns + 1):
            if (yield from self.wins(state, needed, played)):
                return needed
        return None

    def quickest_move(self, state: State, turns: int, played: int) -> Work[Any]:
        """His side's move towards the shortest win; None if the turns are not enough."""
        needed = yield from self.fewest_turns(state, turns, played)
        moves = referee.judge(self.rules, state)
        if needed is None or isinstance(moves, Outcome):
            return None
        return (yield from self._first(state, moves, self.turns_after(state, needed), played, True))

    def turns_after(self, state: State, turns: int) -> int:
        """How many he has left once a move is made here."""
        return turns - (state[0] == self.seat and not self.rules.mid_turn(state))

    def is_drawn(self, state: State, played: int) -> bool:
        return not self.rules.always_ends and (played >= MOVE_LIMIT or state in self._drawn)

    def _at_a_glance(self, state: State, turns: int, played: int) -> bool | None:
        """Most questions are answered here, without listing any moves."""
        rules = self.rules
        self.budget.nodes += 1
        if outcome := rules.outcome(state):
            return self.seat in outcome.winners
        if turns <= 0 and self.turns_after(state, turns) < 0:
            stuck = rules.stuck(state)
            return bool(stuck and self.seat in stuck.winners and not rules.moves(state))
        return self._known.get((state, turns, played))

    def _search(self, state: State, turns: int, played: int) -> Work[bool]:
        budget = self.budget
        if budget.pause_due():
            yield
            budget.resume()
        moves = self.rules.moves(state) or referee.without_moves(self.rules, state)
        if isinstance(moves, Outcome):
            return self.seat in moves.winners
        if self.is_drawn(state, played):
            return state in self._drawn and self.seat in self.rules.repeated(state).winners
        chooses = state[0] in self.allies
        left = self.turns_after(state, turns)
        decisive = yield from self._first(state, moves, left, played, chooses)
        if len(self._known) >= POSITIONS_REMEMBERED:
            self._known.clear()
        won = self._known[state, turns, played] = (decisive is not None) == chooses
        return won

    def _first(
        self, state: State, moves: Sequence[Any], turns: int, played: int, wins: bool
    ) -> Work[Any]:
        """A move after which he wins, or after which he does not, as asked; or else None."""
        merit = self._merit[state[0], turns]
        for move in _latest_first(moves, merit):
            after = referee.advance(self.rules, state, move)
            if (won := self._at_a_glance(after, turns, played + 1)) is None:
                won = yield from self._search(after, turns, played + 1)
            if won == wins:
                merit.pop(move, None)
                merit[move] = self.budget.nodes
                return move
        return None


def _latest_first(moves: Sequence[Any], merit: dict[Any, int]) -> Iterator[Any]:
    """What decided one position tends to decide its neighbours, so often that sorting can wait."""
    latest = next(reversed(merit), None)
    if latest in moves:
        yield latest
    others = [move for move in moves if move != latest]
    yield from sorted(others, key=lambda move: -merit.get(move, 0))
