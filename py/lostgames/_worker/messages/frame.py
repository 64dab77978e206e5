"""One moment in one game, which is the reply to most requests."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypedDict

from lostgames._catalogue.abilities import Abilities
from lostgames._show.scene import Scene
from lostgames.kit import Shape

if TYPE_CHECKING:
    from lostgames._worker.messages.notes import Commentary
    from lostgames._worker.messages.sheets import Sheets


class Choice(TypedDict):
    value: str
    label: str
    help: str


class Option(TypedDict):
    name: str
    label: str
    value: str
    """The one that a new game starts on."""
    choices: list[Choice]
    """Those that are offered."""


class Card(TypedDict):
    """What stays the same through a game."""

    slug: str
    title: str
    goal: str
    note: str
    """What must be said beside the board, and the reading if it is not the default."""
    wordy: bool
    """Whether to keep room for buttons that are moves."""
    options: list[Option]
    can: Abilities
    levels: Sequence[str]
    """The computer's name at each."""


class Introduction(TypedDict):
    """What lessons, puzzles and editors begin with."""

    card: Card
    play: str
    """The link that starts a game against the computer."""


class Display(TypedDict):
    at: int | None
    computer: Sequence[int]
    level: int | None
    flip: bool
    names: Sequence[str]


class Seat(TypedDict):
    title: str
    name: str
    token: list[Shape]
    detail: str
    computer: bool
    winner: bool


class Status(TypedDict):
    last: str
    verdict: str
    explanation: str


class Word(TypedDict):
    """A pick that is not a place."""

    pick: str
    label: str


class Forced(TypedDict):
    """A move that the page plays without asking."""

    move: str
    text: str
    event: str
    """For the banner, wherever the move is really played: not in a puzzle or a replay."""


class Turn(TypedDict):
    seat: int
    text: str
    at: int
    """How many moves there are up to its end."""


class Play(TypedDict):
    """The part of a frame that differs between play by picks and play on secret sheets."""

    moves: list[str]
    """The legal moves, each being its picks joined by "-"."""
    held: list[str]
    """Picks already made for the player."""
    words: list[Word]
    sheets: "Sheets | None"


class Frame(Play):
    """Everything shown of one moment in one game."""

    card: Card
    link: str
    """It may be shown to anyone: it has no secret sheet, and no private note."""
    picture: str
    """The drawing that a link's picture of this position would hold."""
    display: Display
    scene: Scene
    turn: int | None
    computerToMove: bool
    forced: Forced | None
    solo: bool
    """Whether the computer is playing on by itself, which may be skipped."""
    event: str
    """A turning point that nobody should miss."""
    taken: list[str]
    """The places that lost pieces in the last move."""
    status: Status
    seats: list[Seat]
    at: int
    """How many moves are shown, those of a side line included."""
    turns: list[Turn]
    """The whole game, whatever is shown."""
    declarations: list[str]
    """What may be said in place of a move."""
    undoTo: int | None
    """How many moves Undo would leave; None if there is nothing to undo."""
    unaided: bool
    """Whether Hint, analysis and review are withheld, as they are until a game by mail ends."""
    commentary: "Commentary | None"
    """None unless the game has notes, has lost some, or is shown on a side line."""
