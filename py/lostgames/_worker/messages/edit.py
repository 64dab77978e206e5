"""The editors. Each request carries the draft as a link, and gets back the next."""

from typing import TypedDict

from lostgames._show.scene import Scene
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.frame import Choice, Introduction
from lostgames.kit import Shape


class Tool(TypedDict):
    name: str
    label: str
    picture: list[Shape]
    help: str


class Draft(Introduction):
    """The work in an editor, after one change."""

    link: str
    scene: Scene
    news: str
    warning: str
    tools: list[Tool]


class Field(TypedDict):
    label: str
    value: str
    choices: list[Choice]


class Exits(TypedDict):
    person: str
    computer: str


class PositionDraft(Draft):
    problem: str
    exits: Exits | None
    board: str | None
    """The link of its board, if that can be redrawn."""
    fields: list[Field]


class AtPlace(About):
    place: str


class Putting(AtPlace):
    piece: str


class Values(About):
    values: list[str]
    """One for each of the draft's fields."""


class Version(TypedDict):
    name: str
    problem: str
    exits: Exits | None


class BoardDraft(Draft):
    summary: str
    held: str | None
    """A square of the region that is being drawn a square at a time."""
    size: tuple[int, int]
    largest: int
    versions: list[Version]
    version: int
    """Which of them is chosen."""


class VersionChoice(About):
    version: int


class Size(About):
    width: int
    height: int


class Stroke(About):
    tool: str
    squares: list[str]
    held: str | None
