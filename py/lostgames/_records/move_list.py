"""A list of moves: written in rounds, and played from its tokens."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from lostgames._errors import MoveError, RecordError
from lostgames._play.history import History
from lostgames._records import notation
from lostgames._records.tokens import Token, main_line
from lostgames._words import quoted


def write(history: History) -> list[str]:
    """A numbered line for each round, with the hops of a turn run together: c6-c8-e8."""
    rounds: list[list[str]] = []
    last_seat = history.rules.seats
    for start, end in pairwise(sorted({*history.turn_starts(), len(history.steps) - 1})):
        seat = history.steps[start].state[0]
        if seat <= last_seat:
            rounds.append([])
        last_seat = seat
        rounds[-1].append(_turn([step.move for step in history.steps[start + 1 : end + 1]]))
    return [
        f"{number}. " + (", " if " " in "".join(turns) else " ").join(turns)
        for number, turns in enumerate(rounds, 1)
    ]


def _turn(moves: list[str]) -> str:
    text = moves[0]
    for before, move in pairwise(moves):
        origin, dash, onward = move.partition("-")
        text += f"-{onward}" if dash and before.endswith(f"-{origin}") else f" {move}"
    return text


def read(history: History, tokens: Iterable[Token]) -> None:
    """Play the main line. Each of its words is a move, a number, a mark or a closing result."""
    numbering = _Numbering(history)
    result = None
    for token in _joined(main_line(tokens), history):
        if token.kind == "result":
            result = token
        elif result:
            raise RecordError(
                f"The moves go on after the result {quoted(result.text)} on line {result.line}. "
                "Is it several games?"
            )
        elif token.kind == "number":
            numbering.check(int(token.text.strip("[#-]):")), token.line)
        else:
            numbered = f"numbered {numbering.last}, " if numbering.last else ""
            play(history, token.text, f" ({numbered}on line {token.line})")


def _joined(tokens: Iterator[Token], history: History) -> Iterator[Token]:
    """With "b1 b3" as one word. Each is looked at only when those before it have been played."""
    begun = None
    for token in tokens:
        if begun:
            first, begun = begun, None
            if (token.kind, token.line) == ("word", first.line):
                yield first._replace(text=f"{first.text}-{token.text}")
                continue
            yield first
        if token.kind == "mark" or _names_the_mover(token.text, history):
            continue
        start = f"{token.text.lower()}-"
        if token.kind == "word" and any(move.startswith(start) for move in history.legal):
            begun = token
        else:
            yield token
    if begun:
        yield begun


def _names_the_mover(word: str, history: History) -> bool:
    """As in "White resigns" or "Black: b1-b3"."""
    name = word.rstrip(":").title()
    return name.isalpha() and name == history.terms.view.seat_name(history.now.state[0])


class _Numbering:
    """Notices a lost line. Numbers may rise by one, or count turns or moves, but may not mix."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.last = 0
        self.schemes = {"rounds", "turns", "moves"}

    def check(self, number: int, line: int) -> None:
        # From a set-up position the numbering may go on from an earlier game.
        goes_on = not self.last and self.history.terms.setup
        if number == self.last or goes_on:
            self.last = number
            return
        expected = {
            "rounds": self.last + 1,
            "turns": len(self.history.turn_starts()),
            "moves": len(self.history.steps),
        }
        self.schemes = {scheme for scheme in self.schemes if expected[scheme] == number}
        if not self.schemes:
            after = f"follows {self.last}" if self.last else "comes first"
            raise RecordError(f"Move number {number} on line {line} {after}. Are moves missing?")
        self.last = number


def play(history: History, written: str, where: str = "") -> None:
    """Play one written move, or each hop of a chain such as c6xc8xe8."""
    seat = history.now.state[0]
    move = word = ""
    while True:
        named = f"Move {len(history.steps)}{where}"
        if history.now.state[0] != seat:
            raise RecordError(f"{named}: {quoted(written)} goes on after the turn has ended.")
        try:
            word = word or notation.in_full(written, history)
            move, rest = notation.first_move(word, history) or (notation.dashed(word), "")
            history.play(move)
        except MoveError as error:
            spelling = "" if move == written else f", written {quoted(written)}"
            raise type(error)(f"{named}{spelling}: {error}") from None
        if not rest:
            return
        onward = rest.lstrip("-:")
        word = onward if onward in history.legal else move.rpartition("-")[2] + rest
