"""Requests about the game on the table."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict


class About(TypedDict):
    """A request names its game by giving the whole link."""

    link: str


class Playing(About):
    origin: NotRequired[Literal["played", "opened"]]
    """Whether the game has been played in this tab. A page that shows no side lines omits it."""


class Move(Playing):
    move: str


class Typed(Playing):
    text: str


class Picks(About):
    picks: list[str]


class Reason(TypedDict):
    reason: str


class Preview(TypedDict):
    taken: list[str]
    """The places that would lose pieces."""
    words: str


class Previews(TypedDict):
    moves: dict[str, Preview]
    """Only those that do more than their names say."""


class DisplayChange(TypedDict, total=False):
    at: int | None
    line: Sequence[str]
    """A side line's moves after those of `at`. With `at` alone, the main line is shown."""
    computer: Sequence[int]
    level: int
    flip: bool
    embed: str | None
    names: Sequence[str]


class Show(About):
    display: DisplayChange


class NewGame(Show):
    options: dict[str, str]


class Job(TypedDict):
    job: int
