"""How Lines of Action looks and speaks."""

from collections.abc import Sequence

from lostgames.kit import Outcome, View, counted

from .rules import LINES, LinesOfAction, State


class LinesOfActionView(View[LinesOfAction, State]):
    colours = ("black", "white")

    def detail(self, state: State, seat: int) -> str:
        return counted((state.black if seat == 1 else state.white).bit_count(), "piece")

    def prompt(self, state: State) -> str:
        return "Move as many squares as there are pieces on the line."

    def refusal(self, state: State, picks: Sequence[str]) -> str:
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
