"""Finds the parts that a game may do without."""

from importlib.util import find_spec
from typing import Any

from lostgames._catalogue import finder
from lostgames.kit import Game


def optional_part(game: Game, module: str) -> Any:
    """Like `finder.part`, but None if the game has no such module."""
    return finder.part(game, module) if find_spec(f"{game.package}.{module}") else None
