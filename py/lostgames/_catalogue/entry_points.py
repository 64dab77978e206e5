"""Loads the games that other packages offer. One that is broken or clashes harms no other."""

import re
import warnings
from collections.abc import Iterator, Sequence
from importlib import metadata

from lostgames._catalogue import finder
from lostgames._catalogue.misnamed import misnamed
from lostgames._catalogue.outside import OutsideGames, load
from lostgames._catalogue.parts import NEEDED, Parts
from lostgames._errors import Error
from lostgames.kit import Game

GROUP = "lostgames.games"


def installed(built_in: Sequence[Game]) -> OutsideGames:
    found = OutsideGames()
    for point in sorted(_points(), key=lambda point: (point.name, point.value)):
        try:
            found.games.append(admit(point, [*built_in, *found.games]))
        except Error as error:
            origin = f" from the package {point.dist.name}" if point.dist else ""
            problem = f'The game "{point.name}"{origin} is left out. {error}'
            found.problems[point.name.lower()] = problem
            warnings.warn(problem, RuntimeWarning, stacklevel=1)
    for game in found.games:
        for problem in misnamed(game):
            warnings.warn(f'The game "{game.slug}": {problem}', RuntimeWarning, stacklevel=1)
    return found


def admit(point: metadata.EntryPoint, others: Sequence[Game]) -> Game:
    """The entry point's game, if it can stand on a shelf with the others."""
    try:
        game = load(point.value)
        names = [game.slug, *game.aliases]
        unfit = [name for name in names if not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", name)]
        lacking = [module for module in NEEDED if not Parts(game).has(module)]
        hash(game)  # Games are keys of caches.
    except (Exception, SystemExit) as fault:
        raise Error(f"Loading {point.value} failed: {type(fault).__name__}: {fault}") from fault
    if unfit:
        raise Error(f'"{unfit[0]}" cannot stand in a link: use a to z, digits and dashes.')
    if lacking:
        raise Error(f"Its package {game.package} has no module {lacking[0]}.")
    for other in [*others, finder.find(finder.BOARD)]:
        if taken := [name for name in names if name in (other.slug, *other.aliases)]:
            raise Error(f'The name "{taken[0]}" already belongs to {other.title}.')
    return game


def _points() -> Iterator[metadata.EntryPoint]:
    # metadata.entry_points() would give up on every package for one that has a damaged file.
    seen = set()
    for package in metadata.distributions():
        try:
            points = package.entry_points.select(group=GROUP)
            if points and package.name not in seen:
                seen.add(package.name)
                yield from points
        except (TypeError, ValueError, KeyError, OSError):
            continue
