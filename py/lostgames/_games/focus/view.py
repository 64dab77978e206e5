"""How Focus looks and speaks."""

from collections.abc import Sequence

from lostgames.kit import Outcome, Shape, View, counted, direction, listed, stack

from .rules import Focus, State


class FocusView(View[Focus, State]):
    colours = ("red", "green", "blue", "yellow")
    squares = ("ivory", "ivory-dark")

    def __init__(self, rules: Focus) -> None:
        super().__init__(rules)
        if rules.partners:
            self.note = "Red and Blue against Green and Yellow."

    def piece(self, pile: str) -> list[Shape]:
        seats = [int(seat) for seat in pile]
        # Dark red and pale green differ in grey too; four colours need pips as well.
        return stack(
            [self.colours[seat - 1] for seat in seats], seats if self.rules.seats > 2 else ()
        )

    def detail(self, state: State, seat: int) -> str:
        return f"{state.reserves[seat - 1]} in reserve"

    def unseen(self, state: State) -> str:
        held = (f"{self.seat_name(seat)} {count}" for seat, count in enumerate(state.reserves, 1))
        return f"In reserve: {', '.join(held)}."

    def word(self, pick: str) -> str:
        return "Place a reserve" if pick == "reserve" else super().word(pick)

    def deed(self, turn: str) -> str:
        origin, _, target = turn.partition("-")
        return f"placed a reserve on {target}" if origin == "reserve" else super().deed(turn)

    def turn_effect(self, before: State, turn: str, after: State) -> str | None:
        placed = turn.startswith("reserve")
        fallen = len("".join(before.piles)) + placed - len("".join(after.piles))
        if not fallen:
            return None
        saved = sum(after.reserves) + placed - sum(before.reserves)
        parts = [f"capturing {counted(fallen - saved, 'piece')}"] if fallen > saved else []
        return listed([*parts, f"sending {saved} to reserve"] if saved else parts)

    def turning_point(self, before: State, after: State) -> str:
        out = [self.seat_name(seat) for seat in sorted(_playing(before) - _playing(after))]
        if out:
            return f"{listed(out)} {'is' if len(out) == 1 else 'are'} out: no pile and no reserve."
        back = [self.seat_name(seat) for seat in sorted(_playing(after) - _playing(before))]
        return f"{listed(back)} {'is' if len(back) == 1 else 'are'} back in." if back else ""

    def prompt(self, state: State) -> str:
        if state.owed:
            return "Begin by placing your reserve on an empty square."
        if not state.reserves[state.turn - 1]:
            return "Move the top of a pile: one square for each piece."
        if any(pile.endswith(str(state.turn)) for pile in state.piles):
            return "Move the top of a pile, or place a reserve anywhere."
        return "You have no pile, so place a reserve anywhere."

    def refusal(self, state: State, picks: Sequence[str]) -> str | None:
        if state.owed:
            return "Each player begins by placing a reserve on an empty square."
        if len(picks) == 1:
            return None
        if not direction(*picks, diagonal=False):
            return "Piles move straight along a rank or a file."
        height = len(self.rules.position(state)[picks[0]])
        if height == 1:
            return "A single piece moves one square."
        return f"A pile of {height} moves at most {height} squares."

    def ending(self, state: State, outcome: Outcome) -> str:
        return "No opponent has a pile or a reserve left."


def _playing(state: State) -> set[int]:
    """The seats that have a pile or a reserve."""
    tops = {int(pile[-1]) for pile in state.piles if pile}
    return tops | {seat for seat, reserve in enumerate(state.reserves, 1) if reserve}


VIEW = FocusView
