"""The rules of Bonus."""

from collections.abc import Mapping
from typing import NamedTuple

from lostgames.kit import (
    DIAGONAL,
    ORTHOGONAL,
    Grid,
    Outcome,
    Rules,
    Setup,
    SetupError,
    bitboard,
    listed,
    maker,
    members,
    most_points,
)

GRID = Grid(5, ranks=7)
LAYOUT = GRID.diagram("""
    b y o r g
    p r g y p
    o b r p y
    y p b o b
    r g y r y
    b y g b o
    p r b y g
""")
COLOURS = {
    colour: GRID.bitboard(LAYOUT, colour[0])
    for colour in ("blue", "yellow", "purple", "red", "green", "orange")
}
"""The squares of each colour, as a bitboard."""
PIECES = 16

BOARD = bitboard(GRID.squares)
SIDES = [bitboard(GRID.neighbours(square, ORTHOGONAL)) for square in GRID.squares]
CORNERS = [bitboard(GRID.neighbours(square, DIAGONAL)) for square in GRID.squares]
LINES = {
    label: bitboard(square for square in GRID.squares if label in GRID.names[square])
    for label in "abcde1234567"
}
"""The squares of each file and rank."""


class State(NamedTuple):
    turn: int
    white: int
    """His pieces, as a bitboard."""
    black: int
    bonus: str
    """The bonus colour; empty until it is named."""
    last: int | None
    """The square of the last piece placed."""


_state = maker(State)

Move = int | str
"""A square, or a colour."""


def leader(state: State, line: int) -> int:
    """The seat with more pieces on a file or rank; 0 for neither."""
    white, black = (state.white & line).bit_count(), (state.black & line).bit_count()
    return 0 if white == black else 1 if white > black else 2


def touching(state: State) -> int:
    """The empty squares that touch the last piece. A corner will do, except for a bonus square."""
    if state.last is None:
        return 0
    near = SIDES[state.last] | CORNERS[state.last] & ~COLOURS[state.bonus]
    return near & ~(state.white | state.black)


class Bonus(Rules[State, Move]):
    places = GRID.names
    always_ends = True

    def __init__(self, options: Mapping[str, str]) -> None:
        self.supply = {"1": PIECES, "2": PIECES}

    def start(self) -> State:
        return State(1, 0, 0, "", None)

    def set_up(self, setup: Setup) -> State:
        """The colour has been named: blue, unless `bonus` says otherwise."""
        bonus, last = setup.extras.get("bonus", "blue"), setup.extras.get("last", "none")
        if bonus not in COLOURS:
            raise SetupError(f"bonus must be {listed(COLOURS, 'or')}.")
        if last not in (*setup.piles, "none"):
            raise SetupError("The last piece placed must be one that is on the board, or none.")
        white, black = (GRID.bitboard(setup.piles, piece) for piece in "12")
        return State(setup.turn, white, black, bonus, GRID.numbers.get(last))

    def setup_extras(self, state: State) -> dict[str, str] | None:
        last = "none" if state.last is None else GRID.names[state.last]
        return {"bonus": state.bonus, "last": last} if state.bonus else None

    def moves(self, state: State) -> list[Move]:
        """The first player names the bonus colour. Then each piece must touch the last; failing
        that it goes on any square of another colour, and failing that anywhere."""
        if not state.bonus:
            return list(COLOURS)
        if (state.white if state.turn == 1 else state.black).bit_count() == PIECES:
            return []
        empty = BOARD ^ state.white ^ state.black
        return list(members(touching(state) or empty & ~COLOURS[state.bonus] or empty))

    def play(self, state: State, move: Move) -> State:
        turn, white, black, bonus, _ = state
        if isinstance(move, str):
            return State(2, white, black, move, None)
        if turn == 1:
            return _state((2, white | 1 << move, black, bonus, move))
        return _state((1, white, black | 1 << move, bonus, move))

    def scores(self, state: State) -> list[int]:
        """A point for each file and rank that a player leads, and each bonus square he holds."""
        leaders = [leader(state, line) for line in LINES.values()]
        bonus = COLOURS.get(state.bonus, 0)
        return [
            leaders.count(seat) + (pieces & bonus).bit_count()
            for seat, pieces in ((1, state.white), (2, state.black))
        ]

    def outcome(self, state: State) -> Outcome | None:
        """When all the pieces are placed, most points wins."""
        placed = (state.white | state.black).bit_count()
        return most_points(self.scores(state)) if placed == 2 * PIECES else None

    def name(self, move: Move) -> str:
        return move if isinstance(move, str) else GRID.names[move]

    def position(self, state: State) -> dict[str, str]:
        return GRID.position_of(state.white, state.black)


RULES = Bonus
