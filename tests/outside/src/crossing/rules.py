from itertools import pairwise

from lostgames.kit import HEXAGONAL, ORTHOGONAL, Grid, Outcome, Rules

ROADS = [
    ("southwest", "west", "northwest", "north", "northeast", "east", "southeast", "south"),
    ("south", "southwest"),
    ("south", "t1", "hub", "x2", "north"),
    ("west", "white", "hub", "lb2", "east"),
]


class Crossing(Rules):
    def __init__(self, options):
        self.board = options["board"]
        if self.board == "compass":
            self.places = tuple(dict.fromkeys(name for road in ROADS for name in road))
            steps = [step for road in ROADS for step in pairwise(road)]
            steps += [step[::-1] for step in steps]
            self.homes = [
                [at for at in self.places if at.startswith(end)] for end in ("south", "north")
            ]
        else:
            hexagon = self.board == "hexagon"
            grid, ways = (
                (Grid.hexagon(4), HEXAGONAL) if hexagon else (Grid(20, ranks=5), ORTHOGONAL)
            )
            self.places = names = grid.names
            steps = [(names[a], names[b]) for a in grid.squares for b in grid.neighbours(a, ways)]
            self.homes = [
                [at for at in names if at[1:] == end[1:]] for end in (names[0], names[-1])
            ]
        self.beside = {at: [b for a, b in steps if a == at] for at in self.places}
        self.supply = dict.fromkeys("12", len(self.homes[0]))

    def start(self):
        return self._state(1, {at: seat for seat in "12" for at in self.homes[int(seat) - 1]})

    def set_up(self, setup):
        return self._state(setup.turn, setup.piles)

    def _state(self, turn, piles):
        return turn, tuple(sorted(piles.items()))

    def moves(self, state):
        """A piece steps to a neighbour, and takes any enemy there."""
        piles, own = self.position(state), str(state[0])
        origins = [at for at in piles if piles[at] == own]
        return [(at, to) for at in origins for to in self.beside[at] if piles.get(to) != own]

    def play(self, state, move):
        piles = self.position(state)
        piles[move[1]] = piles.pop(move[0])
        return self._state(3 - state[0], piles)

    def outcome(self, state):
        piles = self.position(state)
        for seat in (state[0], 3 - state[0]):
            if any(piles.get(at) == str(seat) for at in self.homes[2 - seat]):
                return Outcome((seat,), "crossed")
        return None

    def stuck(self, state):
        return Outcome((3 - state[0],), "no-move")

    def name(self, move):
        return "-".join(move)

    def position(self, state):
        return dict(state[1])


RULES = Crossing
