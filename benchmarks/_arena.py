"""Plays matches between players, and states their results with confidence intervals."""

from collections.abc import Callable, Sequence
from math import nan, sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

import lostgames
from lostgames import Match
from lostgames._catalogue import finder
from lostgames._engine.budget import Budget, finish
from lostgames._engine.root import MAX_DEPTH, Choice, Root
from lostgames._engine.solitaires import play_out
from lostgames._engine.thinker import think
from lostgames.kit import Evaluation

Player = Callable[[Match, Random], str]

OPEN_SPIEL_RULES = "lines-of-action,both=mover,stuck=lose"


def start(name: str, seed: int) -> Match:
    """A new game, named as "siege" or "siege,size=8"."""
    game, *options = name.split(",")
    pairs = [option.split("=") for option in options]
    return lostgames.new(game, seed=seed, **finder.find(game).recommended | dict(pairs))


def searched_games() -> list[str]:
    """Those with nothing hidden, which the search plays."""
    slugs = [game.slug for game in lostgames.games()]
    return [slug for slug in slugs if start(slug, 0)._history.terms.can["analysis"]]


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    """The mean, and half of its 95% interval by an approximation of Student's t."""
    freedom = len(values) - 1
    if not freedom:
        return values[0], nan
    t = 1.96 + 2.4 / freedom + 3.2 / freedom**2
    return fmean(values), t * stdev(values) / sqrt(len(values))


def at_random(match: Match, random: Random) -> str:
    return random.choice(match.legal_moves())


def at_level(level: int, nodes: int | None = None) -> Player:
    """The page's opponent, but with no clock, so that results repeat on any machine."""

    def player(match: Match, random: Random) -> str:
        moves = match.legal_moves()
        if len(moves) == 1:
            return moves[0]
        seed = random.getrandbits(32)
        return finish(think(match._history, level=level, nodes=nodes or 10**9, seed=seed)).move

    return player


def best_choice(
    match: Match, evaluation: Evaluation[Any, Any], nodes: int, noise: float, random: Random
) -> tuple[Root, Choice]:
    """Search with any evaluation, and with no help from a solution."""
    root = Root(match._history, Budget(nodes=nodes), evaluation=evaluation)
    random.shuffle(root.choices)
    for choice in root.choices:
        choice.bias = round(random.gauss(0, noise))
    finish(root.budget.within(0.3, play_out(root, nodes)))
    finish(root.budget.within(1, root.search_to(MAX_DEPTH)))
    return root, root.choices[0]


def play(match: Match, players: Sequence[Player], random: Random, longest: int = 1000) -> Match:
    while (seat := match.turn) and len(match.moves) < longest:
        match.play(players[seat - 1](match, random))
    return match


def share(match: Match, seat: int) -> float:
    """The share of a game's point that goes to the seat's side. An unfinished game is drawn."""
    rules = match._history.rules
    seats = match.outcome.winners if match.outcome else ()
    sides = {rules.side(winner) for winner in seats or range(1, rules.seats + 1)}
    return (rules.side(seat) in sides) / len(sides)


class Tally(NamedTuple):
    shares: list[float]

    def __str__(self) -> str:
        games, wins, losses = len(self.shares), self.shares.count(1), self.shares.count(0)
        low, high = self.interval()
        return (
            f"{sum(self.shares) / games:.1%} ({low:.0%} to {high:.0%}) of {games} games: "
            f"+{wins} ={games - wins - losses} -{losses}"
        )

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which draws make cautious."""
        games, z = len(self.shares), 1.96
        mean = sum(self.shares) / games
        middle = mean + z * z / (2 * games)
        half = z * sqrt(mean * (1 - mean) / games + z * z / (4 * games * games))
        scale = 1 + z * z / games
        return max(0, middle - half) / scale, (middle + half) / scale


def duel(
    name: str, player: Player, rival: Player, games: int, seed: int, longest: int = 1000
) -> Tally:
    """The player's side meets the rival in all other seats, taking each seat of a deal in turn."""
    rules = start(name, seed)._history.rules
    shares = []
    for game in range(games):
        deal, seat = divmod(game, rules.seats)
        sides = [rules.side(other + 1) for other in range(rules.seats)]
        players = [player if side == sides[seat] else rival for side in sides]
        match = play(start(name, seed + deal), players, Random(f"{seed}.{game}"), longest)
        shares.append(share(match, seat + 1))
    return Tally(shares)
