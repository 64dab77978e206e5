"""Moves that are tried beside a game, and what can become of them."""

from lostgames._errors import NoteError
from lostgames._links.replay import Opened
from lostgames._play import lines
from lostgames._play.history import History
from lostgames._play.notes import BLANK, Moves


def tried(opened: Opened, shown: History, *, keep: bool = True) -> Opened:
    """Shown after these moves, with the main line as it was. Only a whole turn can be kept."""
    path = tuple(shown.moves)
    if keep and lines.between_turns(shown) and path not in opened.notes:
        opened = opened.noting({**opened.notes, path: BLANK})
    return opened.showing(path)


def promoted(opened: Opened) -> Opened:
    """The side line that is shown becomes the game, to its end, and the game's rest a side line."""
    history, path = opened.history, _path(opened)
    told = lines.commentary(history, opened.notes)
    end = path
    for turn in lines.every_turn([told.turns, *told.sequels]):
        if turn.path[: len(end)] == end and len(turn.before) <= len(end):
            end = turn.path
    former = tuple(history.moves[: history.turn_start()])
    # It is another game now, and so has no part in one by mail.
    opened = opened._replace(history=history.along(end), id=None, damage=None)
    return opened.noting({former: BLANK, **opened.notes}).showing(path)


def shortened(opened: Opened) -> Opened:
    """Without the latest turn of the side line that is shown, and all that follows from it."""
    path, shown = _path(opened), opened.shown()
    before = path[: shown.latest_turn()]
    return _without(opened, path, before) if lines.between_turns(shown) else opened.showing(before)


def deleted(opened: Opened) -> Opened:
    """Without the whole of the innermost side line that is shown, and those within it."""
    path = _path(opened)
    told = lines.commentary(opened.history, opened.notes)
    every = [*told.sequels, *lines.every_side_line([told.turns, *told.sequels])]
    firsts = [line[0] for line in every if path[: len(line[0].path)] == line[0].path]
    if not firsts:
        return shortened(opened)
    first = max(firsts, key=lambda turn: len(turn.path))
    return _without(opened, first.path, first.before)


def undo_point(opened: Opened, shown: History) -> int | None:
    """Undo takes back a turn that was tried, but none that anything was said of or follows from."""
    path = tuple(shown.moves)
    onward = {key: note for key, note in opened.notes.items() if key[: len(path)] == path}
    bare = onward in ({}, {path: BLANK})
    return shown.latest_turn() if bare or not lines.between_turns(shown) else None


def _without(opened: Opened, path: Moves, before: Moves) -> Opened:
    kept = lines.without(opened.notes, path)
    if len(kept) < len(opened.notes):
        # In its place among the others, or what is left of the line would be read last.
        keys = (key if key in kept else before for key in opened.notes)
        opened = opened.noting({key: kept.get(key, BLANK) for key in keys})
    return opened.showing(before)


def _path(opened: Opened) -> Moves:
    if not opened.display.line:
        raise NoteError("No side line is shown.")
    return tuple(opened.shown().moves)
