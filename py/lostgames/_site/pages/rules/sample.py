"""The records in a game's sample.txt, as replays that load nothing until a reader wants one."""

import re
from html import escape

from lostgames import _records
from lostgames._catalogue.parts import SAMPLE, Parts
from lostgames._errors import Error, NoteError
from lostgames._records import collection
from lostgames._show import svg
from lostgames._show.picture.key import with_picture
from lostgames._site.errors import BuildError
from lostgames.kit import Game

ID = "sample"


def replays(game: Game, root: str) -> list[str]:
    path = Parts(game).sample
    if not path.exists():
        return []
    try:
        text = path.read_text("utf-8-sig")
        records = collection.split(text, may_be_a_list=False)
        return [_replay(each.above + each.head + each.rest, game, root) for each in records]
    except UnicodeDecodeError as error:
        raise BuildError(f"{game.slug}: {SAMPLE}: The file is not in UTF-8.") from error
    except Error as error:
        raise BuildError(f"{game.slug}: {SAMPLE}: {error}") from error


def _replay(record: str, game: Game, root: str) -> str:
    # The element is not told the game, so the record must name it.
    _records.read(record)
    opened = _records.read(record, game.slug)
    if opened.damage or opened.lost_notes:
        raise opened.damage or NoteError(opened.lost_notes)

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
