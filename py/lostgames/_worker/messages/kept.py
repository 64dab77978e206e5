"""My games, and playing by mail."""

from typing import Literal, NotRequired, TypedDict

from lostgames._worker.messages.actions import Changes, Progress

Standing = Literal["yours", "unsent", "waiting", "running", "over"]
Question = Literal["seat", "name", "line"]


class RowPost(TypedDict):
    id: str
    seat: int
    received: str
    floor: int
    sent: list[str]
    tried: NotRequired[list[str]]
    names: NotRequired[list[str]]


class Row(TypedDict):
    """One of My games as it is stored. It is a released format, which docs/formats.md gives."""

    version: Literal[1]
    key: str
    link: str
    plain: str
    post: RowPost | None
    updated: int
    title: str
    players: str
    verdict: str
    standing: Standing
    turns: int
    copyOf: NotRequired[str]
    level: NotRequired[int]


class Mail(TypedDict):
    """How a game by mail stands in one tab."""

    seat: int
    """0 for an onlooker."""
    looking: bool
    """Whether the seat is only the one that the link was for. It is taken by moving."""
    question: Question | None
    """What the player must say first: who he is, or whether this link or the kept game is right."""
    alarm: str
    standingIn: bool
    """Whether another player's move is being entered for him."""
    standing: Standing
    invitation: bool
    """Whether this is one that anyone can take up."""


class Seating(TypedDict):
    seat: int
    names: list[str]
    anyone: NotRequired[bool]


class Settling(TypedDict):
    seat: NotRequired[int]
    name: NotRequired[str]


class StandIn(TypedDict):
    on: bool


class Sending(TypedDict):
    site: str
    offer: NotRequired[bool]
    """Whether a draw is to be offered with the turn. Left out, the turn stays as it is."""


class Letter(TypedDict):
    link: str
    subject: str
    status: str
    message: str
    """For a chat. It holds the link, since some apps take nothing else."""
    mailto: str | None
    """None if the link alone is too long for one."""
    position: str
    """A link with no moves, if this one is too long for a chat and a set-up can give it."""
    mayOffer: bool
    offered: bool


class Rows(TypedDict):
    kept: list[Row]


class Transfer(Rows):
    taken: list[str]
    """Every key in use, even by a game that this release cannot read."""
    name: str
    file: str
    """Its bytes in Base64."""


class Transferred(Changes):
    report: str
    progress: Progress


class Archive(TypedDict):
    texts: list[str]
