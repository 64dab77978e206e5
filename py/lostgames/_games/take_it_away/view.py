"""How Take It Away looks and speaks."""

from collections.abc import Sequence
from math import cos, sin, tau

from lostgames.kit import Outcome, Shape, View, box, counted, direction, disc, distance, path, text

from .board import FULL
from .rules import AWAY, STOP, State, TakeItAway

CHIP_COLOURS = {"1": "white", "2": "red", "3": "blue"}
EDGE_SPOTS = 6


class TakeItAwayView(View[TakeItAway, State]):
    squares = ("buff", "felt")

    def piece(self, pile: str) -> list[Shape]:
        colour = CHIP_COLOURS[pile]
        spot = "slate-dark" if colour == "white" else f"{colour}-mark"
        return [
            disc(0.015, 0.04, 0.42, "shadow"),
            disc(0, 0, 0.41, colour),
            *(_edge_spot(tau * n / EDGE_SPOTS, spot) for n in range(EDGE_SPOTS)),
            disc(0, 0, 0.41, stroke=f"{colour}-edge", line=0.022),
            disc(0, 0, 0.255, stroke=f"{colour}-groove", line=0.02),
            text(0, 0, pile, 0.36, f"{colour}-mark"),
        ]

    def token(self, seat: int) -> list[Shape]:
        return [box(0, 0, 0.76, 0.76, "felt", corner=0.14), text(0, 0, str(seat), 0.52, "white")]

    def owner(self, pile: str) -> None:
        return None

    def seat_name(self, seat: int) -> str:
        return f"Player {seat}"

    def describe(self, pile: str) -> str:
        return f"{CHIP_COLOURS[pile]} chip, {counted(int(pile), 'point')}"

    def detail(self, state: State, seat: int) -> str:
        points = counted(self.rules.scores(state)[seat - 1], "point")
        return points if seat in state.playing else f"{points}, out"

    def unseen(self, state: State) -> str:
        seats = range(1, self.rules.seats + 1)
        return " ".join(f"{self.seat_name(seat)}: {self.detail(state, seat)}." for seat in seats)

    def specimens(self, start: State) -> list[State]:
        seats = len(start.points)
        return [start._replace(points=(points,) * seats, playing=(1,)) for points in (0, 1)]

    def word(self, pick: str) -> str:
        return {AWAY: "Drop out: Take it away!", STOP: "Stop here"}.get(pick) or super().word(pick)

    def deed(self, turn: str) -> str:
        if turn == AWAY:
            return "said “Take it away”"
        return f"jumped {turn.replace(', stop', ' and stopped')}" if "-" in turn else f"took {turn}"

    def turn_effect(self, before: State, turn: str, after: State) -> str:
        points = after.points[before.turn - 1] - before.points[before.turn - 1]
        return f"scoring {counted(points, 'point')}" if points else ""

    def turning_point(self, before: State, after: State) -> str:
        if before.turn in after.playing:
            return ""
        call = f"“Take it away!” {self.seat_name(before.turn)} is out"
        if len(after.playing) > 1:
            return f"{call}."
        return f"{call}, and {self.seat_name(after.playing[0])} plays on alone."

    def prompt(self, state: State) -> str:
        if state.occupied == FULL:
            return "Remove any white chip to begin."
        if state.jumper is not None:
            return "This chip must jump again." if self.rules.forced else "Jump again, or stop."
        cost = self.rules.penalty * sum(state.values)
        if len(state.playing) == 1:
            return f"Clear all you can, with any chips: you would now pay {cost}."
        if len(self.rules.moves(state)) == 1:
            return "No jump is left, so you can only drop out."
        return f"Jump, or drop out. The last one in would pay {cost}."

    def refusal(self, state: State, picks: Sequence[str]) -> str | None:
        chips = self.rules.position(state)
        if state.occupied == FULL:
            return "The first chip removed must be a white one."
        if picks[0] not in chips:
            return f"There is no chip on {picks[0]}."
        if len(picks) == 1:
            return "That chip has no neighbour with an empty square just beyond."
        if picks[1] in chips:
            return "A chip must land on an empty square."
        if direction(*picks, diagonal=True) and distance(*picks) == 2:
            return "There is no chip between those squares to jump."
        return "A chip jumps in a straight line over one neighbour, to the square just beyond."

    def ending(self, state: State, outcome: Outcome) -> str:
        ranked = sorted(enumerate(self.rules.scores(state), 1), key=lambda each: -each[1])
        scores = ", ".join(f"{points} for {self.seat_name(seat)}" for seat, points in ranked)
        last, cost = self.seat_name(state.playing[0]), self.rules.penalty * sum(state.values)
        return f"The score is {scores}. {last}, the last one in, paid {cost} for the chips left."


def _edge_spot(angle: float, role: str) -> Shape:
    corners = ((0.315, -0.2), (0.405, -0.17), (0.41, 0), (0.405, 0.17), (0.315, 0.2))
    return path([(r * cos(angle + turn), r * sin(angle + turn)) for r, turn in corners], role)


VIEW = TakeItAwayView
