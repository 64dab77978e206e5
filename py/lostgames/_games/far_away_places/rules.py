"""The rules of Far Away Places."""

from collections.abc import Mapping
from typing import NamedTuple

from lostgames.kit import Grid, Lines, Outcome, Rules, Setup, SetupError, maker

GRID = Grid(8)
LINES = Lines(GRID)
WEIGHTS = LINES.weights
LAYOUT = GRID.diagram("111*.222 11...*22 1*.*...2 ...***.* *.***... 4...*.*3 44*...33 444.*333")
MARKED = GRID.bitboard(LAYOUT, "*")
UNMARKED = ~MARKED


class State(NamedTuple):
    turn: int
    red: int
    """The pieces of Red's side, as a bitboard. With four players they include Blue's."""
    green: int
    partners: int
    """Those of either side that are Blue's or Yellow's."""
    lines: int
    """The two sides, as `LINES` packs them."""


_state = maker(State)

Move = tuple[int, int]
"""From and to."""


def side_of(seat: int) -> int:
    return 2 - seat % 2


def by_side(piles: Mapping[str, str]) -> dict[str, str]:
    """A position in which partners' pieces are alike."""
    return {place: str(side_of(int(seat))) for place, seat in piles.items()}


def pieces_of(state: State, seat: int) -> int:
    side = state.red if seat % 2 else state.green
    return side & (state.partners if seat > 2 else ~state.partners)


class FarAwayPlaces(Rules[State, Move]):
    places = GRID.names

    def __init__(self, options: Mapping[str, str]) -> None:
        self.seats = 4 if options["players"] == "2v2" else 2
        self.supply = {str(seat): 24 // self.seats for seat in range(1, self.seats + 1)}

    def start(self) -> State:
        piles = {place: seat for place, seat in LAYOUT.items() if seat != "*"}
        return self.set_up(Setup(piles if self.seats == 4 else by_side(piles), 1, {}))

    def set_up(self, setup: Setup) -> State:
        if not setup.piles:
            raise SetupError("The board has no pieces.")
        red, green, blue, yellow = (GRID.bitboard(setup.piles, piece) for piece in "1234")
        lines = LINES.pack(by_side(setup.piles))
        return State(setup.turn, red | blue, green | yellow, blue | yellow, lines)

    def moves(self, state: State) -> list[Move]:
        if self.seats == 2:
            return LINES.moves(state.lines, state.turn)
        own = pieces_of(state, state.turn)
        return [
            move for move in LINES.moves(state.lines, side_of(state.turn)) if own >> move[0] & 1
        ]

    def play(self, state: State, move: Move) -> State:
        turn, red, green, partners, lines = state
        origin, target = move
        side, left, landing = 2 - turn % 2, 1 << origin, 1 << target
        lines += side * (WEIGHTS[target] - WEIGHTS[origin])
        if (red | green) & landing:
            lines -= (3 - side) * WEIGHTS[target]
            red, green, partners = red & ~landing, green & ~landing, partners & ~landing
        if turn > 2:
            partners ^= left | landing
        if side == 1:
            return _state((turn + 1, red ^ left | landing, green, partners, lines))
        return _state((turn % self.seats + 1, red, green ^ left | landing, partners, lines))

    def outcome(self, state: State) -> Outcome | None:
        """The goal of the side that has just moved is tested first."""
        if state.red & UNMARKED and state.green & UNMARKED:
            return None
        sides, waited = {1: state.red, 2: state.green}, side_of(state.turn)
        for side in (3 - waited, waited):
            if sides[side] and not sides[side] & UNMARKED:
                return Outcome(self._team(side), "arrived")
        return Outcome(self._team(1 if state.red else 2), "all-captured")

    def _team(self, side: int) -> tuple[int, ...]:
        return tuple(range(side, self.seats + 1, 2))

    def side(self, seat: int) -> int:
        return side_of(seat)

    def name(self, move: Move) -> str:
        return GRID.path(*move)

    def position(self, state: State) -> dict[str, str]:
        return GRID.position_of(*(pieces_of(state, seat) for seat in range(1, self.seats + 1)))


RULES = FarAwayPlaces
