"""A position as a file, with the Markdown and BBCode that show it and link to the game."""

import re
from urllib.parse import quote

from lostgames._links.display import Display
from lostgames._links.replay import NO_NOTES
from lostgames._show import svg
from lostgames._worker.game.frame import address
from lostgames._worker.messages.publish import Picture, Posting
from lostgames._worker.recent import open_diagram

__all__ = ["picture"]

_INVITATION = "Open this position"


def picture(request: Posting) -> Picture:
    """The file is that of `lostgames svg`. Neither it nor the link names a player."""
    opened = open_diagram(request["link"])
    was = opened.display
    display = Display(was.at, flip=was.flip, line=was.line)
    public = opened.history.until(opened.history.revealed())
    # The notes of a game by mail are its player's own.
    notes = NO_NOTES if opened.id else opened.notes
    opened = opened._replace(history=public, id=None, display=display, notes=notes)

    history, caption = opened.shown(), request.get("caption", "")
    drawings = svg.drawings(opened.note(), request.get("marks", ""), request.get("arrows", ""))
    image = svg.diagram(history, display, drawings, caption=caption)
    alt = svg.alt_text(history, display, drawings, caption)
    name = f"{history.terms.game.slug}-{len(history.moves)}"
    link = _safe(request["site"] + address(opened))
    return {
        "svg": svg.in_ascii(image) + "\n",
        "alt": alt,
        "name": name,
        "markdown": f"[![{_literal(alt)}]({name}.png)]({link})\n\n[{_INVITATION}]({link})",
        "bbcode": f"[img]{name}.png[/img]\n[url={link}]{_INVITATION}[/url]",
    }


def _safe(url: str) -> str:
    """With nothing that could end an address in either markup."""
    return quote(url, safe="#%&+,/:;=?@")


def _literal(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&!|~$]", r"\\\g<0>", text)
