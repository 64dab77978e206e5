"""How Lines of Action looks and speaks."""

from collections.abc import Sequence
from math import cos, sin

from lostgames.kit import Outcome, Place, Shape, View, box, counted, path, square_at

from .rules import GRID, LINES, LinesOfAction, State

TWISTS = {
    "": "",
    "black-hole": "A hole swallows what lands on it.",
    "fortresses": "A piece on a fortress cannot be captured.",
    "turnover": "A captive changes sides.",
}


class LinesOfActionView(View[LinesOfAction, State]):
    colours = ("black", "white")

    def detail(self, state: State, seat: int) -> str:
        return counted((state.black if seat == 1 else state.white).bit_count(), "piece")

    def board(self, state: State) -> list[Shape]:
        shapes = super().board(state)
        for x, y in (self.centre(*square_at(name)) for name in self.rules.holes):
            # A dark disc would be taken for one of Black's pieces.
            whirl = [(x + n / 150 * cos(n / 3), y + n / 150 * sin(n / 3)) for n in range(58)]
            shapes.append(box(x, y, 0.97, 0.97, "blue-edge", corner=0.04))
            shapes.append(path(whirl, stroke="blue-groove", line=0.04))
        for x, y in (self.centre(*square_at(name)) for name in self.rules.fortresses):
            shapes.append(box(x, y, 0.82, 0.82, "slate", "frame", 0.06))
            towers = [(x + across, y + down) for across in (-0.37, 0.37) for down in (-0.37, 0.37)]
            shapes += [box(*tower, 0.22, 0.22, "frame") for tower in towers]
        return shapes

    def places(self, state: State) -> list[Place]:
        about = dict.fromkeys(self.rules.holes, "black hole")
        about |= dict.fromkeys(self.rules.fortresses, "fortress")
        return [place._replace(about=about.get(place.name, "")) for place in super().places(state)]

    def text(self, state: State) -> list[str]:
        lines = super().text(state)
        for title, names in (("Holes", self.rules.holes), ("Fortresses", self.rules.fortresses)):
            lines += [f"{title}: {' '.join(names)}"] if names else []
        return lines

    def turn_effect(self, before: State, turn: str, after: State) -> str | None:
        if turn.rpartition("-")[2] in self.rules.holes:
            return "into a black hole"
        if before.captor is not None:
            return ""
        if ", " in turn:
            return f"turning over {self.seat_name(3 - before.turn)}'s piece"
        return None

    def prompt(self, state: State) -> str:
        if state.captor is not None:
            return f"Your captive changes sides. Put it next to {GRID.names[state.captor]}."
        twist = TWISTS[self.rules.variant]
        return f"Move as many squares as there are pieces on the line. {twist}".strip()

    def refusal(self, state: State, picks: Sequence[str]) -> str:
        if state.captor is not None:
            return f"The captive goes on an empty square next to {GRID.names[state.captor]}."
        squares = tuple(GRID.numbers.get(pick) for pick in picks)
        if any(move[: len(picks)] == squares for move in LINES.moves(state.lines, state.turn)):
            return TWISTS["fortresses"]
        return LINES.refusal(self.rules.position(state), picks)

    def ending(self, state: State, outcome: Outcome) -> str:
        if outcome.reason == "immobilized":
            return f"{self.seat_name(state.turn)} has no move."
        if outcome.reason == "both-connected":
            favour = ", which counts for the mover" if outcome.winners else ""
            return f"Both sides are joined at once{favour}."
        return f"{self.seat_name(outcome.winners[0])}'s pieces form one group."

    def spotlight(self, state: State, outcome: Outcome) -> list[str]:
        pieces = self.rules.position(state) if outcome.reason != "immobilized" else {}
        return [place for place, seat in pieces.items() if int(seat) in outcome.winners]


VIEW = LinesOfActionView
