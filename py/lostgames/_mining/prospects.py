"""Finds positions that may hold a puzzle, near the end of the computer's games against itself."""

import tomllib
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from lostgames._catalogue.parts import Parts
from lostgames._engine.budget import finish
from lostgames._engine.thinker import think
from lostgames._errors import SetupError
from lostgames._mining.candidates import Candidate, examine, set_up
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames.kit import Game, distance

NODES_A_MOVE = 150
LONGEST_GAME = 200


class Recipe(NamedTuple):
    """Where one game's puzzles are looked for. A built-in game's mining.toml may give these."""

    quotas: Sequence[int] = (1, 4, 4, 3, 2, 1)
    """How many are wanted that take one turn, two turns, and so on."""
    games: int = 60
    turns: int = 10
    """How many are examined, counting back from the end of each game."""
    nodes: int = 5_000
    """For each of those."""
    slips: int = 20
    """How many positions to examine as well that are a careless move or two from those turns."""
    slip_nodes: int = 1_500
    piles: Sequence[int] | None = None
    """If given, games start from a position thinned to between so many piles: for a game whose
    real endings are too one-sided to puzzle anyone."""


def recipe_for(game: Game) -> Recipe:
    path = Parts(game).folder / "mining.toml"
    given = Parts(game).built_in and path.exists()
    return Recipe(**tomllib.loads(path.read_text("utf-8"))) if given else Recipe()


def mine(terms: Terms, seed: str) -> Iterator[Candidate]:
    """The candidates near the end of one game, played under these options, freshly dealt."""
    random, recipe = Random(seed), recipe_for(terms.game)
    history = History(Terms(terms.game, terms.chosen, random))
    if recipe.piles:
        history = _thinned(history, random.randint(*recipe.piles), random)
    _play_out(history, random, 4 * recipe.turns if recipe.piles else LONGEST_GAME)
    starts = history.turn_starts()[-recipe.turns - 1 : -1]
    if not (history.now.outcome and starts):
        return
    ending = [history.until(moves) for moves in starts]
    slips = [_slip(random.choice(ending), random) for _ in range(recipe.slips)]
    seen = set()
    for positions, nodes in ((ending, recipe.nodes), (slips, recipe.slip_nodes)):
        for position in positions:
            if position.now.state not in seen:
                seen.add(position.now.state)
                if candidate := examine(position, len(recipe.quotas), nodes, source=seed):
                    yield candidate


def _play_out(history: History, random: Random, most_moves: int) -> None:
    levels = [random.choice((2, 3)) for _ in range(history.rules.seats)]
    while not history.now.outcome and history.now.played < most_moves:
        level = levels[history.now.state[0] - 1]
        seed = random.getrandbits(32)
        thought = think(history, level=level, nodes=NODES_A_MOVE, seed=seed, steady=True)
        history.play(finish(thought).move)


def _thinned(start: History, count: int, random: Random) -> History:
    """Some neighbouring piles from a random game, shared as evenly as may be between the seats."""
    history = start.copy()
    for _ in range(random.randint(20, 90)):
        if history.legal:
            history.play(random.choice(sorted(history.legal)))
    piles = history.rules.position(history.now.state)
    centre = random.choice(sorted(piles))
    near = sorted(piles, key=lambda place: distance(place, centre) + 3 * random.random())
    owned = [[at for at in near if piles[at][-1] == seat] for seat in history.rules.supply]
    random.shuffle(owned)
    kept = [place for places in zip(*owned, strict=False) for place in places][:count]
    try:
        return set_up(start.terms, {at: piles[at] for at in kept}, random.randint(1, 2), {})
    except SetupError:
        return start


def _slip(history: History, random: Random) -> History:
    history, moves = history.copy(), random.randint(1, 2)
    while history.legal and (moves > 0 or history.rules.mid_turn(history.now.state)):
        history.play(random.choice(sorted(history.legal)))
        moves -= 1
    return history
