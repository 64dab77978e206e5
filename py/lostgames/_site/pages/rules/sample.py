"""A game's sample.txt, as a replay that loads nothing until a reader wants it."""

import re
from html import escape

from lostgames import _records
from lostgames._catalogue.parts import SAMPLE, Parts
from lostgames._errors import Error, NoteError
from lostgames._show import svg
from lostgames._show.picture.key import with_picture
from lostgames._site.errors import BuildError
from lostgames.kit import Game

ID = "sample"


def figure(game: Game, root: str) -> str:
    path = Parts(game).sample
    if not path.exists():
        return ""
    try:
        record = path.read_text("utf-8-sig")
        # The element is not told the game, so the record must name it.
        _records.read(record)
        opened = _records.read(record, game.slug)
        if opened.damage or opened.lost_notes:
            raise opened.damage or NoteError(opened.lost_notes)
    except UnicodeDecodeError as error:
        raise BuildError(f"{game.slug}: {SAMPLE}: The file is not in UTF-8.") from error
    except Error as error:
        raise BuildError(f"{game.slug}: {SAMPLE}: {error}") from error

    start = opened.showing([])
    picture = svg.diagram(start.shown(), start.display, start.note(), themed=True)
    return (
        f'<lost-game mode="replay">{picture}<pre>{escape(_flowing(record))}</pre></lost-game>\n'
        f'<p><a href="{escape(root + with_picture(start))}">Open this game on the site</a>, '
        "to try moves of your own or ask the computer about them.</p>"
    )


def _flowing(record: str) -> str:
    """With each paragraph of a comment on one line, so that it wraps well at any width."""

    def joined(comment: re.Match[str]) -> str:
        return re.sub(r"(?<=\S) *\n *(?=\S)", " ", comment[0])

    return re.sub(r"\{[^{}]*\}", joined, record.strip())
