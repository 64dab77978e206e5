"""Diagrams, snippets and printouts."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from lostgames._worker.messages.actions import About
from lostgames._worker.messages.advice import Pointers
from lostgames._worker.messages.frame import Card


class Marking(About):
    marks: str
    arrows: str


class Annotations(Pointers):
    alt: str


class Diagram(About):
    at: int | None
    caption: NotRequired[str]
    marks: NotRequired[str]
    arrows: NotRequired[str]


class Posting(Diagram):
    site: str


class Picture(TypedDict):
    svg: str
    alt: str
    name: str
    markdown: str
    bbcode: str


class Embedding(Diagram):
    site: str
    mode: str
    computer: bool
    """Whether the reader takes the seat to move, and the computer all the others."""
    turns: NotRequired[str]
    """What a puzzle has for `x-puzzle`."""
    inline: NotRequired[bool]
    """Whether the element holds an SVG, for readers without JavaScript."""


class Snippets(TypedDict):
    script: str
    block: str
    element: str
    iframe: str
    svg: str
    words: str
    """What a puzzle says before the first try."""


class Printed(TypedDict):
    svg: str
    mm: float


class PrintedPiece(Printed):
    name: str
    count: int


class Slip(TypedDict):
    """One kind of secret sheet."""

    headings: Sequence[str]
    lines: list[str]


class Tally(TypedDict):
    """A table to keep in pencil, with what it holds so far."""

    title: str
    headings: Sequence[str]
    rows: list[list[str]]
    """Each begins with its own heading."""


class PrintedPosition(TypedDict):
    title: str
    svg: str


class Printout(TypedDict):
    card: Card
    credits: str
    board: Printed
    pieces: list[PrintedPiece]
    slips: list[Slip]
    tallies: list[Tally]
    positions: list[PrintedPosition]
    examples: list[PrintedPosition]
    """For a board other than the usual one, in place of the rules' own diagrams."""
    options: list[str]
    """A sentence or two for each, in players' words."""
    spellings: dict[str, str]
    """Players' words for each `key=value` that the rules may mention."""
    caveat: str


class Sharing(About):
    site: str
    level: int
    daily: str


class Challenge(TypedDict):
    label: str
    text: str


class Links(TypedDict):
    challenge: Challenge | None
    """Only from a game against the computer."""
    all: str
    here: str
    """The same, opening at the position that is shown."""
    bare: str
    """Without notes."""
    position: str
    """With no moves; "" if a set-up cannot give the position."""
