"""The computer's moves, hints, analysis and review."""

from typing import Literal, TypedDict

from lostgames._worker.messages.actions import About
from lostgames.kit import Shape


class Thought(TypedDict):
    move: str


class Moves(About):
    moves: list[str]


class Pointers(TypedDict):
    shapes: list[Shape]


class Hint(Pointers):
    text: str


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


class Progress(TypedDict):
    progress: float


class ReviewedTurn(TypedDict):
    at: int
    number: int
    player: str
    played: str
    deed: str
    """The same, to follow the player's name."""
    better: list[str]
    betterText: str
    mark: Literal["slip", "mistake", "blunder"] | None
    loss: float
    before: str
    after: str
    chance: float | None
    """The subject's chance after the turn, where it is known."""
    proven: bool


class Review(TypedDict):
    subject: str
    turns: list[ReviewedTurn]
