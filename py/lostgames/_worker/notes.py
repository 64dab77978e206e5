"""What a visitor can do to a game's notes and side lines. Each answers with the next frame."""

from lostgames._errors import MoveError, NoteError
from lostgames._links.replay import Opened
from lostgames._play import lines
from lostgames._play.notes import BLANK
from lostgames._worker.frame import frame
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.frame import Frame
from lostgames._worker.messages.notes import Attempt, Writing
from lostgames._worker.recent import open_game

__all__ = ["attempt", "promote", "remove", "write"]


def attempt(request: Attempt) -> Frame:
    """Play a move from the position that is shown, and leave the main line as it is."""
    opened = open_game(request["link"])
    if opened.history.rules.hidden:
        raise MoveError("Sheets that have been revealed cannot be written again.")
    shown = opened.shown()
    shown.play(request["move"])
    path = tuple(shown.moves)
    if request["keep"] and lines.between_turns(shown) and path not in opened.notes:
        opened = opened.noting({**opened.notes, path: BLANK})
    return frame(opened.showing(path))


def write(request: Writing) -> Frame:
    opened = open_game(request["link"])
    path = tuple(opened.shown().moves)
    note = opened.notes.get(path, BLANK)._replace(**request["note"])
    return frame(opened.noting({**opened.notes, path: note}))


def promote(request: About) -> Frame:
    """The side line that is shown becomes the game, to its end, and the game's rest a side line."""
    opened = _on_side_line(request)
    history, path = opened.history, tuple(opened.shown().moves)
    told = lines.commentary(history, opened.notes)
    end = path
    for turn in lines.every_turn([told.turns, *told.sequels]):
        if turn.path[: len(end)] == end and len(turn.before) <= len(end):
            end = turn.path
    former = tuple(history.moves[: history.turn_start()])
    # It is another game now, and so has no part in one by mail.
    opened = opened._replace(history=history.along(end), id=None, damage=None)
    return frame(opened.noting({former: BLANK, **opened.notes}).showing(path))


def remove(request: About) -> Frame:
    """The latest turn of the side line that is shown goes, with all that follows from it."""
    opened = _on_side_line(request)
    shown = opened.shown()
    path = tuple(shown.moves)
    before = path[: shown.latest_turn()]
    kept = lines.without(opened.notes, path)
    if len(kept) < len(opened.notes):
        opened = opened.noting({**kept, before: kept.get(before, BLANK)})
    return frame(opened.showing(before))


def _on_side_line(request: About) -> Opened:
    opened = open_game(request["link"])
    if not opened.display.line:
        raise NoteError("No side line is shown.")
    return opened
