"""How Chain Reaction looks and speaks."""

from collections.abc import Sequence

from lostgames.kit import Outcome, View, direction

from .rules import ChainReaction, State


class ChainReactionView(View[ChainReaction, State]):
    squares = ("clay", "clay-dark")

    def prompt(self, state: State) -> str:
        return "Move a pile onto another, so that unlike colours touch."

    def refusal(self, state: State, picks: Sequence[str]) -> str:
        piles = self.rules.position(state)
        pile = piles[picks[0]]
        bottom, wanted = (self.seat_name(seat).lower() for seat in (int(pile[0]), 3 - int(pile[0])))
        needs = f"Its bottom piece is {bottom}, so it needs a pile with {wanted} on top"
        if len(pile) == self.rules.height:
            return "That pile is four high, so it can never move again."
        if len(picks) == 1:
            where = "in an open line" if self.rules.slides else "next to it"
            return f"That pile is stuck. {needs}, {where}, and together at most four high."
        if picks[1] not in piles:
            return "A pile must land on another pile."
        if not direction(*picks, diagonal=False):
            return "Piles move along ranks and files only."
        if piles[picks[1]][-1] == pile[0]:
            return f"{needs}."
        if len(pile + piles[picks[1]]) > self.rules.height:
            return "No pile may be more than four high."
        return "Another pile is in the way." if self.rules.slides else "Piles move one square only."

    def ending(self, state: State, outcome: Outcome) -> str:
        return f"{self.seat_name(state.turn)} has no pile that can move."


VIEW = ChainReactionView
