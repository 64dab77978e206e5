"""How Far Away Places looks and speaks."""

from collections.abc import Sequence

from lostgames.kit import (
    Outcome,
    Place,
    Shape,
    View,
    counter,
    disc,
    listed,
    members,
    square_at,
)

from .labels import EMBLEMS, label
from .rules import GRID, LINES, UNMARKED, FarAwayPlaces, State, by_side, pieces_of


class FarAwayPlacesView(View[FarAwayPlaces, State]):
    colours = ("red", "green", "blue", "yellow")
    squares = ("slate", "slate-dark")

    def __init__(self, rules: FarAwayPlaces) -> None:
        super().__init__(rules)
        if rules.seats == 4:
            self.note = "Red and Blue against Green and Yellow."

    def board(self, state: State) -> list[Shape]:
        shapes = super().board(state)
        for place in EMBLEMS:
            shapes += label(place, *self.centre(*square_at(place)))
        return shapes

    def places(self, state: State) -> list[Place]:
        return [
            place._replace(about="marked square") if place.name in EMBLEMS else place
            for place in super().places(state)
        ]

    def piece(self, pile: str) -> list[Shape]:
        colour = self.colours[int(pile) - 1]
        shapes = counter(colour)
        if int(pile) > 2:
            # One side is dark and the other pale, so a spot tells all four apart without colour.
            shapes.append(disc(0, 0, 0.13, f"{colour}-mark"))
        # A little small, so that a label shows round it, and a red ring clear of a red piece.
        return [
            shape | {size: round(0.88 * shape[size], 3) for size in ("w", "h", "rx", "ry")}
            for shape in shapes
        ]

    def detail(self, state: State, seat: int) -> str:
        pieces = pieces_of(state, seat)
        return f"{(pieces & UNMARKED).bit_count()} of {pieces.bit_count()} to go"

    def turning_point(self, before: State, after: State) -> str:
        for seat in range(1, self.rules.seats + 1):
            if pieces_of(before, seat) and not pieces_of(after, seat) and self.rules.seats == 4:
                return f"{self.seat_name(seat)} has no piece left, and passes from now on."
        return ""

    def prompt(self, state: State) -> str:
        return "Move as many squares as there are pieces on the line."

    def refusal(self, state: State, picks: Sequence[str]) -> str:
        return LINES.refusal(by_side(self.rules.position(state)), picks)

    def ending(self, state: State, outcome: Outcome) -> str:
        if outcome.reason == "all-captured":
            losers = [
                seat for seat in range(1, self.rules.seats + 1) if seat not in outcome.winners
            ]
            return f"{self._named(losers)} {'has' if len(losers) == 1 else 'have'} no piece left."
        if state.red and state.green and not (state.red | state.green) & UNMARKED:
            return "Both sides are wholly on marked squares, which counts for the mover."
        return f"{self._named(outcome.winners)}'s pieces are all on marked squares."

    def spotlight(self, state: State, outcome: Outcome) -> list[str]:
        return [
            GRID.names[at] for at in members(state.red if 1 in outcome.winners else state.green)
        ]

    def text(self, state: State) -> list[str]:
        marked = " ".join(sorted(EMBLEMS))
        return [*super().text(state), f"Marked: {marked}"]

    def _named(self, seats: Sequence[int]) -> str:
        return listed([self.seat_name(seat) for seat in seats])


VIEW = FarAwayPlacesView
