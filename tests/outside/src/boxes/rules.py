from lostgames.kit import Rules, SetupError, most_points

SIZE = 3
STROKE = "3"
# Dots are at even columns and rows of a lattice, and all else lies between them.
_LATTICE = [(x, y) for y in range(2 * SIZE + 1) for x in range(2 * SIZE + 1)]
DOTS, ACROSS, DOWN, INSIDE = (
    [(x, y) for x, y in _LATTICE if (x % 2, y % 2) == odd]
    for odd in ((0, 0), (1, 0), (0, 1), (1, 1))
)
NAMES = {
    at: f"{kind}{number}"
    for kind, cells in (("h", ACROSS), ("v", DOWN), ("box", INSIDE))
    for number, at in enumerate(cells, 1)
}
LINES = [NAMES[at] for at in ACROSS + DOWN]
SIDES = {
    NAMES[x, y]: [NAMES[at] for at in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))]
    for x, y in INSIDE
}


class Boxes(Rules):
    always_ends = True

    def __init__(self, options):
        self.places = tuple(NAMES.values())
        self.supply = {STROKE: len(LINES), "1": len(SIDES), "2": len(SIDES)}

    def start(self):
        return 1, ()

    def set_up(self, setup):
        piles = setup.piles
        for place, piece in piles.items():
            if (piece == STROKE) != (place in LINES):
                raise SetupError(
                    f"{place} cannot hold that: lines join dots, and counters fill boxes."
                )
        for box, sides in SIDES.items():
            if (box in piles) != all(side in piles for side in sides):
                raise SetupError(f"{box} needs an owner if it is closed, and only then.")
        return setup.turn, tuple(sorted(piles.items()))

    def moves(self, state):
        piles = self.position(state)
        return [line for line in LINES if line not in piles]

    def play(self, state, move):
        """Whoever closes a box owns it, and moves again."""
        seat, piles = state[0], self.position(state) | {move: STROKE}
        closed = [b for b, sides in SIDES.items() if move in sides and piles.keys() >= set(sides)]
        piles |= dict.fromkeys(closed, str(seat))
        return seat if closed else 3 - seat, tuple(sorted(piles.items()))

    def scores(self, state):
        return [sum(piece == seat for _, piece in state[1]) for seat in "12"]

    def outcome(self, state):
        return most_points(self.scores(state)) if len(state[1]) == len(NAMES) else None

    def name(self, move):
        return move

    def position(self, state):
        return dict(state[1])


RULES = Boxes
