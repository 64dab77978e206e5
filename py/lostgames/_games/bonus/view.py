"""How Bonus looks and speaks."""

from collections.abc import Sequence
from math import cos, sin, tau

from lostgames.kit import (
    Outcome,
    Place,
    Shape,
    View,
    box,
    counted,
    disc,
    listed,
    members,
    path,
    square_at,
    text,
)
from lostgames.kit.shapes import Point

from .rules import COLOURS, CORNERS, GRID, LINES, Bonus, State, leader, touching

COLOUR_OF = {GRID.names[at]: colour for colour in COLOURS for at in members(COLOURS[colour])}
TRAY = 0.5
"""The breadth of the strips, at the top and the right, that show who leads each line."""
PIECE = 0.3


class BonusView(View[Bonus, State]):
    def __init__(self, rules: Bonus) -> None:
        super().__init__(rules)
        self.width += TRAY
        self.height += TRAY

    def centre(self, file: float, rank: float) -> Point:
        x, y = super().centre(file, rank)
        return x, y + TRAY

    def _socket(self, label: str) -> Point:
        """Where the leader of a file or rank is shown."""
        beyond = 0.5 + TRAY / 2 + 0.04
        if label.isdigit():
            return self.centre(self.files[-1] + beyond, int(label) - 1)
        return self.centre(square_at(f"{label}1")[0], self.ranks[-1] + beyond)

    def bare_board(self, state: State) -> list[Shape]:
        """Each square bears its colour's initial."""
        shapes = []
        for name in GRID.names:
            (x, y), colour = self.centre(*square_at(name)), COLOUR_OF[name]
            shapes.append(box(x, y, 0.95, 0.95, f"{colour}-groove", corner=0.07))
            shapes.append(text(x - 0.31, y + 0.31, colour[0].upper(), 0.22, "black"))
        shapes.append(box(*self._socket("c"), 4.95, 0.44, "buff", corner=0.22))
        shapes.append(box(*self._socket("4"), 0.44, 6.95, "buff", corner=0.22))
        return shapes + [disc(*self._socket(label), 0.05, "tray") for label in LINES]

    def board(self, state: State) -> list[Shape]:
        shapes = self.bare_board(state)
        for square in members(COLOURS.get(state.bonus, 0)):
            shapes += _prize(*self.centre(*square_at(GRID.names[square])))
        if state.last is not None:
            shapes.append(disc(*self.centre(*square_at(GRID.names[state.last])), 0.37, "yellow"))
        for label, line in LINES.items():
            if seat := leader(state, line):
                colour = self.colours[seat - 1]
                shapes.append(disc(*self._socket(label), 0.17, colour, f"{colour}-edge", 0.03))
        return shapes

    def specimens(self, start: State) -> list[State]:
        """Every bonus colour, every last square, and each side leading everywhere."""
        every = (1 << len(GRID.names)) - 1
        return [
            *(start._replace(bonus=colour) for colour in COLOURS),
            *(start._replace(last=square) for square in GRID.squares),
            start._replace(white=every),
            start._replace(black=every),
        ]

    def places(self, state: State) -> list[Place]:
        return [place._replace(about=COLOUR_OF[place.name]) for place in super().places(state)]

    def piece(self, pile: str) -> list[Shape]:
        """Small enough to leave its square's colour in view."""
        colour = self.colours[int(pile) - 1]
        return [
            disc(0.015, 0.04, PIECE + 0.01, "shadow"),
            disc(0, 0, PIECE, colour, f"{colour}-edge"),
            disc(0, 0, 0.19, stroke=f"{colour}-groove"),
        ]

    def detail(self, state: State, seat: int) -> str:
        return counted(self.rules.scores(state)[seat - 1], "point")

    def deed(self, turn: str) -> str:
        return f"named {turn} as the bonus colour" if turn in COLOURS else f"placed on {turn}"

    def turn_effect(self, before: State, turn: str, after: State) -> str:
        led = [
            _line(label)
            for label, line in LINES.items()
            if leader(before, line) != leader(after, line) == before.turn
        ]
        gains = ["a bonus"] * (COLOUR_OF.get(turn) == after.bonus) + led
        return f"taking {listed(gains)}" if gains else ""

    def prompt(self, state: State) -> str:
        if not state.bonus:
            return "Name the bonus colour. Each of its squares is a point for whoever takes it."
        if state.last is not None and touching(state):
            last = GRID.names[state.last]
            return f"Place next to {last}. The bonus is {state.bonus}."
        if COLOUR_OF[self.rules.name(self.rules.moves(state)[0])] == state.bonus:
            return "Only bonus squares are left. Place on any."
        return f"Place on any empty square that is not {state.bonus}."

    def refusal(self, state: State, picks: Sequence[str]) -> str | None:
        if not state.bonus:
            return "First name the bonus colour."
        if picks[0] not in GRID.numbers:
            return None
        square = 1 << GRID.numbers[picks[0]]
        if square & (state.white | state.black):
            return "That square is taken."
        if state.last is not None and square & CORNERS[state.last]:
            return "A bonus square must share a side with the last piece: a corner is not enough."
        if state.last is not None and touching(state):
            return f"A piece must touch the last one placed, on {GRID.names[state.last]}."
        return "With a free choice, you may not take a bonus square."

    def ending(self, state: State, outcome: Outcome) -> str:
        scores = " to ".join(map(str, sorted(self.rules.scores(state), reverse=True)))
        return f"All the pieces are placed, and the score is {scores}."

    def text(self, state: State) -> list[str]:
        """Empty squares show their colours until one is named, and then only whether it is."""
        marks = {
            name: "*" if colour == state.bonus else "." if state.bonus else colour[0]
            for name, colour in COLOUR_OF.items()
        }
        lines = self.typeset(marks | self.rules.position(state))
        if state.bonus:
            held = [at for at in sorted(self.rules.position(state)) if marks[at] == "*"]
            lines.append(
                f"* = {state.bonus}, the bonus colour. Taken: {', '.join(held) or 'none'}."
            )
        if state.last is not None:
            lines.append(f"The last piece is on {GRID.names[state.last]}.")
        for seat in (1, 2):
            if led := [label for label, line in LINES.items() if leader(state, line) == seat]:
                lines.append(f"{self.seat_name(seat)} leads in {' '.join(led)}.")
        return lines


def _line(label: str) -> str:
    return f"row {label}" if label.isdigit() else f"column {label}"


def _prize(x: float, y: float) -> list[Shape]:
    """A border, which shows round a piece, and a star."""
    radii = (0.3, 0.125) * 5
    star = [(x + r * sin(tau * n / 10), y - r * cos(tau * n / 10)) for n, r in enumerate(radii)]
    return [
        box(x, y, 0.93, 0.93, stroke="white", line=0.07, corner=0.07),
        path(star, "white", "white-edge", 0.015),
    ]


VIEW = BonusView
