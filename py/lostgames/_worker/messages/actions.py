"""Actions on the game on the table, and questions about it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict

from lostgames._worker.messages.frame import Frame, Seat

if TYPE_CHECKING:
    from lostgames._worker.messages.kept import Letter, Mail, Row
    from lostgames._worker.messages.notes import Subject

Cause = Literal["open", "move", "undo", "show", "note", "new"]
Mode = Literal["page", "play", "replay", "diagram"]
"""The site's own page, or one of the uses of an embedded board."""


class Tab(TypedDict):
    """All that is known of a game between two actions. The page reads it, and hands it back."""

    mode: Mode
    link: str
    """The whole game, with secret sheets and private notes. It goes to Python and nowhere else."""
    address: str
    """For the address bar; "" to leave a damaged link there."""
    private: bool
    """Whether the notes stay out of every other link."""
    warning: str
    """Why this is only the legal part of a damaged link."""
    locked: str
    """Why no move may be made just now."""
    floor: int
    """How many moves Undo must leave."""
    undone: list[tuple[str, bool]]
    """The moves to which Redo goes, latest last, and whether they are a side line."""
    played: bool
    """Whether the game has been played here, and not merely opened."""
    key: str
    """Of its row in My games, or ""."""
    instead: str
    """A kept game to offer in place of a link that is damaged or disagrees with it, or ""."""
    copyOf: str
    """The game by mail of which this is a private copy, or ""."""
    mail: "Mail | None"
    level: int
    """The easiest at which the computer has played in this game."""
    ranked: bool
    """Whether a win would count as beating that level."""
    daily: str
    """The date whose deal this is, or ""."""


class Context(TypedDict):
    """What goes with every action."""

    mode: Mode
    tab: Tab | None
    kept: "list[Row]"
    """Those of My games that may bear on it."""
    now: int
    annotating: bool
    """Whether Write notes is open."""
    levels: dict[str, int]
    """By game, the one that the visitor last chose."""


class Progress(TypedDict, total=False):
    """What a browser remembers of its visitor, or what is to be added to that."""

    levels: dict[str, int]
    beaten: dict[str, int]
    """By game, the highest level."""
    done: list[str]
    """Such as "2027-01-04 puzzle", and "welcome" once he is no longer new here."""
    solved: list[str]
    """The links of puzzles."""


class Offer(TypedDict):
    label: str
    does: Literal["play", "undo", "review", "share"]
    level: NotRequired[int]


class Changes(TypedDict):
    write: "list[Row]"
    remove: list[str]
    """Keys, to be removed only once all is written."""


class Answer(Changes):
    frame: Frame
    tab: Tab
    cause: Cause
    push: bool
    """Whether what was on the table must stay one press of Back away."""
    subject: "Subject | None"
    letter: "Letter | None"
    offers: list[Offer]
    """What may come after the end."""
    progress: Progress


class Nothing(TypedDict):
    pass


class About(TypedDict):
    """A request names its game by giving the whole link."""

    link: str


class Move(TypedDict):
    move: str
    """Or several, joined by dots."""


class Typed(TypedDict):
    text: str


class Undoing(TypedDict):
    floor: NotRequired[int]


class Rematch(TypedDict):
    level: NotRequired[int]
    """With one, everyone keeps his seat."""


class Stepping(TypedDict):
    to: Literal["first", "previous", "next", "last"]


class DisplayChange(TypedDict, total=False):
    at: int | None
    line: Sequence[str]
    """A side line's moves after those of `at`. With `at` alone, the main line is shown."""
    computer: Sequence[int]
    level: int
    flip: bool
    names: Sequence[str]


class NewGame(DisplayChange):
    options: dict[str, str]


class Proposal(About, NewGame):
    pass


class Seats(TypedDict):
    seats: list[Seat]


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


class Job(TypedDict):
    job: int
