"""What a visitor can do to a game's notes and side lines."""

from string import ascii_uppercase

from lostgames._errors import NoteError
from lostgames._links.replay import NO_NOTES, Opened
from lostgames._play import lines
from lostgames._play.history import History
from lostgames._play.notes import BLANK, Moves, Note
from lostgames._show import narration
from lostgames._show.picture.key import with_picture
from lostgames._worker.game.frame import frame
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.frame import Frame
from lostgames._worker.messages.notes import Attempt, Drawing, Findings, Links, Subject, Writing
from lostgames._worker.recent import open_game
from lostgames._worker.study import commentary, side_lines

__all__ = [
    "attempt",
    "delete",
    "draw",
    "keep_review",
    "links",
    "promote",
    "remove",
    "subject",
    "write",
]

_MID_TURN = "A note stands after a whole turn. Finish this one, or step back."
_REVIEW = "Review:"
_REVIEW_MARKS = {"slip": "?!", "mistake": "?", "blunder": "??"}


def attempt(request: Attempt) -> Frame:
    """Play a move from the position that is shown, and leave the main line as it is."""
    opened = open_game(request["link"])
    shown = opened.shown()
    if not shown.terms.can["sheets"]:
        shown.play(request["move"])
    return frame(side_lines.tried(opened, shown, keep=request["keep"]))


def promote(request: About) -> Frame:
    return frame(side_lines.promoted(open_game(request["link"])))


def remove(request: About) -> Frame:
    return frame(side_lines.shortened(open_game(request["link"])))


def delete(request: About) -> Frame:
    return frame(side_lines.deleted(open_game(request["link"])))


def subject(request: About) -> Subject:
    """What a note that is written now would be about."""
    opened = open_game(request["link"])
    shown = _public(opened)
    path = tuple(shown.moves)
    if not path:
        heading = "Before the first move"
    elif shown.terms.can["sheets"]:
        heading = "After the last reveal shown"
    else:
        turn = lines.commentary(shown, NO_NOTES).turns[-1]
        heading = f"After {commentary.number(turn)} {narration.turn_text(turn.moves)}"
    return {
        "path": path,
        "heading": heading,
        "note": commentary.parts(opened.notes.get(path, BLANK)),
        "problem": "" if lines.between_turns(shown) else _MID_TURN,
    }


def write(request: Writing) -> Frame:
    opened = open_game(request["link"])
    path = tuple(request["path"] if "path" in request else _public(opened).moves)
    return _noted(opened, path, opened.notes.get(path, BLANK)._replace(**request["note"]))


def draw(request: Drawing) -> Frame:
    """Draw on the position that is shown, or rub out the same drawing if it is there."""
    opened, kind, item = open_game(request["link"]), request["kind"], "-".join(request["places"])
    shown = _public(opened)
    if not lines.between_turns(shown):
        raise NoteError(_MID_TURN)
    path = tuple(shown.moves)
    note = opened.notes.get(path, BLANK)
    items = getattr(note, kind).split()
    others = [each for each in items if each.partition(":")[0] != item]
    if others == items:
        others.append(f"{item}:{_free_letter(items)}" if kind == "letters" else item)
    changed: dict[str, str] = {kind: " ".join(others)}
    return _noted(opened, path, note._replace(**changed))


def keep_review(request: Findings) -> Frame:
    """It only adds: a mark stays, a comment gains a paragraph, and none gains a second."""
    opened = open_game(request["link"])
    history, notes = opened.history, dict(opened.notes)
    starts = history.turn_starts()
    for turn in request["turns"]:
        if not turn["mark"]:
            continue
        path = tuple(history.moves[: next(at for at in starts if at > turn["at"])])
        note = notes.get(path, BLANK)
        if any(line.startswith(_REVIEW) for line in note.comment.splitlines()):
            continue
        notes[path] = note._replace(
            comment=f"{note.comment}\n{_REVIEW} {turn['finding']}",
            mark=note.mark or _REVIEW_MARKS[turn["mark"]],
        )
        better = history.along([*history.moves[: turn["at"]], *turn["better"]])
        if lines.between_turns(better):
            notes.setdefault(tuple(better.moves), BLANK)
    return frame(opened.noting(notes))


def links(request: About) -> Links:
    """What Share offers besides the whole game with its notes."""
    opened = open_game(request["link"])
    display = opened.display.for_friend()
    here = display._replace(at=opened.display.at, line=opened.display.line)
    bare = with_picture(opened._replace(display=display, notes=NO_NOTES))
    # A link with an id goes to an opponent.
    return {
        "here": bare if opened.id else with_picture(opened._replace(display=here)),
        "bare": bare,
    }


def _public(opened: Opened) -> History:
    shown = opened.shown()
    return shown.until(shown.revealed())


def _noted(opened: Opened, path: Moves, note: Note) -> Frame:
    return frame(opened.noting({**opened.notes, path: note}))


def _free_letter(items: list[str]) -> str:
    used = {item.partition(":")[2] for item in items}
    names = (*ascii_uppercase, *(a + b for a in ascii_uppercase for b in ascii_uppercase))
    return next(name for name in names if name not in used)
