"""Finds the games, and their parts when they are wanted."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from lostgames._catalogue import outside
from lostgames._errors import OptionError
from lostgames._words import listed, quoted
from lostgames.kit import Game


def games() -> list[Game]:
    """Every game, in the order of the shelf."""
    own = built_in()
    return _in_order([*own, *outside.present(own).games])


def built_in() -> list[Game]:
    return _in_order([_load(folder) for folder in _folders()])


def find(name: str) -> Game:
    """The game with this slug or alias."""
    slug = str(name).strip().lower()
    # The usual case imports one game, which shortens the browser's start.
    for folder in _folders():
        if folder.replace("_", "-") == slug:
            return _load(folder)
    own = built_in()
    for game in own:
        if slug in game.aliases:
            return game
    guests = outside.present(own)
    if guest := guests.find(slug):
        return guest
    slugs = listed([*(game.slug for game in own), *guests.slugs])
    raise OptionError(f"There is no game called {quoted(name)}. The games are {slugs}.")


def part(game: Game, module: str) -> Any:
    """What a module of a game offers under its own name in capitals: `rules.RULES`, `view.VIEW`."""
    return getattr(import_module(f"{game.package}.{module}"), module.upper())


@cache
def _folders() -> list[str]:
    home = Path(__file__).parents[1] / "_games"
    return sorted(path.name for path in home.iterdir() if path.name[0].isalpha() and path.is_dir())


def _load(folder: str) -> Game:
    game: Game = import_module(f"lostgames._games.{folder}").GAME
    return game


def _in_order(found: list[Game]) -> list[Game]:
    return sorted(found, key=lambda game: (game.shelf_order, game.slug))
