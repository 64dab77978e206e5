"""The grammar of a list of moves, which text records and PGN share. It knows no game."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from lostgames._errors import RecordError
from lostgames._play.lines import DEEPEST
from lostgames._play.notes import BLANK, Note
from lostgames._records import cleanup

MOST = 100_000
"""Tokens in one game: far more than could be kept, and quick to count."""
SEQUEL = "then"
"""Begins a side line that goes on from the last turn, and does not replace it."""
COMMENT = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}|\{(?:[^{}]*+\{){0,9}+[^{}]*+\}"
"""Braces in pairs may stand within one. Otherwise it ends at the first "}", as in PGN."""
LIKE_A_MOVE = re.compile(r"(?i)\b(?:[a-z]{1,4}[0-9]|[0-9][a-z]\b)(?![\w.]{0,64}@)")
"""Even a mistyped one."""

Kind = Literal["number", "word", "mark", "result", "comment", "note", "bracket"]


class Token(NamedTuple):
    kind: Kind
    text: str
    """A comment's and a bracket's is as it was written. Any other is simplified."""
    line: int = 0
    items: "Sequence[Token]" = ()
    """What a bracket holds."""
    unclosed: bool = False
    """Of a comment or a bracket that runs to the end of the text."""
    fresh: bool = False
    """Whether it begins a line as a sentence or a signature might, and no mistyped move."""
    comma: bool = False
    """Whether one follows it, which on a board without rules continues the turn."""
    seat: int = 0
    """Who makes the move, in SGF."""
    note: Note = BLANK
    """A node's, in SGF."""


_WIDE = str.maketrans("\uff08\uff09\uff5b\uff5d", "(){}")
_ASIDE = re.compile(rf"{COMMENT}|\{{|[()]|\Z")
_TOKEN = re.compile(
    r"""(?x)
      (?P<result> (?i: (?: result:?\ )?
        (?: 1\ ?[-:]\ ?0 | 0\ ?[-:]\ ?1 | 1/2\ ?[-:]\ ?1/2 | (?:player\ [0-9]|[a-z]++)\ wins )
        ) (?![^\s.,;!]) )
    | [\[#]? (?P<number> [0-9]{1,4} (?![^\W_]) (?: (?:\ ?\.){2,} )? ) [-\]):]?
    | (?P<word> (?<![\w+]) \+? [^\W_]++ (?: (?:[-:]++|[@\ufffd]) [^\W_]*+ )*+ | (?<!\S) -- (?!\S) )
    | (?P<mark> \$[0-9]{1,3} | [!?]++ | [-+=/#*]++ | [^\w\x00-\x7f\ufffd] )
    | [\s,;.:|"'_<>\[\]\x00-\x1f]++
    | (?P<other> [^\W_]++ | . )
    """
)
_NO_OPINION = re.compile(r"[+#*/]+|-+|={3,}")
"""A check, PGN's closing star, or a stroke between moves."""


def scan(text: str, line: int = 1) -> Iterator[Token]:
    """Each pair of round brackets, with all that is in it, is one token."""
    brackets: list[tuple[int, int, list[Token]]] = []
    count = done = 0
    for found in _ASIDE.finditer(text.translate(_WIDE)):
        at, end = found.span()
        if found[0] == ")" and not brackets:
            continue
        begins_line = text[done - 1 : done] in "\n"
        for token in words(text[done:at], line, begins_line=begins_line):
            count += 1
            check_count(count)
            if brackets:
                brackets[-1][2].append(token)
            else:
                yield token
        line += text.count("\n", done, at)
        count, done = count + 1, end
        check_count(count)
        if found[0] == "(":
            brackets.append((at, line, []))
            continue
        if found[0] in ("{", ""):
            if brackets:
                yield Token("bracket", text[brackets[0][0] :], brackets[0][1], unclosed=True)
            elif found[0]:
                yield Token("comment", text[end:], line, unclosed=True)
            return
        if found[0] == ")":
            start, first_line, items = brackets.pop()
            # Deeper ones are kept within the words of those around them.
            written = text[start:end] if len(brackets) <= DEEPEST else ""
            token = Token("bracket", written, first_line, items)
        else:
            token = Token("comment", text[at + 1 : end - 1], line)
            line += text.count("\n", at, end)
        if brackets:
            brackets[-1][2].append(token)
        else:
            yield token


def check_count(tokens: int) -> None:
    if tokens > MOST:
        raise RecordError(f"The game has more than {MOST:,} moves, marks and brackets.")


def comments_in(text: str) -> list[Token]:
    """Of a title. A line that is all in brackets is one too, as it would be among the moves."""
    found = re.findall(rf"{COMMENT}|(?m:^\([^{{}}\n]*\)$)", text)
    check_count(len(found))
    return [Token("comment", each if each[0] == "(" else each[1:-1]) for each in found]


def words(text: str, first_line: int = 0, *, begins_line: bool = False) -> Iterator[Token]:
    """Of text that has no comments or brackets."""
    # Mail may break a line at a move's dash.
    text = re.sub(r"(?i)(?<=[a-z][0-9])-\n([a-z]+[0-9]*)", "-\\1\n", cleanup.simplified(text))
    after_gap = False
    for number, line in enumerate(text.split("\n"), first_line):
        first = begins_line or number > first_line
        for found in _TOKEN.finditer(_closed_up(line)) if line else ():
            kind, comma = found.lastgroup, found.string.startswith((",", " ,"), found.end())
            if kind in ("word", "other"):
                mistyped = found[0].islower() and "@" not in found[0] and not after_gap
                fresh = first and not mistyped and not LIKE_A_MOVE.search(found[0])
                yield Token("word", found[0].rstrip(":"), number, fresh=fresh, comma=comma)
            elif kind and not (kind == "mark" and _NO_OPINION.fullmatch(found[0])):
                fresh = first and after_gap and not LIKE_A_MOVE.search(line)
                yield Token(kind, found[kind], number, fresh=fresh, comma=comma)  # type: ignore[arg-type]
            first = first and not kind
        after_gap = number > first_line and first


def _closed_up(line: str) -> str:
    """With no spaces inside a move."""
    line = re.sub(r"(?i)^moves\b:?", "", " ".join(line.split()).replace("->", "-"))
    return re.sub(r"(?i)(?<=\w)(?: ?- ?| [x:] |(?<=[a-z][0-9])[x:] )(?=[a-z])", "-", line)
