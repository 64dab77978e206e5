"""What can be said about one position: a comment, a mark, and drawings on the board."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from lostgames._errors import NoteError
from lostgames._play.history import Step
from lostgames._play.terms import Terms
from lostgames._words import listed, quoted

MARKS = ("!", "?", "!!", "??", "!?", "?!")
MOST_DRAWINGS = 256


class Note(NamedTuple):
    """What is said after one turn, or before the first."""

    comment: str = ""
    """Plain text. A new line begins a paragraph."""
    mark: str = ""
    """Of the turn just played: !, ?, !!, ??, !? or ?!."""
    rings: str = ""
    """Places, such as "c3 d4"."""
    arrows: str = ""
    """Such as "c3-e5 b2-d4-f6"."""
    letters: str = ""
    """Such as "c3:A d4:B"."""


BLANK = Note()
Moves = tuple[str, ...]
Notes = Mapping[Moves, Note]
"""Each note under the moves that lead to it, which therefore holds whatever the main line is.

Moves that leave the main line are a side line, and keep it in being even if their note is blank.
Side lines stand in the order in which they were added. A mapping is never changed once made.
"""


def checked(note: Note, terms: Terms, step: Step) -> Note:
    """The note in its one spelling. It is refused if it does not fit the game after this step."""
    if strays := [name for name, value in note._asdict().items() if not isinstance(value, str)]:
        raise NoteError(f"A note's {listed(strays)} must be text.")
    mark = note.mark.strip()
    if mark and mark not in MARKS:
        raise NoteError(f"A mark is {listed(MARKS, 'or')}, not {quoted(mark)}.")
    if mark and not step.move:
        raise NoteError("A mark belongs to a move, so none can stand before the first.")
    tidy = Note(_comment(note.comment), mark, *drawings(note.rings, note.arrows, note.letters))
    if drawn_on := places_of(tidy):
        places = {place.name for place in terms.view.places(step.state)}
        if absent := [place for place in drawn_on if place not in places]:
            raise NoteError(f"{quoted(absent[0])} cannot be marked: it is not on this board.")
    return tidy


def drawings(rings: str, arrows: str, letters: str) -> tuple[str, str, str]:
    """Each kind in its one spelling, whatever the board."""
    for arrow in (arrow_list := _items(arrows.lower())):
        stops = arrow.split("-")
        if len(stops) < 2 or not all(stops) or any(a == b for a, b in pairwise(stops)):
            raise NoteError(f"{quoted(arrow)} is not an arrow: give two places, like a1-c3.")
    by_place = {}
    for item in _items(letters):
        place, _, letter = item.partition(":")
        if not (place and letter.isalnum() and len(letter) <= 2 + letter.isdigit()):
            raise NoteError(f"{quoted(item)} is not a letter on a place: write it like c3:A.")
        by_place[place.lower()] = letter
    lettered = (f"{place}:{letter}" for place, letter in by_place.items())
    return " ".join(_items(rings.lower())), " ".join(arrow_list), " ".join(lettered)


def joined(parts: Iterable[Note]) -> Note:
    """Several notes as one, field by field."""
    return Note(*(" ".join(filter(None, field)) for field in zip(BLANK, *parts, strict=True)))


def places_of(note: Note) -> list[str]:
    """Every place that a checked note draws on."""
    lettered = (item.partition(":")[0] for item in note.letters.split())
    return [*note.rings.split(), *note.arrows.replace("-", " ").split(), *lettered]


def _items(text: str) -> list[str]:
    items = list(dict.fromkeys(re.findall(r"[^\s,.]+", text)))
    if len(items) > MOST_DRAWINGS or text.count("-") > MOST_DRAWINGS:
        raise NoteError(f"A position can have at most {MOST_DRAWINGS} drawings of each kind.")
    return items


def _comment(text: str) -> str:
    """Without the invisible characters that could reorder the text around it."""
    shown = "".join(c for c in text if c.isprintable() or c.isspace() or c in "\u200c\u200d")
    return "\n".join(filter(None, (" ".join(line.split()) for line in shown.splitlines())))
