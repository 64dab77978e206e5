"""Seeded games with notes of every kind."""

from random import Random

import lostgames
from lostgames._play.notes import MARKS

COMMENTS = [
    "Too slow.",
    "Two\nparagraphs",
    '<b>bold</b> &amp; {braces} (1. b1-b3) [%cal Ga1b1] ]; \\ " %41',
    "\u674e \U0001f600 #game=siege&moves=d5-d6",
    "1-0",
]
BOARD_GAMES = [game.slug for game in lostgames.games() if game.slug != "executive-decision"]


def play_turn(match, random):
    seat = match.turn
    while True:
        match.play(random.choice(match.legal_moves()))
        if match.turn != seat or not match._history.rules.mid_turn(match._history.now.state):
            return


def annotated(slug, seed):
    random = Random(seed)
    match = lostgames.new(slug, seed=seed)
    stops = [match.copy()]
    for _ in range(random.randrange(12)):
        if not match.outcome:
            play_turn(match, random)
            stops.append(match.copy())
    for _ in range(random.randrange(1, 9)):
        position = random.choice(stops).copy()
        start = position.moves
        for _ in range(random.randrange(4)):
            if not position.outcome:
                play_turn(position, random)
                stops.append(position.copy())
        match.add_side_line(position.moves[len(start) :], after=start)
        one, other = random.sample(list(match._history.rules.places), 2)
        parts = {
            "comment": random.choice(COMMENTS),
            "mark": random.choice(MARKS) if position.moves else "",
            "rings": f"{one} {other}",
            "arrows": f"{one}-{other}",
            "letters": f"{one}:A",
        }
        chosen = random.sample(list(parts), random.randrange(len(parts)))
        match.annotate(**{part: parts[part] for part in chosen}, after=position.moves)
    return match
