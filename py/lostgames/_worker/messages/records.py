"""Records on their way into and out of the page."""

from typing import NotRequired, TypedDict


class Given(TypedDict):
    """One or the other."""

    text: NotRequired[str]
    file: NotRequired[str]
    """A file's bytes in Base64, since only they can tell their encoding."""


class Source(Given):
    game: str
    """For a bare list of moves; or ""."""


class Read(TypedDict):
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
