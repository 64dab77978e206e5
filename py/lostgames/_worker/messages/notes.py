"""A game's notes and side lines, and the changes that can be made to them."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from lostgames._worker.messages.advice import ReviewedTurn


class Bookmark(TypedDict):
    """A position in a game, as `game.actions.show` takes it."""

    at: int
    line: Sequence[str]


class Entry(TypedDict):
    """One turn in the list of moves."""

    seat: int
    number: str
    """Such as "3.", or "3…" for a later turn of the round."""
    text: str
    mark: str
    comment: str
    drawn: bool
    """Whether its note has rings, arrows or letters."""
    bookmark: Bookmark
    current: bool
    sideLines: "list[list[Entry]]"
    """What might have been played instead."""


class NoteParts(TypedDict, total=False):
    comment: str
    mark: str
    rings: str
    arrows: str
    letters: str


class Commentary(TypedDict):
    opening: str
    """The comment before the first move."""
    entries: list[Entry]
    sequels: list[list[Entry]]
    """Side lines that go on from where the main line stops."""
    note: NoteParts
    """Of the position that is shown. Its drawings are in the scene."""
    drawings: str
    """The same in words."""
    previous: Bookmark | None
    next: Bookmark | None
    """One turn away, along the line that is shown."""
    branches: list[Entry]
    """The first turns of the side lines that leave from here."""
    fork: Bookmark | None
    """On a side line, where it left the game."""
    line: Sequence[str]
    """The moves shown since then."""
    noted: bool
    """Whether the game has any notes."""
    lost: str
    """Why the link's notes are missing."""


class Writing(TypedDict):
    note: NoteParts
    """The parts to change."""
    path: NotRequired[Sequence[str]]
    """The moves after which the note stands, if not those that are shown."""


class Subject(TypedDict):
    path: Sequence[str]
    heading: str
    note: NoteParts
    problem: str
    """Why no note can stand here."""


class Drawing(TypedDict):
    kind: Literal["rings", "arrows", "letters"]
    places: list[str]


class Findings(TypedDict):
    turns: list[ReviewedTurn]
