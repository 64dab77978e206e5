"""The rules of Lines of Action."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial, reduce
from operator import iadd
from typing import NamedTuple

from lostgames.kit import Outcome, Rules, Setup, SetupError
from lostgames.kit._states import maker

from .lines import BUNDLES, GRID, WEIGHTS, LineTable, keys, look_up


class State(NamedTuple):
    turn: int
    black: int
    """His pieces, as a bitboard."""
    white: int
    lines: int
    """The same pieces, line by line: see `lines.py`."""


_state = maker(State)

Move = tuple[int, int]
"""From and to."""

LAYOUTS = {
    "standard": ".111111. 2......2 2......2 2......2 2......2 2......2 2......2 .111111.",
    "scrambled": ".212121. 1......2 2......1 1......2 2......1 1......2 2......1 .121212.",
}
NOT_FILE_A = 0xFEFEFEFEFEFEFEFE
NOT_FILE_H = 0x7F7F7F7F7F7F7F7F


def moves_along(mover: int, line: Sequence[int], seats: bytes) -> tuple[Move, ...]:
    """A piece goes as many squares as its line has pieces: over no enemy, onto no friend."""
    distance = len(seats) - seats.count(0)
    return tuple(
        (line[origin], line[target])
        for origin, seat in enumerate(seats)
        if seat == mover
        for target in (origin - distance, origin + distance)
        if 0 <= target < len(line)
        and seats[target] != mover
        and 3 - mover not in seats[min(origin, target) + 1 : max(origin, target)]
    )


MOVES = {seat: [LineTable(b, partial(moves_along, seat)) for b in BUNDLES] for seat in (1, 2)}


def around(squares: int) -> int:
    """These squares and all that touch them, diagonals counting."""
    wider = squares | squares << 1 & NOT_FILE_A | squares >> 1 & NOT_FILE_H
    return wider | wider << 8 | wider >> 8


def group_of(pieces: int) -> int:
    """Those of the pieces that are joined to the first of them."""
    group = pieces & -pieces
    while True:
        # `around`, written out: this runs several times for every position searched.
        wider = group | group << 1 & NOT_FILE_A | group >> 1 & NOT_FILE_H
        if (grown := (wider | wider << 8 | wider >> 8) & pieces) == group:
            return group
        group = grown


@lru_cache(maxsize=1 << 14)  # Most moves leave one side's pieces as they were.
def connected(pieces: int) -> bool:
    """Whether the pieces form one group."""
    return group_of(pieces) == pieces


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
        lines = sum(int(seat) * WEIGHTS[GRID.numbers[name]] for name, seat in setup.piles.items())
        return State(setup.turn, black, white, lines)

    def moves(self, state: State) -> list[Move]:
        """Those along every line."""
        return reduce(iadd, filter(None, map(look_up, MOVES[state.turn], keys(state.lines))), [])

    def play(self, state: State, move: Move) -> State:
        turn, black, white, lines = state.turn, state.black, state.white, state.lines
        origin, target = move
        landing = 1 << target
        lines += turn * (WEIGHTS[target] - WEIGHTS[origin])
        if (black | white) & landing:
            lines -= (3 - turn) * WEIGHTS[target]
            black, white = black & ~landing, white & ~landing
        if turn == 1:
            return _state((2, black ^ 1 << origin | landing, white, lines))
        return _state((1, black, white ^ 1 << origin | landing, lines))

    def outcome(self, state: State) -> Outcome | None:
        """A side in one group wins, whoever moved."""
        black, white = state.black, state.white
        if not connected(black):
            return Outcome((2,), "connected") if connected(white) else None
        if not connected(white):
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
