"""Settles choices from a solved game's tables, without the search."""

from collections.abc import Hashable

from lostgames._catalogue.parts import solution_of
from lostgames._engine.budget import Work
from lostgames._engine.root import Choice, Root
from lostgames._engine.scores import WIN
from lostgames._play import referee
from lostgames._play.referee import State
from lostgames.kit import Outcome
from lostgames.kit._solutions import DRAWN, Result, Solution, Solved, decided_in

LONGEST_LINE = 12
LONGEST_DETOUR = 20
"""How many more moves than the shortest win are tried, to get round a third occurrence."""


def look_up(solution: Solution[State, Hashable], state: State) -> Work[Solved | None]:
    """The solution's verdict, with the wins that it omits found a move ahead."""
    if not solution.applies:
        return None
    if not solution.omits_wins:
        return (yield from solution.verdict(state))
    rules = solution.rules
    moves = referee.judge(rules, state)
    if isinstance(moves, Outcome):
        return Solved("win" if state[0] in moves.winners else "loss", 0) if moves.winners else DRAWN
    if solved := (yield from solution.verdict(state)):
        return solved
    wins = []
    for move in moves:
        yield
        after = referee.advance(rules, state, move)
        if (outcome := rules.outcome(after)) and state[0] in outcome.winners:
            wins.append(1)
        elif (reply := (yield from solution.verdict(after))) and reply.result == "loss":
            wins.append(reply.moves + 1)
    return decided_in(min(wins)) if wins else None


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
            if solved and reply and choice.proven == "win" and reply.moves < solved.moves:
                break
        if solved and solved.result == "win" and root.drawn:
            yield from self._go_round_repetitions(solved.moves)

    def _go_round_repetitions(self, shortest: int) -> Work[None]:
        """Favour the quickest win on which the loser can force no third occurrence."""
        root = self.root
        verdicts = []
        for state in root.drawn:
            verdicts.append((yield from self._ask(state)))
        nearest = min((each.moves for each in verdicts if each and each.moves), default=shortest)
        known: dict[tuple[State, int], bool] = {}

        def wins(state: State, limit: int) -> Work[bool]:
            mine = state[0] == root.state[0]
            if state in root.drawn or not (solved := (yield from self._ask(state))):
                return False
            if solved.result != ("win" if mine else "loss") or solved.moves > limit:
                return False
            # Best play only ever comes nearer to the end, so no drawn position lies ahead.
            if solved.moves <= nearest:
                return True
            for _, after in self._replies(state):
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
                    if (yield from wins(choice.state, limit)):
                        choice.settle(_winning(limit), proven=True)
                        return
                    choice.settle(_winning(limit + 2), proven=True)

    def settle_all(self) -> Work[None]:
        for choice in self.root.choices:
            yield from self.settle(choice)

    def settle(self, choice: Choice) -> Work[Solved | None]:
        if choice.settled or not self.solution:
            return None
        reply = yield from self._ask(choice.state)
        if reply is None:
            return None
        if reply.result == "draw":
            choice.settle(0, proven=True)
        elif reply.result == "win":
            choice.settle((reply.moves + 1) // 2 - WIN, proven=True)
        elif any(after in self.root.drawn for _, after in self._replies(choice.state)):
            # A win on paper, but here the loser can repeat a position for the third time.
            choice.settle(0, proven=False)
        else:
            choice.settle(_winning(reply.moves), proven=True)
        return reply

    def extend(self, choice: Choice) -> Work[None]:
        """Continue a settled choice's line with best play."""
        if not (self.solution and choice.settled and choice.proven):
            return
        state = self.root.after(self.root.state, choice.line)
        while len(choice.line) < LONGEST_LINE and (replies := self._replies(state)):
            if (solved := (yield from self._ask(state))) is None:
                return
            ranked = []
            for move, after in replies:
                if (reply := (yield from self._ask(after))) is None:
                    continue
                if solved.result == "loss":
                    ranked.append((reply.moves, move, after))
                elif reply.result == solved.result == "draw" or (
                    reply.result == "loss" and reply.moves < solved.moves
                ):
                    ranked.append((0, move, after))
                    break
            if not ranked:
                return
            _, move, state = max(ranked, key=lambda item: item[0])
            choice.line = [*choice.line, move]

    def _ask(self, state: State) -> Work[Solved | None]:
        if not self.solution:
            return None
        return (yield from self.root.budget.timed(look_up(self.solution, state)))

    def _replies(self, state: State) -> list[tuple[object, State]]:
        judged = referee.judge(self.root.rules, state)
        moves = () if isinstance(judged, Outcome) else judged
        return [(move, referee.advance(self.root.rules, state, move)) for move in moves]


def _winning(moves: int) -> float:
    """The score of a choice after which the opponent loses in so many moves."""
    return WIN - 1 - moves // 2
