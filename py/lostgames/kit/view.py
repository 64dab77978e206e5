"""How a game looks, and what it says to its players. Nothing here decides what is legal."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from lostgames._errors import Error
from lostgames.kit._geometry import MARGIN, Geometry, Place, Squares
from lostgames.kit.grid import square_at
from lostgames.kit.pieces import counter, stack
from lostgames.kit.rules import Outcome, Rules, StateT
from lostgames.kit.shapes import Point, Shape

__all__ = ["Place", "RulesT", "View"]

RulesT = TypeVar("RulesT", bound=Rules[Any, Any])


class View(ABC, Generic[RulesT, StateT]):
    """A board with counters on it. Override whatever a game does differently."""

    colours: Sequence[str] = ("white", "black")
    """Each seat's colour in the palette."""
    squares: tuple[str, str] = ("wood", "wood-dark")
    """The roles of the light and the dark squares."""
    gutter: float = 0
    """Spare width on each side of the squares."""
    note: str = ""
    """Something that must be said beside the board."""
    on_points: bool = False
    """Whether pieces stand on points or in holes, where a square mark would not fit."""

    def __init__(self, rules: RulesT, geometry: Geometry | None = None) -> None:
        """`geometry` is from `kit.geometry`. With none, places are squares named as in chess."""
        self.rules = rules
        if geometry:
            self._board_geometry = geometry
            self.files = self.ranks = range(0)
            self.width, self.height = geometry._size
            self.margin = MARGIN * max(geometry._size)
            laid = {place.name for place in geometry._places()}
            if lacking := [name for name in rules.places if name not in laid]:
                raise Error(f'The geometry does not say where "{lacking[0]}" is.')
            return
        files, ranks = zip(*self.cells(), strict=True)
        self.files = range(min(files), max(files) + 1)
        self.ranks = range(min(ranks), max(ranks) + 1)
        self.margin = MARGIN * max(len(self.files) + 2 * self.gutter, len(self.ranks))
        self.width = len(self.files) + 2 * (self.margin + self.gutter)
        self.height = len(self.ranks) + 2 * self.margin

    @cached_property
    def _board_geometry(self) -> Geometry:
        return Squares(self)

    def cells(self) -> list[tuple[int, int]]:
        """The file and rank of every square that the board covers."""
        try:
            return [square_at(name) for name in self.rules.places]
        except Error as error:
            raise Error(f"{error} For other names, give the view `kit.geometry.Points`.") from None

    def centre(self, file: float, rank: float) -> Point:
        """The middle of a square or a hexagon."""
        if not isinstance(self._board_geometry, Squares):
            return self._board_geometry._centre(file, rank)
        x = self.margin + self.gutter + file - self.files.start + 0.5
        return x, self.margin + self.ranks.stop - rank - 0.5

    def board(self, state: StateT) -> list[Shape]:
        """What lies on the frame, under the pieces."""
        return self._board_geometry._tiles(*self.squares[:2])

    def bare_board(self, state: StateT) -> list[Shape]:
        """For paper and the editor: `board`, less whatever it tells of the position."""
        return self.board(state)

    def places(self, state: StateT) -> list[Place]:
        """Any pick that is not among these gets a button with its `word`."""
        return self._board_geometry._places()

    def piece(self, pile: str) -> list[Shape]:
        colours = [self.colours[int(seat) - 1] for seat in pile]
        return stack(colours) if self.rules.height > 1 else counter(colours[0])

    def token(self, seat: int) -> list[Shape]:
        """The picture beside a player's name."""
        return self.piece(str(seat))

    def carried(self, pile: str) -> str:
        """The part of a pile that comes away when it is dragged."""
        return pile

    def route(self, state: StateT, picks: Sequence[str]) -> list[Point]:
        """The points that a piece is shown passing through as it moves."""
        centres = {place.name: place.cells[0][:2] for place in self.places(state)}
        return [centres[pick] for pick in picks if pick in centres]

    def owner(self, pile: str) -> int | None:
        """The one seat that may move a pile; None if it is anyone's."""
        return int(pile[-1])

    def seat_name(self, seat: int) -> str:
        return self.colours[seat - 1].title()

    def describe(self, pile: str) -> str:
        """A pile in words."""
        names = [self.seat_name(int(seat)) for seat in reversed(pile)]
        return names[0] if len(pile) == 1 else f"pile of {len(pile)}, {' on '.join(names)}"

    def detail(self, state: StateT, seat: int) -> str:
        """A few words beside a player's name: his score, his reserve."""
        return ""

    def word(self, pick: str) -> str:
        """The label of a pick that is not a place."""
        return pick.capitalize()

    def deed(self, turn: str) -> str:
        """What a player did, given his turn in notation."""
        return f"played {turn}"

    def turn_effect(self, before: StateT, turn: str, after: StateT) -> str | None:
        """What a turn, or the start of one, does beyond its notation, such as "scoring 3 points".
        None is for the general words, which tell what leaves the board and what is covered."""
        return None

    def turning_point(self, before: StateT, after: StateT) -> str:
        """Something that a turn has brought about and that no player should miss, such as a new
        phase or a check, in one short sentence. For most turns there is none. It stays on show
        through the computer's replies while it is also the answer for the later `after`."""
        return ""

    @abstractmethod
    def prompt(self, state: StateT) -> str:
        """What the player to move can do, in one short sentence."""

    def refusal(self, state: StateT, picks: Sequence[str]) -> str | None:
        """Why the last of these picks is part of no legal move; None for the general words."""
        return None

    @abstractmethod
    def ending(self, state: StateT, outcome: Outcome) -> str:
        """Why the game ended, for each reason that its own rules give."""

    def endangered(self, state: StateT) -> list[str]:
        """The places to ring while the game goes on, as a king in check is ringed."""
        return []

    def spotlight(self, state: StateT, outcome: Outcome) -> list[str]:
        """The places that show why it ended."""
        return []

    def race_move(self, state: StateT) -> str | None:
        """The move that the page plays for the players, once the loser of a race can no longer
        change its result and the winner has nothing left to work out."""
        return None

    def specimens(self, start: StateT) -> Iterable[StateT]:
        """For a link's picture: states, reachable or not, that between them show every shape that
        `board` may hold and every form that `detail` may take, beyond those of the opening."""
        return ()

    def printed_pieces(self, state: StateT) -> Mapping[str, int] | None:
        """How many of each pile to cut out, to play on from here. None is for the `supply`."""
        return None

    def unseen(self, state: StateT) -> str:
        """For a diagram: what belongs to a position but is not on its board, as a sentence."""
        return ""

    def text(self, state: StateT) -> list[str]:
        """The board as lines of ASCII."""
        return self.typeset(self.rules.position(state))

    def typeset(self, piles: Mapping[str, str]) -> list[str]:
        """For `text`: the board with these characters on its places, and dots on the rest."""
        return self._board_geometry._text({**dict.fromkeys(self.rules.places, "."), **piles})
