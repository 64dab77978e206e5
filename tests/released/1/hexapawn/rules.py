"""The rules of Hexapawn."""

from collections.abc import Mapping
from typing import NamedTuple

from lostgames.kit import Grid, Outcome, Rules, Setup


class State(NamedTuple):
    turn: int
    piles: tuple[str, ...]
    """What is on each square: "1", "2" or nothing."""


Move = tuple[int, int]
"""From and to."""


class Hexapawn(Rules[State, Move]):
    always_ends = True  # No pawn ever goes back.

    def __init__(self, options: Mapping[str, str]) -> None:
        self.size = size = int(options["size"])
        self.grid = Grid(size)
        self.places = self.grid.names
        self.supply = {"1": size, "2": size}

    def start(self) -> State:
        """Each side fills its nearest rank."""
        size = self.size
        return State(1, ("1",) * size + ("",) * size * (size - 2) + ("2",) * size)

    def set_up(self, setup: Setup) -> State:
        return State(setup.turn, self.grid.piles(setup.piles))

    def moves(self, state: State) -> list[Move]:
        """A pawn steps ahead to an empty square, or captures one square diagonally ahead."""
        ahead, enemy = (1, "2") if state.turn == 1 else (-1, "1")
        return [
            (origin, target)
            for origin, pile in enumerate(state.piles)
            if pile == str(state.turn)
            for aside in (-1, 0, 1)
            for target in self.grid.neighbours(origin, [(aside, ahead)])
            if state.piles[target] == (enemy if aside else "")
        ]

    def play(self, state: State, move: Move) -> State:
        origin, target = move
        piles = list(state.piles)
        piles[origin], piles[target] = "", piles[origin]
        return State(3 - state.turn, tuple(piles))

    def outcome(self, state: State) -> Outcome | None:
        """A pawn on the far rank wins."""
        far_ranks = {1: state.piles[-self.size :], 2: state.piles[: self.size]}
        # A set-up can put one of each there. Whoever is to move must have arrived first.
        for seat in (state.turn, 3 - state.turn):
            if str(seat) in far_ranks[seat]:
                return Outcome((seat,), "crossed")
        return None

    def stuck(self, state: State) -> Outcome:
        """A player with no move loses."""
        return Outcome((3 - state.turn,), "no-move")

    def name(self, move: Move) -> str:
        return self.grid.path(*move)

    def position(self, state: State) -> dict[str, str]:
        return self.grid.position(state.piles)


RULES = Hexapawn
