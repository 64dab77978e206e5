"""Finds the games, built in and outside."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path

from lostgames import _data
from lostgames._catalogue.outside import LISTING, OnTheSite, OutsideGames
from lostgames._errors import OptionError
from lostgames._words import listed, quoted
from lostgames.kit import Game

BOARD = "board"
"""The board without rules, which is found by this name and stands on no shelf."""
BOARD_CODE = "board.pack"
"""In the browser, the worker unpacks it when it is first asked for."""

outside: OutsideGames | None = None
"""Found when they are first needed. The site's build puts its own here for a while."""


def games() -> list[Game]:
    """Every game, in the order of the shelf.

    >>> {game.slug: game.title for game in games()}["give-and-take"]
    'Give & Take'
    """
    own = built_in()
    return _in_order([*own, *_outside_games(own).games])


def built_in() -> list[Game]:
    return _in_order([_load(folder) for folder in _folders()])


def find(name: str) -> Game:
    """The game with this slug or alias."""
    slug = str(name).strip().lower()
    if slug == BOARD:
        if _data.exists(code := _data.HOME / BOARD_CODE):
            _data.read(code)
            sys.path_importer_cache.clear()  # It remembers folders as they were.
        return _load(BOARD)
    # The usual case imports one game, which shortens the browser's start.
    for folder in _folders():
        if folder.replace("_", "-") == slug:
            return _load(folder)
    own = built_in()
    for game in own:
        if slug in game.aliases:
            return game
    others = _outside_games(own)
    if other := others.find(slug):
        return other
    slugs = listed([*(game.slug for game in own), *others.slugs])
    raise OptionError(
        f"There is no game called {quoted(name)}. The games are {slugs}. "
        f'For any other, "{BOARD}" is a board without rules.'
    )


def _outside_games(own: list[Game]) -> OutsideGames:
    global outside
    if outside is None and LISTING.exists():
        outside = OnTheSite()
    elif outside is None:
        from lostgames._catalogue.entry_points import installed

        outside = OutsideGames()  # What a game sees if it asks for the games while it is imported.
        outside = installed(own)
    return outside


@cache
def _folders() -> list[str]:
    home = Path(__file__).parents[1] / "_games"
    folders = (path.name for path in home.iterdir() if path.name[0].isalpha() and path.is_dir())
    return sorted(name for name in folders if name != BOARD)


def _load(folder: str) -> Game:
    game: Game = import_module(f"lostgames._games.{folder}").GAME
    return game


def _in_order(found: list[Game]) -> list[Game]:
    return sorted(found, key=lambda game: (game.shelf_order, game.slug))
