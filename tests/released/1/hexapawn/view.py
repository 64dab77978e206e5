"""How Hexapawn looks and speaks. The board and the pieces are the kit's own."""

from collections.abc import Sequence

from lostgames.kit import Outcome, View

from .rules import Hexapawn, State


class HexapawnView(View[Hexapawn, State]):
    squares = ("buff", "felt")

    def prompt(self, state: State) -> str:
        return "Step a pawn forward, or capture diagonally."

    def refusal(self, state: State, picks: Sequence[str]) -> str:
        if len(picks) == 1:
            return "That pawn is blocked, and has nothing to capture."
        return "A pawn steps straight ahead to an empty square, or captures diagonally."

    def ending(self, state: State, outcome: Outcome) -> str:
        if outcome.reason == "crossed":
            return "A pawn has reached the far rank."
        return f"{self.seat_name(state.turn)} has no move."


VIEW = HexapawnView
