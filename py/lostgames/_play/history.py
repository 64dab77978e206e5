"""The moves of one game and the positions between them."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence
from operator import ne
from typing import Any, NamedTuple

from lostgames._errors import IllegalMoveError, MalformedMoveError, MoveError
from lostgames._play import referee
from lostgames._play.referee import State
from lostgames._play.terms import Terms
from lostgames._words import listed, quoted
from lostgames.kit import Outcome

RESIGN, OFFER, ACCEPT = "resign", "offer", "accept"
RESIGNATIONS = {f"{RESIGN}{seat}": seat for seat in range(1, 7)}
"""These name their seat, so they serve out of turn, and for more than two players."""
DECLARATIONS = (RESIGN, OFFER, ACCEPT, *RESIGNATIONS)
"""What players may say to each other in place of a move."""
_LONGEST = 8_000
"""Characters of all the moves on a board without rules, where a turn can have any length."""
_MOVE = re.compile(r"[a-z]+[0-9]*(-[a-z]+[0-9]*)*")


class Step(NamedTuple):
    """The game just after one move or declaration."""

    move: str
    state: State
    outcome: Outcome | None
    played: int
    """How many moves so far, declarations apart."""
    offer: int | None
    """The seat whose offer of a draw stands."""


def shared(one: Sequence[str], other: Sequence[str]) -> int:
    """How many moves two lines have in common before they part."""
    partings = itertools.compress(itertools.count(), map(ne, one, other))
    return next(partings, min(len(one), len(other)))


class History:
    """Checks moves and takes them back. `steps[0]` is the start, before any move."""

    playable = True
    """False for a diagram of a position that no game could have."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.rules = terms.rules
        self.steps: list[Step] = []
        self.occurrences: Counter[State] = Counter()
        self._legal: dict[str, Any] | None = None
        self._arrive("", terms.start, played=0, offer=None)

    @property
    def now(self) -> Step:
        return self.steps[-1]

    @property
    def moves(self) -> list[str]:
        return [step.move for step in self.steps[1:]]

    @property
    def legal(self) -> dict[str, Any]:
        """The legal moves by name."""
        if self._legal is None:
            over = self.now.outcome or self.terms.free
            self._legal = {} if over else self._named(referee.judge(self.rules, self.now.state))
        return self._legal

    def play(self, move: str) -> None:
        now = self.now
        if now.outcome:
            raise IllegalMoveError(f"{quoted(move)} cannot be played: the game is over.")
        if free := self.terms.free:
            move, after = free.rules.read(now.state, move)
            if now.played == referee.MOVE_LIMIT or len("".join([*self.moves, move])) > _LONGEST:
                raise IllegalMoveError("A link can hold no more moves. Set this position up anew.")
            self._arrive(move, after, now.played + 1, None)
        elif move in DECLARATIONS:
            self._declare(move)
        elif move in self.legal:
            state = referee.advance(self.rules, now.state, self.legal[move])
            # An offer lasts through the offerer's turn; a reply declines it.
            offer = now.offer if now.offer == now.state[0] else None
            self._arrive(move, state, now.played + 1, offer)
        elif _MOVE.fullmatch(move):
            advice = self.rules.misnamed(move) or self._examples()
            raise IllegalMoveError(f"{quoted(move)} is not a legal move here. {advice}")
        else:
            raise MalformedMoveError(f"{quoted(move)} is not a move. {self._examples()}")

    def undo(self) -> None:
        if len(self.steps) == 1:
            raise MoveError("There is no move to undo.")
        step = self.steps.pop()
        if step.move not in DECLARATIONS:
            self.occurrences[step.state] -= 1
            if not self.occurrences[step.state]:
                del self.occurrences[step.state]
        self._legal = None

    def until(self, moves: int) -> "History":
        """An independent copy that stops after so many moves."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, steps=self.steps[:])
        copy.occurrences = self.occurrences.copy()
        while len(copy.steps) > moves + 1:
            copy.undo()
        return copy

    def along(self, moves: Sequence[str]) -> "History":
        """An independent copy after these moves from the start, which may part from ours."""
        copy = self.until(shared(self.moves, moves))
        for move in moves[len(copy.steps) - 1 :]:
            copy.play(move)
        return copy

    def through(self, steps: Sequence[Step]) -> "History":
        """An independent copy after these steps from the start, which have been checked before."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, steps=list(steps), _legal=None)
        copy.occurrences = Counter([s.state for s in steps if s.move not in DECLARATIONS])
        return copy

    def copy(self) -> "History":
        return self.until(len(self.steps))

    def revealed(self) -> int:
        """How many of the moves everyone may know: all, but for sheets that are still secret."""
        count = len(self.steps) - 1
        while not self.now.outcome and self.rules.sealed(self.steps[count].state):
            count -= 1
        return count

    def settled(self) -> int:
        """How many of the moves no player may take back: those up to the last reveal."""
        return self.revealed() if self.terms.sheets else 0

    def just_revealed(self) -> bool:
        """Whether the last move laid secret sheets open, which no player can take back."""
        return self.now.move not in ("", *DECLARATIONS) and self.settled() == len(self.steps) - 1

    def mover(self, moves: int) -> int:
        """The seat that made the move after so many, or is to make it."""
        made = self.steps[moves + 1].move if moves + 1 < len(self.steps) else ""
        return RESIGNATIONS.get(made) or int(self.steps[moves].state[0])

    def resigner(self) -> int | None:
        resigned = self.now.move == RESIGN or self.now.move in RESIGNATIONS
        return self.mover(len(self.steps) - 2) if resigned else None

    def turn_start(self) -> int:
        """How many moves had been made when the player to move began his turn."""
        count = len(self.steps) - 1
        while self.rules.mid_turn(self.steps[count].state):
            count -= 1
        return count

    def latest_turn(self) -> int:
        """How many moves had been made before the turn that holds the last move."""
        return max((at for at in self.turn_starts() if at < len(self.steps) - 1), default=0)

    def turn_starts(self, since: int = 0) -> list[int]:
        """How many moves had been made each time a turn was about to begin, or the game ended."""
        return [at for at, step in enumerate(self.steps[since:], since) if self.ends_turn(step)]

    def ends_turn(self, step: Step) -> bool:
        return bool(step.outcome) or not (step.move == OFFER or self.rules.mid_turn(step.state))

    def _arrive(self, move: str, state: State, played: int, offer: int | None) -> None:
        self.occurrences[state] += 1
        judged = () if self.terms.free else referee.judge(self.rules, state)
        if isinstance(judged, Outcome):
            outcome: Outcome | None = judged
        else:
            outcome = referee.cut_short(self.rules, state, self.occurrences[state], played)
        self._legal = {} if outcome else self._named(judged)
        self.steps.append(Step(move, state, outcome, played, offer))

    def _named(self, moves: Any) -> dict[str, Any]:
        return {referee.name(self.rules, move): move for move in moves}

    def _declare(self, word: str) -> None:
        step = self.now._replace(move=word)
        turn: int = step.state[0]
        seats, side = range(1, self.rules.seats + 1), self.rules.side
        if len(seats) != 2 and word not in RESIGNATIONS:
            raise IllegalMoveError(f'"{word}" is only for games with two seats.')
        if word.startswith(RESIGN):
            loser = RESIGNATIONS.get(word, turn)
            if loser not in seats:
                raise IllegalMoveError(f'"{word}" names a seat that this game does not have.')
            winners = tuple(seat for seat in seats if side(seat) != side(loser))
            step = step._replace(outcome=Outcome(winners, "resignation"))
        elif word == OFFER:
            if step.offer == turn:
                raise IllegalMoveError('"offer" is repeated: a draw is already on offer.')
            step = step._replace(offer=turn)
        elif step.offer == 3 - turn:
            step = step._replace(outcome=Outcome((), "agreement"))
        else:
            raise IllegalMoveError('"accept" needs the other player\'s offer of a draw.')
        self.steps.append(step)
        self._legal = None

    def _examples(self) -> str:
        legal = sorted(self.legal)
        if len(legal) == 1:
            return f"The only move is {legal[0]}."
        return f"The moves {'include' if len(legal) > 4 else 'are'} {listed(legal[:4])}."
