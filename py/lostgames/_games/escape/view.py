"""How Escape looks and speaks."""

from collections.abc import Sequence

from lostgames.kit import Outcome, Place, Shape, View, box, disc, path, square_at
from lostgames.kit.shapes import Point

from .race import race_move
from .rules import GRID, OFF, STEPS, Escape, State

PIECES = 8
TRAY = 0.5


def _ways(state: State, origin: int, crosses_empty: bool) -> dict[int, list[int]]:
    """A shortest way to each square that a piece reaches, whether or not it may stop there."""
    crossed = ("", str(state.turn)) if crosses_empty else (str(state.turn),)
    ways = {origin: [origin]}
    reached = [origin]
    for square in reached:
        for step in STEPS[state.turn][square]:
            if step not in ways:
                ways[step] = [*ways[square], step]
                if step != OFF and state.piles[step][-1:] in crossed:
                    reached.append(step)
    return ways


class EscapeView(View[Escape, State]):
    squares = ("sand", "sand-dark")
    gutter = TRAY + 0.06

    def escaped(self, state: State, seat: int) -> int:
        return PIECES - "".join(self.rules.position(state).values()).count(str(seat))

    def tray(self, seat: int) -> tuple[float, float, float, float]:
        """The strip beyond a seat's far side."""
        x = self.margin + TRAY / 2
        return (self.width - x if seat == 1 else x), self.height / 2, TRAY, 3.97

    def board(self, state: State) -> list[Shape]:
        shapes = super().board(state)
        for seat, forward in ((1, 1), (2, -1)):
            x, y, width, height = self.tray(seat)
            colour = self.colours[seat - 1]
            shapes.append(box(x, y, width, height, "tray", corner=0.1))
            arrow = [
                (x - 0.11 * forward, y - 0.17),
                (x + 0.14 * forward, y),
                (x - 0.11 * forward, y + 0.17),
            ]
            shapes.append(path(arrow, colour, f"{colour}-edge", 0.015))
            for slot, offset in enumerate((-4, -3, -2, -1, 1, 2, 3, 4)):
                at = x, y + offset * 0.41 + (0.08 if offset > 0 else -0.08)
                off = slot < self.escaped(state, seat)
                shapes.append(
                    disc(*at, 0.16, colour, f"{colour}-edge", 0.015)
                    if off
                    else disc(*at, 0.05, "frame")
                )
        return shapes

    def specimens(self, start: State) -> list[State]:
        return [start._replace(piles=("",) * len(start.piles))]

    def places(self, state: State) -> list[Place]:
        label = f"{self.seat_name(state.turn)}'s way out"
        return [*super().places(state), Place("off", [self.tray(state.turn)], label)]

    def route(self, state: State, picks: Sequence[str]) -> list[Point]:
        """A shortest legal way, since a straight line would often cross what a piece cannot."""
        turn = state.turn
        origin, target = (GRID.numbers.get(pick, OFF) for pick in picks)
        way = _ways(state, origin, self.rules.crosses_empty)[target]
        points = [self.centre(*square_at(GRID.names[at])) for at in way if at != OFF]
        if target == OFF:
            points.append((self.tray(turn)[0] + (TRAY if turn == 2 else -TRAY) / 2, points[-1][1]))
        return points

    def carried(self, pile: str) -> str:
        return pile[-1]

    def deed(self, turn: str) -> str:
        return f"escaped from {turn[:2]}" if turn.endswith("-off") else super().deed(turn)

    def race_move(self, state: State) -> str | None:
        move = race_move(self.rules, state)
        return self.rules.name(move) if move else None

    def detail(self, state: State, seat: int) -> str:
        return f"{self.escaped(state, seat)} of {PIECES} off"

    def prompt(self, state: State) -> str:
        if not self.rules.crosses_empty:
            return "Step forward or sideways, and on over your own pieces. Leave by your arrow."
        stops = "Stop anywhere" if self.rules.lands_on_empty else "Land on an enemy"
        return f"Go any distance, turning, but never back. {stops}, or leave by your arrow."

    def refusal(self, state: State, picks: Sequence[str]) -> str:
        if picks[0] == "off":
            return "Pick a piece first, then the way out."
        if len(picks) == 1:
            return "That piece has nowhere to land and no way out."
        if picks[1] != "off":
            files = square_at(picks[1])[0] - square_at(picks[0])[0]
            pile = self.rules.position(state).get(picks[1], "")
            if files * (1 if state.turn == 1 else -1) < 0:
                return "Pieces go forward or sideways, never back."
            if not pile and not self.rules.lands_on_empty:
                return "A piece may cross empty squares, but must land on an enemy."
            if pile and self.owner(pile) == state.turn:
                return "A piece may pass over its own side, but not land there."
            if len(pile) == self.rules.height:
                return "That pile is already four high."
        origin, target = (GRID.numbers.get(pick, OFF) for pick in picks)
        if target in _ways(state, origin, crosses_empty=True):
            return "A piece stops on the first empty square. Only your own pieces carry it on."
        return "Enemy piles block every route there."

    def ending(self, state: State, outcome: Outcome) -> str:
        return f"All eight of {self.seat_name(outcome.winners[0])}'s pieces have escaped."


VIEW = EscapeView
