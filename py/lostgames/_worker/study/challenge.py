"""One puzzle as a link states it, and how far its solver has got."""

from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import TypeVar

from lostgames._engine import puzzles
from lostgames._engine.budget import Budget, SpentError, Work
from lostgames._engine.proof_search import Prover
from lostgames._errors import Error
from lostgames._links.display import Display
from lostgames._links.replay import Opened, open_link
from lostgames._play.history import DECLARATIONS, History
from lostgames._show import narration
from lostgames._words import counted, quoted
from lostgames._worker.recent import open_game
from lostgames._worker.study.today import puzzle_day
from lostgames.kit import Game

T = TypeVar("T")

MOST_TURNS = 20
PATIENCE_SECONDS = 10.0
"""For each search in a puzzle that is not one of ours, which could otherwise take for ever."""


@lru_cache(maxsize=4)
def sets_of(game: Game) -> dict[frozenset[tuple[str, str]], list[puzzles.Puzzle]]:
    """Its puzzles, by the options that set them apart. The usual ones come first, under none."""
    sets: dict[frozenset[tuple[str, str]], list[puzzles.Puzzle]] = {frozenset(): []}
    usual = {(option.name, option.default) for option in game.options}
    for each in puzzles.puzzles(game):
        history = open_link(each.link).history
        apart = history.terms.chosen.items() - usual if each.earlier else ()
        sets.setdefault(frozenset(apart), []).append(each._replace(link=Opened(history).link()))
    return sets


def restated(link: str) -> str:
    """The one spelling of a link's game, whichever release wrote it."""
    return Opened(open_link(link).history).link()


class Challenge:
    def __init__(self, link: str, turns: str) -> None:
        opened = open_game(link).undamaged()
        self.start = opened.shown()
        self.history = self.start.copy()
        self.played: list[str] = []
        self.display = Display(flip=opened.display.flip)
        self.seat: int = self.start.now.state[0]
        self.solver = self.start.terms.view.seat_name(self.seat)
        self.position = Opened(self.start, None, self.display).link()
        check_start(self.start)
        if turns not in map(str, range(1, MOST_TURNS + 1)):
            raise Error(f"A puzzle takes from 1 to {MOST_TURNS} turns, not {quoted(turns)}.")
        self.turns = self.left = int(turns)
        self.link = f"{self.position}&x-puzzle={self.turns}"

        self.collection: list[puzzles.Puzzle] = []
        self.number: int | None = None
        """Its place in that set of its game's own puzzles, if it is one of them."""
        bare = Opened(self.start).link(), self.turns
        for ours in sets_of(self.start.terms.game).values():
            if bare in (stated := [(each.link, each.turns) for each in ours]):
                self.collection, self.number = ours, stated.index(bare) + 1
        self.day = puzzle_day(link, Opened(self.start), self.turns)
        self.proven = bool(self.number or self.day)
        if self.day:
            self.link = f"{self.position}&x-daily={self.day}&x-puzzle={self.turns}"

    @property
    def opened(self) -> Opened:
        return Opened(self.history, None, self.display)

    @property
    def solved(self) -> bool:
        outcome = self.history.now.outcome
        return bool(outcome and self.seat in outcome.winners and self.left >= 0)

    def play(self, moves: list[str]) -> None:
        for move in moves:
            state = self.history.now.state
            if move in DECLARATIONS:
                raise Error(f"{quoted(move)} has no place in a puzzle.")
            self.history.play(move)
            self.played.append(move)
            self.left -= state[0] == self.seat and not self.history.rules.mid_turn(state)

    def resume(self, moves: list[str]) -> Work[bool]:
        """Play moves from a link, and say whether they are legal and keep the win."""
        try:
            self.play(moves)
            return self.solved or (yield from self.can_win())
        except Error:
            return False

    def can_win(self) -> Work[bool]:
        """Whether it is the solver's move, and he can still force the win in time."""
        now, rules = self.history.now, self.history.rules
        if now.outcome or self.left < 0 or rules.side(now.state[0]) != rules.side(self.seat):
            return False
        return (yield from self._needed()) is not None

    def answer(self) -> Work[puzzles.Answer]:
        # A link may allow far more turns than it needs, and each spare one multiplies the search.
        needed = None if self.proven else (yield from self._needed())
        turns = self.left if needed is None else needed
        return (yield from self._patiently(puzzles.answer(self.history, self.seat, turns)))

    def hint(self) -> Work[str | None]:
        return self._patiently(puzzles.hint(self.history, self.seat, self.left))

    def _needed(self) -> Work[int | None]:
        now, prover = self.history.now, Prover(self.history, self.seat, Budget())
        return self._patiently(prover.fewest_turns(now.state, self.left, now.played))

    def _patiently(self, work: Work[T]) -> Work[T]:
        try:
            return (yield from Budget(None if self.proven else PATIENCE_SECONDS).timed(work))
        except SpentError:
            raise Error(
                f"Looking {counted(self.left, 'turn')} ahead from here takes too long to check."
            ) from None


def check_start(history: History) -> None:
    if not history.terms.free:
        history.terms.need_open_play("have puzzles")
    if history.now.outcome:
        raise Error("The game is already over in this position.")


def shortest_win(history: History) -> Work[int]:
    """In how few turns the player to move can force a win. Refuses if none is found in time."""
    check_start(history)
    now, seat = history.now, history.now.state[0]
    # Half the usual patience, so that a slower device can still check what is found here.
    prover, budget = Prover(history, seat, Budget()), Budget(PATIENCE_SECONDS / 2)
    ruled_out = 0
    with suppress(SpentError):
        for turns in range(1, MOST_TURNS + 1):
            if (yield from budget.timed(prover.wins(now.state, turns, now.played))):
                return turns
            ruled_out = turns
    if not ruled_out:
        raise Error("Looking for a forced win from here takes too long.")
    solver, within = history.terms.view.seat_name(seat), counted(ruled_out, "turn")
    further = ", and looking further takes too long" if ruled_out < MOST_TURNS else ""
    raise Error(f"{solver} cannot force a win within {within}{further}.")


def recital(history: History, start: int) -> str:
    """The turns played after so many moves, as sentences."""
    view, steps = history.terms.view, history.steps
    if history.terms.free:
        return f"Played: {', then '.join(history.moves[start:])}."
    turns = groupby(range(start, len(steps) - 1), lambda at: steps[at].state[0])
    return " ".join(
        f"{view.seat_name(seat)}: {narration.spoken(history, [steps[at + 1].move for at in run])}."
        for seat, run in turns
    )
