"""The rules of Escape."""

from collections.abc import Mapping
from typing import NamedTuple

from lostgames.kit import Grid, Outcome, Rules, Setup, SetupError, maker


class State(NamedTuple):
    turn: int
    piles: tuple[str, ...]
    """What is on each square, bottom piece first."""


_state = maker(State)

Move = tuple[int, int]
"""From and to, which may be OFF."""

GRID = Grid(4)
OFF = -1
START = """
    1122
    1122
    1122
    1122
"""


def _steps(square: int, forward: int) -> tuple[int, ...]:
    """Sideways or forward, never back. Forward from the far file is off the board."""
    ahead = GRID.neighbours(square, [(forward, 0)]) or (OFF,)
    return (*ahead, *GRID.neighbours(square, [(0, 1), (0, -1)]))


STEPS = {
    1: [_steps(square, forward=1) for square in GRID.squares],
    2: [_steps(square, forward=-1) for square in GRID.squares],
}


class Escape(Rules[State, Move]):
    places = GRID.names
    height = 4

    def __init__(self, options: Mapping[str, str]) -> None:
        self.supply = {"1": 8, "2": 8}
        # Neither account speaks of empty squares; with them closed, every game jams.
        self.crosses_empty = options["landing"] != "stones"
        self.lands_on_empty = options["landing"] != "enemy"

    def start(self) -> State:
        return State(1, GRID.piles(GRID.diagram(START)))

    def set_up(self, setup: Setup) -> State:
        if not setup.piles:
            raise SetupError("The board cannot be empty: the game ends when one side is off.")
        return State(setup.turn, GRID.piles(setup.piles))

    def moves(self, state: State) -> list[Move]:
        turn, piles = state.turn, state.piles
        mine = str(turn)
        return [
            (origin, target)
            for origin, pile in enumerate(piles)
            if pile and pile[-1] == mine
            for target in self.landings(state, origin)
        ]

    def landings(self, state: State, origin: int) -> list[int]:
        """Where the top piece can get to, carried on by friends and stopped by enemies."""
        turn, piles = state.turn, state.piles
        mine, steps = str(turn), STEPS[turn]
        landings = []
        seen = {origin}
        route = [origin]
        for square in route:
            for target in steps[square]:
                if target in seen:
                    continue
                seen.add(target)
                if target == OFF:
                    landings.append(OFF)
                elif not (pile := piles[target]):
                    if self.crosses_empty:
                        route.append(target)
                    if self.lands_on_empty:
                        landings.append(target)
                elif pile[-1] == mine:
                    route.append(target)
                elif len(pile) < self.height:
                    landings.append(target)
        return landings

    def play(self, state: State, move: Move) -> State:
        turn, before = state.turn, state.piles
        origin, target = move
        piles = list(before)
        piles[origin] = before[origin][:-1]
        if target != OFF:
            piles[target] += before[origin][-1]
        return _state((3 - turn, tuple(piles)))

    def outcome(self, state: State) -> Outcome | None:
        """The first player with no piece on the board, buried ones included, wins."""
        pieces = "".join(state.piles)
        if "1" not in pieces:
            return Outcome((1,), "escaped")
        if "2" not in pieces:
            return Outcome((2,), "escaped")
        return None

    def name(self, move: Move) -> str:
        origin, target = move
        return f"{GRID.names[origin]}-off" if target == OFF else GRID.path(origin, target)

    def position(self, state: State) -> dict[str, str]:
        return GRID.position(state.piles)


RULES = Escape
