"""Playing by mail."""

from typing import Literal, TypedDict

from lostgames._worker.messages.actions import About
from lostgames._worker.messages.frame import Frame, Summary

Cause = Literal["open", "move", "undo", "redo", "show", "new"]
Relation = Literal["same", "continues", "unanswered", "older", "changed"]


class Post(TypedDict):
    """What is stored of this browser's side of a game by mail."""

    id: str
    seat: int
    """The seat played here; 0 for an onlooker."""
    received: str
    """The plain link that last came in, or "" in a game begun here."""
    floor: int
    """How many moves that link had."""
    sent: list[str]
    """The plain links that have gone out since."""


class Kept(Summary):
    """One of My games. It is a released format: docs/playing.md describes it."""

    version: Literal[1]
    key: str
    link: str
    plain: str
    post: Post | None
    updated: int
    """In milliseconds since 1970."""


class Alarm(TypedDict):
    text: str
    kept: str
    """The link of the kept game, where the player may prefer it; or ""."""


class Correspondence(TypedDict):
    """The whole state of the game by mail on the table. The page only hands it back."""

    post: Post
    looking: bool
    """Whether the link is behind the kept game, or disagrees with it, and no move has been made."""
    standingIn: bool
    """Whether another player's move is being entered for him."""
    alarm: Alarm | None


class Admission(About):
    cause: Cause
    """What brought the link to the table."""
    warning: str
    """Why it is only the legal part of a damaged link."""
    mail: Correspondence | None
    previous: str
    """The plain link that was on the table."""
    kept: list[Kept]
    """Those of My games that have the link's id."""


class Admitted(TypedDict):
    frame: Frame
    continues: str | None
    """The key of the kept game that a link which has just arrived goes on from."""


class ByMail(About):
    mail: Correspondence


class Beginning(About):
    seat: int
    names: list[str]
    mail: Correspondence | None


class StandIn(ByMail):
    on: bool


class Sent(ByMail):
    plain: str


class Offer(About):
    offered: bool


class Addressed(About):
    site: str


class Letter(TypedDict):
    link: str
    subject: str
    status: str
    body: str
    mayOffer: bool
    offered: bool


class PositionLink(TypedDict):
    link: str | None
