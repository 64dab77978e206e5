"""How Siege looks and speaks."""

from collections.abc import Sequence

from lostgames.kit import Outcome, View, bitboard, direction, listed, members

from .rules import Siege, State


class SiegeView(View[Siege, State]):
    squares = ("slate", "slate-dark")

    def prompt(self, state: State) -> str:
        mover = self.seat_name(state.turn)
        if besieged := listed(self.endangered(state)):
            if rescues := listed(self._rescues(state), "or"):
                return f"To save {besieged}, {mover} must surround {rescues} now."
            return f"Nothing can save {besieged}: {mover} loses after any move."
        if relieved := listed(self._names(self.rules.surrounded(*state.sides))):
            return f"{mover} must keep a besieger of {relieved} surrounded, or lose."
        return "Slide a piece in a straight line, like a rook."

    def endangered(self, state: State) -> list[str]:
        return self._names(self.rules.besieged(*state.sides))

    def turning_point(self, before: State, after: State) -> str:
        if self.rules.outcome(after):
            return ""
        if besieged := listed(self.endangered(after)):
            return f"{self.seat_name(after.turn)} is under siege on {besieged}!"
        if saved := listed(self.endangered(before)):
            return f"{self.seat_name(before.turn)} has relieved the siege of {saved}!"
        return ""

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
        loser, place = self.seat_name(3 - outcome.winners[0]), self.spotlight(state, outcome)[0]
        unrelieved = ", and none of its besiegers is" if self.rules.relief else ""
        return f"{loser}'s piece on {place} is surrounded{unrelieved}."

    def spotlight(self, state: State, outcome: Outcome) -> list[str]:
        rules, (mine, theirs) = self.rules, state.sides
        if rules.relief:
            won = outcome.reason == "surrounded"
            return self._names(rules.besieged(theirs, mine)) if won else []
        return self._names(rules.surrounded(mine, theirs) | rules.surrounded(theirs, mine))

    def _rescues(self, state: State) -> list[str]:
        """The besiegers that each relief surrounds. Two sieges may take two at once."""
        rules = self.rules
        besieged = members(rules.besieged(*state.sides))
        besiegers = bitboard({ray[0] for square in besieged for ray in rules.rays[square]})
        afters = (rules.play(state, move) for move in rules.reliefs(state))
        caught = {rules.surrounded(*after.sides) & besiegers for after in afters}
        return sorted(" with ".join(self._names(squares)) for squares in caught)

    def _names(self, squares: int) -> list[str]:
        return [self.rules.grid.names[square] for square in members(squares)]


VIEW = SiegeView
