"""The part of a frame that tells a game's notes and side lines."""

from contextlib import suppress
from typing import cast

from lostgames._errors import NoteError
from lostgames._links import notes as link_notes
from lostgames._links.replay import Opened
from lostgames._play import lines
from lostgames._play.history import History, shared
from lostgames._play.lines import Turn
from lostgames._play.notes import BLANK, Moves, Note
from lostgames._show import narration
from lostgames._show.annotations import aimed, annotations, annotations_in_words
from lostgames._show.scene import Scene
from lostgames._worker.messages.frame import Turn as Listed
from lostgames._worker.messages.notes import Bookmark, Commentary, Entry, NoteParts
from lostgames.kit import Shape


def drawn(opened: Opened, shown: History, picture: Scene) -> list[Shape]:
    note = opened.notes.get(tuple(shown.moves), BLANK)
    aim = aimed(shown, flip=opened.display.flip)
    return annotations(picture, note.rings, note.arrows, aim, note.letters)


def commentary(opened: Opened, shown: History, listed: list[Listed]) -> Commentary:
    main = tuple(opened.history.moves[: opened.history.revealed()])
    path = tuple(shown.moves if opened.display.line else shown.moves[: len(main)])
    told, before = _told(opened, shown), shown.latest_turn()
    if shown.terms.sheets:
        told = told._replace(turns=_rounds(told.turns, listed))
        before = max((len(t.path) for t in told.turns if len(t.path) < len(path)), default=0)
    note = opened.notes.get(path, BLANK)

    def bookmark(moves: Moves) -> Bookmark:
        at = shared(main, moves)
        return {"at": at, "line": moves[at:]}

    def entries(turns: list[Turn]) -> list[Entry]:
        return [
            {
                "seat": turn.seat,
                "number": turn.number("…"),
                "text": narration.turn_text(turn.moves),
                "mark": turn.note.mark,
                "comment": turn.note.comment,
                "drawn": bool(turn.note.rings or turn.note.arrows or turn.note.letters),
                "bookmark": bookmark(turn.path),
                "current": turn.path == path,
                "sideLines": list(map(entries, turn.side_lines)),
            }
            for turn in turns
        ]

    onward = _next(told, main, path)
    return {
        "opening": told.opening.comment,
        "entries": entries(told.turns),
        "sequels": list(map(entries, told.sequels)),
        "note": parts(note),
        "drawings": annotations_in_words(note.rings, note.arrows, note.letters).strip(),
        "previous": bookmark(path[:before]) if path else None,
        "next": bookmark(onward) if onward else None,
        "branches": [entries(line[:1])[0] for line in lines.side_lines_after(told, path)],
        "fork": bookmark(_fork(opened.history, path)) if opened.display.line else None,
        "line": opened.display.line,
        "noted": bool(opened.notes),
        "lost": opened.lost_notes,
    }


def parts(note: Note) -> NoteParts:
    return cast(NoteParts, note._asdict())


def _told(opened: Opened, shown: History) -> lines.Commentary:
    """The line that is shown is listed even if it is not kept, unless it would pass a limit."""
    history = opened.history.until(opened.history.revealed())
    told = link_notes.commentary(history, opened.notes)
    if opened.display.line:
        whole = len(shown.moves) if lines.between_turns(shown) else shown.latest_turn()
        path = tuple(shown.moves[:whole])
        listed = lines.every_turn([told.turns, *told.sequels])
        if path and all(turn.path != path for turn in listed):
            with suppress(NoteError):
                return lines.commentary(history, {**opened.notes, path: BLANK})
    return told


def _rounds(turns: list[Turn], listed: list[Listed]) -> list[Turn]:
    """Sheets are listed by the round, as they are without notes, unless one has its own note."""
    names = {each["at"]: (each["text"],) for each in listed}
    kept = (turn for turn in turns if len(turn.path) in names or any(turn.note))
    return [
        turn._replace(moves=names.get(len(turn.path), turn.moves), round=count, opens_round=True)
        for count, turn in enumerate(kept, 1)
    ]


def _fork(history: History, path: Moves) -> Moves:
    """A line may part from the game in mid-jump, but is told from the start of that turn."""
    return path[: history.until(shared(history.moves, path)).turn_start()]


def _next(told: lines.Commentary, main: Moves, path: Moves) -> Moves | None:
    """A line's own next turn is read before any that might have been played instead."""
    turns = (
        told.turns if path == main[: len(path)] else lines.every_turn([told.turns, *told.sequels])
    )
    onward = (turn.path for turn in turns if len(turn.path) > len(path))
    return next((moves for moves in onward if moves[: len(path)] == path), None)
