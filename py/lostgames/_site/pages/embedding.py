"""What other sites link to: embed.js, the printable board, and an article that shows embeds."""

import re
from collections.abc import Sequence
from html import escape
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode

from lostgames import _records
from lostgames._catalogue import finder
from lostgames._links.replay import Opened, open_link, open_unplayable
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._site.archives import Files
from lostgames._site.pages import layout
from lostgames._site.pages.layout import Site
from lostgames._worker.game.frame import frame
from lostgames._worker.publish.markup import Embed
from lostgames.kit import Game

_BUTTONS_IN_A_ROW = 4


class Board(NamedTuple):
    link: str
    mode: str
    caption: str
    marks: str = ""
    arrows: str = ""
    turns: str = ""


BOARDS = {
    "opening": Board(
        "#game=siege&size=6",
        "diagram",
        "The start. A corner piece has two ways out; the four in the middle have none.",
        arrows="e5-e6 e5-f5",
    ),
    "alone": Board(
        "#game=siege&size=6&setup=c4-1",
        "diagram",
        "A piece slides any distance along its row or column.",
        arrows="c4-c6 c4-f4 c4-c1 c4-a4",
    ),
    "problem": Board(
        "#game=siege&size=6&moves=e5-f5.e2-f2.d5-d6.e4-e6",
        "puzzle",
        "The first problem: White wins in two.",
        turns="2",
    ),
    "play": Board(
        "#game=siege&size=cross&computer=2&level=2",
        "play",
        "You have White, on the board without corners.",
    ),
}
"""The boards of web/example.html that are given by a link, by the names that stand for them."""

RECORDS = {
    "game": """\
Game: Siege
Size: 6

{Watch the two black pieces on c5 and d4.
 [rings c5 d4]}
1. d5-d6 c5-c6 2. e5-f5 c6-c5
3. d6-c6 {White takes the square above c5.}
3... e4-e6 {This leaves d4 without the friend
 on its right. [rings d4]}
4. b2-b1 b5-a5?? {Now c5 has lost its friend too,
 and one square touches both pieces.
 [letters d5:A]}
  (4... c5-d5 {Black takes that square first, and
   White has no quick win.})
5. f5-d5! {Two threats at once. Each ringed piece
 has one free side left.
 [rings c5 d4] [arrows b4-b5 e3-e4]}
5... a5-b5 {That saves c5.}
  (5... e6-e4 {That saves d4 instead.}
   6. b4-b5 {So c5 falls.})
6. e3-e4 {The piece on d4 is closed in.}
""",
    "study": """\
Game: Siege
Size: 6
Setup: a4-1 b1-1 b4-1 c5-1 c6-1 e4-1 e5-1 f4-1
Setup: b3-2 b6-2 c3-2 c4-2 d2-2 d4-2 e1-2 f6-2

{The piece in the corner has two ways out.
 Which should White close first? [rings f6]}
1. c6-e6! {The way that is left is a dead end.}
  (1. f4-f5? {The wrong door.} f6-d6
   {The piece slips out along the top.})
  (1. e5-e6? {The right door, but this piece was
   needed where it stood.} f6-f5
   {Now it has two free sides.})
1... f6-f5 {It runs all the same.}
2. e6-f6 {Three pieces and the edge.}
""",
}
"""Those that are given by a record."""

_TYPED = """\
Game: board
Cells: hexagons

. . x . .
 . o . x .
  . . o . .
   . x . o .
    . . . . .

{[letters c2:A]}
"""


def _boards() -> dict[str, str]:
    boards = {}
    for name, (link, mode, caption, marks, arrows, turns) in BOARDS.items():
        opened = (mode == "diagram" and open_unplayable(link)) or open_link(link)
        boards[name] = Embed(opened, mode, caption, marks, arrows, turns).element(inline=True)
    for name, record in RECORDS.items():
        boards[f"{name}_picture"] = Embed(_records.read(record).showing(()), "replay").picture()
        boards[f"{name}_record"] = escape(record, quote=False)
    boards["typed"] = Embed(_records.read(_TYPED), "diagram").element()
    boards["typed_record"] = _TYPED
    return boards


def _rooms() -> dict[str, str]:
    """What embed.js keeps free for each game, so that the page stays put when its board wakes."""
    found: dict[str, str] = {}
    for game in finder.games():
        terms = Terms(game, {}, Random(0))
        two_rows = len(frame(Opened(History(terms)))["words"]) > _BUTTONS_IN_A_ROW
        more = 23 if terms.sheets else 3.5 if two_rows else 0
        shape = terms.view.width / terms.view.height
        styles = f"--board-shape:{shape:.4f};--more-room:{more}em"
        found |= dict.fromkeys((game.slug, game.title.lower()), styles)
    return found


def files(site: Site, games: Sequence[Game]) -> Files:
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
        description="How a rules archive can mix prose with diagrams, notes, puzzles and a lesson.",
        preview="previews/shelf.png",
        styles=("example",),
    )
    example = site.filled(
        "example.html", head=article, footer=layout.footer(site, "example/"), **_boards()
    )
    if all(game.slug != "siege" for game in games):
        example = re.sub(r'(?s)<a [^>]*href="../rules/siege/">(.*?)</a>', r"\1", example)
    return {
        "embed.js": site.filled("embed.js", rooms=urlencode(_rooms())).encode(),
        "print/index.html": site.filled("print.html", head=printable).encode(),
        "example/index.html": example.encode(),
    }
