"""A position made ready for someone else's page: as a diagram, and as markup to paste."""

from html import escape
from urllib.parse import quote

from lostgames._links.display import Display
from lostgames._links.replay import NO_NOTES, Opened
from lostgames._show import svg
from lostgames._show.annotations import aimed, annotations
from lostgames._show.picture.key import picture_of, with_picture
from lostgames._show.scene import scene
from lostgames._worker.game.frame import address
from lostgames._worker.messages.publish import (
    Annotations,
    Diagram,
    Embedding,
    Marking,
    Snippets,
)
from lostgames._worker.recent import open_game
from lostgames._worker.study.modes import against_computer
from lostgames._worker.study.solution import SOLUTION, Solution
from lostgames.kit.sheets import SheetView

__all__ = ["annotate", "snippets"]

_SANDBOX = "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"
"""Without its own origin a frame needs a CORS header, and in WebKit fails the site's policy.
The pop-up is the link that opens the game on the full site."""
_CONTROLS_PX = {"play": 210, "replay": 160, "diagram": 50, "puzzle": 230}
_MOVES_PX = 80
_NOTES_PX = 220
_CAPTION_PX = 40
_SEATS_PX = 50
_SHEET_PX = 500


def annotate(request: Marking) -> Annotations:
    marks, arrows = request["marks"], request["arrows"]
    opened = open_game(request["link"])
    history, display = opened.shown(), opened.display
    board = scene(history, flip=display.flip, empty=True)
    return {
        "shapes": annotations(board, marks, arrows, aimed(history, flip=display.flip)),
        "alt": svg.alt_text(history, display, marks=marks, arrows=arrows),
    }


def snippets(request: Embedding) -> Snippets:
    at, site, mode = request["at"], request["site"], request["mode"]
    turns = request.get("turns", SOLUTION) if mode == "puzzle" else ""
    opened = _published(request["link"], 0 if mode == "replay" and at is None else at)
    history = opened.shown()
    if turns == SOLUTION:
        Solution(opened.link())  # Refuses here what no reader could solve.
    elif mode != "replay":
        opened = Opened(history, None, opened.display._replace(at=None, line=()))
    if request["computer"]:
        level = open_game(request["link"]).display.level
        display = against_computer(history, opened.display._replace(level=level))
        opened = opened._replace(display=display)
    tidied = {
        name: " ".join(svg.printable(value).split()) for name, value in _extras(request).items()
    }
    extras = {name: value for name, value in tidied.items() if value}
    inline = request.get("inline", False)
    return {
        "element": _script(site)
        + element(opened, mode, inline=inline, site=site, turns=turns, **extras),
        "iframe": _iframe(opened, site, mode, turns, extras),
        "svg": svg.diagram(history, opened.display, themed=False, hosted=False, **extras),
    }


def element(
    opened: Opened,
    mode: str,
    caption: str = "",
    marks: str = "",
    arrows: str = "",
    *,
    inline: bool = False,
    site: str = "",
    turns: str = "",
) -> str:
    """A <lost-game>. It has an SVG inside if that is asked for, or if its link has no picture.

    With `site` it is for someone else's page, where the script may never run.
    """
    drawing = picture_of(opened.shown())
    link = address(opened, drawing) + _puzzle(turns)
    source, inside = {"src": link}, f"<noscript>{escape(caption)}</noscript>" if caption else ""
    if inline and mode == "replay" and opened.notes:
        from lostgames import _records

        inside += f"<pre>\n{escape(_records.write(opened), quote=False)}</pre>\n"
        # With no link the record is the game, and can be edited. But it cannot flip a board.
        if not (opened.display.flip or opened.display.line):
            source = {"at": str(opened.display.at or "")}
    attributes = _attributes(**source, mode=mode, caption=caption, marks=marks, arrows=arrows)
    if inline or not drawing:
        inside = f"\n{inline_svg(opened, marks, arrows, styled=bool(site))}\n{inside}"
    elif site:
        # No slot has this name, so the link shows only until the element is defined.
        words = escape(f"Open this game of {opened.history.terms.game.title}")
        inside = f"<a {_attributes(slot='fallback', href=site + link)}>{words}</a> {inside}"
    return _ascii(f"<lost-game {attributes}>{inside}</lost-game>")


def inline_svg(opened: Opened, marks: str = "", arrows: str = "", *, styled: bool = False) -> str:
    """The picture for an element. With no script and no style sheet, it still fits a phone."""
    drawings = svg.drawings(opened, marks, arrows)
    image = svg.diagram(opened.shown(), opened.display, hosted=True, **drawings)
    # Only a style beats a host's rule for icons, but the site's own policy allows none.
    style = ' style="width:100%;height:auto"' if styled else ""
    return image.replace(f' width="{svg.PIXELS}"', f' width="100%"{style}', 1)


def _extras(request: Diagram) -> dict[str, str]:
    return {
        "caption": request.get("caption", ""),
        "marks": request.get("marks", ""),
        "arrows": request.get("arrows", ""),
    }


def _published(link: str, at: int | None) -> Opened:
    """Without secrets, names, or the id that would pass a reader's moves off as a player's."""
    opened = open_game(link)
    public = opened.history.until(opened.history.revealed())
    was = opened.display
    display = Display(at, flip=was.flip, line=was.line if at == was.at else ())
    return Opened(public, None, display, notes=NO_NOTES if opened.id else opened.notes)


def _puzzle(turns: str) -> str:
    return f"&x-puzzle={quote(turns, safe='')}" if turns else ""


def _script(site: str) -> str:
    return f"<script {_attributes(type='module', src=f'{site}embed.js')}></script>\n"


def _iframe(opened: Opened, site: str, mode: str, turns: str, extras: dict[str, str]) -> str:
    link = with_picture(opened._replace(display=opened.display._replace(embed=mode))) + _puzzle(
        turns
    )
    link += "".join(f"&x-{name}={quote(value, safe='')}" for name, value in extras.items())
    history = opened.history
    view = history.terms.view
    height = round(svg.PIXELS * view.height / view.width) + _CONTROLS_PX[mode]
    if mode == "replay":
        height += _NOTES_PX if opened.notes else _MOVES_PX
    if isinstance(view, SheetView) and mode != "diagram":
        height += _SHEET_PX
    if mode == "diagram" and view.detail(history.now.state, 1):
        height += _SEATS_PX
    attributes = _attributes(
        src=site + link,
        title=extras.get("caption") or history.terms.game.title,
        width="100%",
        height=str(height + _CAPTION_PX * ("caption" in extras)),
        frameborder="0",
        loading="lazy",
        sandbox=_SANDBOX,
    )
    return _ascii(f"<iframe {attributes}></iframe>")


def _attributes(**values: str) -> str:
    return " ".join(f'{name}="{escape(value)}"' for name, value in values.items() if value)


def _ascii(markup: str) -> str:
    """Character references are right whatever the encoding of the page that they land in."""
    return markup.encode("ascii", "xmlcharrefreplace").decode()
