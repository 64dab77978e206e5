"""Goes through a game turn by turn, comparing what was played with what was best."""

from collections.abc import Generator
from itertools import pairwise
from random import Random
from time import perf_counter
from typing import Literal, NamedTuple

from lostgames._engine.budget import Budget, Work
from lostgames._engine.root import MAX_DEPTH, Choice, Root
from lostgames._engine.solitaires import play_out
from lostgames._engine.solved import Solver
from lostgames._engine.verdict import EFFORT, Verdict, verdict_on
from lostgames._play.history import DECLARATIONS, History

Mark = Literal["slip", "mistake", "blunder"]

SECONDS = 14.0
SECONDS_A_TURN = 0.5
MARKS: tuple[tuple[float, Mark], ...] = ((0.35, "blunder"), (0.2, "mistake"), (0.1, "slip"))
"""The least share of the points that each throws away."""


class Reviewed(NamedTuple):
    """One whole turn. Both verdicts are for its player."""

    at: int
    """The index in `history.steps` of the position in which the turn began."""
    seat: int
    before: Verdict
    """The best turn."""
    after: Verdict
    """The turn that was played."""
    better: list[str]
    """The moves of a clearly better turn, if there was one."""
    mark: Mark | None


def review(
    history: History, *, seconds: float = SECONDS
) -> Generator[float | None, None, list[Reviewed]]:
    """Review every whole turn, yielding the share done after each."""
    deadline = perf_counter() + seconds
    steps = history.steps[:]
    turns = [
        (start, moves)
        for start, end in pairwise(history.turn_starts())
        if not history.rules.mid_turn(steps[end].state)
        and (moves := [s.move for s in steps[start + 1 : end + 1] if s.move not in DECLARATIONS])
    ]
    past = history.copy()
    reviewed: list[Reviewed] = []
    # Backwards, since endings are soon proven and leave their time to the rest.
    for start, moves in reversed(turns):
        while len(past.steps) > start + 1:
            past.undo()
        share = (deadline - perf_counter()) / (len(turns) - len(reviewed))
        reviewed.append((yield from _review_turn(past, moves, min(share, SECONDS_A_TURN))))
        yield len(reviewed) / len(turns)
    return reviewed[::-1]


def _review_turn(history: History, names: list[str], seconds: float) -> Work[Reviewed]:
    budget = Budget(seconds)
    root = Root(history, budget)
    replay = history.copy()
    moves = []
    for name in names:
        moves.append(replay.legal[name])
        replay.play(name)
    played = root.choice(moves)
    root.choices = [played, *(choice for choice in root.choices if choice.moves != moves)]

    best = played
    if root.evaluation.choose(root.state, 4, Random(0)) is None:
        best = yield from _best(root, played)
    before, after = verdict_on(root, best), verdict_on(root, played)
    better = _first_turn(root, best)
    if better == names:
        before = after
    mark = next((mark for loss, mark in MARKS if before.chance - after.chance >= loss), None)
    missed_win = before.proven == "win" and after.proven != "win"
    at = len(history.steps) - 1
    return Reviewed(at, root.state[0], before, after, better if mark or missed_win else [], mark)


def _best(root: Root, played: Choice) -> Work[Choice]:
    """The best choice, with its score and that of `played` taken at the same depth."""
    solver = Solver(root)
    yield from root.budget.within(0.8, solver.settle(played))
    if played.proven != "win":
        yield from root.budget.within(0.8, solver.settle_best())
    yield from root.budget.within(0.4, play_out(root, EFFORT, each=True))
    known = [c for c in root.choices if c.settled or c.played_out]
    if played not in known and not root.rules.mid_turn(played.state):
        played.score = root.search.estimate(played.state)
    best = max([played, *known], key=lambda choice: choice.score)

    while root.depth < MAX_DEPTH and played.proven != "win":
        if root.decided and (played.proven or played.settled):
            break
        kept = [(choice, choice.score, choice.line, choice.proven) for choice in (best, played)]
        if not (yield from root.budget.within(1, _round(root, played))):
            for choice, score, line, proven in kept:
                choice.score, choice.line, choice.proven = score, line, proven
            break
        best = root.choices[0]
    return best if best.score > played.score else played


def _round(root: Root, played: Choice) -> Work[bool]:
    yield from root.weigh(played, root.depth + 1)
    yield from root.deepen()
    return True


def _first_turn(root: Root, choice: Choice) -> list[str]:
    state = root.state
    for count, move in enumerate(choice.line, 1):
        state = root.after(state, [move])
        if not root.rules.mid_turn(state):
            return root.names(choice.line[:count])
    return root.names(choice.line)
