"""The rules of Lines of Action."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lostgames.kit import Grid, Lines, Memo, Outcome, Rules, Setup, SetupError, maker, members

GRID = Grid(8)
LINES = Lines(GRID)
BITS = [1 << square for square in GRID.squares]
BOARD = sum(BITS)
PIECES = 24
PACKED = [[side * weight for weight in LINES.weights] for side in range(3)]
"""What a side's piece on a square adds to the packed lines."""


class State(NamedTuple):
    turn: int
    black: int
    """His pieces, as a bitboard."""
    white: int
    lines: int
    """The same pieces, as `LINES` packs them."""
    captor: int | None = None
    """In Turnover, the square of a piece whose captive is yet to be placed."""


_state = maker(State)

Move = tuple[int, int] | int
"""From and to; or, in Turnover, where a captive is put."""

LAYOUTS = {
    "standard": ".111111. 2......2 2......2 2......2 2......2 2......2 2......2 .111111.",
    "scrambled": ".212121. 1......2 2......1 1......2 2......1 1......2 2......1 .121212.",
}
HOLES = ("c5", "d3", "e6", "f4")
FORTRESSES = ("b4", "d7", "e2", "g5")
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


def room_beside(state: State, square: int) -> list[int]:
    """The empty squares that touch this one."""
    return list(members(around(BITS[square]) & BOARD & ~(state.black | state.white)))


def toggled(state: State, seat: int, square: int) -> State:
    """With a piece of the seat's put on an empty square, or taken off its own."""
    black, white = (
        state.black ^ BITS[square] * (seat == 1),
        state.white ^ BITS[square] * (seat == 2),
    )
    sign = 1 if (black | white) & BITS[square] else -1
    return State(3 - seat, black, white, state.lines + sign * PACKED[seat][square])


class LinesOfAction(Rules[State, Move]):
    places = GRID.names

    def __init__(self, options: Mapping[str, str]) -> None:
        self.layout = LAYOUTS[options["layout"]]
        self.mover_wins_ties = options["both"] == "mover"
        self.stuck_loses = options["stuck"] == "lose"
        self.variant = "" if options["variant"] == "none" else options["variant"]
        self.holes = HOLES if self.variant == "black-hole" else ()
        self.fortresses = FORTRESSES if self.variant == "fortresses" else ()
        self.turnover = self.variant == "turnover"
        self.supply = dict.fromkeys("12", PIECES - 1 if self.turnover else PIECES // 2)

    def start(self) -> State:
        return self.set_up(Setup(GRID.diagram(self.layout), 1, {}))

    def set_up(self, setup: Setup) -> State:
        black, white = (GRID.bitboard(setup.piles, piece) for piece in "12")
        if not black or not white:
            raise SetupError("Each side needs at least one piece.")
        if len(setup.piles) > PIECES:
            raise SetupError(f"The game has {PIECES} pieces in all.")
        if filled := [hole for hole in self.holes if hole in setup.piles]:
            raise SetupError(f"No piece can stand on {filled[0]}, which is a black hole.")
        return State(setup.turn, black, white, LINES.pack(setup.piles))

    def moves(self, state: State) -> Sequence[Move]:
        if not self.variant:
            return LINES.moves(state.lines, state.turn)
        if state.captor is not None:
            return room_beside(state, state.captor)
        # A piece on a fortress cannot be captured.
        fortresses = (GRID.numbers[name] for name in self.fortresses)
        safe = [square for square in fortresses if (state.black | state.white) & BITS[square]]
        return [move for move in LINES.moves(state.lines, state.turn) if move[1] not in safe]

    def play(self, state: State, move: Move) -> State:
        turn, black, white, lines, _ = state
        if isinstance(move, int):
            return toggled(state, turn, move)
        origin, target = move
        lines += PACKED[turn][target] - PACKED[turn][origin]
        landing = BITS[target]
        if turn == 1:
            if white & landing:
                white, lines = white ^ landing, lines - PACKED[2][target]
            after = _state((2, black ^ BITS[origin] | landing, white, lines, None))
        else:
            if black & landing:
                black, lines = black ^ landing, lines - PACKED[1][target]
            after = _state((1, black, white ^ BITS[origin] | landing, lines, None))
        return self._varied(state, target, after) if self.variant else after

    def _varied(self, before: State, target: int, after: State) -> State:
        """A piece that lands in a black hole is removed. In Turnover a captive changes sides, and
        is put next to its captor if there is room."""
        if GRID.names[target] in self.holes:
            return toggled(after, before.turn, target)
        captures = (before.black | before.white) & BITS[target]
        if self.turnover and captures and room_beside(after, target):
            return after._replace(turn=before.turn, captor=target)
        return after

    def mid_turn(self, state: State) -> bool:
        return state.captor is not None

    def outcome(self, state: State) -> Outcome | None:
        """A side in one group wins, whoever moved. A captive is placed before that is judged."""
        black, white = CONNECTED[state.black], CONNECTED[state.white]
        if not (black or white) or state.captor is not None:
            return None
        if black != white:
            return Outcome((1 if black else 2,), "connected")
        # Tournaments call this a draw; Sackson's later edition gives it to the mover.
        return Outcome((3 - state.turn,) if self.mover_wins_ties else (), "both-connected")

    def stuck(self, state: State) -> Outcome | None:
        # Tournaments let him pass; Soucie ruled in 1975 that he loses.
        return Outcome((3 - state.turn,), "immobilized") if self.stuck_loses else None

    def name(self, move: Move) -> str:
        return GRID.names[move] if isinstance(move, int) else GRID.path(*move)

    def position(self, state: State) -> dict[str, str]:
        return GRID.position_of(state.black, state.white)


RULES = LinesOfAction
