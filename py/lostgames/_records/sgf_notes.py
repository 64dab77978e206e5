"""A note as the properties of an SGF's node.

An arrow there has two ends and no bend, so our private LGA keeps those that have more stops.
"""

import re
from itertools import pairwise, product

from lostgames._errors import NoteError, RecordError
from lostgames._play.notes import Note, drawings
from lostgames._records import notation
from lostgames._records.sgf_tree import Node
from lostgames._words import quoted
from lostgames.kit.grid import square_at, square_name

_MARKS = {
    "!": ("TE", "1"),
    "!!": ("TE", "2"),
    "?": ("BM", "1"),
    "??": ("BM", "2"),
    "!?": ("IT", ""),
    "?!": ("DO", ""),
}
_VERDICTS = {
    "GB": "Good for Black.",
    "GW": "Good for White.",
    "DM": "An even position.",
    "UC": "An unclear position.",
    "HO": "A key position.",
}
_WORDS = ("GC", "N", "C")
_RINGS = ("CR", "MA", "SQ", "TR", "SL")
_ARROWS = ("AR", "LN")
PROPERTIES = {*_WORDS, *_VERDICTS, *_RINGS, *_ARROWS, "V", "LB", "LGA"}
PROPERTIES |= {name for name, _ in _MARKS.values()}


def write(note: Note) -> Node:
    node = {_MARKS[note.mark][0]: [_MARKS[note.mark][1]]} if note.mark else {}
    arrows = note.arrows.split()
    return node | {
        "C": [note.comment] if note.comment else [],
        "CR": note.rings.split(),
        "AR": _legs(arrows),
        "LGA": arrows if any(arrow.count("-") > 1 for arrow in arrows) else [],
        "LB": note.letters.split(),
    }


def read(node: Node, *, turned: bool) -> list[Note]:
    """The parts of its note. A drawing that cannot be one of ours is kept as words."""
    if PROPERTIES.isdisjoint(node):
        return []
    words = [value for name in _WORDS for value in node.get(name, ())]
    words += [verdict for name, verdict in _VERDICTS.items() if name in node]
    words += [f"Value for Black: {value}" for value in node.get("V", ())]
    parts = [Note("\n".join(words))]
    for mark, (name, degree) in _MARKS.items():
        if node.get(name) and (not degree or (node[name][0].strip() == "2") == (degree == "2")):
            parts.append(Note(mark=mark))

    # Another program may have changed the arrows, and left ours as it found it.
    if "LGA" in node and _legs(node["LGA"]) == node.get("AR"):
        node = node | {"AR": node["LGA"]}
    for name in (*_RINGS, *_ARROWS, "LB"):
        for value in filter(None, map(str.strip, dict.fromkeys(node.get(name, ())))):
            try:
                parts.append(_drawing(name, value, turned=turned))
            except (NoteError, RecordError):
                parts.append(Note(f"{name}[{value}]"))
    return parts


def squares(name: str, value: str) -> list[str]:
    """A value of a property: one square, or a rectangle given by two corners, b1:g1."""
    if not re.fullmatch("[a-h][1-8](:[a-h][1-8])?", value):
        raise RecordError(f"The SGF's {name} has {quoted(value)}, which is not a square.")
    axes = zip(*map(square_at, value.split(":")), strict=True)
    return [square_name(*cell) for cell in product(*(range(min(a), max(a) + 1) for a in axes))]


def _legs(arrows: list[str]) -> list[str]:
    legs = (":".join(leg) for arrow in arrows for leg in pairwise(arrow.split("-")))
    return list(dict.fromkeys(legs))


def _drawing(name: str, value: str, *, turned: bool) -> Note:
    place, _, letter = value.partition(":")
    places = (place if name == "LB" else value).lower()
    places = notation.mirrored(places) if turned else places
    if name in _RINGS:
        return Note(rings=" ".join(squares(name, places)))
    stops = [squares(name, stop)[0] for stop in re.split("[-:]", places)]
    if name in _ARROWS:
        return Note("", "", *drawings("", "-".join(stops), ""))
    if not letter.isalnum():
        raise NoteError(letter)
    return Note("", "", *drawings("", "", f"{stops[0]}:{letter}"))
