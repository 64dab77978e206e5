"""How Chain Reaction looks and speaks."""

from collections.abc import Sequence

from lostgames.kit import Outcome, View, direction

from .rules import GRID, STOP, ChainReaction, State


class ChainReactionView(View[ChainReaction, State]):
    squares = ("clay", "clay-dark")

    def word(self, pick: str) -> str:
        return "Stop here" if pick == STOP else super().word(pick)

    def deed(self, turn: str) -> str:
        return super().deed(turn.replace(f", {STOP}", " and stopped"))

    def turn_effect(self, before: State, turn: str, after: State) -> str | None:
        """The general words would tell only what the last step of a chain covered."""
        if not self.rules.chains or turn == STOP:
            return None
        pile = after.piles[GRID.numbers[turn.removesuffix(f", {STOP}").rpartition("-")[2]]]
        return f"making a pile of {len(pile)}"

    def prompt(self, state: State) -> str:
        if state.chain is None:
            return "Move a pile so that its bottom piece lands on the other colour."
        bottom, wanted = self._colours(state.piles[state.chain])
        return f"Its bottom piece is now {bottom}: step again onto {wanted}, or stop."

    def refusal(self, state: State, picks: Sequence[str]) -> str:
        piles = self.rules.position(state)
        if state.chain is not None and self._leaves_chain(state, GRID.names[state.chain], picks):
            return f"Only the pile on {GRID.names[state.chain]} can move again this turn."
        if picks[0] == STOP:
            return "There is no chain to stop: move a pile."
        pile = piles[picks[0]]
        bottom, wanted = self._colours(pile)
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
        if self.rules.chains:
            return "Piles move one square at a time. Pick each step of a chain in turn."
        return "Another pile is in the way." if self.rules.slides else "Piles move one square only."

    def ending(self, state: State, outcome: Outcome) -> str:
        return f"{self.seat_name(state.turn)} has no pile that can move."

    def _colours(self, pile: str) -> tuple[str, str]:
        """That of a pile's bottom piece, and the one that it must land on."""
        bottom = int(pile[0])
        return self.colours[bottom - 1], self.colours[2 - bottom]

    def _leaves_chain(self, state: State, moving: str, picks: Sequence[str]) -> bool:
        """Whether he has reached for another of his piles, rather than for somewhere to land."""
        last = picks[-1]
        his = self.rules.position(state).get(last, "").endswith(str(state.turn))
        return picks[0] != moving or (his and last not in self._neighbours(moving))

    def _neighbours(self, place: str) -> list[str]:
        return [GRID.names[to] for ray in self.rules.rays[GRID.numbers[place]] for to in ray]


VIEW = ChainReactionView
