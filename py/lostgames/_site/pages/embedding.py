"""What other sites link to: embed.js, the printable board, and an article that shows embeds."""

from typing import NamedTuple

from lostgames._links.replay import open_link
from lostgames._site.archives import Files
from lostgames._site.pages import layout
from lostgames._site.pages.layout import Site
from lostgames._worker.publish.diagrams import element


class Exhibit(NamedTuple):
    link: str
    mode: str
    caption: str
    marks: str = ""
    arrows: str = ""


_FORK = "#game=siege&moves=d5-d6.c5-c6.e5-f5.c6-c5.d6-c6.e4-e6.b2-b1.b5-a5.f5-d5"
EXHIBITS = {
    "opening": Exhibit(
        "#game=siege",
        "diagram",
        "The start. A corner piece has two ways out; the four in the middle have none.",
        arrows="e5-e6 e5-f5",
    ),
    "fork": Exhibit(
        _FORK,
        "diagram",
        "Black to move, and too late. Each ringed piece has one free side left.",
        marks="c5 d4",
        arrows="b4-b5 e3-e4",
    ),
    "game": Exhibit(f"{_FORK}.a5-b5.e3-e4&at=0", "replay", "White wins on the eleventh move."),
    "problem": Exhibit(
        "#game=siege&moves=e5-f5.e2-f2.d5-d6.e4-e6&computer=2&level=3",
        "play",
        "White to play and win in two moves.",
    ),
}
"""The boards of web/example.html, by the names that stand for them there."""


def files(site: Site) -> Files:
    def filled(name: str, **values: str) -> bytes:
        template = (site.web / name).read_text(encoding="utf-8")
        return layout.filled(template, assets=site.assets, **values).encode()

    printable = layout.head(
        site,
        "print/",
        title="A board to print",
        description="A board, pieces to cut out, and the rules, for play at a table.",
        preview="previews/shelf.png",
        styles=("table", "print"),
    )
    article = layout.head(
        site,
        "example/",
        title="Two threats at once: an example article",
        description="How a rules archive can mix prose with diagrams, a replay and a live board.",
        preview="previews/siege.png",
        styles=("example",),
    )
    boards = {
        name: element(open_link(link), *details, inline=True)
        for name, (link, *details) in EXHIBITS.items()
    }
    footer = layout.footer(site, "example/")
    return {
        "embed.js": filled("embed.js"),
        "print/index.html": filled("print.html", head=printable),
        "example/index.html": filled("example.html", head=article, footer=footer, **boards),
    }
