"""What makes a site someone's own: `[tool.lostgames]` in pyproject.toml, or the same as options."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from lostgames._catalogue import finder
from lostgames._errors import Error
from lostgames._site.errors import BuildError
from lostgames._words import listed, quoted
from lostgames.kit import Game

NAME = "Lost Games"
_SITE = r"https?://[^\s/?#<>\"\[\]]+(/[^\s?#<>\"]*)?"
WEB_ADDRESS = re.compile(r"https?://[^\s/?#<>\"]+[^\s<>\"]*")
_EMAIL = re.compile(r"[^\s@:/<>]+@[\w-]+(\.[\w-]+)+")


class Settings(NamedTuple):
    title: str = NAME
    games: tuple[str, ...] = ()
    """Slugs, in the shelf's order. With none, every game."""
    contact: str = ""
    """An e-mail address, or that of a web page."""
    licence: str = ""
    base_url: str = ""
    """Where the site is published, ending in a slash."""

    @property
    def tagline(self) -> str:
        return (
            f"{'Forgotten board' if self.title == NAME else 'Board'} games, playable from a link."
        )

    def chosen(self) -> list[Game]:
        try:
            found = {game.slug: game for game in map(finder.find, self.games)}
        except Error as error:
            raise BuildError(f"games: {error}") from error
        found.pop(finder.BOARD, None)  # Every site has it, and on no shelf.
        return list(found.values()) or finder.games()


def read(project: Path, options: Mapping[str, Any]) -> Settings:
    """An option that was given overrides the file, which need not exist."""
    given = _table(project) if project.is_file() else {}
    given |= {key: options[key] for key in Settings._fields if options.get(key) is not None}
    games = tuple(given.pop("games", "").replace(",", " ").split())
    texts: dict[str, Any] = {key: " ".join(text.split()) for key, text in given.items()}
    settings = Settings(games=games, **texts)
    contact, url = settings.contact.removeprefix("mailto:"), settings.base_url
    if not settings.title:
        raise BuildError("The title is empty.")
    if contact and not (_EMAIL.fullmatch(contact) or WEB_ADDRESS.fullmatch(contact)):
        raise BuildError(f"The contact must be an e-mail or web address, not {quoted(contact)}.")
    if url and not re.fullmatch(_SITE, url):
        example = "https://example.org/games/"
        raise BuildError(f"The base URL must be a plain address like {example}, not {quoted(url)}.")
    return settings._replace(contact=contact, base_url=url and url.rstrip("/") + "/")


def _table(project: Path) -> dict[str, str]:
    try:
        tools = tomllib.loads(project.read_text("utf-8-sig")).get("tool", {})
        table = dict(tools.get("lostgames", {}))
    except (ValueError, TypeError, AttributeError) as error:
        raise BuildError(f"{project} cannot be read: {error}") from error
    keys = {name.replace("_", "-"): name for name in Settings._fields}
    for key, value in table.items():
        where = f"{project}: tool.lostgames.{key}"
        if key not in keys:
            raise BuildError(f"{where}: There is no such key. The keys are {listed(keys)}.")
        if key == "games" and isinstance(value, list):
            table[key] = " ".join(map(str, value))
        elif not isinstance(value, str):
            raise BuildError(f"{where}: This must be text, in quotes.")
    return {keys[key]: value for key, value in table.items()}
