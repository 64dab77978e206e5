from lostgames.kit import View
from lostgames.kit.geometry import Hexagons, Points

from .rules import ROADS

COMPASS = {
    "northwest": (1.3, 1.3),
    "north": (4, 0.9),
    "northeast": (6.7, 1.3),
    "x2": (4, 2.5),
    "west": (0.9, 4),
    "white": (2.5, 4),
    "hub": (4, 4),
    "lb2": (5.5, 4),
    "east": (7.1, 4),
    "t1": (4, 5.5),
    "southwest": (1.3, 6.6),
    "south": (4, 7),
    "southeast": (6.7, 6.6),
}


class CrossingView(View):
    def __init__(self, rules):
        if rules.board == "compass":
            super().__init__(rules, Points(8, 8, COMPASS, ROADS))
        else:
            super().__init__(rules, Hexagons(rules.places) if rules.board == "hexagon" else None)

    def prompt(self, state):
        return "Step to a neighbouring place, taking any enemy there."

    def ending(self, state, outcome):
        return "A piece has crossed." if outcome.reason == "crossed" else "No piece is left."


VIEW = CrossingView
