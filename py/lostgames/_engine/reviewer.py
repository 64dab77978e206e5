"""Goes through a game turn by turn, comparing what was played with what was best.

It goes backwards from the real ending, so that what is proven of a position is known when the turn
that led to it is judged.
"""

from collections.abc import Generator
from itertools import pairwise
from random import Random
from typing import Literal, NamedTuple

from lostgames._engine.budget import Budget, Work
from lostgames._engine.root import MAX_DEPTH, Choice, Root
from lostgames._engine.scores import INFINITY, PROOF, SURE, WIN
from lostgames._engine.solitaires import play_out
from lostgames._engine.solved import Solver
from lostgames._engine.verdict import EFFORT, Verdict, verdict_on
from lostgames._play.history import DECLARATIONS, History

Mark = Literal["slip", "mistake", "blunder"]

NODES = 400_000
"""For the whole game. No clock is read, so a game always gets the same review."""
NODES_A_TURN = 15_000
NODES_FOR_A_LOSING_TURN = 45_000
MARKS: tuple[tuple[float, Mark], ...] = ((0.35, "blunder"), (0.2, "mistake"), (0.1, "slip"))
"""The least share of the points that each throws away."""


class Reviewed(NamedTuple):
    """One whole turn. Both verdicts are for its player."""

    at: int
    """The index in `history.steps` of the position in which the turn began."""
    seat: int
    before: Verdict
    """The best turn. It is a proven loss only if every turn is."""
    after: Verdict
    """The turn that was played."""
    better: list[str]
    """The moves of a clearly better turn, if there was one."""
    mark: Mark | None
    """Only a turn that is proven not to win can be a blunder."""

    @property
    def cost(self) -> float:
        """The share of the points that it threw away."""
        return self.before.chance - self.after.chance


class Bounds(NamedTuple):
    """What is proven of a side's score: at least a win or a draw, at most a draw or a loss."""

    low: float = -INFINITY
    high: float = INFINITY

    @classmethod
    def of(cls, choice: Choice) -> "Bounds":
        return cls(
            choice.score if choice.proven in ("win", "draw") else -INFINITY,
            choice.score if choice.proven in ("loss", "draw") else INFINITY,
        )


