"""The rules pages: static HTML, written from each game's page.toml."""

from collections.abc import Sequence

from lostgames._catalogue.parts import PAGE
from lostgames._site.archives import Files
from lostgames._site.errors import BuildError
from lostgames._site.pages.layout import Site
from lostgames._site.pages.rules.document import PageError
from lostgames._site.pages.rules.page import page, redirect
from lostgames.kit import Game


def files(site: Site, games: Sequence[Game]) -> Files:
    written: Files = {}
    for game in games:
        try:
            pages = {game.slug: page(site, game, [each.slug for each in games])}
        except PageError as error:
            raise BuildError(f"{game.slug}: {PAGE}: {error}") from error
        pages |= {alias: redirect(site, game, alias) for alias in game.aliases}
        written |= {f"rules/{name}/index.html": html.encode() for name, html in pages.items()}
    return written
