"""Chooses a move, at one of five levels."""

from random import Random
from typing import Any, NamedTuple

from lostgames._catalogue.parts import evaluation_of
from lostgames._engine.budget import Budget, Work
from lostgames._engine.root import MAX_DEPTH, Choice, Root
from lostgames._engine.scores import chance
from lostgames._engine.solitaires import play_out
from lostgames._engine.solved import Solver
from lostgames._play import referee
from lostgames._play.history import History
from lostgames.kit import Outcome
from lostgames.kit.solutions import Result


class Decision(NamedTuple):
    move: str
    line: list[str]
    """How play is expected to go on, beginning with `move`."""
    proven: Result | None
    """What the position is worth in this game, with its repetitions and its length so far."""
    chance: float | None = None
    """The mover's likely share of the points after `move`, if it was searched."""


class Skill(NamedTuple):
    depth: int
    """How many turns it sees, its own included."""
    nodes: int | None
    seconds: float
    misjudgement: float
    """The standard deviation of its error in each move's value. It never misjudges a proof."""
    effort: int
    """The most positions that it gives to a solitaire."""


SKILLS = {
    0: Skill(depth=1, nodes=4_000, seconds=1, misjudgement=100, effort=100),
    1: Skill(depth=1, nodes=4_000, seconds=1, misjudgement=100, effort=100),
    2: Skill(depth=2, nodes=4_000, seconds=1, misjudgement=50, effort=400),
    3: Skill(depth=4, nodes=1_500, seconds=1, misjudgement=15, effort=1_600),
    4: Skill(depth=MAX_DEPTH, nodes=None, seconds=2, misjudgement=2, effort=30_000),
}
"""Skill 0 grabs, unless it is behind."""
LEVELS = range(len(SKILLS))
"""The first and the last always show the skill of their own number. The others waver about one:
one more skill wins nine games in ten, so steady levels would be a row of cliffs."""
USUAL_SKILL = {1: 1.0, 2: 2.2, 3: 3.4}
"""Spaced so that the long way up to level 4 is shared among the steps."""
WAVERING_NODES = 4_000
"""The most that a level gets when it wavers up to the top skill."""
WAVERING = 0.8
"""The standard deviation of a level's skill from move to move."""
EASING = 250
"""The lead at which it relaxes by one skill. When it is as far behind, it gains one."""
BEHIND = -25
PLAIN = 1_500
"""A difference in value that nobody overlooks: it stands for a win or a loss."""


def think(
    history: History,
    *,
    seconds: float | None = None,
    level: int = 4,
    nodes: int | None = None,
    seed: int | str | None = None,
    steady: bool = False,
) -> Work[Decision]:
    """With neither `seconds` nor `nodes` it is playing, and takes what its level allows.

    A `steady` player always shows the skill of its level's number.
    """
    history.terms.need_rules()
    random = Random(seed)
    skill = SKILLS[level]
    # A game's evaluation is never asked about a finished game, which `Root` refuses.
    if not steady and 0 < level < 4 and not history.now.outcome:
        easing = max(-1.5, min(1.5, _lead(history) / EASING))
        drawn = round(random.gauss(USUAL_SKILL[level] - easing, WAVERING))
        level = max(0, min(drawn, level + 2, 4))
        skill = SKILLS[level]._replace(nodes=SKILLS[level].nodes or WAVERING_NODES)
    if not steady and level < 4 and history.rules.mid_turn(history.now.state):
        skill = skill._replace(misjudgement=0)  # Or it would break off a chain for no reason.
    playing = seconds is None and nodes is None
    limits = [limit for limit in (nodes, skill.nodes) if limit is not None]
    budget = Budget(skill.seconds if playing else seconds, min(limits, default=None))
    history = history.copy()

    root = Root(history, budget)
    asked = level > 0 or history.terms.sheets
    if asked and (chosen := root.evaluation.choose(root.state, level, random)) is not None:
        return _decision(root, [chosen], None)
    if playing and len(root.choices) == 1:
        return _decision(root, root.choices[0].line, root.proven)

    _misjudge(root, skill, random)
    solver = Solver(root)
    if level == 4:
        yield from budget.within(0.9, solver.settle_best())

    root.sort()
    if not (solver.knows and root.choices[0].proven == "win"):
        yield from budget.within(0.4, play_out(root, skill.effort))
        yield from budget.within(1, root.search_to(skill.depth))
    if level == 4:
        root.put_proofs_in_order()
    careless = level == 0 and _lead(history) > BEHIND
    if careless and root.proven != "win":
        _grab(root, random)
    # The result is claimed for the move as well as for the position.
    proven = root.proven if root.choices[0].proven == root.proven else None
    share = chance(root.choices[0].score, root.sides)

    foregone = root.proven == "loss" or (root.proven == "win" and root.sides == 1)
    if foregone and not careless and root.rules.scores(root.state) is not None:
        # The longest defence may throw points away, and several rivals seldom act as one.
        # With no rival, so may the quickest win.
        narrowest = Root(history, budget, margins=True)
        _misjudge(narrowest, skill, random)
        yield from budget.within(0.4, play_out(narrowest, skill.effort))
        yield from budget.within(1, narrowest.search_to(skill.depth))
        if (narrowest.depth or narrowest.decided) and (root.proven == "loss" or _wins(narrowest)):
            root = narrowest
    yield from budget.within(0.1, solver.extend(root.choices[0]))
    return _decision(root, root.choices[0].line, proven, share)


def _lead(history: History) -> float:
    """How the mover believed that he stood as his turn began."""
    state = history.steps[history.turn_start()].state
    evaluation = evaluation_of(history.terms.game, history.rules)
    return evaluation.value(state, state[0]) + evaluation.complacency


def _grab(root: Root, random: Random) -> None:
    """Put first what scores most at once, or else any move, short of throwing the game away."""
    floor = max(choice.score for choice in root.choices) - PLAIN

    def lure(choice: Choice) -> tuple[bool, int, float]:
        points = root.rules.scores(choice.state)
        return choice.score > floor, points[root.state[0] - 1] if points else 0, random.random()

    root.choices.sort(key=lure, reverse=True)


def _wins(root: Root) -> bool:
    """Whether the best line runs to a win, which proves it when there is no rival."""
    end = referee.judge(root.rules, root.after(root.state, root.choices[0].line))
    return isinstance(end, Outcome) and root.state[0] in end.winners


def _misjudge(root: Root, skill: Skill, random: Random) -> None:
    root.heedless = skill.depth == 1
    random.shuffle(root.choices)
    for choice in root.choices:
        choice.bias = round(random.gauss(0, skill.misjudgement))


def _decision(
    root: Root, moves: list[Any], proven: Result | None, share: float | None = None
) -> Decision:
    line = root.names(moves)
    return Decision(line[0], line, proven, share)
