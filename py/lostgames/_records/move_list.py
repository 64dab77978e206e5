"""Moves as people write them down, read against the legal moves so that no game needs a parser."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from lostgames._errors import MoveError, RecordError
from lostgames._play.history import DECLARATIONS, History
from lostgames._records import plain
from lostgames._words import quoted

_COMMENT = re.compile(r"\{[^{}]*\}|\([^()]*\)")
_NESTING = 8
_RESULT = re.compile(
    r"""(?ix) (?<![^\s,;]) (?: result:? \s )?
    (?: 1\s?[-:]\s?0 | 0\s?[-:]\s?1 | 1/2\s?[-:]\s?1/2 | (?:player\s[0-9]|[a-z]+)\swins )
    [\s.,;!]* \Z"""
)
_WORD = re.compile(
    r"""(?ix) (?P<number> [\[#]? [0-9]{1,4} (?![0-9a-z]) [-\]):]? ) | [^\s,;.|/"']+"""
)
_NUMBER_ONE = re.compile(r"(?m)^\s?1\s?[.)](?![0-9])")
_MOST_TITLES = 200
_MARKS = "+#!?*"
_JOINT = "[-x:]{0,2}"
_TWO_PLACES = re.compile(rf"\b[a-z][0-9]+{_JOINT}[a-z][0-9]")
_MISTYPED = re.compile(r"(?=.*[0-9])(?=.*[a-z])[a-z0-9]{1,3}([-:]?[a-z0-9]{1,3})?(?<!\w{5})")
_MOVE_LIKE = re.compile(r"[a-z][0-9].*|.*[-x:][a-z][0-9]+|[0-9]+")
_SYNONYMS = {"resigns": "resign", "resigned": "resign", "passes": "pass"}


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


def read(history: History, text: str, *, first_line: int = 1, titled: bool = False) -> None:
    """Play every move of the text. If it may be `titled`, lines before the moves are skipped."""
    lines = _lines(text, first_line)
    if titled:
        lines = _after_titles(lines, history, numbered=bool(_NUMBER_ONE.search(text)))
    numbering = _Numbering(history)
    for line_number, line in lines:
        for word in _words(line, history):
            if isinstance(word, int):
                numbering.check(word, line_number)
            else:
                numbered = f"numbered {numbering.last}, " if numbering.last else ""
                play(history, word, f" ({numbered}on line {line_number})")


def _lines(text: str, first: int) -> Iterator[tuple[int, str]]:
    """The lines that hold anything, by number, with no comments and no spaces inside a move."""
    text = plain.simplified(text)
    for _ in range(_NESTING):
        text = _COMMENT.sub(lambda comment: " " + "\n" * comment[0].count("\n"), text)
    # Mail may break a line at a move's dash.
    text = re.sub(r"(?i)(?<=[a-z][0-9])-\n([a-z]+[0-9]*)", "-\\1\n", text)
    for number, line in enumerate(_RESULT.sub("", text).split("\n"), first):
        if not line:
            continue
        line = re.sub(r"(?i)^moves\b:?", "", " ".join(line.split()).replace("->", "-"))
        yield (
            number,
            re.sub(r"(?i)(?<=\w)(?: ?- ?| [x:] |(?<=[a-z][0-9])[x:] )(?=[a-z])", "-", line),
        )


def _after_titles(
    lines: Iterator[tuple[int, str]], history: History, *, numbered: bool
) -> Iterator[tuple[int, str]]:
    for count, line in enumerate(lines):
        if not _is_title(line[1].lower(), history, numbered=numbered):
            return chain([line], lines)
        if count == _MOST_TITLES:
            raise RecordError(f"The text has no moves in its first {_MOST_TITLES} lines.")
    return lines


def _is_title(line: str, history: History, *, numbered: bool) -> bool:
    """Anything that might be a move, even a bad one, is not a title."""
    if _NUMBER_ONE.match(line) or _TWO_PLACES.search(line):
        return False
    words = [word[0].rstrip(_MARKS) for word in _WORD.finditer(line)]
    if all(word.isdigit() or word.endswith("-") for word in words):
        return True
    moves = {*history.legal, *DECLARATIONS}
    return not (
        all(word in moves or _MOVE_LIKE.fullmatch(word) for word in words)
        or any(word in moves and not word.isalpha() for word in words)
        or _first_move(words[0], history)
        # Only a "1." further on can show that "B2 final" is no bad move.
        or (not numbered and re.fullmatch("[a-z][0-9]{1,2}", words[0]))
        or (not numbered and _MISTYPED.fullmatch(line.strip()))
    )


def _words(line: str, history: History) -> Iterator[int | str]:
    """Move numbers and moves. Each is looked at only when those before it have been played."""
    begun = ""
    for found in _WORD.finditer(line):
        word = found[0]
        if begun:
            yield f"{begun}-{word}"
            begun = ""
        elif found["number"]:
            yield int(word.strip("[#-]):"))
        elif any(move.startswith(f"{word.lower()}-") for move in history.legal):
            begun = word
        elif word.strip(_MARKS + "-") and not _names_the_mover(word, history):
            yield word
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
    word = written.lower().rstrip(_MARKS)
    word = _SYNONYMS.get(word, word)
    seat = history.now.state[0]
    while True:
        found = _first_move(word, history) if history.now.state[0] == seat else None
        move, rest = found or (re.sub(rf"(?<=[a-z][0-9]){_JOINT}(?=[a-z]+[0-9]*\b)", "-", word), "")
        named = f"Move {len(history.steps)}{where}"
        if history.now.state[0] != seat:
            raise RecordError(f"{named}: {quoted(written)} goes on after the turn has ended.")
        try:
            history.play(move)
        except MoveError as error:
            spelling = "" if move == written else f", written {quoted(written)}"
            raise type(error)(f"{named}{spelling}: {error}") from None
        if not rest:
            return
        onward = rest.lstrip("-:")
        word = onward if onward in history.legal else move.rpartition("-")[2] + rest


def _first_move(word: str, history: History) -> tuple[str, str] | None:
    """The legal move that the word begins with, however its picks are joined, and what is left."""
    if word in history.legal:
        return word, ""
    for move in history.legal:
        picks = move.split("-")
        if len(picks) > 1 and word.startswith(picks[0]):
            pattern = _JOINT.join(picks) + rf"(?=$|{_JOINT}[a-z][0-9]|-[a-z])"
            if found := re.match(pattern, word):
                return move, word[found.end() :]
    return None
