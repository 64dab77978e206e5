"""A row is replaced only by a game that has all its notes, but for those deleted on the table."""

from typing import TYPE_CHECKING

from lostgames._errors import Error
from lostgames._links.repair import NOTES
from lostgames._links.replay import NO_NOTES, Opened
from lostgames._worker.recent import open_game

if TYPE_CHECKING:
    from lostgames._play.notes import Notes


def notes_of(link: str) -> "Notes":
    return open_game(link).notes if f"{NOTES}=" in link else NO_NOTES


def covers(opened: Opened, link: str, seen: str = "") -> bool:
    """Whether the game has the link's notes and side lines.

    Those that are also in `seen` have been on the table, so the player has changed them himself.
    """
    unseen = _unseen(link, seen)
    if unseen and not _same_terms(opened, link):
        return False
    lines = [tuple(opened.history.moves), *opened.notes]
    return all(
        (
            path in opened.notes
            and all(a in ("", b) for a, b in zip(note, opened.notes[path], strict=True))
        )
        if any(note)
        else any(line[: len(path)] == path for line in lines)
        for path, note in unseen.items()
    )


def gathered(opened: Opened, link: str, seen: str = "") -> Opened:
    """The game with the link's notes too, unless they do not fit. Where both speak, it prevails."""
    unseen = _unseen(link, seen)
    if not unseen or not _same_terms(opened, link):
        return opened
    notes, before = dict(opened.notes), notes_of(seen)
    for path, note in unseen.items():
        own = notes.get(path)
        if own is None or own == before.get(path):
            notes[path] = note
        else:
            notes[path] = type(note)(*(a or b for a, b in zip(own, note, strict=True)))
    try:
        return opened.noting(notes)
    except Error:
        return opened


def _unseen(link: str, seen: str) -> "Notes":
    if link == seen:
        return NO_NOTES
    before = notes_of(seen)
    return {path: note for path, note in notes_of(link).items() if before.get(path) != note}


def _same_terms(opened: Opened, link: str) -> bool:
    return opened.history.terms.pairs == open_game(link).history.terms.pairs
