"""Settles choices from a solved game's tables, without the search."""

from collections.abc import Hashable
from typing import Any

from lostgames._catalogue.parts import solution_of
from lostgames._engine.budget import Work
from lostgames._engine.root import Choice, Root
from lostgames._engine.scores import WIN
from lostgames._play import referee
from lostgames._play.referee import State
from lostgames.kit import Outcome, Rules
from lostgames.kit._solutions import DRAWN, Result, Solution, Solved, decided_in, turn_ends

LONGEST_LINE = 12
LONGEST_DETOUR = 20
"""How many more turns than the shortest win are tried, to get round a third occurrence."""


def look_up(solution: Solution[State, Hashable], state: State) -> Work[Solved | None]:
    """The solution's verdict, found a turn ahead in mid-turn and for the wins that it omits."""
    if not solution.applies:
        return None
    rules = solution.rules
    if rules.mid_turn(state) and not rules.outcome(state):
        _, reply = yield from _best_end(solution, state)
        return reply and (DRAWN if reply.result == "draw" else decided_in(reply.turns + 1))
    if not solution.omits_wins:
        return (yield from solution.verdict(state))
    moves = referee.judge(rules, state)
    if isinstance(moves, Outcome):
        return Solved("win" if state[0] in moves.winners else "loss", 0) if moves.winners else DRAWN
    if solved := (yield from solution.verdict(state)):
        return solved
    wins = []
    for _, after in _whole_turns(rules, state):
        yield
        if (outcome := rules.outcome(after)) and state[0] in outcome.winners:
            wins.append(1)
        elif (reply := (yield from solution.verdict(after))) and reply.result == "loss":
            wins.append(reply.turns + 1)
    return decided_in(min(wins)) if wins else None


def _best_end(
    solution: Solution[State, Hashable], state: State
) -> Work[tuple[list[Hashable], Solved | None]]:
    """The moves, if any, that best finish the turn in hand, and then the opponent's verdict."""
    known = []
    ends = turn_ends(solution.rules, state)
    for rest, end in ends:
        if reply := (yield from look_up(solution, end)):
            known.append((rest, reply))
    # One winning end proves the win. Any other result needs them all.
    if len(known) == len(ends) or any(reply.result == "loss" for _, reply in known):
        return max(known, key=lambda each: _score(each[1]))
    return [], None


def _whole_turns(rules: Rules[Any, Any], state: State) -> list[tuple[list[Hashable], State]]:
    judged = referee.judge(rules, state)
    return [
        ([move, *rest], end)
        for move in (() if isinstance(judged, Outcome) else judged)
        for rest, end in turn_ends(rules, referee.advance(rules, state, move))
    ]


class Solver:
    """Asks a game's `SOLUTION`, if it has one."""

    def __init__(self, root: Root) -> None:
        self.root = root
        self.solution: Solution[State, Hashable] | None = solution_of(root.game, root.rules)
        self.proven: Result | None = None
        """The root's result, as if no position had occurred before."""

    def settle_best(self) -> Work[None]:
        """Settle choices until one is known to be as good as any."""
        root = self.root
        if not self.solution or any(choice.proven == "win" for choice in root.choices):
            return
        solved = yield from self._ask(root.state)
        self.proven = solved.result if solved else None
        for choice in root.choices:
            reply = yield from self.settle(choice)
            if solved and reply and choice.proven == "win" and reply.turns < solved.turns:
                break
        if solved and solved.result == "win" and root.drawn:
            yield from self._go_round_repetitions(solved.turns)

    def _go_round_repetitions(self, shortest: int) -> Work[None]:
        """Favour the quickest win on which the loser can force no third occurrence."""
        root = self.root
        verdicts = []
        for state in root.drawn:
            verdicts.append((yield from self._ask(state)))
        nearest = min((each.turns for each in verdicts if each and each.turns), default=shortest)
        known: dict[tuple[State, int], bool] = {}

        def wins(state: State, limit: int) -> Work[bool]:
            mine = state[0] == root.state[0]
            if state in root.drawn or not (solved := (yield from self._ask(state))):
                return False
            if solved.result != ("win" if mine else "loss") or solved.turns > limit:
                return False
            # Best play only ever comes nearer to the end, so no drawn position lies ahead.
            if solved.turns <= nearest:
                return True
            for _, after in _whole_turns(root.rules, state):
                if (after, limit) not in known:
                    known[after, limit] = yield from wins(after, limit - 1)
                if known[after, limit] == mine:
                    return bool(mine)
            return not mine

        if nearest >= shortest:
            return
        yield from self.settle_all()
        for limit in range(shortest - 1, shortest + LONGEST_DETOUR, 2):
            for choice in root.choices:
                if choice.proven == "win" and choice.score >= _winning(limit):
                    for rest, end in turn_ends(root.rules, choice.state):
                        if (yield from wins(end, limit)):
                            choice.line = choice.moves + rest
                            choice.settle(_winning(limit), proven=True)
                            return
                    choice.settle(_winning(limit + 2), proven=True)

    def settle_all(self) -> Work[None]:
        for choice in self.root.choices:
            yield from self.settle(choice)

    def settle(self, choice: Choice) -> Work[Solved | None]:
        """Finish the choice's turn as well as can be, and give the opponent's verdict then."""
        root = self.root
        if choice.settled or not self.solution:
            return None
        rest, reply = yield from root.budget.timed(_best_end(self.solution, choice.state))
        if reply is None:
            return None
        choice.line = choice.moves + rest
        replies = _whole_turns(root.rules, root.after(choice.state, rest)) if root.drawn else []
        if reply.result == "loss" and any(after in root.drawn for _, after in replies):
            # A win on paper, but here the loser can repeat a position for the third time.
            choice.settle(0, proven=False)
        else:
            choice.settle(_score(reply), proven=True)
        return reply

    def extend(self, choice: Choice) -> Work[None]:
        """Continue a settled choice's line with best play."""
        if not (self.solution and choice.settled and choice.proven):
            return
        rules, state = self.root.rules, self.root.after(self.root.state, choice.line)
        while len(choice.line) < LONGEST_LINE and (replies := _whole_turns(rules, state)):
            if (solved := (yield from self._ask(state))) is None:
                return
            ranked = []
            for moves, after in replies:
                if (reply := (yield from self._ask(after))) is None:
                    continue
                if solved.result == "loss":
                    ranked.append((reply.turns, moves, after))
                elif reply.result == solved.result == "draw" or (
                    reply.result == "loss" and reply.turns < solved.turns
                ):
                    ranked.append((0, moves, after))
                    break
            if not ranked:
                return
            _, moves, state = max(ranked, key=lambda item: item[0])
            choice.line = choice.line + moves

    def _ask(self, state: State) -> Work[Solved | None]:
        if not self.solution:
            return None
        return (yield from self.root.budget.timed(look_up(self.solution, state)))


def _score(reply: Solved) -> float:
    """The score of a turn after which the opponent has this verdict."""
    if reply.result == "draw":
        return 0
    return _winning(reply.turns) if reply.result == "loss" else (reply.turns + 1) // 2 - WIN


def _winning(turns: int) -> float:
    """The score of a turn after which the opponent loses in so many turns of both players'."""
    return WIN - 1 - turns // 2
