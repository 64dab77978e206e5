"""What a visitor can do to a game's notes and side lines."""

from string import ascii_uppercase

from lostgames._errors import NoteError
from lostgames._links.replay import NO_NOTES, Opened
from lostgames._play import lines
from lostgames._play.history import History
from lostgames._play.notes import BLANK, Moves, Note
from lostgames._show import narration
from lostgames._worker.game.change import Change
from lostgames._worker.messages.actions import Nothing
from lostgames._worker.messages.notes import Drawing, Findings, Subject, Writing
from lostgames._worker.study import commentary, side_lines

__all__ = ["delete", "draw", "keep_review", "promote", "write"]

_MID_TURN = "A note stands after a whole turn. Finish this one, or step back."
_REVIEW = "Review:"
_REVIEW_MARKS = {"slip": "?!", "mistake": "?", "blunder": "??"}


def promote(change: Change, request: Nothing) -> None:
    """It makes another game, so the one that was stays in My games, and one press of Back away."""
    game, copy_of = change.game, change.tab["copyOf"]
    if game.display.line and not change.tab["locked"]:
        change.begin(side_lines.promoted(game), "new")
        change.before, change.cause, change.tab["copyOf"] = game, "move", copy_of


def delete(change: Change, request: Nothing) -> None:
    """Back brings the line back."""
    change.game, change.cause, change.push = side_lines.deleted(change.game), "note", True


def subject(opened: Opened) -> Subject:
    """What a note that is written now would be about."""
    shown = _public(opened)
    path = tuple(shown.moves)
    if not path:
        heading = "Before the first move"
    elif shown.terms.sheets:
        heading = "After the last reveal shown"
    else:
        turn = lines.commentary(shown, NO_NOTES).turns[-1]
        heading = f"After {turn.number('…')} {narration.turn_text(turn.moves)}"
    return {
        "path": path,
        "heading": heading,
        "note": commentary.parts(opened.notes.get(path, BLANK)),
        "problem": "" if lines.between_turns(shown) else _MID_TURN,
    }


def write(change: Change, request: Writing) -> None:
    opened = change.game
    path = tuple(request["path"] if "path" in request else _public(opened).moves)
    _noted(change, path, opened.notes.get(path, BLANK)._replace(**request["note"]))


def draw(change: Change, request: Drawing) -> None:
    """Draw on the position that is shown, or rub out the same drawing if it is there."""
    opened, kind, item = change.game, request["kind"], "-".join(request["places"])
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
    _noted(change, path, note._replace(**changed))


def keep_review(change: Change, request: Findings) -> None:
    """It only adds: a mark stays, a comment gains a paragraph, and none gains a second."""
    opened = change.game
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
    # The first thing that was found shows what has become of the review.
    first = next((turn["at"] for turn in request["turns"] if turn["mark"]), 0)
    shown = history.moves[: next(at for at in starts if at > first)]
    change.game, change.cause = opened.noting(notes).showing(shown), "note"


def _public(opened: Opened) -> History:
    shown = opened.shown()
    return shown.until(shown.revealed())


def _noted(change: Change, path: Moves, note: Note) -> None:
    change.game, change.cause = change.game.noting({**change.game.notes, path: note}), "note"


def _free_letter(items: list[str]) -> str:
    used = {item.partition(":")[2] for item in items}
    names = (*ascii_uppercase, *(a + b for a in ascii_uppercase for b in ascii_uppercase))
    return next(name for name in names if name not in used)
