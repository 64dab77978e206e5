"""How Give and Take (Elis) looks and speaks."""

from collections.abc import Sequence

from lostgames.kit import (
    Outcome,
    Shape,
    View,
    counted,
    counter,
    direction,
    disc,
    distance,
    listed,
    members,
    path,
)

from .board import FORWARD, GRID
from .rules import PIECES, ElisGiveAndTake, State

CROWN = ((-5, 3), (-6, -3), (-2.6, 0), (0, -5), (2.6, 0), (6, -3), (5, 3), (5, 4.4), (-5, 4.4))
LIFT = 0.07
"""How far a king's upper piece shows above the lower."""


class ElisGiveAndTakeView(View[ElisGiveAndTake, State]):
    squares = ("buff", "clay")

    def board(self, state: State) -> list[Shape]:
        shapes = super().board(state)
        for square in members(state.owed):
            centre = self.centre(square % 8, square // 8)
            shapes.append(disc(*centre, 0.46, stroke="spotlight", line=0.07))
        return shapes

    def piece(self, pile: str) -> list[Shape]:
        colour = self.colours[int(pile[-1]) - 1]
        if len(pile) == 1:
            return counter(colour)
        return [
            disc(0.015, 0.085, 0.39, "shadow"),
            disc(0, LIFT - 0.02, 0.38, f"{colour}-side", f"{colour}-edge"),
            disc(0, 0.02 - LIFT, 0.38, colour, f"{colour}-edge"),
            path([(x * 0.04, y * 0.04 - LIFT + 0.02) for x, y in CROWN], f"{colour}-mark"),
        ]

    def describe(self, pile: str) -> str:
        return f"{self.seat_name(int(pile[-1]))} {'man' if len(pile) == 1 else 'king'}"

    def detail(self, state: State, seat: int) -> str:
        kings = (state.pieces(seat) & state.kings).bit_count()
        men = state.pieces(seat).bit_count() - kings
        words = [f"{men} {'man' if men == 1 else 'men'}"] if men or not kings else []
        return ", ".join([*words, counted(kings, "king")] if kings else words)

    def printed_pieces(self, state: State) -> dict[str, int]:
        return dict.fromkeys(("1", "11", "2", "22"), PIECES)

    def specimens(self, start: State) -> list[State]:
        few = (0, 0b1, 0b11)
        forces = [State(1, men | kings << 2, 0, kings << 2) for men in few for kings in few]
        return [start._replace(owed=2**64 - 1), *forces]

    def turn_effect(self, before: State, turn: str, after: State) -> str:
        mover, enemy = before.turn, 3 - before.turn
        parts = []
        if taken := before.pieces(enemy) & ~after.pieces(enemy):
            kinds = (("man", "men", taken & ~before.kings), ("king", "kings", taken & before.kings))
            victims = (
                f"the {one if pieces.bit_count() == 1 else many} on {_places(pieces)}"
                for one, many, pieces in kinds
                if pieces
            )
            parts.append(f"capturing {listed(victims)}")
        had, has = ((each.pieces(mover) & each.kings).bit_count() for each in (before, after))
        if has > had:
            parts.append("making a king")
        if last := after.pieces(enemy) & after.kings & ~before.kings:
            parts.append(f"crowning the last man on {_place(last)}")
        return listed(parts)

    def prompt(self, state: State) -> str:
        if state.capturing:
            return f"The piece on {_place(state.capturing)} must capture again."
        if state.owed:
            return f"The piece that has just moved to {_place(state.owed)} must be captured."
        if state.pieces(state.turn) & state.kings:
            return "Men go forward or sideways; kings go any distance in a line."
        return "Step or jump, forward or sideways."

    def refusal(self, state: State, picks: Sequence[str]) -> str | None:
        if not all(pick in GRID.numbers for pick in picks):
            return None
        if len(picks) == 2 and (landing := self._wrong_landing(state, *picks)):
            return landing
        if state.capturing:
            return f"The piece on {_place(state.capturing)} has begun capturing, and must go on."
        if state.owed:
            takers = sorted({GRID.names[move[0]] for move in self.rules.moves(state)})
            return (
                f"The piece that has just moved to {_place(state.owed)} can be captured, "
                f"so it must be: take it from {listed(takers, 'or')}."
            )
        if len(picks) == 1:
            return "That piece is blocked."
        return self._wrong_way(state, picks[0], picks[1])

    def _wrong_landing(self, state: State, origin: str, target: str) -> str | None:
        """A king took the right piece, but stopped where its capturing would end."""
        passed = _between(origin, target)
        pieces = self.rules.position(state)
        taken = sum(1 << GRID.numbers[place] for place in passed if place in pieces)
        landings = [
            GRID.names[to]
            for start, to, captured in self.rules.moves(state)
            if captured and (start, captured) == (GRID.numbers[origin], taken)
        ]
        if not landings or target in pieces or len(pieces[origin]) == 1:
            return None
        return f"A king must land where it can capture again: on {listed(landings, 'or')}."

    def _wrong_way(self, state: State, origin: str, target: str) -> str:
        pieces = self.rules.position(state)
        if not (step := direction(origin, target, diagonal=False)):
            return "Pieces move along ranks and files, never diagonally."
        if target in pieces:
            return "That square is taken. To capture, jump to an empty square beyond."
        passed = [pieces[place] for place in _between(origin, target) if place in pieces]
        man = len(pieces.get(origin, "")) == 1
        if man and step == FORWARD[3 - state.turn]:
            return "A man never goes backwards."
        if any(pile[-1] == str(state.turn) for pile in passed):
            return "A piece cannot jump its own side."
        if man:
            return "A man steps one square, or jumps the enemy piece next to him."
        return "A king captures one piece at a time, and needs a free square beyond it."

    def ending(self, state: State, outcome: Outcome) -> str:
        lacking = "move" if state.pieces(state.turn) else "pieces left"
        return f"{self.seat_name(state.turn)} has no {lacking}."

    def spotlight(self, state: State, outcome: Outcome) -> list[str]:
        blocked = state.pieces(state.turn) if outcome.reason == "immobilized" else 0
        return [GRID.names[square] for square in members(blocked)]


def _place(piece: int) -> str:
    return GRID.names[piece.bit_length() - 1]


def _places(pieces: int) -> str:
    return listed(GRID.names[square] for square in members(pieces))


def _between(origin: str, target: str) -> list[str]:
    """The squares passed on the way along a rank or file; none on any other way."""
    step = direction(origin, target, diagonal=False)
    line = GRID.ray(GRID.numbers[origin], step) if step else ()
    return [GRID.names[square] for square in line[: distance(origin, target) - 1]]


VIEW = ElisGiveAndTakeView
