"""Settles choices from a solved game's tables, without the search."""

from collections.abc import Hashable
from math import inf
from typing import Any

from lostgames._catalogue.parts import solution_of
from lostgames._engine.budget import Work
from lostgames._engine.root import Choice, Root
from lostgames._engine.scores import SURE, WIN
from lostgames._play import referee
from lostgames._play.referee import State
from lostgames.kit import Outcome, Rules
from lostgames.kit.solutions import DRAWN, Solution, Solved, decided_in, turn_ends

LONGEST_LINE = 12
LONGEST_DETOUR = 20
"""How many more turns than the shortest win are tried, to get round a third occurrence."""
TURN_ON_PAPER = 20
"""What each turn takes off the estimate of an unconfirmed win: more than the top level's error."""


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
    """Asks a game's `SOLUTION`, if it has one.

    A solution knows nothing of the game so far, so its wins are only on paper until it is clear
    that the loser can reach neither a third occurrence nor the move limit.
    """

    def __init__(self, root: Root) -> None:
        self.root = root
        self.solution: Solution[State, Hashable] | None = solution_of(root.game, root.rules)
        self.knows = False
        """Whether the solution holds the root."""
        self._on_paper: dict[Choice, Solved] = {}
        """The opponent's verdict after each choice that a repetition may yet draw."""
        self._verdicts: dict[State, Solved | None] = {}
        self._forced: dict[tuple[State, int], bool] = {}
        self._nearest: dict[int, float] = {}

    def settle_best(self) -> Work[None]:
        """Settle choices until one is known to be as good as any."""
        root = self.root
        if not self.solution or any(choice.proven == "win" for choice in root.choices):
            return
        solved = yield from self._ask(root.state)
        self.knows = solved is not None
        for choice in root.choices:
            reply = yield from self._consult(choice)
            if solved and reply and choice.proven == "win" and reply.turns < solved.turns:
                return
        for choice in sorted(self._on_paper, key=lambda choice: -choice.score):
            if root.proven == "win":
                return
            yield from self._confirm(choice)

    def settle_all(self) -> Work[None]:
        for choice in self.root.choices:
            yield from self._consult(choice)
        for choice in sorted(self._on_paper, key=lambda choice: -choice.score):
            yield from self._confirm(choice)

    def settle(self, choice: Choice) -> Work[None]:
        yield from self._consult(choice)
        if choice in self._on_paper:
            yield from self._confirm(choice)

    def _consult(self, choice: Choice) -> Work[Solved | None]:
        """Finish the choice's turn as well as can be, and give the opponent's verdict then."""
        root = self.root
        if choice.settled or not self.solution:
            return None
        rest, reply = yield from root.budget.timed(_best_end(self.solution, choice.state))
        if reply is None or len(choice.moves) + len(rest) + reply.turns > root.moves_left:
            return None
        choice.line = choice.moves + rest
        end = root.after(choice.state, rest)
        if reply.result == "draw" or (yield from self._out_of_danger(end, reply)):
            choice.settle(_score(reply), proven=True)
        else:
            self._on_paper[choice] = reply
            likely = SURE - TURN_ON_PAPER * reply.turns
            choice.settle(likely if reply.result == "loss" else -likely, proven=False)
        return reply

    def _confirm(self, choice: Choice) -> Work[None]:
        """Look for the quickest win on which the loser can force no third occurrence."""
        root, reply = self.root, self._on_paper[choice]
        end = root.after(root.state, choice.line)
        longest = min(reply.turns + LONGEST_DETOUR, root.moves_left - len(choice.line))
        for turns in range(reply.turns, longest + 1, 2):
            if (yield from self._forces(end, Solved(reply.result, turns))):
                choice.settle(_score(Solved(reply.result, turns)), proven=True)
                break
        else:
            choice.settle(0, proven=False)
        del self._on_paper[choice]

    def _forces(self, state: State, claim: Solved) -> Work[bool]:
        """Whether the mover's win or loss comes in time, and round every third occurrence."""
        root, budget = self.root, self.root.budget
        if (known := self._forced.get((state, claim.turns))) is not None:
            return known
        budget.nodes += 1
        if budget.pause_due():
            yield from budget.breathe()
        solved = None if state in root.drawn else (yield from self._ask(state))
        if not solved or solved.result != claim.result or solved.turns > claim.turns:
            return False
        if (yield from self._out_of_danger(state, solved)):
            return True
        chooses = claim.result == "win"
        forced = not chooses
        for _, after in _whole_turns(root.rules, state):
            if (yield from self._forces(after, decided_in(claim.turns - 1))) == chooses:
                forced = chooses
                break
        self._forced[state, claim.turns] = forced
        return forced

    def _out_of_danger(self, state: State, solved: Solved) -> Work[bool]:
        """Best play only ever comes nearer to the end, so it meets no position that is further."""
        if (winner := _winner(state, solved)) not in self._nearest:
            distances = []
            for drawn in self.root.drawn:
                verdict = yield from self._ask(drawn)
                if verdict and verdict.result != "draw" and _winner(drawn, verdict) == winner:
                    distances.append(verdict.turns)
            self._nearest[winner] = min(distances, default=inf)
        return solved.turns <= self._nearest[winner]

    def extend(self, choice: Choice) -> Work[None]:
        """Continue a settled choice's line with best play."""
        if not (self.solution and choice.settled and choice.proven):
            return
        rules, state = self.root.rules, self.root.after(self.root.state, choice.line)
        while len(choice.line) < LONGEST_LINE and (replies := _whole_turns(rules, state)):
            if self.root.draws(state, len(choice.line)):
                return
            if (solved := (yield from self._ask(state))) is None:
                return
            ranked = []
            for moves, after in replies:
                if after in self.root.drawn or (reply := (yield from self._ask(after))) is None:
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
        if state not in self._verdicts:
            self._verdicts[state] = yield from self.root.budget.timed(look_up(self.solution, state))
        return self._verdicts[state]


def _winner(state: State, solved: Solved) -> int:
    seat: int = state[0]
    return seat if solved.result == "win" else 3 - seat


def _score(reply: Solved) -> float:
    """The score of a turn after which the opponent has this verdict."""
    if reply.result == "draw":
        return 0
    return _winning(reply.turns) if reply.result == "loss" else (reply.turns + 1) // 2 - WIN


def _winning(turns: int) -> float:
    """The score of a turn after which the opponent loses in so many turns of both players'."""
    return WIN - 1 - turns // 2
