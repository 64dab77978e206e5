"""The front page: the shelf, and the empty game page that a link fills."""

import json
import posixpath
import re
from collections.abc import Sequence
from html import escape
from random import Random

from lostgames._play.terms import Terms
from lostgames._show import svg
from lostgames._site.pages import layout, pictures
from lostgames._site.pages.exhibits import exhibit
from lostgames._site.pages.layout import Site
from lostgames._site.settings import NAME
from lostgames._words import listed
from lostgames.kit import Game

_ENTRY = "app.js"
_BLURB = "Board games that survive as one article or one page of a diary, with every guess marked."
_TODAY = """<section class="today" aria-labelledby="today">
<h2 id="today">Today</h2><span class="today-row"></span>
<a href="#x-today=puzzle" data-task="puzzle"><b>The puzzle</b> Easy on Monday, hard by Sunday</a>
<a href="#x-today=deal" data-task="deal"><b>The deal</b> Take It Away, the same for all</a>
</section>"""
"""Its puzzles come from all our games, so a site with a choice of its own has none."""
_FIRST_GAME = "siege"
"""Everyone knows how a rook moves, and there is only one other rule."""


def page(site: Site, games: Sequence[Game]) -> str:
    head = layout.head(
        site,
        "",
        title=site.settings.title,
        description=f"{site.settings.tagline} No account, no download.",
        preview="previews/shelf.png",
        styles=("shelf", "table", "sheets", "game", "dialogs"),
    )
    preloads = "\n".join(
        f'<link rel="modulepreload" href="{site.assets}/{name}">' for name in _modules(site)
    )
    return site.filled(
        "index.html",
        head=f"{head}\n{preloads}",
        blurb=_BLURB if site.settings.title == NAME else site.settings.tagline,
        welcome="".join(_welcome(game) for game in games if game.slug == _FIRST_GAME),
        today="" if site.settings.games else _TODAY,
        shelf=_families(games, ordered=bool(site.settings.games)),
        catalogue=json.dumps(pictures.catalogue(games)).replace("<", "\\u003c"),
        footer=layout.footer(site, ""),
    )


def _welcome(game: Game) -> str:
    lesson = f"#game={game.slug}&amp;x-lesson=1"
    return f'<a class="welcome" href="{lesson}">New here? Learn {escape(game.title)}</a>'


def _families(games: Sequence[Game], *, ordered: bool) -> str:
    """Each stands where its first game would. A keeper's own order is not broken up."""
    families: dict[str, list[str]] = {}
    for game in games:
        families.setdefault("Games" if ordered else game.family or "More games", []).append(
            _card(game)
        )
    return "\n".join(
        f'<h2 class="family">{escape(name)}</h2>\n<ul class="exhibits">{"".join(cards)}</ul>'
        for name, cards in families.items()
    )


def _card(game: Game) -> str:
    title = escape(game.title)
    terms = Terms.default(game)
    link = escape(terms.invitation)
    lesson = f'<a href="#game={game.slug}&amp;x-lesson=1" aria-label="Learn {title}">Learn</a>'
    puzzles = (
        f'<a href="#game={game.slug}&amp;x-puzzle=list" aria-label="Puzzles in {title}">Puzzles</a>'
    )
    return f"""<li class="exhibit">
<div class="exhibit-board" aria-hidden="true">{svg.render(exhibit(game), "", themed=True)}</div>
<h3><a class="exhibit-play" href="{link}">{title}</a></h3>
<p class="exhibit-maker">{escape(game.credits)}, {escape(game.year)}</p>
<p class="exhibit-line">{escape(game.tagline)}</p>
<p class="exhibit-size">{_size(game)}</p>
<p class="exhibit-progress" data-progress="{game.slug}"></p>
<p class="exhibit-foot"><span class="certainty">{escape(game.certainty)}</span>
<span class="exhibit-cue" aria-hidden="true">Play</span>
{lesson if terms.can["lesson"] else ""}
{puzzles if terms.can["puzzles"] else ""}
<a href="rules/{game.slug}/" aria-label="Rules and history of {title}">Rules</a></p>
</li>"""


def _size(game: Game) -> str:
    """How many can play, and for how long."""
    tables = [{o.name: c.value} for o in game.options if o.name == "players" for c in o.offered]
    seats = sorted({Terms(game, each, Random(0)).rules.seats for each in tables or [{}]})
    players = f"{seats[0]} to {seats[-1]}" if len(seats) > 2 else listed(seats, "or")
    time = f" · about {game.minutes} minutes" if game.minutes else ""
    return f"{players} {'player' if seats == [1] else 'players'}{time}"


def _modules(site: Site) -> list[str]:
    """Everything that the entry imports at once, so that none waits for another to arrive."""
    names = [_ENTRY]
    for name in names:
        source = (site.web / "static" / name).read_text(encoding="utf-8")
        for relative in re.findall(r'^(?:import |\} ).*"(\.[^"]+)";$', source, re.MULTILINE):
            found = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if found not in names:
                names.append(found)
    return names
