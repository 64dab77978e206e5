"""The notes of two copies of a game. One replaces the other only if it has them all.

`before` is the game as a tab last had it. Whatever that held has been before the player's eyes, so
if it is gone or different now, he has changed it himself.
"""

from typing import TYPE_CHECKING

from lostgames._errors import Error
from lostgames._links.replay import NO_NOTES, Opened
from lostgames._worker.kept.lines import begins, same_terms

if TYPE_CHECKING:
    from lostgames._play.notes import Notes


def covers(game: Opened, other: Opened, before: Opened | None = None) -> bool:
    """Whether the game has the other's notes and side lines."""
    unseen = _unseen(other, before)
    if unseen and not same_terms(game, other):
        return False
    lines = [tuple(game.history.moves), *game.notes]
    return all(
        (
            path in game.notes
            and all(a in ("", b) for a, b in zip(note, game.notes[path], strict=True))
        )
        if any(note)
        else any(begins(line, path) for line in lines)
        for path, note in unseen.items()
    )


def gathered(game: Opened, other: Opened, before: Opened | None = None) -> Opened:
    """The game with the other's notes too, if they fit. Where both speak, it prevails."""
    unseen = _unseen(other, before)
    if not unseen or not same_terms(game, other):
        return game
    notes, seen = dict(game.notes), before.notes if before else NO_NOTES
    for path, note in unseen.items():
        own = notes.get(path)
        if own is None or own == seen.get(path):
            notes[path] = note
        else:
            notes[path] = type(note)(*(a or b for a, b in zip(own, note, strict=True)))
    try:
        return game.noting(notes)
    except Error:
        return game


def _unseen(other: Opened, before: Opened | None) -> "Notes":
    seen = before.notes if before else NO_NOTES
    return {path: note for path, note in other.notes.items() if seen.get(path) != note}
