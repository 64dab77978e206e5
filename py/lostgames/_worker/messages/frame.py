"""One moment in one game, which is the reply to most requests."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, TypedDict

from lostgames._catalogue.abilities import Abilities
from lostgames._show.scene import Scene
from lostgames.kit import Shape

if TYPE_CHECKING:
    from lostgames._worker.messages.mail import Correspondence
    from lostgames._worker.messages.notes import Commentary
    from lostgames._worker.messages.sheets import Sheets

Declaration = Literal["resign", "offer", "accept"]
Standing = Literal["yours", "unsent", "waiting", "running", "over"]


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


class Display(TypedDict):
    at: int | None
    computer: Sequence[int]
    level: int
    flip: bool
    embed: str | None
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


class Summary(TypedDict):
    """What lets My games describe a game without starting Python."""

    title: str
    players: str
    verdict: str
    standing: Standing
    turns: int


class Play(TypedDict):
    """The part of a frame that differs between play by picks and play on secret sheets."""

    moves: list[str]
    """The legal moves, each being its picks joined by "-"."""
    held: list[str]
    """Picks already made for the player."""
    words: list[Word]
    declarations: list[Declaration]
    """What the player to move may say in place of a move."""
    turns: list[Turn]
    """The whole game, whatever is shown."""
    sheets: "Sheets | None"
    secret: str | None
    """The link with the sheets that are still secret. It goes to Python and nowhere else."""


class Frame(Play):
    """Everything shown of one moment in one game."""

    card: Card
    link: str
    """The fragment by which the page names this moment, to Python and in storage."""
    address: str
    """The same with its picture, for the address bar."""
    share: str
    """The one for a friend, with its picture."""
    plain: str
    """The game alone, with no notes or display keys: equal exactly when the games are."""
    id: str | None
    """Only a game played by mail has one."""
    warning: str
    """Why a damaged link may not be showing its whole game."""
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
    summary: Summary
    at: int
    """How many moves are shown, those of a side line included."""
    total: int
    canUndo: bool
    undoTo: int | None
    """How many moves Undo would leave."""
    unaided: bool
    """Whether Hint, analysis and review are withheld, as they are until a game by mail ends."""
    locked: str
    """Why no move may be made just now, in a game by mail."""
    mail: "Correspondence | None"
    commentary: "Commentary | None"
    """None unless the game has notes, has lost some, or is shown on a side line."""
