"""The rules of Give & Take."""

from collections.abc import Mapping
from typing import NamedTuple

from lostgames.kit import Outcome, Rules, Setup, SetupError, bitboard, maker, members
from lostgames.kit.grid import FILES

from .board import BOARDS, DIARY, Board, map_of
from .borders import Borders


class State(NamedTuple):
    turn: int
    mine: int = 0
    """The regions that the player to move holds, as a bitboard."""
    theirs: int = 0
    my_phase: int = 1
    their_phase: int = 1
    lost: bool = False
    """Whether his opponent has just won."""

    def pieces(self, seat: int) -> int:
        return self.mine if seat == self.turn else self.theirs

    def phase(self, seat: int) -> int:
        return self.my_phase if seat == self.turn else self.their_phase


_state = maker(State)

Move = int
"""The region in which a piece is placed."""


class GiveAndTake(Rules[State, Move]):
    def __init__(self, options: Mapping[str, str]) -> None:
        self.from_diary = options["board"] in BOARDS[DIARY]
        self.reconstructed = not self.from_diary and "map" not in options
        self.short = options["board"] in ("short", "1983-short")
        self.switch_together = options["switch"] == "both"
        self.board = Board(map_of(options), light_only=self.short)
        self.places = [region.name for region in self.board.regions]
        self.supply = dict.fromkeys("12", len(self.places))
        self.borders = Borders(self.board)

    def start(self) -> State:
        """The board begins empty, with both players in phase one."""
        return State(turn=1)

    def set_up(self, setup: Setup) -> State:
        allowed = ("1", "2") if self.switch_together else ("1", "2", "1.2", "2.1")
        phases = setup.extras.get("phase", "1")
        if phases not in allowed:
            raise SetupError(f"phase must be {' or '.join(allowed)}.")
        sides = [
            (bitboard(n for n, at in enumerate(self.places) if setup.piles.get(at) == seat), phase)
            for seat, phase in (("1", int(phases[0])), ("2", int(phases[-1])))
        ]
        (mine, my_phase), (theirs, their_phase) = sides if setup.turn == 1 else sides[::-1]
        return self.begin_turn(setup.turn, mine, theirs, my_phase, their_phase)

    def setup_extras(self, state: State) -> dict[str, str] | None:
        first, second = state.phase(1), state.phase(2)
        phases = str(first) if first == second else f"{first}.{second}"
        return None if state.lost else {"phase": phases}

    def open_regions(self, mine: int, theirs: int, phase: int) -> int:
        """Empty regions: in phase one those with no friendly neighbour, in phase two the others."""
        empty = self.borders.everywhere & ~(mine | theirs)
        beside_friends = self.borders.beside(mine)
        return empty & ~beside_friends if phase == 1 else empty & beside_friends

    def begin_turn(self, turn: int, mine: int, theirs: int, phase: int, their_phase: int) -> State:
        """Phase two begins when the player whose turn has come cannot place."""
        if phase == 1 and not self.open_regions(mine, theirs, phase):
            phase = 2
            # The article switches both players; the patent can be read as one at a time.
            if self.switch_together:
                their_phase = 2
        return _state((turn, mine, theirs, phase, their_phase, False))

    def moves(self, state: State) -> list[Move]:
        """A player places one piece, in any region that is open to him."""
        return list(members(self.open_regions(state.mine, state.theirs, state.my_phase)))

    def play(self, state: State, move: Move) -> State:
        """The new piece removes his own beside it. In phase two, he wins if it is left alone."""
        placed, opponent, phase = 1 << move, 3 - state.turn, state.my_phase
        # In phase one it has no friendly neighbour to remove.
        pieces = state.mine & ~self.borders.neighbours[move] | placed
        if phase == 2 and pieces == placed:
            return State(opponent, state.theirs, pieces, state.their_phase, phase, lost=True)
        return self.begin_turn(opponent, state.theirs, pieces, state.their_phase, phase)

    def skip(self, state: State) -> State:
        """A player with no open region in phase two passes."""
        return self.begin_turn(
            3 - state.turn, state.theirs, state.mine, state.their_phase, state.my_phase
        )

    def outcome(self, state: State) -> Outcome | None:
        """The first to bring himself down to a single piece wins."""
        return Outcome((3 - state.turn,), "single-piece") if state.lost else None

    def name(self, move: Move) -> str:
        return self.places[move]

    def misnamed(self, move: str) -> str:
        for region in self.board.regions:
            if move != region.name and move in (f"{FILES[x]}{y + 1}" for x, y in region.cells):
                return f"It is part of the region that is called {region.name}."
        return ""

    def position(self, state: State) -> dict[str, str]:
        return {
            self.places[region]: str(seat)
            for seat in (1, 2)
            for region in members(state.pieces(seat))
        }


RULES = GiveAndTake
