"""My games. The page reports what it has stored, and stores what it is told to."""

from typing import Literal, TypedDict

from lostgames._worker.messages.actions import About
from lostgames._worker.messages.frame import Frame, Summary
from lostgames._worker.messages.mail import Correspondence, Kept

Cause = Literal["open", "move", "undo", "redo", "show", "note", "new"]


class Changes(TypedDict):
    write: list[Kept]
    remove: list[str]
    """Keys, to be removed only once all is written."""


class Admission(About):
    """A frame on its way to the table."""

    cause: Cause
    address: str
    """The fragment as it came, if it has just been opened; or ""."""
    warning: str
    """Why it is only the legal part of a damaged link."""
    summary: Summary
    mail: Correspondence | None
    previous: str
    """The plain link that was on the table."""
    earlier: bool
    """Whether the table was showing an earlier position."""
    entry: Kept | None
    """From the last reply, unless storing it failed."""
    kept: list[Kept]
    """Those of My games that have this game's title."""
    now: int


class Admitted(Changes):
    frame: Frame | None
    """In a game by mail, the frame as this player may act on it."""
    entry: Kept | None
    """The kept game that is on the table, unless that is by mail and so known by its id."""
    instead: str
    """The link of a kept game to offer, in place of one that is damaged or disagrees; or ""."""


class Transfer(TypedDict):
    kept: list[Kept]
    taken: list[str]
    """Every key in use, even by a game that this release cannot read."""
    games: list[Kept]
    """The file's."""


class Transferred(Changes):
    report: str
