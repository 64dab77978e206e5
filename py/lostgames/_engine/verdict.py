"""Judges every legal move."""

from collections.abc import Generator
from random import Random
from typing import NamedTuple

from lostgames._engine.budget import Budget, Work
from lostgames._engine.root import MAX_DEPTH, Choice, Root
from lostgames._engine.scores import chance
from lostgames._engine.solitaires import play_out
from lostgames._engine.solved import Solver
from lostgames._play.history import History
from lostgames.kit.solutions import Result

EFFORT = 30_000
"""The most positions given to a solitaire."""


class Verdict(NamedTuple):
    """What a move is worth to its mover."""

    move: str
    proven: Result | None
    turns: int | None
    """At most how many turns of his own the winner needs, where a win or a loss is proven."""
    chance: float
    """The mover's likely share of the points, from 0 to 1."""
    line: list[str]
    """The expected play, beginning with the move."""


def verdict_on(root: Root, choice: Choice) -> Verdict:
    line = root.names(choice.line)
    return Verdict(line[0], choice.proven, choice.turns, chance(choice.score, root.sides), line)


def verdicts(
    history: History, *, seconds: float | None = None, nodes: int | None = None
) -> Generator[list[Verdict] | None, None, list[Verdict]]:
    """A verdict on every legal move, best first, yielded afresh whenever more is known."""
    budget = Budget(seconds, nodes)
    root = Root(history, budget)

    def so_far() -> list[Verdict]:
        return [verdict_on(root, choice) for choice in root.choices]

    if (chosen := root.evaluation.choose(root.state, 4, Random(0))) is not None:
        root.choices.sort(key=lambda choice: choice.moves != [chosen])
        return so_far()

    solver = Solver(root)
    yield from budget.within(0.8, solver.settle_all())
    root.sort()
    yield from budget.within(0.5, solver.extend(root.choices[0]))
    yield from budget.within(0.3, play_out(root, EFFORT, each=True))
    for depth in range(1, MAX_DEPTH):
        open_choices = [choice for choice in root.choices if not choice.proven]
        if all(choice.settled for choice in open_choices):
            break
        if not (yield from budget.within(1, _weigh_all(root, open_choices, depth))):
            break
        root.sort()
        yield so_far()
    root.sort()
    return so_far()


def _weigh_all(root: Root, choices: list[Choice], depth: int) -> Work[bool]:
    """Estimates from different depths do not compare, so an unfinished round keeps only proofs."""
    before = [(choice.score, choice.line) for choice in choices]
    finished = False
    try:
        for choice in choices:
            yield from root.weigh(choice, depth)
        finished = True
    finally:
        for choice, (score, line) in zip(choices, before, strict=True):
            if not finished and not choice.proven and depth > 1:
                choice.score, choice.line = score, line
    return True
