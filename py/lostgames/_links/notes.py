"""A game's notes as the value of one key of its link. docs/links.md has the format."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import deque
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from lostgames._errors import Error, MoveError, NoteError
from lostgames._play import lines
from lostgames._play.history import History, shared
from lostgames._play.notes import BLANK, Moves, Note, Notes, checked
from lostgames._words import quoted

LONGEST = 20_000
"""Characters of the key, which leaves a link room for the longest game."""
_LONGEST_UNPACKED = 200_000
_SURE_TO_FIT = LONGEST * 3 // 4 - 100
"""So many bytes fit in base 64 even if deflating gains nothing."""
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


class Notebook:
    """A game's notes while they are written, one by one. After a refusal it is spoilt."""

    def __init__(self, history: History, notes: Notes) -> None:
        self.tree = lines.Tree(history)
        self._entries: dict[tuple[int, Moves], tuple[lines.Position, Note]] = {}
        self._most_bytes = 0
        """No less than the notes come to before they are deflated."""
        for path, note in notes.items():
            self._put(path, note)

    def write(self, path: Moves, note: Note) -> Note:
        """Gives the note in its one spelling."""
        note = self._put(path, note)
        if self._most_bytes > _SURE_TO_FIT:
            self.packed()
        return note

    def _put(self, path: Moves, note: Note) -> Note:
        at = self.tree.add(path)
        if note != BLANK:
            note = checked(note, self.tree.history.terms, at.node.step)
        self._entries[at.fork, at.aside] = at, note
        self._most_bytes += len(_json([-len(path), ".".join(at.aside), *note])) + 2
        return note

    def _in_order(self) -> list[tuple[lines.Position, Note]]:
        """A blank note is kept only to hold the end of a side line."""
        entries = self._entries.values()
        kept = [
            (at, note) for at, note in entries if any(note) or (at.aside and not at.node.onward)
        ]
        return sorted(kept, key=lambda entry: entry[0][:3])

    def notes(self) -> Notes:
        main = tuple(self.tree.history.moves)
        return {main[: at.fork] + at.aside: note for at, note in self._in_order()}

    def packed(self) -> str:
        rows = ((at.fork, at.aside, note) for at, note in self._in_order())
        return _packed(self.tree.history, rows)


def accepted(history: History, notes: Notes) -> Notes:
    """The notes in their one spelling. They are refused unless this game's link can hold them."""
    book = Notebook(history, notes)
    value, kept = book.packed(), book.notes()
    _recent.append(_Accepted(_game(history), kept, book.tree.commentary(kept), value))
    return kept


def commentary(history: History, notes: Notes) -> lines.Commentary:
    """Of notes that have been accepted."""
    known = [each.commentary for each in _known(history) if each.notes is notes]
    return known[0] if known else lines.commentary(history, notes)


def packed(history: History, notes: Notes) -> str:
    """Empty for a game without notes."""
    known = [each.packed for each in _known(history) if each.notes is notes]
    if known:
        return known[0]
    main = history.moves
    forks = ((shared(main, path), path, note) for path, note in notes.items())
    return _packed(history, ((fork, path[fork:], note) for fork, path, note in forks))


def _known(history: History) -> list[_Accepted]:
    game = _game(history)
    return [each for each in _recent.copy() if each.game == game]


def _game(history: History) -> object:
    return history.terms.game, history.terms.pairs, history.moves


def _packed(history: History, notes: Iterable[tuple[int, Moves, Note]]) -> str:
    """Each note is given by so many moves of the main line, and then by any others."""
    rows: list[list[Any]] = []
    previous: tuple[int, Moves] = 0, ()
    for fork, aside, note in notes:
        # Moves are told from the main line or, by a negative count, from the note before.
        told = shared(previous[1], aside) if previous[0] == fork else 0
        rows.append([-fork - told if told else fork, ".".join(aside[told:]), *note])
        while rows[-1][-1] == "":
            rows[-1].pop()
        previous = fork, aside
    if not rows:
        return ""
    text = _json(rows)
    data = urlsafe_b64encode(zlib.compress(text, 9, wbits=-15)).decode().rstrip("=")
    value = f"{_VERSION}.{_check(history.terms.pairs, history, rows, text)}.{data}"
    if len(value) > LONGEST or len(text) > _LONGEST_UNPACKED:
        raise NoteError(f"The notes are too long: a link has {LONGEST:,} characters for them.")
    return value


def unpacked(history: History, value: str, stated: Collection[str] = ()) -> Notes:
    """`stated` has the link's own terms: it may be older than one of its game's options."""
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
        terms = history.terms.pairs
        then = {key: terms[key] for key in terms if key == "game" or key in stated}
        if check not in (_check(each, history, rows, text) for each in (terms, then)):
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


def _check(terms: dict[str, str], history: History, rows: list[list[Any]], text: bytes) -> str:
    """It covers the moves that the notes speak of, so that more may be added but none changed."""
    spoken_of = history.moves[: max(0, *(row[0] for row in rows))]
    game = "&".join([*map("=".join, sorted(terms.items())), *spoken_of])
    return f"{zlib.crc32(text, zlib.crc32(game.encode())):08x}"


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _moves(text: str) -> Moves:
    return tuple(text.split(".")) if text else ()
