from lostgames.kit import View, box, counted, disc, path, text
from lostgames.kit.geometry import Points

from .rules import DOTS, DOWN, LINES, NAMES, SIZE, STROKE

RIM = 0.9
SIDE = 2 * SIZE + 2 * RIM
CENTRES = {name: (x + RIM, y + RIM, 90 * ((x, y) in DOWN)) for (x, y), name in NAMES.items()}


class BoxesView(View):
    colours = ("red", "green")

    def __init__(self, rules):
        super().__init__(rules, Points(SIDE, SIDE, CENTRES))

    def board(self, state):
        paper = box(SIDE / 2, SIDE / 2, SIDE - 0.3, SIDE - 0.3, "ivory", corner=0.1)
        dots = [disc(x + RIM, y + RIM, 0.12, "black") for x, y in DOTS]
        names = [
            text(CENTRES[at][0] + 0.36, CENTRES[at][1] + 0.28, at, 0.22, "tray") for at in LINES
        ]
        return [paper, *dots, *names]

    def piece(self, pile):
        stroke = path([(-1, 0), (1, 0)], stroke="circle", line=0.1)
        return [stroke] if pile == STROKE else super().piece(pile)

    def describe(self, pile):
        return "line" if pile == STROKE else f"{self.seat_name(int(pile))}'s box"

    def owner(self, pile):
        return None if pile == STROKE else int(pile)

    def detail(self, state, seat):
        return counted(self.rules.scores(state)[seat - 1], "point")

    def deed(self, turn):
        return f"drew {turn}"

    def turn_effect(self, before, turn, after):
        closed = sum(self.rules.scores(after)) - sum(self.rules.scores(before))
        return ("", "closing a box", "closing two boxes")[closed]

    def prompt(self, state):
        return "Draw a line between two dots."

    def ending(self, state, outcome):
        return "Every box is closed."


VIEW = BoxesView
