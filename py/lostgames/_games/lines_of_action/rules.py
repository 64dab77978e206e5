"""The rules of Lines of Action."""

from collections.abc import Mapping
from typing import NamedTuple

from lostgames.kit import Grid, Lines, Memo, Outcome, Rules, Setup, SetupError, maker

GRID = Grid(8)
LINES = Lines(GRID)
BITS = [1 << square for square in GRID.squares]
PACKED = [[side * weight for weight in LINES.weights] for side in range(3)]
"""What a side's piece on a square adds to the packed lines."""


class State(NamedTuple):
    turn: int
    black: int
    """His pieces, as a bitboard."""
    white: int
    lines: int
    """The same pieces, as `LINES` packs them."""


_state = maker(State)

Move = tuple[int, int]
"""From and to."""

LAYOUTS = {
    "standard": ".111111. 2......2 2......2 2......2 2......2 2......2 2......2 .111111.",
    "scrambled": ".212121. 1......2 2......1 1......2 2......1 1......2 2......1 .121212.",
}
NOT_FILE_A = 0xFEFEFEFEFEFEFEFE
NOT_FILE_H = 0x7F7F7F7F7F7F7F7F


def around(squares: int) -> int:
    """These squares and all that touch them, diagonals counting."""
    wider = squares | squares << 1 & NOT_FILE_A | squares >> 1 & NOT_FILE_H
    return wider | wider << 8 | wider >> 8


NEAR = [0, *map(around, BITS)]
"""By a bitboard's length in bits: its last square and those that touch it."""


def group_of(pieces: int) -> int:
    """Those of the pieces that are joined to the last of them."""
    group, grown = 0, NEAR[pieces.bit_length()] & pieces
    if grown.bit_count() == 1:
        return grown
    while grown != group:
        group = grown
        # `around`, written out: this runs several times for every position searched.
        wider = group | group << 1 & NOT_FILE_A | group >> 1 & NOT_FILE_H
        grown = (wider | wider << 8 | wider >> 8) & pieces
    return group


CONNECTED = Memo[int, bool](lambda pieces: group_of(pieces) == pieces, 10_000)
"""Whether the pieces form one group. Most moves leave one side's pieces as they were."""


class LinesOfAction(Rules[State, Move]):
    places = GRID.names

    def __init__(self, options: Mapping[str, str]) -> None:
        self.supply = {"1": 12, "2": 12}
        self.layout = LAYOUTS[options["layout"]]
        self.mover_wins_ties = options["both"] == "mover"
        self.stuck_loses = options["stuck"] == "lose"

    def start(self) -> State:
        return self.set_up(Setup(GRID.diagram(self.layout), 1, {}))

    def set_up(self, setup: Setup) -> State:
        black, white = (GRID.bitboard(setup.piles, piece) for piece in "12")
        if not black or not white:
            raise SetupError("Each side needs at least one piece.")
        return State(setup.turn, black, white, LINES.pack(setup.piles))

    def moves(self, state: State) -> list[Move]:
        return LINES.moves(state.lines, state.turn)

    def play(self, state: State, move: Move) -> State:
        turn, black, white, lines = state
        origin, target = move
        lines += PACKED[turn][target] - PACKED[turn][origin]
        landing = BITS[target]
        if turn == 1:
            if white & landing:
                white, lines = white ^ landing, lines - PACKED[2][target]
            return _state((2, black ^ BITS[origin] | landing, white, lines))
        if black & landing:
            black, lines = black ^ landing, lines - PACKED[1][target]
        return _state((1, black, white ^ BITS[origin] | landing, lines))

    def outcome(self, state: State) -> Outcome | None:
        """A side in one group wins, whoever moved."""
        black, white = state.black, state.white
        if not CONNECTED[black]:
            return Outcome((2,), "connected") if CONNECTED[white] else None
        if not CONNECTED[white]:
            return Outcome((1,), "connected")
        # Tournaments call this a draw; Sackson's later edition gives it to the mover.
        return Outcome((3 - state.turn,) if self.mover_wins_ties else (), "both-connected")

    def stuck(self, state: State) -> Outcome | None:
        # Tournaments let him pass; Soucie ruled in 1975 that he loses.
        return Outcome((3 - state.turn,), "immobilized") if self.stuck_loses else None

    def name(self, move: Move) -> str:
        return GRID.path(*move)

    def position(self, state: State) -> dict[str, str]:
        return GRID.position_of(state.black, state.white)


RULES = LinesOfAction
