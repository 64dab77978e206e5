"""Records on their way into and out of the page."""

from typing import NotRequired, TypedDict


class Source(TypedDict):
    text: NotRequired[str]
    file: NotRequired[str]
    """In place of the text, a file's bytes in Base64, since only they can tell their encoding."""
    game: str
    """For a bare list of moves; or ""."""
    number: NotRequired[int]
    """Which of several games to open, from 1."""
    skip: NotRequired[int]
    """How many of several games have been listed already."""


class Read(TypedDict):
    count: int
    """How many games the text holds."""
    labels: list[str]
    """The next few of several games, if none was chosen. Then there is no link."""
    link: str
    damage: str
    lost_notes: str
    """Which notes the link lacks, and why."""


class Written(TypedDict):
    format: str
    text: str
    problem: str


class Records(TypedDict):
    records: list[Written]
