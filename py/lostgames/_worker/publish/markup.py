"""A board for someone else's page: as a fenced block, an element or an iframe."""

import re
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from lostgames._links.replay import Opened
from lostgames._play.notes import Note
from lostgames._show import svg
from lostgames._show.picture.key import picture_of, with_picture
from lostgames._worker.game.frame import address
from lostgames._worker.study.solution import SOLUTION, Solution

_SANDBOX = "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"
"""Without its own origin a frame needs a CORS header, and in WebKit fails the site's policy.
The pop-up is the link that opens the game on the full site."""
_CONTROLS_PX = {"play": 210, "replay": 160, "diagram": 50, "puzzle": 230, "lesson": 260}
_FRAMED = "<!doctype html><style>body>svg{position:fixed;inset:0;width:100%;height:100%}</style>"
_MOVES_PX = 80
_NOTES_PX = 220
_CAPTION_PX = 40
_SEATS_PX = 50
_SHEET_PX = 500


class Embed(NamedTuple):
    opened: Opened
    mode: str
    caption: str = ""
    marks: str = ""
    arrows: str = ""
    turns: str = ""
    """What a puzzle has for `x-puzzle`."""

    def note(self) -> Note:
        """What a reader is shown of the note on the first position."""
        game = Solution(self.opened.link()).posed if self.turns == SOLUTION else self.opened
        return game.note()

    def picture(self, *, preview: bool = False) -> str:
        """The board as it opens. An element's own has no caption, and is as wide as it may be."""
        image = svg.diagram(
            self.opened.shown(),
            self.opened.display,
            svg.drawings(self.note(), self.marks, self.arrows),
            caption=self.caption if preview else "",
            hosted=not preview,
            # Words under the board would make the picture taller than the board that replaces it.
            wordless=not preview and self.mode != "diagram",
        )
        fluid = re.sub(r'width="\d+" height="\d+"', 'width="100%"', image, count=1)
        return image if preview else fluid

    def element(self, site: str = "", *, inline: bool = False) -> str:
        """It has an SVG inside if that is asked for, or if its link's picture would not do."""
        note, inside = self.note(), ""
        drawn_on = note.rings or note.arrows or note.letters
        if inline or drawn_on or not picture_of(self.opened.shown()):
            inside = self.picture()
        elif site:
            # No slot has this name, so the link shows only until the element is defined.
            words = _text(f"Open this game of {self.opened.history.terms.game.title}")
            inside = f"<a {_attributes(slot='fallback', href=site + self.link())}>{words}</a> "
        return element({"src": self.link(), **self._settings()}, inside)

    def block(self, site: str) -> str:
        """A game with notes is given as its record, which can be read and edited."""
        opened, settings = self.opened, self._settings()
        if (
            self.mode == "replay"
            and opened.notes
            and not any((opened.display.flip, opened.display.line))
        ):
            from lostgames import _records

            settings["at"] = str(opened.display.at or "")
            body = _records.write(opened)
        else:
            body = f"{site}{self.link()}\n"
        text = "".join(f"{name}: {value}\n" for name, value in settings.items() if value) + body
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        return f"{fence}lost-game\n{text}{fence}"

    def iframe(self, site: str) -> str:
        opened, mode = self.opened, self.mode
        link = with_picture(opened._replace(display=opened.display._replace(embed=mode)))
        link += self._mode_key()
        for name, value in self._settings().items():
            link += f"&x-{name}={quote(value, safe='')}" if value and name != "mode" else ""
        view = opened.history.terms.view
        height = round(svg.PIXELS * view.height / view.width) + _CONTROLS_PX[mode]
        if mode == "replay":
            height += _NOTES_PX if opened.notes else _MOVES_PX
        if opened.history.terms.sheets and mode != "diagram":
            height += _SHEET_PX
        if mode == "diagram" and view.detail(opened.history.now.state, 1):
            height += _SEATS_PX
        # The page could draw such a diagram only by starting Python.
        drawn = mode == "diagram" and not picture_of(opened.shown())
        attributes = _attributes(
            src=site + link,
            srcdoc=_FRAMED + self.picture(preview=True) if drawn else "",
            title=self.caption or opened.history.terms.game.title,
            width="100%",
            height=str(height + _CAPTION_PX * bool(self.caption)),
            frameborder="0",
            loading="lazy",
            sandbox=_SANDBOX,
        )
        return svg.in_ascii(f"<iframe {attributes}></iframe>")

    def link(self) -> str:
        return address(self.opened) + self._mode_key()

    def _mode_key(self) -> str:
        if self.mode == "lesson":
            return "&x-lesson=1"
        return f"&x-puzzle={quote(self.turns, safe='')}" if self.turns else ""

    def _settings(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in ("mode", "caption", "marks", "arrows")}


def element(attributes: dict[str, str], inside: str) -> str:
    """In a <div> and on one line, which Markdown and WordPress leave alone."""
    if caption := attributes.get("caption"):
        inside += f"<noscript>{_text(caption)}</noscript>"
    return svg.in_ascii(f"<div><lost-game {_attributes(**attributes)}>{inside}</lost-game></div>")


def script(site: str) -> str:
    return f"<script {_attributes(type='module', src=f'{site}embed.js')}></script>"


def _text(words: str) -> str:
    """MDX reads Markdown and braces even between tags."""
    return re.sub(r"[\\`*_~$\[\]{}]", lambda sign: f"&#{ord(sign[0])};", escape(words))


def _attributes(**values: str) -> str:
    return " ".join(f'{name}="{escape(value)}"' for name, value in values.items() if value)
