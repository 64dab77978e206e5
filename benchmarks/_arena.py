"""Matches between any two players, on the game loop and intervals of `lostgames report`."""

from collections.abc import Sequence
from math import nan
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import lostgames
from lostgames import Match
from lostgames._engine.budget import Budget, finish
from lostgames._engine.root import MAX_DEPTH, Choice, Root
from lostgames._engine.solitaires import play_out
from lostgames._play import referee
from lostgames._report.intervals import margin, share_of
from lostgames._report.players import Player, play, seated, share
from lostgames.kit import Evaluation, Outcome

OPEN_SPIEL_RULES = "lines-of-action,both=mover,stuck=lose"


def start(name: str, seed: int) -> Match:
    """A new game, named as "siege" or "siege,size=8"."""
    game, *options = name.split(",")
    pairs = [option.split("=") for option in options]
    return lostgames.new(game, seed=seed, **dict(pairs))


def searched_games() -> list[str]:
    """Those with nothing hidden, which the search plays."""
    slugs = [game.slug for game in lostgames.games()]
    return [slug for slug in slugs if not start(slug, 0)._history.terms.can["sheets"]]


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    """The mean, and half of its 95% interval."""
    half = margin(values)
    return fmean(values), nan if half is None else half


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


def novice(match: Match, random: Random) -> str:
    """Takes a win in one, else the most points at once, else any move."""
    history, seat = match._history, match._history.now.state[0]

    def appeal(name: str) -> tuple[bool, int, float]:
        after = referee.advance(history.rules, history.now.state, history.legal[name])
        end, scores = referee.judge(history.rules, after), history.rules.scores(after)
        wins = isinstance(end, Outcome) and seat in end.winners
        return wins, scores[seat - 1] if scores else 0, random.random()

    return max(match.legal_moves(), key=appeal)


class Tally(NamedTuple):
    shares: list[float]

    def __str__(self) -> str:
        games, wins, losses = len(self.shares), self.shares.count(1), self.shares.count(0)
        mean, low, high = share_of(self.shares)
        return (
            f"{mean:.1%} ({low:.0%} to {high:.0%}) of {games} games: "
            f"+{wins} ={games - wins - losses} -{losses}"
        )


def duel(
    name: str, player: Player, rival: Player, games: int, seed: int, longest: int = 1000
) -> Tally:
    """The player's side meets the rival in all other seats, taking each seat of a deal in turn."""
    rules = start(name, seed)._history.rules
    shares = []
    for game in range(games):
        deal, seat = divmod(game, rules.seats)
        players = seated(rules, seat + 1, player, rival)
        match = play(start(name, seed + deal), players, Random(f"{seed}.{game}"), longest)
        shares.append(share(match, seat + 1))
    return Tally(shares)
