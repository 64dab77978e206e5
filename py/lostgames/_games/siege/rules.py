"""The rules of Siege."""

from collections.abc import Mapping
from typing import NamedTuple

from lostgames.kit import ORTHOGONAL, Grid, Outcome, Rules, Setup, bitboard, maker, members


class State(NamedTuple):
    turn: int
    white: int
    """His pieces, as a bitboard."""
    black: int

    @property
    def sides(self) -> tuple[int, int]:
        """The pieces of the player to move, and his opponent's."""
        return (self.white, self.black) if self.turn == 1 else (self.black, self.white)


_state = maker(State)

Move = tuple[int, int]
"""From and to."""

START = """
    2211
    1122
    2211
    1122
"""

CORNERS = ("a1", "a6", "f1", "f6")
"""What the cross lacks of the 6 by 6 board."""


class Siege(Rules[State, Move]):
    def __init__(self, options: Mapping[str, str]) -> None:
        self.cross = options["size"] == "cross"
        self.relief = options["win"] == "relief"
        # The grid keeps its corners, so that a neighbour is always the same shift away.
        self.grid = grid = Grid(6 if self.cross else int(options["size"]))
        self.places = tuple(at for at in grid.names if not (self.cross and at in CORNERS))
        self.board = bitboard(grid.numbers[at] for at in self.places)
        self.supply = {"1": 8, "2": 8}
        rays = [
            [[at for at in grid.ray(square, way) if self.board >> at & 1] for way in ORTHOGONAL]
            for square in grid.squares
        ]
        self.rays = [[ray for ray in four if ray] for four in rays]
        self.edges = [
            bitboard(square for square in members(self.board) if not rays[square][side])
            for side in range(4)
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

    def besieged(self, pieces: int, enemies: int) -> int:
        """Those that are surrounded by enemies none of which is itself surrounded."""
        return self.surrounded(pieces, enemies) and self.surrounded(
            pieces, enemies ^ self.surrounded(enemies, pieces)
        )

    def reliefs(self, state: State) -> list[Move]:
        """The moves after which the mover has no piece besieged."""
        return [move for move in self.moves(state) if not self.outcome(self.play(state, move))]

    def outcome(self, state: State) -> Outcome | None:
        turn, white, black = state.turn, state.white, state.black
        if self.relief:
            # A siege counts only when the besieger's turn comes round again.
            held = self.besieged(black, white) if turn == 1 else self.besieged(white, black)
            return Outcome((turn,), "surrounded") if held else None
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
