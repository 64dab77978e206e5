"""Plays the other side of a puzzle: stubbornly if the solver is right, sharply if he is wrong."""

from math import inf
from typing import Any, NamedTuple, TypeVar

from lostgames._catalogue.parts import evaluation_of
from lostgames._engine.budget import Budget, SpentError, Work
from lostgames._engine.proof_search import Prover
from lostgames._play import referee
from lostgames._play.history import History
from lostgames._play.referee import State
from lostgames.kit import Outcome

T = TypeVar("T")

EFFORT = 6_000
"""The positions to spend on each search that makes a reply better, but is not needed for truth."""
LONGEST_PUNISHMENT = 5
"""In turns of the opponent's."""


class Answer(NamedTuple):
    wins: bool
    """Whether the solver still forces the win in time."""
    line: list[str]
    """If so, the most stubborn whole reply: empty if the game is over or the move is still his.
    If not, the refutation, which begins with the rest of his own turn if he is in mid-chain."""
    loses: bool
    """Whether the line ends in a win that the opponent can force."""


class Turn(NamedTuple):
    """The rest of the mover's turn, and where it leads."""

    moves: tuple[Any, ...]
    state: State
    played: int


class Replier:
    """Gives one answer, playing its line on a copy of the game."""

    def __init__(self, history: History, seat: int, budget: Budget, effort: int = EFFORT) -> None:
        self.history = history.copy()
        self.rules = history.rules
        self.budget = budget
        self.effort = effort
        self.solver = Prover(history, seat, budget)
        self.line: list[str] = []

    def answer(self, turns: int) -> Work[Answer]:
        now = self.history.now
        if now.outcome:
            return Answer(self.solver.seat in now.outcome.winners, [], self._lost())
        if (yield from self.solver.wins(now.state, turns, now.played)):
            while self._opponent_to_move():
                yield from self._resist(self.solver, turns)
            return Answer(True, self.line, False)
        if (yield from self._punish()):
            return Answer(False, self.line, self._lost())

        unfinished = not self._opponent_to_move() and self.rules.mid_turn(now.state)
        if unfinished:
            self._play((yield from self.turns_by_appeal())[0].moves)
        while self._opponent_to_move():
            yield from self._hold(turns)
        # Another ending of his turn might have saved him.
        return Answer(False, self.line, self._lost() and not unfinished)

    def _punish(self) -> Work[bool]:
        """Play out the next opponent's forced win, if a short search finds one."""
        now, seats = self.history.now, self.rules.seats
        in_order = [(now.state[0] + later - 1) % seats + 1 for later in range(seats)]
        seat = next(seat for seat in in_order if seat not in self.solver.allies)
        rival = Prover(self.history, seat, self.budget)
        search = rival.fewest_turns(now.state, LONGEST_PUNISHMENT, now.played)
        if (turns := (yield from self._if_cheap(search))) is None:
            return False
        while not (now := self.history.now).outcome:
            if now.state[0] in rival.allies:
                self._play([(yield from rival.quickest_move(now.state, turns, now.played))])
            else:
                yield from self._resist(rival, turns)
        return True

    def _resist(self, winner: Prover, turns: int) -> Work[None]:
        """Play the turn that loses most slowly, and of those the one that is hardest to meet."""
        choices = yield from self.turns_by_appeal()
        delays = []
        for turn in choices:
            needed = yield from winner.fewest_turns(turn.state, turns, turn.played)
            delays.append(turns + 1 if needed is None else needed)
        longest = max(delays)
        slowest = [turn for turn, delay in zip(choices, delays, strict=True) if delay == longest]
        yield from self._if_cheap(self._put_hardest_first(slowest, winner, longest))
        self._play(slowest[0].moves)

    def _put_hardest_first(self, choices: list[Turn], winner: Prover, turns: int) -> Work[None]:
        fewest = inf
        for place, turn in enumerate(choices):
            moves = referee.judge(self.rules, turn.state)
            if isinstance(moves, Outcome) or len(choices) == 1 or fewest <= 1:
                continue
            left = winner.turns_after(turn.state, turns)
            ways = 0
            for move in moves:
                after = referee.advance(self.rules, turn.state, move)
                ways += yield from winner.wins(after, left, turn.played + 1)
                if ways >= fewest:
                    break
            else:
                fewest = ways
                choices.insert(0, choices.pop(place))

    def _hold(self, turns: int) -> Work[None]:
        """Play a turn that leaves the solver short of time, if possible by more than one turn."""
        choices = yield from self.turns_by_appeal()
        firm = yield from self._if_cheap(self._first_to_hold(choices, turns + 1))
        turn = firm or (yield from self._first_to_hold(choices, turns)) or choices[0]
        self._play(turn.moves)

    def _first_to_hold(self, choices: list[Turn], turns: int) -> Work[Turn | None]:
        for turn in choices:
            if not (yield from self.solver.wins(turn.state, turns, turn.played)):
                return turn
        return None

    def turns_by_appeal(self) -> Work[list[Turn]]:
        """Each way to finish the turn in hand, the best at a glance first."""
        now = self.history.now
        mover = now.state[0]
        evaluation = evaluation_of(self.history.terms.game, self.rules)
        appeal: dict[Turn, float] = {}
        seen: set[State] = set()
        unfinished = [(Turn((), now.state, now.played), list(self.history.legal.values()))]
        while unfinished:
            begun, moves = unfinished.pop()
            for move in moves:
                self.budget.nodes += 1
                yield from self.budget.breathe()
                state = referee.advance(self.rules, begun.state, move)
                if state in seen:
                    continue
                seen.add(state)
                turn = Turn((*begun.moves, move), state, begun.played + 1)
                judged = referee.judge(self.rules, state)
                if isinstance(judged, Outcome):
                    appeal[turn] = inf if mover in judged.winners else -inf if judged.winners else 0
                elif self.solver.is_drawn(state, turn.played):
                    appeal[turn] = 0
                elif self.rules.mid_turn(state):
                    unfinished.append((turn, list(judged)))
                else:
                    appeal[turn] = evaluation.value(state, mover)
        return sorted(appeal, key=appeal.__getitem__, reverse=True)

    def _if_cheap(self, work: Work[T]) -> Work[T | None]:
        """The work's result, or None if it takes more than the effort allowed."""
        whole = self.budget.allowance
        self.budget.allowance = min(whole, self.budget.nodes + self.effort)
        try:
            return (yield from work)
        except SpentError:
            return None
        finally:
            self.budget.allowance = whole

    def _play(self, moves: Any) -> None:
        for move in moves:
            self.line.append(referee.name(self.rules, move))
            self.history.play(self.line[-1])

    def _opponent_to_move(self) -> bool:
        now = self.history.now
        return not now.outcome and now.state[0] not in self.solver.allies

    def _lost(self) -> bool:
        outcome = self.history.now.outcome
        return bool(outcome and outcome.winners and self.solver.seat not in outcome.winners)
