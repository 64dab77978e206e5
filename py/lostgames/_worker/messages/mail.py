"""Playing by mail."""

from typing import Literal, NotRequired, TypedDict

from lostgames._worker.messages.actions import About
from lostgames._worker.messages.frame import Summary


class Post(TypedDict):
    """What is stored of this browser's side of a game by mail."""

    id: str
    seat: int
    """The seat played here; 0 for an onlooker."""
    received: str
    """The plain link that last came from another player, or ""."""
    floor: int
    """How many moves cannot be undone."""
    sent: list[str]
    """The plain links that have gone out since, the latest last."""
    tried: NotRequired[list[str]]
    """Turns made here since. One may have gone out unnoticed, as from the address bar."""
    names: NotRequired[list[str]]
    """By seat, those changed under Players, which no link overrules."""


class Kept(Summary):
    """One of My games. It is a released format: docs/playing.md describes it."""

    version: Literal[1]
    key: str
    link: str
    plain: str
    post: Post | None
    updated: int
    """In milliseconds since 1970."""


class Correspondence(TypedDict):
    """The whole state of the game by mail on the table. The page only hands it back."""

    post: Post
    question: Literal["seat", "line"] | None
    """What the player must say first: who he is, or whether this link or the kept game is right."""
    looking: bool
    """Whether the kept game has a reply to this link, which stays until another is made."""
    seen: str
    """The plain link of the kept game when this tab last looked, to notice another tab's moves."""
    noted: str
    """A link with the kept notes that this tab has shown, to tell a deletion from a loss."""
    standingIn: bool
    """Whether another player's move is being entered for him."""
    alarm: str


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


class Seating(ByMail):
    seat: int


class Offer(About):
    offered: bool


class Addressed(ByMail):
    site: str


class Letter(TypedDict):
    link: str
    subject: str
    status: str
    message: str
    """For a chat. It holds the link, since some apps take nothing else."""
    mailto: str | None
    """None if the link alone is too long for one."""
    mayOffer: bool
    offered: bool


class PositionLink(TypedDict):
    link: str | None
