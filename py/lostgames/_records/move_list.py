"""A list of moves, played from its tokens."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lostgames._errors import MoveError, RecordError
from lostgames._play.history import History
from lostgames._records import notation
from lostgames._records.tokens import MARKS, Bracket, Token, nested
from lostgames._words import quoted

SEQUEL = "then"
"""Begins a side line that goes on from the last turn, and does not replace it."""


class Aside(NamedTuple):
    """A comment, a mark or a bracket, and where in its line it stood."""

    item: Token | Bracket
    after: int
    """How many moves had been played."""
    number: int
    """The last that was written, or 0."""
    seat: int
    """Who had just moved, or 0."""
    numbered_at: int
    """How many moves had been played before the first under that number."""


def read(history: History, tokens: Iterable[Token]) -> list[Aside]:
    """Play the main line. Each of its words is a move, a number, a mark or a closing result."""
    return _read(history, nested(tokens), main=True)


def read_side_line(history: History, bracket: Bracket) -> list[Aside]:
    """Its numbers are not checked, and a result at its end is a remark."""
    items = bracket.items
    sequel = (at for at, item in enumerate(items) if _is_word(item, SEQUEL))
    at = next(sequel, len(items))
    if all(isinstance(item, Token) and item.kind == "comment" for item in items[:at]):
        items = items[:at] + items[at + 1 :]
    return _read(history, items, main=False)


def _is_word(item: Token | Bracket, word: str) -> bool:
    return isinstance(item, Token) and item.kind == "word" and item.text.lower() == word


def _read(history: History, items: Iterable[Token | Bracket], *, main: bool) -> list[Aside]:
    numbering = _Numbering(history, checked=main)
    asides: list[Aside] = []
    result = None
    number = seat = numbered_at = 0

    def keep(item: Token | Bracket) -> None:
        asides.append(Aside(item, len(history.steps) - 1, number, seat, numbered_at))

    for token in _joined(items, history):
        if isinstance(token, Bracket) or token.kind == "comment":
            keep(token)
        elif token.kind == "mark":
            # A check, a dash between moves and PGN's closing star are no opinions.
            if not re.fullmatch(r"[+#*]+|-+", token.text):
                keep(token)
        elif token.kind == "result":
            result = token
            if not main:
                keep(token)
        elif result:
            raise RecordError(
                f"The moves go on after the result {quoted(result.text)} on line {result.line}. "
                "Is it several games?"
            )
        elif token.kind == "number":
            numbering.check(int(token.text.strip("[#-]):")), token.line)
        else:
            if number != numbering.last:
                numbered_at = len(history.steps) - 1
            number, seat = numbering.last, history.now.state[0]
            numbered = f"numbered {number}, " if number else ""
            play(history, token.text, f" ({numbered}on line {token.line})")
            if mark := mark_of(token.text):
                keep(token._replace(kind="mark", text=mark))
    return asides


def mark_of(written: str) -> str:
    return re.sub("[^!?]", "", written[len(written.rstrip(MARKS)) :])


def _joined(items: Iterable[Token | Bracket], history: History) -> Iterator[Token | Bracket]:
    """With "b1 b3" as one word. Each is looked at only when those before it have been played."""
    begun = None
    between: list[Token | Bracket] = []
    for token in items:
        if isinstance(token, Bracket) or token.kind == "comment":
            if begun:
                between.append(token)
            else:
                yield token
            continue
        if begun:
            ends_it = (token.kind, token.line) == ("word", begun.line)
            yield begun._replace(text=f"{begun.text}-{token.text}") if ends_it else begun
            yield from between
            begun, between = None, []
            if ends_it:
                continue
        if _names_the_mover(token.text, history):
            continue
        start = f"{token.text.lower()}-"
        if token.kind == "word" and any(move.startswith(start) for move in history.legal):
            begun = token
        else:
            yield token
    if begun:
        yield from (begun, *between)


def _names_the_mover(word: str, history: History) -> bool:
    """As in "White resigns" or "Black: b1-b3"."""
    name = word.rstrip(":").title()
    named = name.isalpha() and name == history.terms.view.seat_name(history.now.state[0])
    return named and word not in history.rules.places


class _Numbering:
    """Notices a lost line. Numbers may rise by one, or count turns or moves, but may not mix."""

    def __init__(self, history: History, *, checked: bool) -> None:
        self.history = history
        self.checked = checked
        self.last = 0
        self.schemes = {"rounds", "turns", "moves"}

    def check(self, number: int, line: int) -> None:
        # From a set-up position the numbering may go on from an earlier game.
        goes_on = not self.last and self.history.terms.setup
        if number == self.last or goes_on or not self.checked:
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
