"""Reports and duels for a program, which may bring its own player."""

import json
from typing import Any, NamedTuple

from lostgames._errors import Error
from lostgames._match import Match
from lostgames._play.referee import sides
from lostgames._report import command, readings, runs
from lostgames._report.games import Plan, contest
from lostgames._report.intervals import share_of
from lostgames._report.players import Function, at_level, own
from lostgames._words import counted, quoted


class Duel(NamedTuple):
    """How a player did. Between two sides, a drawn or unfinished game is half a point."""

    share: float
    """Of the points."""
    interval: tuple[float, float]
    """Within which the true share lies, 19 times in 20."""
    matches: list[Match]
    """The player takes each side in turn, beginning with the first seat's."""

    def __repr__(self) -> str:
        (low, high), games = self.interval, counted(len(self.matches), "game")
        return f"<Duel: {self.share:.0%} ({low:.0%} to {high:.0%}) of {games}>"


def duel(
    start: Match | str,
    player: Function | int,
    rival: Function | int,
    *,
    games: int = 20,
    seed: int = 1,
    nodes: int | None = None,
) -> Duel:
    """Play games from a match or a link. Each player is a level, or a function from match to move.

    A level plays as on the site, but by `nodes` and not the clock, so a duel can be repeated.

    >>> duel("#game=chain-reaction", 4, lambda match: match.legal_moves()[0], games=1)
    <Duel: 100% (21% to 100%) of 1 game>
    """
    _check(games=games, seed=seed, nodes=nodes)
    reading = readings.read(_link(start))
    rules = reading.terms().rules
    if len(sides(rules)) == 1:
        raise Error("A duel needs a game with two sides or more.")
    ours, theirs = (
        own(each) if callable(each) else at_level(_level(each), command.nodes_at(each, nodes))
        for each in (player, rival)
    )
    plan = Plan(reading, 0, 0, command.longest_in(rules), seed, games, games)
    shares, matches = zip(*(contest(plan, n, ours, theirs) for n in range(games)), strict=True)
    share, low, high = share_of(shares)
    return Duel(share, (low or 0, high or 0), list(matches))


def report(
    start: Match | str,
    *,
    player: Function | None = None,
    level: int = 2,
    games: int = 100,
    seed: int = 1,
    nodes: int | None = None,
) -> dict[str, Any]:
    """One run of `lostgames report --json`. A `player` takes every seat, and then meets the level.

    >>> run = report("#game=siege", player=lambda match: match.legal_moves()[0], games=2)
    >>> run["games"], run["different_games"]
    (2, 1)
    """
    _check(games=games, seed=seed, nodes=nodes)
    if not (player is None or callable(player)):
        raise Error(f"player must be a function from a match to a move, not {quoted(player)}.")
    found = command.report(
        [_link(start)],
        levels=[_level(level)],
        games=games,
        seed=seed,
        nodes=nodes,
        jobs=1,
        player=player,
    )
    run: dict[str, Any] = json.loads(runs.as_json(found))["runs"][0]
    return run


def _link(start: Match | str) -> str:
    if not isinstance(start, Match | str):
        raise Error(f'Give a match, or a link such as "#game=siege", not {quoted(start)}.')
    return start if isinstance(start, str) else start.link()


def _level(level: object) -> int:
    if type(level) is not int or not 0 <= level <= 4:
        raise Error(f"A level is 0, 1, 2, 3 or 4, not {quoted(level)}.")
    return level


def _check(*, games: object, seed: object, nodes: object) -> None:
    limits = ("games", games, 1), ("seed", seed, 0), ("nodes", 1 if nodes is None else nodes, 1)
    for name, number, least in limits:
        if type(number) is not int or number < least:
            raise Error(f"{name} must be a whole number from {least} up, not {quoted(number)}.")