def review(
    history: History, *, nodes: int = NODES
) -> Generator[float | None, None, list[Reviewed]]:
    """Review every whole turn, yielding the share done after each."""
    steps, rules = history.steps[:], history.rules
    turns = [
        (start, moves)
        for start, end in pairwise(history.turn_starts())
        if not rules.mid_turn(steps[end].state)
        and (moves := [s.move for s in steps[start + 1 : end + 1] if s.move not in DECLARATIONS])
    ]
    past = history.copy()
    known = _ending(past)
    reviewed: list[Reviewed] = []
    for start, moves in reversed(turns):
        while len(past.steps) > start + 1:
            past.undo()
        side = rules.side(past.now.state[0])
        share = min(nodes // (len(turns) - len(reviewed)), NODES_A_TURN)
        if known[side].high < -PROOF:
            # It is to blame only if another turn would have held, which takes longer to judge.
            share = max(share, min(nodes // 6, NODES_FOR_A_LOSING_TURN))
        budget = Budget(nodes=share)
        turn, bounds = yield from _review_turn(past, moves, known[side], budget)
        nodes -= budget.nodes
        reviewed.append(turn)
        known = _a_turn_earlier(known, side, bounds)
        yield len(reviewed) / len(turns)
    return reviewed[::-1]


def _ending(history: History) -> dict[int, Bounds]:
    """For each side. A resignation or an agreement proves nothing of the position."""
    rules, now = history.rules, history.now
    known = {rules.side(seat): Bounds() for seat in range(1, rules.seats + 1)}
    if now.outcome and now.outcome.winners and now.move not in DECLARATIONS:
        for side in known.keys() - map(rules.side, now.outcome.winners):
            known[side] = Bounds(high=-WIN)
    return known


def _a_turn_earlier(known: dict[int, Bounds], mover: int, bounds: Bounds) -> dict[int, Bounds]:
    """Each side's bounds at the start of a turn, from those at its end and from the mover's."""
    if len(known) == 2:
        return {
            side: bounds if side == mover else Bounds(-bounds.high, -bounds.low) for side in known
        }
    # The others are taken to act together, so they could always play as they really did.
    earlier = {
        side: Bounds(high=high + 1 if high < -PROOF else high) for side, (_, high) in known.items()
    }
    return earlier | {mover: bounds}


def _review_turn(
    history: History, names: list[str], later: Bounds, budget: Budget
) -> Work[tuple[Reviewed, Bounds]]:
    """Also gives the bounds for its player as it began. `later` holds his once it was over."""
    root = Root(history, budget)
    played = _part_ways(root, history.copy(), names)
    if not played.settled:
        if later.low > PROOF:
            played.settle(later.low - 1, proven=True)
        elif later.high < -PROOF or later.low == later.high:
            played.settle(later.high, proven=True)

    if root.evaluation.choose(root.state, 4, Random(0)) is None:
        yield from _weigh(root, played)
    own = Bounds.of(played)
    if not played.proven:
        own = later
        played.score = max(later.low, min(later.high, played.score))
    each = [own, *(Bounds.of(choice) for choice in root.choices if choice is not played)]
    bounds = Bounds(max(low for low, _ in each), max(high for _, high in each))

    best = _best(root, played)
    before, after = verdict_on(root, best), verdict_on(root, played)
    better = _first_turn(root, best)
    # With no nodes left to look at the other turns, nothing can be said against this one.
    loss = before.chance - after.chance if _weighed(root, best) else 0
    mark = next((mark for least, mark in MARKS if loss >= least), None)
    if mark == "blunder" and own.high > 0:
        mark = "mistake"
    missed_win = before.proven == "win" and after.proven != "win"
    at = len(history.steps) - 1
    advice = better if mark or missed_win else []
    return Reviewed(at, root.state[0], before, after, advice, mark), bounds


def _part_ways(root: Root, replay: History, names: list[str]) -> Choice:
    """Make the choices the played turn and each way to leave it, so that no other includes it."""
    moves: list[object] = []
    others = []
    for name in names:
        others += [[*moves, move] for other, move in replay.legal.items() if other != name]
        moves.append(replay.legal[name])
        replay.play(name)
    root.choices = [root.choice(each) for each in (moves, *others)]
    return root.choices[0]


def _weigh(root: Root, played: Choice) -> Work[None]:
    """Put the best choice first, with its score and that of `played` taken at the same depth."""
    solver = Solver(root)
    yield from root.budget.within(0.8, solver.settle(played))
    if played.proven == "win":
        return
    yield from root.budget.within(0.8, solver.settle_best())
    yield from root.budget.within(0.4, play_out(root, EFFORT, each=True))
    if not (played.settled or played.played_out):
        played.score = root.search.estimate(played.state)
    root.choices.sort(key=lambda c: -c.score if c is played or _weighed(root, c) else INFINITY)
    yield from _deepen(root, played)


def _deepen(root: Root, played: Choice) -> Work[None]:
    while root.depth < MAX_DEPTH and played.proven != "win":
        if root.decided and (played.proven or played.settled):
            break
        kept = [(choice, choice.score, choice.line) for choice in root.choices]
        if not (yield from root.budget.within(1, _round(root, played))):
            # Estimates from different depths do not compare, so only its proofs are kept.
            root.choices = [choice for choice, _, _ in kept]
            for choice, score, line in kept:
                if not choice.proven:
                    choice.score, choice.line = score, line
            break


def _round(root: Root, played: Choice) -> Work[bool]:
    yield from root.weigh(played, root.depth + 1)
    yield from root.deepen()
    return True


def _weighed(root: Root, choice: Choice) -> bool:
    return bool(root.depth or choice.settled or choice.proven or choice.played_out)


def _best(root: Root, played: Choice) -> Choice:
    leader = root.choices[0]
    root.put_proofs_in_order()
    best = root.choices[0]
    if root.depth and best is not leader and not best.proven:
        # Its score is stale: all that is known is that it looked no better than a turn that loses.
        best.score = min(best.score, max(played.score, -SURE))
    return best if best.score > played.score else played


def _first_turn(root: Root, choice: Choice) -> list[str]:
    state = root.state
    for count, move in enumerate(choice.line, 1):
        state = root.after(state, [move])
        if not root.rules.mid_turn(state):
            return root.names(choice.line[:count])
    return root.names(choice.line)
