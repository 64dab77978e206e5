"""Plays one line of moves from its tokens, and sets aside whatever else stands in it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lostgames._errors import MoveError, RecordError
from lostgames._play.history import RESIGN, History
from lostgames._play.referee import PASS
from lostgames._records import notation
from lostgames._records.tokens import Token
from lostgames._words import quoted

_BY_COMMAS = ' Commas join the parts of a turn, and "Turn: 2" has the second player begin.'


class Aside(NamedTuple):
    """A comment, a mark or a bracket, and where in its line it stood."""

    token: Token
    after: int = 0
    """How many moves had been played."""
    number: int = 0
    """The last that was written, or 0."""
    seat: int = 0
    """Who had just moved, or 0."""
    numbered_at: int = 0
    """How many moves had been played before the first under that number."""


def read(history: History, tokens: Iterable[Token], *, main: bool) -> tuple[list[Aside], int]:
    """Also gives the line on which prose takes over from the `main` line, or 0.

    A side line's numbers are not checked, and a result at its end is a remark.
    """
    numbering = _Numbering(history, checked=main)
    asides: list[Aside] = []
    result = None
    number = seat = numbered_at = 0
    if history.terms.free:
        from lostgames._records.free import turns

        tokens = turns(tokens)
    tokens = _joined(tokens, history)

    def ended(line: int) -> tuple[list[Aside], int]:
        """Prose is passed over, but not the comments that stand in it."""
        comments = (each for each in tokens if each.kind == "comment" and not each.unclosed)
        return [*asides, *(Aside(each, len(history.steps) - 1) for each in comments)], line

    for token in tokens:
        played = len(history.steps) - 1
        if token.kind == "result" and main:
            result = token
        elif token.kind not in ("word", "number"):
            asides.append(Aside(token, played, number, seat, numbered_at))
        elif main and token.fresh and token.text == "--":
            return ended(token.line)
        else:
            try:
                if result:
                    raise RecordError(
                        f"The moves go on after the result {quoted(result.text)} on line "
                        f"{result.line}. Is it several games?"
                    )
                if token.kind == "number":
                    numbering.check(token)
                    continue
                numbered_at = numbered_at if number == numbering.last else played
                number, seat = numbering.last, history.now.state[0]
                numbered = f"numbered {number}, " if number else ""
                _play_token(history, token, f" ({numbered}on line {token.line})" * bool(token.line))
            except (MoveError, RecordError):
                if main and token.fresh:
                    return ended(token.line)
                raise
    return asides, 0


def _play_token(history: History, move: Token, where: str) -> None:
    turn = history.now.state[0]
    if move.seat not in (0, turn) and not history.now.outcome:
        if move.text.lower() == RESIGN:
            return history.play(f"{RESIGN}{move.seat}")
        if list(history.legal) != [PASS]:
            name = history.terms.view.seat_name
            raise MoveError(
                f"Move {len(history.steps)}: {quoted(move.text)} is {name(move.seat)}'s, "
                f"but it is {name(turn)}'s turn."
            )
        # Some programs leave a forced pass unwritten.
        history.play(PASS)
    return play(history, move.text, where)


def play(history: History, written: str, where: str = "") -> None:
    """Play one written move, or each hop of a chain such as c6xc8xe8."""
    seat = history.now.state[0]
    move = word = ""
    while True:
        named = f"Move {len(history.steps)}{where}"
        if history.now.state[0] != seat:
            raise RecordError(f"{named}: {quoted(written)} goes on after the turn has ended.")
        try:
            if history.terms.free:
                return history.play(move := written.lower())
            word = word or notation.in_full(written, history)
            move, rest = notation.first_move(word, history) or (notation.dashed(word), "")
            history.play(move)
        except MoveError as error:
            spelling = "" if move == written else f", written {quoted(written)}"
            raise type(error)(f"{named}{spelling}: {error}") from None
        if not rest:
            return None
        onward = rest.lstrip("-:")
        word = onward if onward in history.legal else move.rpartition("-")[2] + rest


def _joined(tokens: Iterable[Token], history: History) -> Iterator[Token]:
    """With "b1 b3" as one word. Each is looked at only when those before it have been played."""
    begun: list[Token] = []
    for token in tokens:
        if begun and token.kind in ("comment", "bracket"):
            begun.append(token)
            continue
        if begun:
            (first, *between), begun = begun, []
            if (token.kind, token.line) == ("word", first.line):
                yield from (first._replace(text=f"{first.text}-{token.text}"), *between)
                continue
            yield from (first, *between)
        word = token.text.lower()
        if token.kind != "word" or token.seat:
            yield token
        elif any(move.startswith(f"{word}-") for move in history.legal):
            begun = [token]
        elif not _names_the_mover(word, history):
            yield token
    yield from begun


def _names_the_mover(word: str, history: History) -> bool:
    """As in "White resigns" or "Black: b1-b3"."""
    name = history.terms.view.seat_name(history.now.state[0])
    return word == name.lower() and word not in history.rules.places


class _Numbering:
    """Notices lines that are lost or out of order. Numbers count rounds, turns or moves."""

    def __init__(self, history: History, *, checked: bool) -> None:
        self.history = history
        self.checked = checked
        self.last = 0
        self.dotted = False
        """Whether the last had the dots of "1...", which say that its round has begun."""
        self.schemes = {"rounds", "turns", "moves"}

    def check(self, token: Token) -> None:
        number, dotted = int(token.text.rstrip(". ")), "." in token.text
        if self.checked and not self._fits(number, dotted=dotted):
            written, last = f"{number}{'...' * dotted}", f"{self.last}{'...' * self.dotted}"
            after = f"follows {last}" if self.last else "comes first"
            raise RecordError(
                f"Move number {written} on line {token.line} {after}. "
                f"Are moves missing, or out of order?{_BY_COMMAS * bool(self.history.terms.free)}"
            )
        self.last, self.dotted = number, dotted

    def _fits(self, number: int, *, dotted: bool) -> bool:
        history = self.history
        if number == self.last:
            return dotted or not self.dotted
        turn = history.now.state[0]
        # Without rules, only the numbers show that a piece is being put down for the wrong side.
        astray = history.terms.free and (turn == 1 if dotted else turn not in (1, history.mover(0)))
        if not self.last and history.terms.setup and not astray:
            return True  # The numbering may go on from an earlier game.
        # Chess programs count White first, even where Black begins.
        if dotted and turn == 1 and history.terms.view.seat_name(turn) != "Black":
            return False
        expected = {
            "rounds": 0 if astray else self.last + 1,
            "turns": len(history.turn_starts()),
            "moves": len(history.steps),
        }
        self.schemes = {scheme for scheme in self.schemes if expected[scheme] == number}
        return bool(self.schemes)
