"""The rules of Torus."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lostgames.kit import Grid, Lines, Outcome, Rules, Setup, SetupError, maker, members, square_at

GRID = Grid(8, without=("a1", "b1", "a2", "g1", "h1", "h2", "a7", "a8", "b8", "g8", "h8", "h7"))
LINES = Lines(GRID)
WEIGHTS = LINES.weights
LAYOUT = "1111 ...... 22.....2 22.....2 22.....2 22.....2 .1111. 1111"
FEWEST = 4

RANK = 9
"""The bits in a rank of a bitboard. The spare one keeps a shift from wrapping round the edge."""
BITS = [1 << file + RANK * rank for file, rank in map(square_at, GRID.names)]
BOARD = sum(BITS)
SIDES, CORNERS = (1, RANK), (RANK - 1, RANK + 1)
"""How many bits a torus's pieces lie from its hole, each way."""


class State(NamedTuple):
    turn: int
    black: int
    """His pieces, as a sum of `BITS`."""
    white: int
    lines: int
    """The same pieces, as `LINES` packs them."""


_state = maker(State)

Move = tuple[int, int]
"""From and to."""


class Ring(NamedTuple):
    """Somewhere that a torus can stand."""

    hole: int
    four: int
    reach: int
    """The four, and every square that touches one of them but the hole."""


def _rings(near: int, far: int) -> Iterator[Ring]:
    for hole in BITS:
        four = (hole << near | hole >> near | hole << far | hole >> far) & BOARD
        if four.bit_count() == 4:
            wider = four | four << 1 | four >> 1
            yield Ring(hole, four, (wider | wider << RANK | wider >> RANK) & BOARD & ~hole)


RINGS = {steps: {ring.hole: ring for ring in _rings(*steps)} for steps in (SIDES, CORNERS)}


def names(squares: int) -> list[str]:
    return [name for name, bit in zip(GRID.names, BITS, strict=True) if squares & bit]


def tori(own: int, enemy: int) -> list[Ring]:
    """Each four of one's own pieces on the sides, or on the corners, of an empty square."""
    empty = BOARD ^ own ^ enemy
    return [
        rings[1 << hole]
        for (near, far), rings in RINGS.items()
        for hole in members(empty & own << near & own >> near & own << far & own >> far)
    ]


def winning_torus(own: int, enemy: int) -> Ring | None:
    """One that every other piece of its side touches directly."""
    # This runs twice for every position searched, and few have even the makings of a torus.
    flanked = own << 1 & own >> 1
    if not (flanked & own << RANK & own >> RANK or flanked << RANK & flanked >> RANK):
        return None
    return next((ring for ring in tori(own, enemy) if not own & ~ring.reach), None)


class Torus(Rules[State, Move]):
    places = GRID.names

    def __init__(self, options: Mapping[str, str]) -> None:
        self.supply = {"1": 12, "2": 12}

    def start(self) -> State:
        return self.set_up(Setup(GRID.diagram(LAYOUT), 1, {}))

    def set_up(self, setup: Setup) -> State:
        black, white = (
            sum(BITS[square] for square in members(GRID.bitboard(setup.piles, piece)))
            for piece in "12"
        )
        if max(black.bit_count(), white.bit_count()) < FEWEST:
            raise SetupError("Neither side has the four pieces that a torus needs.")
        return State(setup.turn, black, white, LINES.pack(setup.piles))

    def moves(self, state: State) -> list[Move]:
        return LINES.moves(state.lines, state.turn)

    def play(self, state: State, move: Move) -> State:
        turn, black, white, lines = state
        origin, target = move
        landing = BITS[target]
        lines += turn * (WEIGHTS[target] - WEIGHTS[origin])
        if (black | white) & landing:
            lines -= (3 - turn) * WEIGHTS[target]
            black, white = black & ~landing, white & ~landing
        if turn == 1:
            return _state((2, black ^ BITS[origin] | landing, white, lines))
        return _state((1, black, white ^ BITS[origin] | landing, lines))

    def outcome(self, state: State) -> Outcome | None:
        """The goal of the player who has just moved is tested first."""
        turn, black, white, _ = state
        moved, waited = (white, black) if turn == 1 else (black, white)
        if winning_torus(moved, waited):
            return Outcome((3 - turn,), "torus")
        if winning_torus(waited, moved):
            return Outcome((turn,), "torus")
        if waited.bit_count() < FEWEST:
            return Outcome((3 - turn,), "too-few")
        return Outcome((turn,), "too-few") if moved.bit_count() < FEWEST else None

    def name(self, move: Move) -> str:
        return GRID.path(*move)

    def position(self, state: State) -> dict[str, str]:
        return dict.fromkeys(names(state.black), "1") | dict.fromkeys(names(state.white), "2")


RULES = Torus
