"""The rules of Focus."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from lostgames.kit import ORTHOGONAL, Grid, Outcome, Rules, Setup, SetupError, maker


class State(NamedTuple):
    turn: int
    piles: tuple[str, ...]
    """What is on each square, bottom piece first."""
    reserves: tuple[int, ...]
    """How many pieces each seat has in hand."""
    owed: int
    """How many opening placements are still to be made."""


_state = maker(State)

Move = tuple[int, int, int]
"""From (or RESERVE), to, and how many pieces."""

CORNERS = ("a1", "b1", "a2", "g1", "h1", "h2", "a7", "a8", "b8", "g8", "h8", "h7")
GRID = Grid(8, without=CORNERS)
RESERVE = -1
HEIGHT = 5

LAYOUTS = {
    "2": "221122 112211 221122 112211 221122 112211",
    "3": "113322 221133 332211 113322 221133 332211",
    "4": "4421 111212 44442121 11112121 34343333 34342222 434333 3422",
    "2v2": "4421 .1121. 44442121 11112121 34343333 34342222 .3433. 3422",
}
"""Rows from the top, each centred on the board."""


def _pile_moves(origin: int, height: int) -> tuple[Move, ...]:
    """The top n pieces go exactly n squares in a straight line, over anything."""
    return tuple(
        (origin, target, count)
        for ray in GRID.rays(origin, ORTHOGONAL)
        for count, target in enumerate(ray[:height], 1)
    )


PILE_MOVES = [[_pile_moves(at, height) for height in range(HEIGHT + 1)] for at in GRID.squares]
RESERVE_MOVES = [(RESERVE, target, 1) for target in GRID.squares]


class Focus(Rules[State, Move]):
    places = GRID.names
    height = HEIGHT

    def __init__(self, options: Mapping[str, str]) -> None:
        self.layout = LAYOUTS[options["players"]]
        self.partners = options["players"] == "2v2"
        self.seats = 4 if self.partners else int(options["players"])
        self.opening_reserve = 1 if self.seats == 3 else 0
        pieces = self.layout.count("1") + self.opening_reserve
        self.supply = dict.fromkeys("1234"[: self.seats], pieces)
        self.sides = {piece: self.side(int(piece)) for piece in self.supply}

    def start(self) -> State:
        reserves = (self.opening_reserve,) * self.seats
        return State(1, GRID.piles(GRID.diagram(self.layout)), reserves, sum(reserves))

    def set_up(self, setup: Setup) -> State:
        counts = setup.extras.get("reserves", ".".join("0" * self.seats)).split(".")
        if len(counts) != self.seats or not all(re.fullmatch("[0-9]{1,3}", n) for n in counts):
            example = "1" + ".0" * (self.seats - 1)
            raise SetupError(f"reserves needs a number for each seat, like {example}.")
        reserves = tuple(map(int, counts))
        on_board = "".join(setup.piles.values())
        for (piece, supply), reserve in zip(self.supply.items(), reserves, strict=True):
            if on_board.count(piece) + reserve > supply:
                raise SetupError(f"With reserves, seat {piece} has more than its {supply} pieces.")
        if not on_board and not any(reserves):
            raise SetupError("The set-up has no pieces on the board or in reserve.")
        return State(setup.turn, GRID.piles(setup.piles), reserves, owed=0)

    def setup_extras(self, state: State) -> dict[str, str] | None:
        return None if state.owed else {"reserves": ".".join(map(str, state.reserves))}

    def side(self, seat: int) -> int:
        return 2 - seat % 2 if self.partners else seat

    def moves(self, state: State) -> list[Move]:
        turn, piles = state.turn, state.piles
        if state.owed:
            return [move for move in RESERVE_MOVES if not piles[move[1]]]
        mine = str(turn)
        moves: list[Move] = []
        for origin, pile in enumerate(piles):
            if pile and pile[-1] == mine:
                moves += PILE_MOVES[origin][len(pile)]
        if state.reserves[turn - 1]:
            moves += RESERVE_MOVES
        return moves

    def play(self, state: State, move: Move) -> State:
        turn, before, reserves, owed = state.turn, state.piles, state.reserves, state.owed
        origin, target, count = move
        piles = list(before)
        if origin == RESERVE:
            moved = str(turn)
            reserves = _changed(reserves, turn, -1)
        else:
            piles[origin], moved = before[origin][:-count], before[origin][-count:]
        pile = piles[target] + moved
        piles[target] = pile[-HEIGHT:]
        # Off the bottom, a piece of the mover's side returns to its owner; others are captured.
        for piece in pile[:-HEIGHT]:
            if self.sides[piece] == self.side(turn):
                reserves = _changed(reserves, int(piece), +1)
        return _state((turn % self.seats + 1, tuple(piles), reserves, owed - 1 if owed else 0))

    def outcome(self, state: State) -> Outcome | None:
        """A side wins when no opponent has a pile or a reserve."""
        piles, reserves = state.piles, state.reserves
        alive = {self.sides[str(seat)] for seat, reserve in enumerate(reserves, 1) if reserve}
        for pile in filter(None, piles):
            alive.add(self.sides[pile[-1]])
            if len(alive) > 1:
                break
        if len(alive) > 1:
            return None
        winners = (int(piece) for piece, side in self.sides.items() if side in alive)
        return Outcome(tuple(winners), "dominated")

    def name(self, move: Move) -> str:
        origin, target, _ = move
        return f"reserve-{GRID.names[target]}" if origin == RESERVE else GRID.path(origin, target)

    def position(self, state: State) -> dict[str, str]:
        return GRID.position(state.piles)


def _changed(reserves: tuple[int, ...], seat: int, change: int) -> tuple[int, ...]:
    return (*reserves[: seat - 1], reserves[seat - 1] + change, *reserves[seat:])


RULES = Focus
