"""The rules of Give and Take (Elis)."""

from collections.abc import Mapping
from typing import NamedTuple

from lostgames.kit import Outcome, Rules, Setup, SetupError, maker, members

from .board import BOARD, GRID, RANKS, Move, can_jump, jumps, slides, steps, victims


class State(NamedTuple):
    turn: int
    white: int
    """His men and kings. This and the rest are bitboards."""
    black: int
    kings: int = 0
    """Those of both sides."""
    capturing: int = 0
    """The piece, if any, that has captured in this turn and must go on."""
    owed: int = 0
    """The enemy piece, if any, that has just moved and must be captured."""

    def pieces(self, seat: int) -> int:
        return self.white if seat == 1 else self.black


_state = maker(State)

PIECES = 16
FAR_RANK = {1: RANKS[8], 2: RANKS[1]}


def leaps(king: int, prey: int, enemies: int, empty: int) -> list[Move]:
    """A king lands anywhere beyond its victim, but where it can capture again if it can."""
    moves = []
    for victim, beyond in victims(king, prey, empty):
        vacated = empty | victim | 1 << king
        onward = [square for square in beyond if victims(square, enemies ^ victim, vacated)]
        moves += [(king, square, victim) for square in onward or beyond]
    return moves


def can_capture(seat: int, pieces: int, kings: int, prey: int, empty: int) -> bool:
    """Whether any of the pieces can take any of the prey: a man by a jump, a king from afar."""
    if can_jump(seat, pieces & ~kings, prey, empty):
        return True
    kings &= pieces
    return kings != 0 and any(victims(king, prey, empty) for king in members(kings))


class ElisGiveAndTake(Rules[State, Move]):
    places = GRID.names
    height = 2

    def __init__(self, options: Mapping[str, str]) -> None:
        self.crown_last = options["last"] == "king"
        # A king is a pile of two, so each of the sixteen may need a second.
        self.supply = dict.fromkeys("12", 2 * PIECES)

    def start(self) -> State:
        """Each side fills its second and third ranks with men."""
        return State(1, white=RANKS[2] | RANKS[3], black=RANKS[7] | RANKS[6])

    def set_up(self, setup: Setup) -> State:
        for place, pile in setup.piles.items():
            if pile[0] != pile[-1]:
                raise SetupError(f"The pile on {place} mixes colours; a king is 11 or 22.")
        kings = GRID.bitboard(setup.piles, "11") | GRID.bitboard(setup.piles, "22")
        tops = {place: pile[-1] for place, pile in setup.piles.items()}
        white, black = GRID.bitboard(tops, "1"), GRID.bitboard(tops, "2")
        if max(white.bit_count(), black.bit_count()) > PIECES:
            raise SetupError(f"A side has at most {PIECES} pieces, men and kings together.")
        return State(setup.turn, white, black, kings)

    def setup_extras(self, state: State) -> dict[str, str] | None:
        return None if state.owed else {}

    def moves(self, state: State) -> list[Move]:
        """A capture is optional, unless one has begun or the piece that just moved can be taken."""
        turn = state.turn
        enemies, empty = state.pieces(3 - turn), BOARD ^ state.white ^ state.black
        movers, prey = state.capturing or state.pieces(turn), state.owed or enemies
        men, kings = movers & ~state.kings, movers & state.kings
        moves = jumps(turn, men, prey, empty)
        for king in members(kings):
            moves += leaps(king, prey, enemies, empty)
        if not (state.capturing or state.owed):
            moves += steps(turn, men, empty)
            for king in members(kings):
                moves += slides(king, empty)
        return moves

    def play(self, state: State, move: Move) -> State:
        """A captured piece is removed at once, and its captor goes on while it can."""
        turn, white, black, kings = state.turn, state.white, state.black, state.kings
        start, end, captured = move
        origin, target = 1 << start, 1 << end
        if turn == 1:
            white, black = white ^ origin ^ target, black ^ captured
        else:
            white, black = white ^ captured, black ^ origin ^ target
        enemies, empty = black if turn == 1 else white, BOARD ^ white ^ black
        if kings & origin:
            kings ^= origin | target
        if captured:
            kings &= ~captured
            if can_capture(turn, target, kings, enemies, empty):
                return State(turn, white, black, kings, capturing=target)
            kings |= self.last_man(enemies)
        # A man who ends his turn on the far rank is crowned.
        kings |= target & FAR_RANK[turn]
        # What is given must be taken.
        owed = target if can_capture(3 - turn, enemies, kings, target, empty) else 0
        return _state((3 - turn, white, black, kings, 0, owed))

    def last_man(self, pieces: int) -> int:
        """By option, a side's only remaining piece is crowned where it stands."""
        return pieces if self.crown_last and pieces.bit_count() == 1 else 0

    def mid_turn(self, state: State) -> bool:
        """A series of captures is one turn."""
        return state.capturing != 0

    def outcome(self, state: State) -> Outcome | None:
        return None

    def stuck(self, state: State) -> Outcome:
        """A player who cannot move, or has nothing left to move, loses."""
        return Outcome((3 - state.turn,), "immobilized")

    def name(self, move: Move) -> str:
        origin, target, _ = move
        return GRID.path(origin, target)

    def position(self, state: State) -> dict[str, str]:
        """A king is a pile of two."""
        kings = set(members(state.kings))
        return {
            GRID.names[square]: str(seat) * (2 if square in kings else 1)
            for seat in (1, 2)
            for square in members(state.pieces(seat))
        }


RULES = ElisGiveAndTake
