"""How Lines of Action looks and speaks."""

from collections.abc import Sequence

from lostgames.kit import Outcome, View, counted, direction, distance

from .lines import GRID
from .rules import LinesOfAction, State


class LinesOfActionView(View[LinesOfAction, State]):
    colours = ("black", "white")

    def detail(self, state: State, seat: int) -> str:
        return counted((state.black if seat == 1 else state.white).bit_count(), "piece")

    def prompt(self, state: State) -> str:
        return "Move as many squares as there are pieces on the line."

    def refusal(self, state: State, picks: Sequence[str]) -> str:
        if len(picks) == 1:
            return "That piece is blocked on every line."
        if not (step := direction(*picks, diagonal=True)):
            return "Pieces move in a straight line, diagonals included."
        pieces = self.rules.position(state)
        origin = GRID.numbers[picks[0]]
        line = (origin, *GRID.ray(origin, step), *GRID.ray(origin, (-step[0], -step[1])))
        count = sum(GRID.names[square] in pieces for square in line)
        if count != distance(*picks):
            squares = counted(count, "square")
            return f"That line holds {counted(count, 'piece')}, so a move along it is {squares}."
        if pieces.get(picks[1]) == str(state.turn):
            return "A piece cannot land on its own side."
        return "A piece may pass over friends, but not over enemies."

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
