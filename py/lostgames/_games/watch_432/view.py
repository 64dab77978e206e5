"""How Watch 432 looks and speaks."""

from collections.abc import Sequence

from lostgames.kit import Outcome, Shape, View, box, direction, disc, listed, text

from .rules import (
    ALL_SIX,
    BITS,
    CHIPS,
    COLOURS,
    GRID,
    OUT,
    RAYS,
    State,
    Token,
    Watch432,
    landings,
    left_of,
    token_of,
)

NAMES = {colour[0]: colour for colour in COLOURS}
MIDDLE = 3.92
"""The side of the space in the middle of the board."""
SLOT = 0.23


def colours(bits: int) -> list[str]:
    return [NAMES[initial] for initial, bit in BITS.items() if bits & bit]


def _standing(state: State, seat: int) -> str:
    if not (token := state.tokens[seat - 1]):
        return f"{seat} is out"
    if (prey := left_of(state.tokens, seat)) == seat:
        return f"{seat} wins"
    return f"{seat} hunts {prey}{', must fly' if token.must_fly else ''}"


class Watch432View(View[Watch432, State]):
    colours = ("white", "black", "white", "black")
    squares = ("ivory", "slate")

    def bare_board(self, state: State) -> list[Shape]:
        """Each player has a tray in the middle, with an empty slot for each colour."""
        x, seats = self.width / 2, self.rules.seats
        shapes = [*super().board(state), box(x, self.height / 2, MIDDLE, MIDDLE, "frame")]
        for seat in range(1, seats + 1):
            y = self._tray(seat)
            shapes.append(box(x, y, MIDDLE - 0.14, self._depth - 0.07, "tray", corner=0.12))
            shapes += self._badge(*self._slot(seat, -1), seat, 0.42)
            for number, initial in enumerate(BITS):
                at = self._slot(seat, number)
                shapes += [disc(*at, SLOT, "frame"), text(*at, initial.upper(), 0.28, "tray")]
        return shapes

    def board(self, state: State) -> list[Shape]:
        """A tray holds the colours that its player has had, and says whom he hunts. That is one
        piece of text, so that it reads the same when the board is turned."""
        shapes = self.bare_board(state)
        for seat, token in enumerate(state.tokens, 1):
            heading = _standing(state, seat)
            y = self._tray(seat) - self._depth / 4
            shapes.append(text(self.width / 2, y, heading, 0.32, "white"))
            for number, colour in enumerate(COLOURS):
                if token and token.had & BITS[colour[0]]:
                    at = self._slot(seat, number)
                    shapes.append(disc(*at, SLOT, colour, "white"))
                    shapes.append(text(*at, colour[0].upper(), 0.28, f"{colour}-mark"))
        return shapes

    @property
    def _depth(self) -> float:
        return min(1.4, (MIDDLE - 0.04) / self.rules.seats)

    def _tray(self, seat: int) -> float:
        return self.height / 2 + (seat - (self.rules.seats + 1) / 2) * self._depth

    def _slot(self, seat: int, number: int) -> tuple[float, float]:
        return self.width / 2 + (number - 2) * 0.52, self._tray(seat) + 0.18 * self._depth

    def _badge(self, x: float, y: float, seat: int, side: float) -> list[Shape]:
        colour = self.colours[seat - 1]
        return [
            box(x, y, side, side, colour, f"{colour}-mark", side / 14, side / 5),
            text(x, y, str(seat), 0.8 * side, f"{colour}-mark"),
        ]

    def specimens(self, start: State) -> list[State]:
        """Each seat with every count, and hunting each of the others."""
        seats = range(self.rules.seats)
        return [
            start._replace(
                tokens=tuple(Token(0, ALL_SIX, fly) if at in (one, other) else None for at in seats)
            )
            for one in seats
            for other in seats[one:]
            for fly in (False, True)
        ]

    def piece(self, pile: str) -> list[Shape]:
        """A token is square, and stands off centre so that its chip's initial still shows."""
        shapes = []
        for piece in pile:
            if piece not in NAMES:
                shapes.append(box(0.03, -0.11, 0.62, 0.62, "shadow", corner=0.14))
                shapes += self._badge(0, -0.17, int(piece), 0.58)
                continue
            colour = NAMES[piece]
            y, size = (0.27, 0.26) if len(pile) > 1 else (0, 0.36)
            shapes += [
                disc(0.015, 0.04, 0.41, "shadow"),
                disc(0, 0, 0.41, colour, f"{colour}-edge", 0.02),
                *([] if y else [disc(0, 0, 0.3, stroke=f"{colour}-groove", line=0.02)]),
                text(0, y, piece.upper(), size, f"{colour}-mark"),
            ]
        return shapes

    def token(self, seat: int) -> list[Shape]:
        return self._badge(0, 0, seat, 0.72)

    def carried(self, pile: str) -> str:
        return pile[-1]

    def owner(self, pile: str) -> int | None:
        return None if pile[-1] in NAMES else int(pile[-1])

    def seat_name(self, seat: int) -> str:
        return f"Player {seat}"

    def describe(self, pile: str) -> str:
        parts = (f"{NAMES[p]} chip" if p in NAMES else f"token {p}" for p in reversed(pile))
        return " on ".join(parts)

    def detail(self, state: State, seat: int) -> str:
        token = state.tokens[seat - 1]
        return f"{token.had.bit_count()} of 6 colours" if token else "out"

    def word(self, pick: str) -> str:
        return "Go out" if pick == OUT else super().word(pick)

    def deed(self, turn: str) -> str:
        return "had nowhere to fly, and went out" if turn == OUT else super().deed(turn)

    def turn_effect(self, before: State, turn: str, after: State) -> str:
        old, new = token_of(before, before.turn), after.tokens[before.turn - 1]
        if not new or "-" not in turn:
            return ""
        if not after.tokens[(prey := left_of(before.tokens, before.turn)) - 1]:
            return f"catching {self.seat_name(prey)}"
        (colour,) = colours(after.chips[new.square])
        if old.must_fly:
            return f"flying to {colour}"
        return f"landing on {colour}" if new.had else f"landing on {colour} to complete a series"

    def turning_point(self, before: State, after: State) -> str:
        seats = range(1, self.rules.seats + 1)
        gone = [n for n in seats if before.tokens[n - 1] and not after.tokens[n - 1]]
        return f"{self.seat_name(gone[0])} is out." if len(gone) == 1 else ""

    def endangered(self, state: State) -> list[str]:
        """Each token on which its hunter could land as things stand."""
        return [
            GRID.names[prey]
            for seat, token in enumerate(state.tokens, 1)
            if token
            and (prey := token_of(state, left_of(state.tokens, seat)).square)
            in landings(state, seat)
        ]

    def prompt(self, state: State) -> str:
        token = token_of(state, state.turn)
        if token.must_fly:
            (colour,) = colours(state.chips[token.square])
            if landings(state, state.turn):
                return f"Fly to any other {colour} chip."
            return f"There is no {colour} chip to fly to, so you go out."
        if not token.had:
            return "A new series: move to the next chip, of any colour."
        if token.had.bit_count() < 3:
            return f"Move to the next chip, unless it is {listed(colours(token.had), 'or')}."
        return f"Move to the next chip, if it is {listed(colours(ALL_SIX ^ token.had), 'or')}."

    def refusal(self, state: State, picks: Sequence[str]) -> str | None:
        origin, had, must_fly = token_of(state, state.turn)
        if picks[0] != GRID.names[origin]:
            return f"Only your token moves. It is on {GRID.names[origin]}."
        if len(picks) == 1 or picks[1] not in GRID.numbers:
            return self.prompt(state)
        target = GRID.numbers[picks[1]]
        chip = state.chips[target]
        if not chip:
            return "A token must land on a chip."
        if must_fly and chip != state.chips[origin]:
            return f"You passed, so you must fly to a {NAMES[CHIPS[state.chips[origin]]]} chip."
        if not must_fly:
            if not direction(*picks, diagonal=False):
                return "A token moves along a row or a column."
            ray = next(ray for ray in RAYS[origin] if target in ray)
            if any(state.chips[square] for square in ray[: ray.index(target)]):
                return "A token stops at the first chip that it comes to."
            if chip & had:
                return f"You have had {NAMES[CHIPS[chip]]} in this series."
        return f"You may land only on {self.seat_name(left_of(state.tokens, state.turn))}."

    def ending(self, state: State, outcome: Outcome) -> str:
        return f"{self.seat_name(state.turn)} is the last one in."

    def spotlight(self, state: State, outcome: Outcome) -> list[str]:
        return [GRID.names[token_of(state, state.turn).square]]

    def text(self, state: State) -> list[str]:
        lines = super().text(state)
        for seat, token in enumerate(state.tokens, 1):
            if token:
                had = listed(colours(token.had)) or "no colour"
                lines.append(f"{_standing(state, seat)}; has had {had}.")
        return lines


VIEW = Watch432View
