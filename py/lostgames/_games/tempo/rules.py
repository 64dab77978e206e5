"""The rules of Tempo."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lostgames.kit import (
    DIAGONAL,
    ORTHOGONAL,
    Grid,
    Outcome,
    Rules,
    Setup,
    bitboard,
    maker,
    members,
)

LAYOUTS = {
    "published": "121212 121212 212121 121212 121212",
    "diary": "221211 221211 112122 112122",
}
FILES = 6
LINES = ((1, 0), (0, 1), (1, 1), (1, -1))
"""A step along a rank, a file and each diagonal."""


class State(NamedTuple):
    turn: int
    white: int
    """His pegs, as a bitboard."""
    red: int

    @property
    def own(self) -> int:
        return self.white if self.turn == 1 else self.red


_state = maker(State)

Move = tuple[int, int]
"""From and to."""


class Flank(NamedTuple):
    """One way in which a square can be flanked."""

    pair: int
    """The two neighbours that must both be occupied."""
    rays: list[tuple[int, ...]]
    """The ways that a peg may then slide."""


def _flanks(grid: Grid, square: int) -> Iterator[Flank]:
    """A peg between two others slides at right angles to their line. In a corner, a peg with both
    its side neighbours slides along the diagonal."""
    for file, rank in LINES:
        pair = grid.neighbours(square, [(file, rank), (-file, -rank)])
        if len(pair) == 2:
            yield Flank(bitboard(pair), grid.rays(square, [(-rank, file), (rank, -file)]))
    if len(sides := grid.neighbours(square, ORTHOGONAL)) == 2:
        yield Flank(bitboard(sides), grid.rays(square, DIAGONAL))


class Tempo(Rules[State, Move]):
    def __init__(self, options: Mapping[str, str]) -> None:
        self.layout = LAYOUTS[options["board"]]
        self.grid = grid = Grid(FILES, ranks=len(self.layout.split()))
        self.places = grid.names
        self.supply = {piece: self.layout.count(piece) for piece in "12"}
        self.flanks = [list(_flanks(grid, square)) for square in grid.squares]

    def start(self) -> State:
        """The board starts full."""
        return self.set_up(Setup(self.grid.diagram(self.layout), 1, {}))

    def set_up(self, setup: Setup) -> State:
        white, red = (self.grid.bitboard(setup.piles, piece) for piece in "12")
        return State(setup.turn, white, red)

    def moves(self, state: State) -> list[Move]:
        """A flanked peg crosses empty squares. It stops on one, or takes the first enemy."""
        own, occupied = state.own, state.white | state.red
        moves = []
        for origin in members(own):
            for pair, rays in self.flanks[origin]:
                if occupied & pair != pair:
                    continue
                for ray in rays:
                    for target in ray:
                        if own >> target & 1:
                            break
                        moves.append((origin, target))
                        if occupied >> target & 1:
                            break
        return moves

    def play(self, state: State, move: Move) -> State:
        turn, white, red = state
        origin, target = 1 << move[0], 1 << move[1]
        if turn == 1:
            return _state((2, white ^ origin | target, red & ~target))
        return _state((1, white & ~target, red ^ origin | target))

    def outcome(self, state: State) -> None:
        """Only a lack of moves, or a repetition, ends the game."""

    def stuck(self, state: State) -> Outcome:
        """A player with no move loses."""
        return Outcome((3 - state.turn,), "immobilized")

    def repeated(self, state: State) -> Outcome:
        """The side with fewer pegs wins. Equal numbers draw."""
        white, red = state.white.bit_count(), state.red.bit_count()
        if white == red:
            return super().repeated(state)
        return Outcome((1 if white < red else 2,), "fewer-pegs")

    def name(self, move: Move) -> str:
        return self.grid.path(*move)

    def position(self, state: State) -> dict[str, str]:
        return self.grid.position_of(state.white, state.red)


RULES = Tempo
