"""Cuts a list of moves into tokens, in one pass and knowing no game. Nothing written is lost."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from lostgames._errors import RecordError
from lostgames._records import plain

MARKS = "+#!?*"
"""What may follow a move as an opinion of it."""
MOST_BRACKETS = 100_000
"""Of either kind: far more than any notes that could be kept, and quick to count."""

Kind = Literal["number", "word", "mark", "result", "address", "comment", "open", "close"]


class Token(NamedTuple):
    kind: Kind
    text: str
    """A comment's is as it was written, less its braces. Any other is simplified."""
    line: int
    at: int = 0
    """Where a bracket or a comment stands in the text, so that what it holds can be quoted."""
    source: str = ""
    """That text."""


class Bracket(NamedTuple):
    """A pair of round brackets."""

    items: "list[Token | Bracket]"
    source: str
    start: int
    end: int

    @property
    def written(self) -> str:
        return self.source[self.start : self.end]


_BRACKETS = str.maketrans("\uff08\uff09\uff5b\uff5d", "(){}")
_TOKEN = re.compile(
    r"""(?x)
      (?P<result> (?i: (?: result:?\ )?
        (?: 1\ ?[-:]\ ?0 | 0\ ?[-:]\ ?1 | 1/2\ ?[-:]\ ?1/2 | (?:player\ [0-9]|[a-z]++)\ wins )
        ) (?![^\s.,;!]) )
    | (?P<number> [\[#]? [0-9]{1,4} (?![0-9a-zA-Z]) [-\]):]? )
    | (?P<mark> (?: \$[0-9]{1,3} | [-+#!?*]++ ) (?![^\s,;.|/"']) )
    | (?P<address> https?://\S+ )
    | (?P<word> [^\s,;.|/"']+ )
    """
)


def scan(text: str, first_line: int = 1) -> Iterator[Token]:
    """Every "open" has its "close". A bracket with no partner is left as part of a word."""
    line, done = first_line, 0
    for start, end, kind in _brackets(text.translate(_BRACKETS)):
        yield from _words(text[done:start], line)
        line += text.count("\n", done, start)
        yield Token(kind, text[start + 1 : end - 1], line, start, text)
        line += text.count("\n", start, end)
        done = end
    yield from _words(text[done:], line)


def main_line(tokens: Iterable[Token]) -> Iterator[Token]:
    """Those that are neither comments nor in brackets."""
    depth = 0
    for token in tokens:
        if token.kind in ("open", "close"):
            depth += 1 if token.kind == "open" else -1
        elif not depth and token.kind != "comment":
            yield token


def nested(tokens: Iterable[Token]) -> Iterator[Token | Bracket]:
    """With each pair of brackets, and all that is in it, as one item."""
    unclosed: list[Bracket] = []
    for token in tokens:
        item: Token | Bracket = token
        if token.kind == "open":
            unclosed.append(Bracket([], token.source, token.at, token.at))
            continue
        if token.kind == "close":
            item = unclosed.pop()._replace(end=token.at + 1)
        if unclosed:
            unclosed[-1].items.append(item)
        else:
            yield item


def _brackets(text: str) -> list[tuple[int, int, Kind]]:
    """The span of each comment, and of each round bracket outside them, in order."""
    comments: list[tuple[int, int, Kind]] = []
    opened: list[int] = []
    _check_count(text.count("{") + text.count("}"))
    for brace in re.finditer("[{}]", text):
        if brace[0] == "{":
            opened.append(brace.start())
        elif opened:
            start = opened.pop()
            while comments and comments[-1][0] > start:
                comments.pop()
            comments.append((start, brace.end(), "comment"))

    spans, opened, done, count = [*comments], [], 0, 0
    for start, end, _ in [*comments, (len(text), 0, "comment")]:
        count += text.count("(", done, start) + text.count(")", done, start)
        _check_count(count)
        for bracket in re.finditer("[()]", text[done:start]):
            at = done + bracket.start()
            if bracket[0] == "(":
                opened.append(at)
            elif opened:
                partner = opened.pop()
                spans += [(partner, partner + 1, "open"), (at, at + 1, "close")]
        done = end
    return sorted(spans)


def _check_count(brackets: int) -> None:
    if brackets > MOST_BRACKETS:
        raise RecordError(f"The text has more than {MOST_BRACKETS:,} brackets.")


def _words(text: str, first_line: int) -> Iterator[Token]:
    if not text:
        return
    # Mail may break a line at a move's dash.
    text = re.sub(r"(?i)(?<=[a-z][0-9])-\n([a-z]+[0-9]*)", "-\\1\n", plain.simplified(text))
    for number, line in enumerate(text.split("\n"), first_line):
        if line:
            for found in _TOKEN.finditer(_closed_up(line)):
                kind: Kind = found.lastgroup  # type: ignore[assignment]
                yield Token(kind, found[0], number)


def _closed_up(line: str) -> str:
    """With no spaces inside a move."""
    line = re.sub(r"(?i)^moves\b:?", "", " ".join(line.split()).replace("->", "-"))
    return re.sub(r"(?i)(?<=\w)(?: ?- ?| [x:] |(?<=[a-z][0-9])[x:] )(?=[a-z])", "-", line)
