"""What a game says about its own rules. Checking, history and repetition are done for it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

StateT = TypeVar("StateT", bound=tuple[Any, ...])
MoveT = TypeVar("MoveT", bound=Hashable)


class Outcome(NamedTuple):
    """How a game ended."""

    winners: tuple[int, ...]
    """The seats that won; empty for a draw."""
    reason: str
    """A code such as "surrounded" or "repetition"."""


class Setup(NamedTuple):
    """A set-up position, already checked against `places`, `supply` and `height`."""

    piles: Mapping[str, str]
    turn: int
    extras: Mapping[str, str]
    """Those of the game's `setup_keys` that were given, unchecked."""


class Rules(ABC, Generic[StateT, MoveT]):
    """One game under one choice of options.

    A state is a hashable tuple whose first item is the seat to move. Two states are equal exactly
    when they count as the same position for the repetition rule. A move is any hashable value.
    """

    seats: int = 2
    places: Sequence[str]
    """The name of everywhere that a piece can stand."""
    supply: Mapping[str, int]
    """How many there are of each kind of piece, by the digit or small letter that stands for it."""
    height: int = 1
    """The most pieces that one place can hold."""
    always_ends: bool = False
    """True exempts the game from the draws by repetition and by length."""

    @abstractmethod
    def __init__(self, options: Mapping[str, str]) -> None:
        """Take the value of every option. Raise `OptionError` if they do not fit together."""

    @abstractmethod
    def start(self) -> StateT:
        """The opening position."""

    @abstractmethod
    def set_up(self, setup: Setup) -> StateT:
        """The start of a turn with no history. Raise `SetupError` if there is no such state."""

    @abstractmethod
    def moves(self, state: StateT) -> Sequence[MoveT]:
        """Every legal move of an unfinished game, in a fixed order. Never lists a pass."""

    @abstractmethod
    def play(self, state: StateT, move: MoveT) -> StateT:
        """The state after one of its `moves`."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None:
        """The result, if the position itself ends the game."""

    @abstractmethod
    def name(self, move: MoveT) -> str:
        """What a player picks to make the move, joined by "-". No name may begin another.

        A pick matches `[a-z]+[0-9]*`, and cannot follow itself: a second click lets go of it.
        When all moves of several picks begin alike, in mid-turn or with a word, the page makes
        that pick for the player, so none of their second picks may be a move by itself.
        """

    @abstractmethod
    def position(self, state: StateT) -> dict[str, str]:
        """The pile on each occupied place, bottom piece first."""

    def stuck(self, state: StateT) -> Outcome | None:
        """The result of having no move. None means that the player passes."""
        return None

    def repeated(self, state: StateT) -> Outcome:
        """The result when this position comes up for the third time."""
        return Outcome((), "repetition")

    def skip(self, state: StateT) -> StateT:
        """The state after a pass."""
        # A state with named fields must keep them.
        return tuple.__new__(type(state), (state[0] % self.seats + 1, *state[1:]))

    def mid_turn(self, state: StateT) -> bool:
        """Whether the player to move is part of the way through his turn."""
        return False

    def sealed(self, state: StateT) -> bool:
        """Whether a game of sheets holds moves that have not been revealed."""
        return False

    def misnamed(self, move: str) -> str:
        """A sentence for a move that is written with another name than the game's own, or ""."""
        return ""

    def side(self, seat: int) -> int:
        """A number that partners share and opponents do not."""
        return seat

    def scores(self, state: StateT) -> Sequence[int] | None:
        """Each seat's points, in a game that counts them."""
        return None

    def setup_extras(self, state: StateT) -> dict[str, str] | None:
        """What a set-up needs beside piles and turn to give this state; None if none can."""
        return {}


def most_points(scores: Sequence[int]) -> Outcome:
    """Seats tied for the most share the win, unless nobody is behind them. A lone seat wins."""
    leaders = tuple(seat for seat, score in enumerate(scores, 1) if score == max(scores))
    return Outcome(() if len(leaders) == len(scores) > 1 else leaders, "most-points")
