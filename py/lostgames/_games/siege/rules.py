"""The rules of Siege."""

from collections.abc import Mapping
from typing import NamedTuple

from lostgames.kit import ORTHOGONAL, Grid, Outcome, Rules, Setup, bitboard, members
from lostgames.kit._states import maker


class State(NamedTuple):
    turn: int
    white: int
    """His pieces, as a bitboard."""
    black: int


_state = maker(State)

Move = tuple[int, int]
"""From and to."""

START = """
    2211
    1122
    2211
    1122
"""


class Siege(Rules[State, Move]):
    def __init__(self, options: Mapping[str, str]) -> None:
        self.grid = grid = Grid(int(options["size"]))
        self.places = grid.names
        self.supply = {"1": 8, "2": 8}
        self.rays = [grid.rays(square, ORTHOGONAL) for square in grid.squares]
        self.edges = [
            bitboard(square for square in grid.squares if not grid.ray(square, direction))
            for direction in ORTHOGONAL
        ]

    def start(self) -> State:
        return self.set_up(Setup(self.grid.diagram(START), 1, {}))

    def set_up(self, setup: Setup) -> State:
        white, black = (self.grid.bitboard(setup.piles, piece) for piece in "12")
        return State(setup.turn, white, black)

    def moves(self, state: State) -> list[Move]:
        """A piece moves like a rook, onto empty squares only."""
        turn, white, black = state.turn, state.white, state.black
        occupied = white | black
        moves = []
        for origin in members(white if turn == 1 else black):
            for ray in self.rays[origin]:
                for target in ray:
                    if occupied >> target & 1:
                        break
                    moves.append((origin, target))
        return moves

    def play(self, state: State, move: Move) -> State:
        turn, white, black = state.turn, state.white, state.black
        change = 1 << move[0] | 1 << move[1]
        return _state((2, white ^ change, black) if turn == 1 else (1, white, black ^ change))

    def surrounded(self, pieces: int, enemies: int) -> int:
        """Those of the pieces with an enemy or the edge on each of their four sides."""
        top, right, bottom, left = self.edges
        size = self.grid.size
        return (
            pieces
            & (enemies >> size | top)
            & (enemies >> 1 | right)
            & (enemies << size | bottom)
            & (enemies << 1 | left)
        )

    def outcome(self, state: State) -> Outcome | None:
        white, black = state.white, state.black
        white_wins = self.surrounded(black, white)
        black_wins = self.surrounded(white, black)
        if white_wins and black_wins:
            # Only a set-up can do this: a piece that has just moved has a gap behind it.
            return Outcome((), "both-surrounded")
        if white_wins or black_wins:
            return Outcome((1 if white_wins else 2,), "surrounded")
        return None

    def name(self, move: Move) -> str:
        return self.grid.path(*move)

    def position(self, state: State) -> dict[str, str]:
        return self.grid.position_of(state.white, state.black)


RULES = Siege
