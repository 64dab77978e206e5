"""Positions small enough for a plain search, from games that try every part of the engine."""

from random import Random

import lostgames

# The options, the squares used, and the piles scattered on them.
SMALL = [
    ("chain-reaction", {"reach": "step"}, "a1 a2 a3 b1 b2 b3 c1 c2 c3", "1 1 1 2 2 2 12 21"),
    ("chain-reaction", {"reach": "slide"}, "a1 a2 a4 b1 b2 b4 d1 d2 d4", "1 1 1 2 2 2 12"),
    ("chain-reaction", {"reach": "chain"}, "a1 a2 a3 b1 b2 b3 c1 c2 c3", "1 1 1 1 2 2 2 2 21"),
    ("elis-give-and-take", {}, "c3 c4 c5 d3 d4 d5 e4 e5", "1 11 2 2"),
    ("escape", {"landing": "enemy"}, "a1 a2 b1 b2 c1 c2 d1 d2", "1 2 12 21 2"),
    ("escape", {"landing": "any"}, "a1 a2 b1 b2 c1 c2 d1 d2", "1 2 12"),
    ("escape", {"landing": "stones"}, "a1 a2 b1 c2 d1 d2", "1 2 12"),
    ("focus", {}, "c3 c4 c5 d3 d4 e3", "1 21 2 12"),
    ("focus", {"players": 3}, "c3 c4 d3 d4", "21 2 3"),
    ("focus", {"players": "2v2"}, "c3 c4 d3 d4 e3", "21 2 3 4"),
    ("give-and-take", {"map": "abab_baba_abab", "phase": 2}, "a1 a3 b2 c1 c3 d2 d1", "1 1 1 2 2 2"),
    ("lines-of-action", {}, "a1 a3 c1 c3 c5 e1 e3 e5 b2", "1 1 1 2 2 2"),
    ("lines-of-action", {"both": "mover"}, "a1 a3 c1 c3 e1 e3 b2", "1 1 2 2 2"),
    ("siege", {"size": "6"}, "a1 a2 a3 b1 b2 c1 c2 f6", "1 1 1 2 2"),
    ("siege", {"size": "cross", "win": "relief"}, "a2 a3 b1 b2 b3 c1 c2 d1", "1 1 1 2 2 2"),
    ("take-it-away", {}, "a1 b1 c1 a2 b2 c2 b3 d3 h8", "1 1 1 2 2 3"),
    ("take-it-away", {"jumps": "forced"}, "a1 b1 c1 a2 b2 c2 b3 d3 h8", "1 1 1 1 2 2"),
    ("take-it-away", {"players": 3}, "a1 b1 c1 a2 b2 c2 b3 d3", "1 1 1 2 3"),
]


def small_positions(game, options, squares, piles):
    random = Random(f"{game} {options}")
    found = []
    while len(found) < 8:
        chosen = random.sample(squares.split(), len(piles.split()))
        setup = dict(zip(chosen, piles.split(), strict=True))
        match = lostgames.new(game, setup=setup, turn=random.choice((1, 2)), **options)
        if not match.outcome:
            found.append(match)
    return found
