"""The computer's moves, hints, analysis and review."""

from typing import Literal, NotRequired, TypedDict

from lostgames._worker.messages.actions import About
from lostgames.kit import Shape


class Thought(TypedDict):
    move: str
    caution: NotRequired[str]
    """Why the visitor may want his own move back before this one is played."""
    shapes: NotRequired[list[Shape]]
    """The reply that the caution speaks of."""


class Moves(About):
    moves: list[str]


class Pointers(TypedDict):
    shapes: list[Shape]


class Hint(Pointers):
    text: str
    typed: NotRequired[dict[str, str]]
    """What to write in the fields of a sheet."""


class Badge(TypedDict):
    move: str
    kind: Literal["win", "loss", "draw", "estimate"]
    text: str
    words: str


class Analysis(TypedDict):
    summary: str
    line: str
    verdicts: list[Badge]
    """Best first."""


class Completion(TypedDict):
    progress: float


class ReviewedTurn(TypedDict):
    at: int
    heading: str
    text: str
    finding: str
    """What was wrong with a marked turn, in words that can stand alone as its comment."""
    played: str
    better: list[str]
    betterText: str
    mark: Literal["slip", "mistake", "blunder"] | None
    moment: bool
    """Whether it is among the few that are listed."""
    chance: float | None
    """The subject's chance after the turn, where it is known."""
    proven: bool


class Review(TypedDict):
    subject: str
    story: str
    """How the game was decided."""
    turning: int | None
    """The `at` of the turn that decided it, or else of the worst."""
    turns: list[ReviewedTurn]
