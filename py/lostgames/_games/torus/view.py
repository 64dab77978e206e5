"""How Torus looks and speaks."""

from collections.abc import Sequence

from lostgames.kit import Outcome, View, counted

from .rules import FEWEST, LINES, State, Torus, names, winning_torus


class TorusView(View[Torus, State]):
    colours = ("black", "white")
    squares = ("sand", "clay")

    def detail(self, state: State, seat: int) -> str:
        return counted(_sides(state, seat)[0].bit_count(), "piece")

    def turning_point(self, before: State, after: State) -> str:
        for seat in (1, 2):
            if _sides(before, seat)[0].bit_count() > _sides(after, seat)[0].bit_count() == FEWEST:
                return f"{self.seat_name(seat)} is down to four pieces, and cannot spare another."
        return ""

    def prompt(self, state: State) -> str:
        return "Move as many squares as there are pieces on the line."

    def refusal(self, state: State, picks: Sequence[str]) -> str:
        return LINES.refusal(self.rules.position(state), picks)

    def ending(self, state: State, outcome: Outcome) -> str:
        (winner,) = outcome.winners
        own, enemy = _sides(state, winner)
        if not (torus := winning_torus(own, enemy)):
            return f"{self.seat_name(3 - winner)} has too few pieces left for a torus."
        made = f"{self.seat_name(winner)} has a torus round {names(torus.hole)[0]}"
        if winning_torus(enemy, own):
            return f"{made}. Both sides have one, which counts for the mover."
        return f"{made}." if own == torus.four else f"{made}, with no stray."

    def spotlight(self, state: State, outcome: Outcome) -> list[str]:
        own, enemy = _sides(state, outcome.winners[0])
        torus = winning_torus(own, enemy)
        return names(torus.four if torus else enemy)


def _sides(state: State, seat: int) -> tuple[int, int]:
    """The seat's pieces, and its opponent's."""
    return (state.black, state.white) if seat == 1 else (state.white, state.black)


VIEW = TorusView
