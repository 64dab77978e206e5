"""A note's words and drawings, as they stand between braces."""

import re
from collections.abc import Container

from lostgames._errors import NoteError
from lostgames._play.notes import Note, drawings, joined, places_of

_KINDS = r"%?(?i:rings?|arrows?|letters?)|%csl|%cal|%clk"
_CODES = "7B|7D|FF5B|FF5D|5B|3E"
"""Braces of either width, a square bracket, and the mark of quoted mail."""
_SPECIAL = re.compile(rf"[{{}}\uff5b\uff5d]|\[(?=(?:{_KINDS})\s|%(?:{_CODES})\])")
_DRAWING = re.compile(rf"\[({_KINDS})\s([^\[\]]*+)\]")
_CODE = re.compile(rf"\[%({_CODES})\]")
_COLOURED = re.compile(r"[A-Z]([a-z][0-9]{1,2})([a-z][0-9]{1,2})?")
"""PGN's Ga1 and Ra1c3. A drawing here has no colour."""


def write(note: Note) -> str:
    """With its braces, and an empty line between paragraphs. Nothing if there is only a mark."""
    words = _SPECIAL.sub(lambda special: coded(special[0]), note.comment).replace("\n", "\n\n")
    drawn = (f"[{kind} {getattr(note, kind)}]" for kind in Note._fields[2:] if getattr(note, kind))
    inside = " ".join(filter(None, [words, *drawn]))
    return inside and f"{{{inside}}}"


def coded(character: str) -> str:
    """Not with a backslash, which is an ordinary character in PGN and in older records."""
    return f"[%{ord(character):X}]"


def read(text: str, places: Container[str]) -> Note:
    """What looks like a drawing, but is none on this board, stays among the words."""
    drawn: list[Note] = []

    def taken(found: re.Match[str]) -> str:
        if found[1] == "%clk":
            # A site stamps every move with one. It is nobody's note, and games here have no clock.
            return "" if re.fullmatch("[0-9:. ]+", found[2]) else found[0]
        try:
            note = _drawing(found[1].lower().lstrip("%"), found[2])
        except NoteError:
            return found[0]
        # PGN's writers leave an empty list behind, but "[rings ]" could be anything.
        empty = not any(note) and not found[1].startswith("%")
        if empty or not all(place in places for place in places_of(note)):
            return found[0]
        drawn.append(note)
        return ""

    words = _CODE.sub(lambda code: chr(int(code[1], 16)), _DRAWING.sub(taken, text))
    return joined(drawn)._replace(comment=unwrapped(words))


def unwrapped(text: str) -> str:
    """Mail and editors break lines where they like, so only an empty one begins a paragraph."""
    paragraphs = (" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text))
    return "\n".join(filter(None, paragraphs))


def _drawing(kind: str, items: str) -> Note:
    if kind in ("csl", "cal"):
        items = _COLOURED.sub(lambda item: "-".join(filter(None, item.groups())), items)
    kinds = (("ring", "csl"), ("arrow", "cal"), ("letter",))
    return Note("", "", *drawings(*(items * (kind.rstrip("s") in each) for each in kinds)))
