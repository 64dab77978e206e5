"""A game's rules page, and the page that leads to it from an alias."""

from html import escape

from lostgames._play.terms import Terms
from lostgames._show import svg
from lostgames._site.pages import layout
from lostgames._site.pages.exhibits import exhibit
from lostgames._site.pages.layout import Site
from lostgames._site.pages.rules import document, sample, sections
from lostgames._site.pages.rules.markup import Writer
from lostgames.kit import Game

_AT_THE_TABLE = ("certainty", "rules", "house-rules")
"""The parts that the printable board copies."""
_PAGE = """<!doctype html>
<html lang="en">
<head>
{{head}}
</head>
<body class="catalogue">
<nav class="catalogue-home" aria-label="Site"><a href="{{root}}">{{site}}</a></nav>
<main>
<header class="plate">
<div class="plate-label">
<h1>{{title}}</h1>
<p class="plate-maker">{{maker}}</p>
<p class="plate-certainty">{{certainty}}</p>
</div>
<div class="plate-board" aria-hidden="true">{{board}}</div>
<div class="plate-introduction">{{introduction}}</div>
<p class="plate-actions">{{actions}}</p>
<noscript><p class="plate-script">Playing needs JavaScript. Reading does not.</p></noscript>
</header>
<nav class="contents" aria-label="On this page"><ul>{{contents}}</ul></nav>
<div class="entry">
{{sections}}
</div>
</main>
{{footer}}
</body>
</html>
"""
_REDIRECT = """<!doctype html>
<html lang="en">
<head>
{{head}}
<meta http-equiv="refresh" content="0; url={{target}}">
<link rel="canonical" href="{{canonical}}">
</head>
<body class="catalogue">
<main><h1>{{title}}</h1><p>See <a href="{{target}}">the rules of {{title}}</a>.</p></main>
</body>
</html>
"""


def address_of(name: str) -> str:
    return f"rules/{name}/"


def page(site: Site, game: Game) -> str:
    address = address_of(game.slug)
    root = layout.root_from(address)
    writer = Writer(document.read(game), root)
    introduction = writer.blocks(writer.document.introduction)
    parts = sections.parts(game, writer)
    for name in writer.document.figures:
        if name not in writer.placed:
            raise document.PageError(f"figures.{name}", f"No text has {{figure {name}}}.")
    head = _head(site, game, address)
    if any(part.id == sample.ID for part in parts):
        head += f'\n<script type="module" src="{root}embed.js"></script>'
    return layout.filled(
        _PAGE,
        head=head,
        root=root,
        site=layout.NAME,
        title=escape(game.title),
        maker=escape(f"{game.credits}, {game.year}"),
        certainty=escape(game.certainty),
        board=svg.render(exhibit(game), "", themed=True),
        introduction=introduction or f"<p>{escape(game.tagline)}</p>",
        actions=_actions(game, root),
        contents="".join(f'<li><a href="#{p.id}">{escape(p.title)}</a></li>' for p in parts),
        sections="\n".join(map(_section, parts)),
        footer=layout.footer(site, address),
    )


def redirect(site: Site, game: Game, alias: str) -> str:
    target = f"../{game.slug}/"
    return layout.filled(
        _REDIRECT,
        head=_head(site, game, address_of(alias)),
        title=escape(game.title),
        target=escape(target),
        canonical=escape(site.base_url + address_of(game.slug) if site.base_url else target),
    )


def _head(site: Site, game: Game, address: str) -> str:
    return layout.head(
        site,
        address,
        title=f"{game.title}: rules and history",
        description=f"{game.tagline} {game.credits}, {game.year}.",
        preview=f"previews/{game.slug}.png",
        styles=("rules",),
    )


def _section(part: sections.Part) -> str:
    printed = " data-print" if part.id in _AT_THE_TABLE else ""
    return f'<section id="{part.id}"{printed}><h2>{escape(part.title)}</h2>\n{part.html}</section>'


def _actions(game: Game, root: str) -> str:
    start = f"#game={game.slug}"
    can, others = Terms.default(game).can, {}
    if can["lesson"]:
        others["Learn in a minute"] = f"{start}&x-lesson=1"
    if can["puzzles"]:
        others["Puzzles"] = f"{start}&x-puzzle=list"
    if can["editor"]:
        others["Print a board"] = f"print/{start}" + "".join(
            f"&{k}={v}" for k, v in Terms.default(game).chosen.items()
        )
    play = escape(root + Terms.default(game).invitation)
    return f'<a class="button primary" href="{play}">Play</a>' + "".join(
        f'\n<a href="{escape(root + address)}">{words}</a>' for words, address in others.items()
    )
