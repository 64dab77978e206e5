"""Decides whether a position would make a puzzle, and how good a one."""

from collections.abc import Hashable, Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from lostgames._engine.budget import Budget, SpentError, finish
from lostgames._engine.proof_search import Prover
from lostgames._engine.puzzles_reply import Replier
from lostgames._links import codec
from lostgames._play import referee, setups
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames.kit import Setup

FEWEST_CHOICES = 4
MOST_SOLUTIONS = 2
NODES_TO_ANSWER = 25_000
"""For a hint or an answer. The searches that only polish a reply have their own limit."""


class Candidate(NamedTuple):
    history: History
    source: str
    """The game that it arose in."""
    turns: int
    solutions: list[str]
    effort: int
    """How many positions it took to find the win."""
    decoys: list[str]
    """The first moves that look better at a glance than any solution, the most tempting first."""
    tempting_loses: bool
    shape: Hashable

    @property
    def link(self) -> str:
        return codec.write(self.history.terms.pairs, self.history.moves)

    @property
    def tempting(self) -> str | None:
        return self.decoys[0] if self.decoys else None

    @property
    def merit(self) -> tuple[int, ...]:
        return self.tempting_loses, bool(self.decoys), -len(self.solutions), len(self.decoys)

    def resembles(self, other: "Candidate") -> bool:
        same_key = (self.turns, self.solutions) == (other.turns, other.solutions)
        return same_key or self.source == other.source or self.shape == other.shape


def examine(history: History, most_turns: int, nodes: int, source: str) -> Candidate | None:
    """None unless so many nodes show that the mover wins, and by few moves."""
    if len(history.legal) < FEWEST_CHOICES:
        return None
    history = _as_set_up(history)
    now = history.now
    prover = Prover(history, now.state[0], Budget(nodes=nodes))
    try:
        if not (turns := finish(prover.fewest_turns(now.state, most_turns, now.played))):
            return None
        effort = prover.budget.nodes
        prover.budget.allowance += nodes
        solutions = []
        for name, move in history.legal.items():
            after = referee.advance(history.rules, now.state, move)
            if finish(prover.wins(after, turns - 1, now.played + 1)):
                solutions.append(name)
            if len(solutions) > min(MOST_SOLUTIONS, len(history.legal) // 2):
                return None
        decoys = list(takewhile(lambda move: move not in solutions, _by_appeal(history)))
        loses = bool(decoys) and _loses(history, decoys[0], turns)
    except SpentError:
        return None
    return Candidate(history, source, turns, solutions, effort, decoys, loses, _shape(history))


def tries(history: History, turns: int) -> Iterator[tuple[History, int]]:
    """The game and the turns left after each move that a solver could make, all through."""
    seat = history.now.state[0]
    left = turns - (not history.rules.mid_turn(history.now.state))
    for move in history.legal:
        tried = history.copy()
        tried.play(move)
        yield tried.copy(), left
        if finish(Prover(tried, seat, Budget()).wins(tried.now.state, left, tried.now.played)):
            for reply in finish(Replier(tried, seat, Budget()).answer(left)).line:
                tried.play(reply)
            if not tried.now.outcome:
                yield from tries(tried, left)


def answers_quickly(candidate: Candidate) -> bool:
    seat = candidate.history.now.state[0]
    try:
        for tried, turns in tries(candidate.history, candidate.turns):
            finish(Replier(tried, seat, Budget(nodes=NODES_TO_ANSWER), effort=0).answer(turns))
    except SpentError:
        return False
    return candidate.effort <= NODES_TO_ANSWER


def set_up(terms: Terms, piles: Mapping[str, str], turn: int, extras: Mapping[str, str]) -> History:
    """A game from a set-up position, under the same options."""
    dealt = [option.name for option in terms.game.options if option.deal]
    options = {name: value for name, value in terms.options.items() if name not in dealt}
    return History(Terms(terms.game, options | setups.write(Setup(piles, turn, extras)), None))


def _as_set_up(history: History) -> History:
    """The same position with no moves before it, if a set-up can state it."""
    rules, state = history.rules, history.now.state
    if (extras := rules.setup_extras(state)) is None:
        return history
    fresh = set_up(history.terms, rules.position(state), state[0], extras)
    return fresh if fresh.now.state == state else history


def _by_appeal(history: History) -> list[str]:
    """The first moves as they strike a player who looks no further than his own turn."""
    turns = finish(Replier(history, history.now.state[0], Budget()).turns_by_appeal())
    return list(dict.fromkeys(referee.name(history.rules, turn.moves[0]) for turn in turns))


def _loses(history: History, move: str, turns: int) -> bool:
    """Whether the visitor who tries this move is shown a forced win for the other side."""
    tried = history.copy()
    tried.play(move)
    replier = Replier(tried, history.now.state[0], Budget(nodes=2 * NODES_TO_ANSWER))
    return finish(replier.answer(turns - 1)).loses


def _shape(history: History) -> Hashable:
    """Something that a position shares with its mirror images, and with few others."""
    rules, state = history.rules, history.now.state
    afters = (referee.advance(rules, state, move) for move in history.legal.values())
    replies = sorted(0 if rules.outcome(after) else len(rules.moves(after)) for after in afters)
    return tuple(replies), tuple(sorted(map(len, rules.position(state).values())))
