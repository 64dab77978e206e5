"""Lessons, puzzles and embedded boards."""

from typing import Literal, NotRequired, TypedDict

from lostgames._show.scene import Scene
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.advice import Hint
from lostgames._worker.messages.frame import Frame, Introduction


class LessonLink(About):
    step: str
    """As the link spells it."""


class Contents(Introduction):
    link: str
    titles: list[str]
    step: int
    warning: str


class LessonStep(About):
    step: int


class LessonMoves(LessonStep):
    moves: list[str]
    """All that the learner has played in this step."""


class Judged(TypedDict):
    verdict: Literal["right", "wrong", "unfinished"]
    frames: list[Frame]
    """They begin just after the learner's last move."""


class Shown(Hint):
    rest: str | None
    """All that is left of the answer; None if no answer begins with the learner's moves."""


class Day(TypedDict):
    date: str


class Today(TypedDict):
    puzzle: str
    deal: str


class TypedAt(About):
    text: str


class TypedTurn(TypedDict):
    moves: list[str]


class Listing(About):
    solved: NotRequired[list[str]]
    """The links of the puzzles solved in this browser, as any release wrote them."""


class PuzzleEntry(TypedDict):
    link: str
    solved: bool
    grade: str
    task: str
    label: str
    scene: Scene


class PuzzleSet(TypedDict):
    reading: str
    """How its rules differ from the default, if they do."""
    puzzles: list[PuzzleEntry]


class Collection(Introduction, PuzzleSet):
    """Those for the link's options if it has its own, or else the usual ones."""

    others: list[PuzzleSet]


class Solving(About):
    turns: str
    """As the link spells it: a number, or "solution"."""
    played: list[str]


class PuzzleMove(Solving):
    move: str


class PuzzleHint(Solving):
    whole: bool


class Puzzle(Introduction):
    frame: Frame
    title: str
    task: str
    link: str
    key: str | None
    """Its link in the game's collection, if it is there."""
    next: str | None
    played: list[str]
    solved: bool
    warning: str
    day: str
    """The date whose puzzle it is, or ""."""
    notes: str | None
    """If it follows an author's solution, the link of that, with all its notes."""


class NoPuzzle(Introduction):
    frame: Frame
    problem: str


class Answered(TypedDict):
    verdict: Literal["right", "wrong", "solved"]
    frames: list[Frame]
    """They begin just after the solver's move."""
    played: list[str]
    """Where he goes on from."""


class Named(TypedDict):
    at: str
    """A position, as a page's keeper names it."""


class Words(About, Named):
    record: str
    """In place of the link, unless it is empty."""


class Found(TypedDict):
    found: bool


class Exhibit(Words):
    mode: str
    turns: str
    """The link's `x-puzzle`, or ""."""


class Exhibited(TypedDict):
    link: str
    warning: str
