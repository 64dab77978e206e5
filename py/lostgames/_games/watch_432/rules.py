"""The rules of Watch 432."""

from collections.abc import Mapping
from typing import NamedTuple

from lostgames.kit import ORTHOGONAL, Grid, OptionError, Outcome, Rules, Setup, SetupError, maker

from . import DEAL

GRID = Grid(8)
TRACK = [name for name in GRID.names if not (name[0] in "cdef" and name[1] in "3456")]
"""The outer two rings. Moves cross the middle, but nothing stands there."""
RAYS = [GRID.rays(square, ORTHOGONAL) for square in GRID.squares]
STARTS = {2: ("b2", "g7"), 3: ("b2", "b7", "g7"), 4: ("b2", "b7", "g7", "g2")}

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
BITS = {colour[0]: 1 << number for number, colour in enumerate(COLOURS)}
"""A chip is written as its colour's initial, and held as a bit, so that colours make a set."""
CHIPS = {bit: initial for initial, bit in BITS.items()}
ALL_SIX = sum(CHIPS)


class Token(NamedTuple):
    square: int
    had: int
    """The colours that count in this series."""
    must_fly: bool = False


class State(NamedTuple):
    turn: int
    chips: bytes
    """The colour on each square; 0 for none."""
    tokens: tuple[Token | None, ...]
    """Each seat's; None once he is out."""


_state, _token = maker(State), maker(Token)

Move = tuple[int, int] | str
"""From and to, or OUT."""
OUT = "out"


def left_of(tokens: tuple[Token | None, ...], seat: int) -> int:
    """The next seat that is still in: the one that he hunts, and that plays after him."""
    seat = seat % len(tokens) + 1
    return seat if tokens[seat - 1] else left_of(tokens, seat)


def token_of(state: State, seat: int) -> Token:
    token = state.tokens[seat - 1]
    assert token, "he is out"
    return token


def landings(state: State, seat: int) -> list[int]:
    """Where a seat's token could go, if it were his turn."""
    chips, tokens = state.chips, state.tokens
    origin, had, must_fly = token_of(state, seat)
    if must_fly:
        # A flight goes to any other chip of the colour that he stands on.
        found = [square for square, chip in enumerate(chips) if chip == chips[origin]]
    else:
        # A step goes to the first chip along a rank or file, unless he has had its colour.
        found = []
        for ray in RAYS[origin]:
            for square in ray:
                if chips[square]:
                    if not chips[square] & had:
                        found.append(square)
                    break
    # He may land on nobody but the player to his left.
    prey = tokens[left_of(tokens, seat) - 1]
    for token in tokens:
        if token and token is not prey and token.square in found:
            found.remove(token.square)
    return found


class Watch432(Rules[State, Move]):
    places = TRACK
    height = 2
    always_ends = True

    def __init__(self, options: Mapping[str, str]) -> None:
        self.seats = int(options["players"])
        self.supply = dict.fromkeys(BITS, 8) | {str(seat + 1): 1 for seat in range(self.seats)}
        self.deal = options.get("deal", "")
        if "deal" in options and sorted(self.deal) != DEAL:
            raise OptionError("deal must be 48 digits: eight each of 1 to 6.")

    def start(self) -> State:
        """The chips are dealt at random, and the tokens stand on the inner corners."""
        piles = {at: COLOURS[int(n) - 1][0] for at, n in zip(TRACK, self.deal, strict=True)}
        for seat, corner in enumerate(STARTS[self.seats], 1):
            piles[corner] += str(seat)
        return self.set_up(Setup(piles, 1, {}))

    def set_up(self, setup: Setup) -> State:
        """Each player's series has just begun, with the chip that he stands on."""
        tokens: list[Token | None] = [None] * self.seats
        for place, pile in setup.piles.items():
            if pile[0] not in BITS:
                raise SetupError(f"The token on {place} needs a chip to stand on.")
            if pile[1:] in BITS:
                raise SetupError(f"There are two chips on {place}.")
            if pile[1:]:
                tokens[int(pile[1]) - 1] = Token(GRID.numbers[place], BITS[pile[0]])
        if not tokens[setup.turn - 1]:
            raise SetupError(f"Player {setup.turn} is to move, but has no token.")
        chips = bytes(BITS.get(pile[:1], 0) for pile in GRID.piles(setup.piles))
        return State(setup.turn, chips, tuple(tokens))

    def setup_extras(self, state: State) -> dict[str, str] | None:
        fresh = all(t == Token(t.square, state.chips[t.square]) for t in state.tokens if t)
        return {} if fresh else None

    def moves(self, state: State) -> list[Move]:
        """A player must move if he can. One who must fly and cannot goes out."""
        token = token_of(state, state.turn)
        moves: list[Move] = [(token.square, target) for target in landings(state, state.turn)]
        return moves or ([OUT] if token.must_fly else [])

    def skip(self, state: State) -> State:
        """A player with no move passes, and must fly on his next turn."""
        turn, tokens = state.turn, list(state.tokens)
        tokens[turn - 1] = token_of(state, turn)._replace(must_fly=True)
        return State(left_of(state.tokens, turn), state.chips, tuple(tokens))

    def play(self, state: State, move: Move) -> State:
        turn, chips, tokens = state.turn, bytearray(state.chips), list(state.tokens)
        origin, had, must_fly = token_of(state, turn)
        # The chip that he leaves comes off the board.
        chips[origin] = 0
        if isinstance(move, str):
            tokens[turn - 1] = None
        else:
            target, prey = move[1], left_of(state.tokens, turn)
            if token_of(state, prey).square == target:
                tokens[prey - 1] = None
            # A flight leaves the count as it was, and the sixth colour clears it.
            if not must_fly:
                had |= chips[target]
            tokens[turn - 1] = _token((target, 0 if had == ALL_SIX else had, False))
        after = tuple(tokens)
        return _state((left_of(after, turn), bytes(chips), after))

    def outcome(self, state: State) -> Outcome | None:
        """The last player in wins."""
        alone = state.tokens.count(None) == self.seats - 1
        return Outcome((state.turn,), "last-in") if alone else None

    def name(self, move: Move) -> str:
        return move if isinstance(move, str) else GRID.path(*move)

    def position(self, state: State) -> dict[str, str]:
        piles = [CHIPS.get(chip, "") for chip in state.chips]
        for seat, token in enumerate(state.tokens, 1):
            if token:
                piles[token.square] += str(seat)
        return GRID.position(piles)


RULES = Watch432
