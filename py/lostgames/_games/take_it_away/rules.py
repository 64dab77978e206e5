"""The rules of Take It Away."""

from collections.abc import Mapping
from typing import NamedTuple

from lostgames.kit import (
    OptionError,
    Outcome,
    Rules,
    Setup,
    bitboard,
    maker,
    most_points,
)

from . import CHIPS
from .board import FULL, GRID, Jump, jumps, jumps_from, springboards


class State(NamedTuple):
    turn: int
    occupied: int
    """The squares that hold a chip, as a bitboard."""
    values: bytes
    """What the chip on each square is worth; 0 for none."""
    points: tuple[int, ...]
    """What each seat has taken."""
    playing: tuple[int, ...]
    """The seats that have not dropped out."""
    jumper: int | None = None
    """The square of a chip in mid-chain."""

    @property
    def following(self) -> int:
        """The turn goes round those who are still in."""
        return self.playing[(self.playing.index(self.turn) + 1) % len(self.playing)]


_state = maker(State)

Move = Jump | int | str
"""A jump, the square of the first chip removed, STOP or AWAY."""

WHITE = 1
STOP = "stop"
AWAY = "away"


class TakeItAway(Rules[State, Move]):
    places = GRID.names
    supply = CHIPS
    always_ends = True

    def __init__(self, options: Mapping[str, str]) -> None:
        self.seats = int(options["players"])
        self.penalty = int(options["penalty"])
        self.forced = options["jumps"] == "forced"
        self.deal = options.get("deal", "")
        mix = "".join(value * count for value, count in CHIPS.items())
        if "deal" in options and sorted(self.deal) != list(mix):
            raise OptionError("deal must be 64 digits: 34 ones, 20 twos and 10 threes.")

    def start(self) -> State:
        """The chips are dealt at random, one to every square."""
        return self.set_up(Setup(GRID.position(self.deal), 1, {}))

    def set_up(self, setup: Setup) -> State:
        values = bytes(int(pile or 0) for pile in GRID.piles(setup.piles))
        occupied = bitboard(square for square in GRID.squares if values[square])
        everyone = tuple(range(1, self.seats + 1))
        return State(setup.turn, occupied, values, points=(0,) * self.seats, playing=everyone)

    def setup_extras(self, state: State) -> dict[str, str] | None:
        return None if any(state.points) or len(state.playing) < self.seats else {}

    def moves(self, state: State) -> list[Move]:
        """The first player removes a white chip. After that, a player jumps or drops out."""
        if state.occupied == FULL:
            return [square for square in GRID.squares if state.values[square] == WHITE]
        if state.jumper is not None:
            onward = jumps_from(state.jumper, state.values)
            return [*onward] if self.forced else [*onward, STOP]
        any_jump = jumps(state.occupied)
        return [*any_jump, AWAY] if len(state.playing) > 1 else [*any_jump]

    def play(self, state: State, move: Move) -> State:
        if isinstance(move, tuple):
            return self.jump(state, *move)
        if isinstance(move, int):
            return self.take(state, move, state.occupied, bytearray(state.values))
        return self.drop_out(state) if move == AWAY else self.stop(state)

    def jump(self, state: State, origin: int, target: int) -> State:
        """Any chip jumps a neighbour in any direction, and the chip jumped is taken."""
        values = bytearray(state.values)
        values[origin], values[target] = 0, values[origin]
        occupied = state.occupied ^ (1 << origin | 1 << target)
        # With free jumps the last player may change chips at every hop, so he is never in a chain.
        jumper = target if self.forced or len(state.playing) > 1 else None
        return self.take(state, (origin + target) // 2, occupied, values, jumper)

    def take(
        self, state: State, square: int, occupied: int, values: bytearray, jumper: int | None = None
    ) -> State:
        """A chip taken scores its value. The turn goes on if the chip that took it can jump."""
        points = list(state.points)
        points[state.turn - 1] += values[square]
        values[square] = 0
        occupied ^= 1 << square
        if jumper is not None and jumps_from(jumper, values):
            turn = state.turn
        else:
            turn, jumper = state.following, None
        return _state((turn, occupied, bytes(values), tuple(points), state.playing, jumper))

    def stop(self, state: State) -> State:
        """Unless jumps are forced, a player may end his chain early."""
        return State(state.following, state.occupied, state.values, state.points, state.playing)

    def drop_out(self, state: State) -> State:
        """A player who says "Take it away" keeps his points, and has no more turns."""
        others = tuple(seat for seat in state.playing if seat != state.turn)
        return State(state.following, state.occupied, state.values, state.points, others)

    def mid_turn(self, state: State) -> bool:
        """A chain of jumps by one chip is one turn."""
        return state.jumper is not None

    def over(self, state: State) -> bool:
        """One player is left, and he has no jump."""
        return len(state.playing) == 1 and not state.occupied & springboards(state.occupied)

    def scores(self, state: State) -> list[int]:
        """At the end, the last player in pays a penalty for each point left on the board."""
        scores = list(state.points)
        if self.over(state):
            # The diary charges the one who "took it away"; the book shows that he is the last in.
            scores[state.playing[0] - 1] -= self.penalty * sum(state.values)
        return scores

    def outcome(self, state: State) -> Outcome | None:
        """The highest score wins."""
        return most_points(self.scores(state)) if self.over(state) else None

    def name(self, move: Move) -> str:
        if isinstance(move, str):
            return move
        return GRID.names[move] if isinstance(move, int) else GRID.path(*move)

    def position(self, state: State) -> dict[str, str]:
        return GRID.position(str(value or "") for value in state.values)


RULES = TakeItAway
