"""The rules of Chain Reaction."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from lostgames.kit import ORTHOGONAL, Grid, Outcome, Rules, Setup, maker


class State(NamedTuple):
    turn: int
    piles: tuple[str, ...]
    """What is on each square, bottom piece first."""
    chain: int | None = None
    """The square of a pile that has just stepped, and may step again."""


_state = maker(State)

Step = tuple[int, int]
"""From and to."""
Move = Step | str
"""A step or STOP."""

STOP = "stop"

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
        self.reach = options["reach"]
        self.slides, self.chains = self.reach == "slide", self.reach == "chain"
        squares = GRID.size if self.slides else 1
        self.rays = [
            [ray[:squares] for ray in GRID.rays(square, ORTHOGONAL)] for square in GRID.squares
        ]

    def start(self) -> State:
        return State(1, GRID.piles(GRID.diagram(START)))

    def set_up(self, setup: Setup) -> State:
        return State(setup.turn, GRID.piles(setup.piles))

    def moves(self, state: State) -> Sequence[Move]:
        """In mid-chain the same pile steps again, or stops."""
        if state.chain is None:
            return self.moves_of(state.turn, state.piles)
        return [*self.onward(state.turn, state.piles, state.chain), STOP]

    def moves_of(self, seat: int, piles: tuple[str, ...]) -> list[Step]:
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

    def onward(self, seat: int, piles: Sequence[str], origin: int) -> list[Step]:
        """A joined pile steps by the same rule, with its new bottom piece."""
        landings = LANDINGS[seat].get(piles[origin], ())
        return [(origin, to) for ray in self.rays[origin] for to in ray if piles[to] in landings]

    def play(self, state: State, move: Move) -> State:
        """The piles join. With chains, the turn goes on if the joined pile can step again."""
        turn, before = state.turn, state.piles
        if isinstance(move, str):
            return _state((3 - turn, before, None))
        origin, target = move
        piles = list(before)
        piles[target] += piles[origin]
        piles[origin] = ""
        if self.chains and self.onward(turn, piles, target):
            return _state((turn, tuple(piles), target))
        return _state((3 - turn, tuple(piles), None))

    def mid_turn(self, state: State) -> bool:
        """A chain of steps by one pile is one turn."""
        return state.chain is not None

    def outcome(self, state: State) -> None:
        return None

    def stuck(self, state: State) -> Outcome:
        """A player who cannot move loses."""
        return Outcome((3 - state.turn,), "immobilized")

    def name(self, move: Move) -> str:
        return move if isinstance(move, str) else GRID.path(*move)

    def position(self, state: State) -> dict[str, str]:
        return GRID.position(state.piles)


RULES = ChainReaction
