"""A game's rules page, and the page that leads to it from an alias."""

from html import escape

from lostgames._play.terms import Terms
from lostgames._show import svg
from lostgames._site.pages import layout
from lostgames._site.pages.exhibits import exhibit
from lostgames._site.pages.layout import Site
from lostgames._site.pages.rules import document, sample, sections
from lostgames._site.pages.rules.markup import ROOT, Writer
from lostgames.kit import Game

_AT_THE_TABLE = ("rules", "house-rules", "certainty")
"""The parts that the printable board copies."""


def page(site: Site, game: Game, slugs: list[str]) -> str:
    writer = Writer(document.read(game), slugs)
    introduction = writer.blocks(writer.document.introduction) or f"<p>{escape(game.tagline)}</p>"
    if "<svg" not in introduction:
        board = svg.render(exhibit(game), "", themed=True)
        introduction = (
            f'<div class="figures"><div class="diagram">{board}</div></div>{introduction}'
        )
    parts = sections.parts(site, game, writer)
    for name in writer.document.figures:
        if name not in writer.placed:
            raise document.PageError(f"figures.{name}", f"No text has {{figure {name}}}.")
    head = _head(site, game, game.slug)
    if any(part.id == sample.ID for part in parts):
        head += f'\n<script type="module" src="{ROOT}embed.js"></script>'
    return site.filled(
        "rules.html",
        head=head,
        title=escape(game.title),
        maker=escape(f"{game.credits}, {game.year}"),
        goal=escape(game.goal),
        introduction=introduction,
        actions=_actions(game),
        contents="".join(f'<li><a href="#{p.id}">{escape(p.title)}</a></li>' for p in parts),
        sections="\n".join(map(_section, parts)),
        footer=layout.footer(site, f"rules/{game.slug}/"),
    )


def redirect(site: Site, game: Game, alias: str) -> str:
    title, target = escape(game.title), f"rules/{game.slug}/"
    return (
        f'<!doctype html><html lang="en"><head>{_head(site, game, alias)}'
        f'<meta http-equiv="refresh" content="0; url={ROOT}{target}">'
        f'<link rel="canonical" href="{escape(site.settings.base_url or ROOT)}{target}">'
        f'</head><body class="catalogue"><main><h1>{title}</h1>'
        f'<p>See <a href="{ROOT}{target}">the rules of {title}</a>.</p></main></body></html>'
    )


def _head(site: Site, game: Game, name: str) -> str:
    return layout.head(
        site,
        f"rules/{name}/",
        title=f"{game.title}: rules and history",
        description=f"{game.tagline} {game.credits}, {game.year}.",
        preview=f"previews/{game.slug}.png",
        styles=("rules",),
    )


def _section(part: sections.Part) -> str:
    printed = " data-print" if part.id in _AT_THE_TABLE else ""
    return f'<section id="{part.id}"{printed}><h2>{escape(part.title)}</h2>\n{part.html}</section>'


def _actions(game: Game) -> str:
    terms, start = Terms.default(game), f"#game={game.slug}"
    actions = [
        (True, "button primary", "Play", terms.invitation),
        (terms.can["lesson"], "button", "Learn in a minute", f"{start}&x-lesson=1"),
        (terms.can["puzzles"], "", "Puzzles", f"{start}&x-puzzle=list"),
        (terms.can["editor"], "", "Print a board", f"print/{start}"),
    ]
    return "\n".join(
        f'<a class="{look}" href="{escape(ROOT + address)}">{words}</a>'
        for offered, look, words, address in actions
        if offered
    )
