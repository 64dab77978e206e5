"""The rules of Chain Reaction."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from lostgames.kit import ORTHOGONAL, Grid, Outcome, Rules, Setup
from lostgames.kit._states import maker


class State(NamedTuple):
    turn: int
    piles: tuple[str, ...]
    """What is on each square, bottom piece first."""


_state = maker(State)

Move = tuple[int, int]
"""From and to."""

GRID = Grid(4)
START = """
    2211
    1122
    2211
    1122
"""
HEIGHT = 4
PILES = ["".join(pile) for high in range(1, HEIGHT + 1) for pile in product("12", repeat=high)]


def _may_land(pile: str, under: str) -> bool:
    """A whole pile moves onto one whose top is the opposite colour to its own bottom."""
    # The diary's "move over" could also mean jumping; we read it as landing.
    return under[-1] != pile[0] and len(under) + len(pile) <= HEIGHT


LANDINGS = {
    seat: {
        pile: {under for under in PILES if _may_land(pile, under)}
        for pile in PILES
        if pile[-1] == str(seat) and len(pile) < HEIGHT
    }
    for seat in (1, 2)
}
"""The piles that each seat can move, which are those he tops, and what each may land on."""


class ChainReaction(Rules[State, Move]):
    places = GRID.names
    height = HEIGHT

    def __init__(self, options: Mapping[str, str]) -> None:
        self.supply = {"1": 8, "2": 8}
        self.slides = options["reach"] == "slide"
        reach = GRID.size if self.slides else 1
        self.rays = [
            [ray[:reach] for ray in GRID.rays(square, ORTHOGONAL)] for square in GRID.squares
        ]

    def start(self) -> State:
        return State(1, GRID.piles(GRID.diagram(START)))

    def set_up(self, setup: Setup) -> State:
        return State(setup.turn, GRID.piles(setup.piles))

    def moves(self, state: State) -> list[Move]:
        return self.moves_of(state.turn, state.piles)

    def moves_of(self, seat: int, piles: tuple[str, ...]) -> list[Move]:
        """A pile that he tops goes along a rank or file, onto the first pile within reach."""
        landings = LANDINGS[seat]
        moves = []
        for origin, pile in enumerate(piles):
            if pile in landings:
                for ray in self.rays[origin]:
                    for target in ray:
                        if under := piles[target]:
                            if under in landings[pile]:
                                moves.append((origin, target))
                            break
        return moves

    def play(self, state: State, move: Move) -> State:
        turn, before = state.turn, state.piles
        origin, target = move
        piles = list(before)
        piles[target] += piles[origin]
        piles[origin] = ""
        return _state((3 - turn, tuple(piles)))

    def outcome(self, state: State) -> None:
        return None

    def stuck(self, state: State) -> Outcome:
        """A player who cannot move loses."""
        return Outcome((3 - state.turn,), "immobilized")

    def name(self, move: Move) -> str:
        return GRID.path(*move)

    def position(self, state: State) -> dict[str, str]:
        return GRID.position(state.piles)


RULES = ChainReaction
