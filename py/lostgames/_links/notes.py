"""A game's notes as the value of one key of its link. docs/links.md has the format."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import deque
from typing import Any, NamedTuple

from lostgames._errors import Error, MoveError, NoteError
from lostgames._play import lines
from lostgames._play.history import History, shared
from lostgames._play.notes import BLANK, Moves, Note, Notes, checked
from lostgames._words import quoted

LONGEST = 20_000
"""Characters of the key, which leaves a link room for the longest game."""
_LONGEST_UNPACKED = 200_000
_VERSION = "1"
_PACKED = re.compile(r"([0-9a-z]{1,4})\.([0-9a-f]{8})\.([\w-]*)", re.ASCII)
_DAMAGED = "They were cut short or changed on their way."


class _Accepted(NamedTuple):
    """Notes that have been checked against one game, with all that the check worked out."""

    game: object
    notes: Notes
    commentary: lines.Commentary
    packed: str


_recent: deque[_Accepted] = deque(maxlen=4)
"""Every request of the page brings the notes again, and to check them replays every side line."""


def accepted(history: History, notes: Notes) -> Notes:
    """The notes in their one spelling. They are refused unless this game's link can hold them."""
    told = lines.commentary(history, notes)
    every = [told.turns, *told.sequels]
    ends = {line[-1].path for line in (*told.sequels, *lines.every_side_line(every))}
    steps = {(): history.steps[0]} | {turn.path: turn.end for turn in lines.ranked(every)}
    kept = {}
    for path, step in steps.items():
        note = checked(notes[path], history.terms, step) if path in notes else BLANK
        if any(note) or path in ends:
            kept[path] = note
    value = _packed(history, kept)
    if any(note != kept.get(path, BLANK) for path, note in notes.items()):
        told = lines.commentary(history, kept)
    _recent.append(_Accepted(_game(history), kept, told, value))
    return kept


def commentary(history: History, notes: Notes) -> lines.Commentary:
    """Of notes that have been accepted."""
    known = [each.commentary for each in _known(history) if each.notes is notes]
    return known[0] if known else lines.commentary(history, notes)


def packed(history: History, notes: Notes) -> str:
    """Empty for a game without notes."""
    known = [each.packed for each in _known(history) if each.notes is notes]
    return known[0] if known else _packed(history, notes)


def _known(history: History) -> list[_Accepted]:
    game = _game(history)
    return [each for each in _recent.copy() if each.game == game]


def _game(history: History) -> object:
    return history.terms.game, history.terms.pairs, history.moves


def _packed(history: History, notes: Notes) -> str:
    if not notes:
        return ""
    main = history.moves
    rows: list[list[Any]] = []
    previous: Moves = ()
    for path, note in notes.items():
        # Moves are told from the main line or, by a negative count, from the note before.
        on_main, on_previous = shared(main, path), shared(previous, path)
        count = -on_previous if on_previous > on_main else on_main
        rows.append([count, ".".join(path[abs(count) :]), *note])
        while rows[-1][-1] == "":
            rows[-1].pop()
        previous = path
    text = json.dumps(rows, ensure_ascii=False, separators=(",", ":")).encode()
    data = urlsafe_b64encode(zlib.compress(text, 9, wbits=-15)).decode().rstrip("=")
    value = f"{_VERSION}.{_check(history, rows, text)}.{data}"
    if len(value) > LONGEST or len(text) > _LONGEST_UNPACKED:
        raise NoteError(f"The notes are too long: a link has {LONGEST:,} characters for them.")
    return value


def unpacked(history: History, value: str) -> Notes:
    if len(value) > LONGEST:
        raise NoteError(f"They have {len(value):,} characters; the limit is {LONGEST:,}.")
    if not (found := _PACKED.fullmatch(value)):
        raise NoteError(_DAMAGED)
    version, check, data = found.groups()
    if known := [each.notes for each in _known(history) if each.packed == value]:
        return known[-1]
    if version != _VERSION:
        raise NoteError(f"They are in format version {quoted(version)}; this release reads 1.")
    try:
        inflater = zlib.decompressobj(wbits=-15)
        text = inflater.decompress(urlsafe_b64decode(data + "=="), _LONGEST_UNPACKED)
        rows = json.loads(text)
        if check != _check(history, rows, text):
            raise NoteError("They fail their check: they, or the moves, were changed.")
        return accepted(history, _notes(history, rows))
    except MoveError as error:
        raise NoteError(f"A side line is not legal: {error}") from None
    except Error:
        raise
    except (zlib.error, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise NoteError(_DAMAGED) from None


def _notes(history: History, rows: list[list[Any]]) -> Notes:
    main = tuple(history.moves)
    if len(rows) > len(main) + 1 + lines.MOST_SIDE_MOVES:
        raise NoteError(_DAMAGED)
    notes = {}
    path: Moves = ()
    for count, *fields in rows:
        onward, *said = fields or [""]
        path = (main[:count] if count >= 0 else path[:-count]) + _moves(onward)
        if len(path) > len(main) + lines.MOST_SIDE_MOVES:
            raise NoteError(_DAMAGED)
        notes[path] = Note(*said)
    return notes


def _check(history: History, rows: list[list[Any]], text: bytes) -> str:
    """It covers the moves that the notes speak of, so that more may be added but none changed."""
    spoken_of = history.moves[: max(0, *(row[0] for row in rows))]
    game = "&".join([*map("=".join, sorted(history.terms.pairs.items())), *spoken_of])
    return f"{zlib.crc32(text, zlib.crc32(game.encode())):08x}"


def _moves(text: str) -> Moves:
    return tuple(text.split(".")) if text else ()
