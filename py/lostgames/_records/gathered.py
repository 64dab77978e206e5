"""The notes of a record, collected as it is read. Whatever is wrong with them spares the game."""

from collections.abc import Callable

from lostgames._errors import MoveError, NoteError
from lostgames._links.replay import Opened
from lostgames._play.lines import DEEPEST, MOST_SIDE_MOVES
from lostgames._play.notes import MARKS, Moves, Note

_MOST_PARTS = 20_000
_MOST_TRIES = 4 * MOST_SIDE_MOVES


class Gathered:
    def __init__(self) -> None:
        self.parts: dict[Moves, list[Note]] = {}
        self.problems: list[str] = []
        """Why single notes or side lines were left out."""
        self.added = self.tried = 0

    def add(self, path: Moves, note: Note) -> None:
        """Several may be added at one place. A blank one keeps a side line in being."""
        self.added += 1
        if self.added > _MOST_PARTS:
            raise NoteError(f"There are more than {_MOST_PARTS:,} of them.")
        self.parts.setdefault(path, []).append(note)

    def count(self, moves: int, depth: int = 0) -> None:
        """Of each try at a side line, legal or not, so that a huge text is refused early."""
        self.tried += max(moves, 1)
        if self.tried > _MOST_TRIES:
            raise NoteError(f"The side lines have more than {MOST_SIDE_MOVES:,} moves in all.")
        if depth > DEEPEST:
            raise NoteError(f"Side lines stand more than {DEEPEST} deep.")


def noted(opened: Opened, gather: Callable[[Gathered], None]) -> Opened:
    """The game with what `gather` finds, or else with the reason why it cannot be kept."""
    gathered = Gathered()
    try:
        gather(gathered)
        opened = opened.noting({path: _one(path, parts) for path, parts in gathered.parts.items()})
    except (NoteError, MoveError) as error:
        return opened._replace(lost_notes=f"The record's notes could not be kept. {error}")
    if problems := gathered.problems:
        more = f" There are {len(problems):,} such faults in all." if len(problems) > 1 else ""
        lost = f"Some of the record's notes could not be kept. {problems[0]}{more}"
        return opened._replace(lost_notes=lost)
    return opened


def _one(path: Moves, parts: list[Note]) -> Note:
    """A mark that is not one of ours, or is a second one, is kept as words."""
    mark = next((part.mark for part in parts if part.mark in MARKS and path), "")
    parts = [
        part if part.mark in ("", mark) else part._replace(comment=f"{part.mark} {part.comment}")
        for part in parts
    ]
    joined = (" ".join(filter(None, column)) for column in zip(*parts, strict=True))
    return Note(*joined)._replace(mark=mark)
