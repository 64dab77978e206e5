"""Games from other people: those installed beside the package, or those a site was built with.

A link only chooses among these. No part of it ever becomes the name of a module or a file.
"""

import json
from importlib import import_module
from pathlib import Path
from typing import TypedDict

from lostgames import _data
from lostgames._errors import OptionError
from lostgames.kit import Game

LISTING = Path(__file__).with_name("outside.json")
"""Written by the site's build, for the browser alone."""


class SiteEntry(TypedDict):
    """One entry of the listing."""

    names: list[str]
    """The slug, then any aliases."""
    target: str
    wheels: list[str]


class OutsideGames:
    """Games that are already loaded."""

    def __init__(self) -> None:
        self.games: list[Game] = []
        self.problems: dict[str, str] = {}
        """Why a game was left out, by the name that someone may ask for it by."""

    @property
    def slugs(self) -> list[str]:
        return [game.slug for game in self.games]

    def find(self, name: str) -> Game | None:
        for game in self.games:
            if name == game.slug or name in game.aliases:
                return game
        if name in self.problems:
            raise OptionError(self.problems[name])
        return None


class OnTheSite(OutsideGames):
    """Games that are installed when they are first asked for."""

    def __init__(self) -> None:
        super().__init__()
        self.listing: list[SiteEntry] = json.loads(LISTING.read_bytes())

    @property
    def slugs(self) -> list[str]:
        return [entry["names"][0] for entry in self.listing]

    def find(self, name: str) -> Game | None:
        entry = next((entry for entry in self.listing if name in entry["names"]), None)
        if entry and not super().find(name):
            for wheel in entry["wheels"]:
                _data.read(_data.HOME / wheel)  # The worker puts it there once it is installed.
            self.games.append(load(entry["target"]))
        return super().find(name)


def load(target: str) -> Game:
    """The game that an entry point's "module:NAME" stands for; NAME is `GAME` if left out."""
    module, _, name = target.partition(":")
    game = getattr(import_module(module.strip()), name.strip() or "GAME")
    if not isinstance(game, Game):
        raise TypeError(f"{target} is a {type(game).__name__}, not a lostgames.kit.Game")
    return game
