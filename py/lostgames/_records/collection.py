"""Finds the records in a text. Each runs from its start to that of the next."""

import re
from contextlib import suppress
from typing import NamedTuple

from lostgames._errors import OptionError, RecordError
from lostgames._records import fen, pgn, sgf, text_record
from lostgames._records.record import Record
from lostgames._records.tokens import COMMENT, LIKE_A_MOVE

MOST_GAMES = 5_000
READERS = {"text": text_record, "sgf": sgf, "pgn": pgn, "fen": fen}
"""Each has a pattern for its `START`, finds its `head_end` from there, and can `read` a record."""
_STARTS = "|".join([COMMENT, *(f"(?P<{name}>{each.START})" for name, each in READERS.items())])
"""A start within a comment is none."""
_NEXT = re.compile(rf"{_STARTS}|(?P<paragraph>\n\n(?=[^\W\d]))")
_NEXT_IN_PGN = re.compile(f"{_NEXT.pattern}|{pgn.LINE_COMMENT}")


class _Head(NamedTuple):
    format: str
    start: int
    end: int
    typed: bool
    """Whether it begins at "Game:"."""


def preamble(text: str) -> str:
    """All that stands before the first record."""
    starts = (found.start() for found in re.finditer(_STARTS, text) if found.lastgroup)
    return text[: next(starts, None)]


def split(text: str, *, may_be_a_list: bool) -> list[Record]:
    """A text with no start in it is a bare list of moves."""
    heads: list[_Head] = []
    begins, at, paragraph = [0], 0, 0
    while found := (_NEXT_IN_PGN if heads and heads[-1].format == "pgn" else _NEXT).search(
        text, at
    ):
        name, (start, at) = found.lastgroup or "", found.span()
        paragraph = at if name == "paragraph" else paragraph
        typed = text_record.GAME_LINE.match(text, start)
        # "Game: the second" is a title, if the moves can be read without it.
        if name not in READERS or (typed and may_be_a_list and not _is_game(typed[1])):
            continue
        head = _Head(name, start, at := READERS[name].head_end(text, start), bool(typed))
        if heads and _is_title(text, heads[-1], head):
            heads.pop()
        elif heads:
            # A last paragraph of words that runs into the next record is that one's title.
            title = paragraph > heads[-1].end and not LIKE_A_MOVE.search(text, paragraph, start)
            begins.append(paragraph if title else start)
        heads.append(head)
        check_count(len(heads))

    records, line = [], 1
    for (name, start, at, _), begin, end in zip(heads, begins, [*begins[1:], None], strict=False):
        records.append(Record(name, text[begin:start], text[start:at], text[at:end], line))
        line += text.count("\n", begin, end)
    return records or [Record("text", "", "", text, 1)]


def check_count(games: int) -> None:
    if games > MOST_GAMES:
        raise RecordError(f"The text holds more than {MOST_GAMES:,} games.")


def _is_game(name: str) -> bool:
    with suppress(OptionError):
        return bool(text_record.game_called(name))
    return False


def _is_title(text: str, head: _Head, following: _Head) -> bool:
    """As typed headings or tags are, if a record of another kind follows them directly."""
    alike = (head.format, head.typed) == (following.format, following.typed)
    between = text[head.end : following.start]
    empty = "*" not in between and not LIKE_A_MOVE.search(between)
    return (head.typed or head.format == "pgn") and not alike and empty
