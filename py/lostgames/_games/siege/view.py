"""How Siege looks and speaks."""

from collections.abc import Sequence

from lostgames.kit import Outcome, View, direction, members

from .rules import Siege, State


class SiegeView(View[Siege, State]):
    squares = ("slate", "slate-dark")

    def prompt(self, state: State) -> str:
        return "Slide a piece in a straight line, like a rook."

    def refusal(self, state: State, picks: Sequence[str]) -> str:
        if len(picks) == 1:
            return "That piece is hemmed in: it has no empty square beside it."
        if picks[1] in self.rules.position(state):
            return "Nothing is captured in Siege: move to an empty square."
        if direction(*picks, diagonal=False):
            return "A piece is in the way, and there is no jumping."
        return "Pieces move like rooks: straight along a rank or a file."

    def ending(self, state: State, outcome: Outcome) -> str:
        if not outcome.winners:
            return "Each side has a piece surrounded."
        loser = self.seat_name(3 - outcome.winners[0])
        return f"{loser}'s piece on {self.spotlight(state, outcome)[0]} is surrounded."

    def spotlight(self, state: State, outcome: Outcome) -> list[str]:
        white, black = state.white, state.black
        trapped = self.rules.surrounded(white, black) | self.rules.surrounded(black, white)
        return [self.rules.places[square] for square in members(trapped)]


VIEW = SiegeView
