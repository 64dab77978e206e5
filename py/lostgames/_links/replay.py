"""Turns a link into a game, keeping as much of a damaged one as is legal."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from lostgames._catalogue import finder
from lostgames._errors import Error, LinkError, MoveError, NoteError
from lostgames._links import codec, display, migration
from lostgames._links.display import Display
from lostgames._links.repair import NOTES, SIDE_LINE
from lostgames._play.history import DECLARATIONS, History, shared
from lostgames._play.referee import MOVE_LIMIT
from lostgames._play.terms import Terms
from lostgames.kit import Game

if TYPE_CHECKING:
    from lostgames._play.notes import Note, Notes

NO_NOTES: "Notes" = MappingProxyType({})
_FAILED_CHECK = "The link fails its check, so it was cut short or changed on its way."


class Opened(NamedTuple):
    history: History
    id: str | None = None
    display: Display = Display()
    damage: Error | None = None
    """Why the history may not be the whole game that the link once held."""
    date: str | None = None
    """When the game was played, if it came from a record that says so. Links have no date."""
    notes: "Notes" = NO_NOTES
    lost_notes: str = ""
    """Which notes could not be read, and why, in whole sentences. The game is none the worse."""

    def undamaged(self) -> "Opened":
        """For a use that must not pass part of a game off as the whole."""
        if self.damage:
            raise self.damage
        return self

    def shown(self) -> History:
        """A copy of the game as far as the link's `at` shows it, and then along any side line."""
        at = self.display.at
        history = self.history.copy() if at is None else self.history.until(at)
        for move in self.display.line:
            history.play(move)
        return history

    def note(self) -> "Note":
        """That of the position which is shown."""
        from lostgames._play.notes import BLANK

        return self.notes.get(tuple(self.shown().moves), BLANK)

    def is_told(self) -> bool:
        """Whether its notes are to be read from the start: it is over, or has an introduction."""
        return bool(self.notes and (self.history.now.outcome or () in self.notes))

    def latest(self) -> "Opened":
        """The same game, shown as it stands."""
        return self._replace(display=self.display._replace(at=None, line=()))

    def showing(self, path: Sequence[str]) -> "Opened":
        """The same game, shown after these legal moves from its start."""
        main = self.history.moves
        at = shared(main, path)
        line = tuple(path[at:])
        if line and self.history.terms.sheets:
            raise MoveError("A game of secret sheets has no side lines.")
        whole = at == len(main) and not line
        return self._replace(display=self.display._replace(at=None if whole else at, line=line))

    def noting(self, notes: "Notes") -> "Opened":
        """The same game with these notes in place of its own. It refuses any that do not fit."""
        if not notes:
            return self._replace(notes=NO_NOTES)
        from lostgames._links.notes import accepted

        return self._replace(notes=accepted(self.history, notes))

    def link(self, *, secrets: bool = False) -> str:
        """Without `secrets` it stops at the last reveal, and is safe to show to any player."""
        history = self.history
        moves = history.moves if secrets else history.moves[: history.revealed()]
        shown = self.display.pairs()
        if self.notes:
            from lostgames._links import notes

            shown[NOTES] = notes.packed(history, self.notes)
        return codec.write(history.terms.pairs, moves, self.id, shown)


def meant(game: Game, link: codec.Link) -> dict[str, str]:
    """The link's terms, with any earlier value that it meant by leaving an option out."""

    def play(history: History) -> Opened:
        for move in link.moves:
            history.play(move)
        return _with_notes(Opened(history), link.display.get(NOTES), link.terms)

    return migration.migrated(game, link.terms, play)


def as_earlier(text: str) -> str | None:
    """The link under the earlier value of each option that it leaves out, if it leaves out any."""
    link = codec.read(text)
    terms = migration.earlier(finder.find(link.game)) | link.terms
    if terms == link.terms:
        return None
    return codec.write({"game": link.game, **terms}, link.moves, link.id, link.display)


def open_link(text: str, resume: Callable[[Terms, list[str]], History] | None = None) -> Opened:
    """Raise if there is no game to show. `resume` may supply some of the moves already played."""
    link = codec.read(text)
    played = sum(move not in DECLARATIONS for move in link.moves)
    if played > MOVE_LIMIT:
        raise LinkError(f"The link has {played:,} moves; the limit is {MOVE_LIMIT:,}.")
    try:
        # A fresh deal would pass off another game as the one that a damaged link held.
        random = Random() if link.intact and not link.moves else None
        game = finder.find(link.game)
        terms = Terms(game, meant(game, link), random)
        shown = display.read(link.display, terms.rules.seats)
    except Error as error:
        if link.intact:
            raise
        raise LinkError(f"{_FAILED_CHECK} {error}") from error

    history = resume(terms, link.moves) if resume else History(terms)
    damage: Error | None = None if link.intact else LinkError(_FAILED_CHECK)
    for number in range(len(history.steps), len(link.moves) + 1):
        try:
            history.play(link.moves[number - 1])
        except MoveError as error:
            problem = f"Move {number} of the link: {error}"
            damage = LinkError(f"{damage} {problem}") if damage else type(error)(problem)
            break
    opened = Opened(history, link.id, shown, damage)
    if terms.free:
        opened = opened._replace(id=None, display=shown._replace(computer=()))
    opened = _with_notes(opened, link.display.get(NOTES), link.terms)
    return _on_side_line(opened, link.display.get(SIDE_LINE))


def open_unplayable(text: str) -> Opened | None:
    """For a diagram: the link's pieces, if they are set out as no game could have them."""
    from lostgames._play.unplayable import unplayable

    link = codec.read(text)
    if link.moves or not link.intact or "setup" not in link.terms:
        return None
    game = finder.find(link.game)
    if not (history := unplayable(game, meant(game, link))):
        return None
    flip = display.read(link.display, history.rules.seats).flip
    return Opened(history, None, Display(flip=flip, embed="diagram"))


def _with_notes(opened: Opened, packed: str | None, stated: Mapping[str, str]) -> Opened:
    if packed is None:
        return opened
    from lostgames._links import notes

    try:
        return opened._replace(notes=notes.unpacked(opened.history, packed, stated))
    except NoteError as error:
        return opened._replace(lost_notes=f"The link's notes could not be read. {error}")


def _on_side_line(opened: Opened, line: str | None) -> Opened:
    """A line that cannot be played leaves the game shown where it would have begun."""
    if not line:
        return opened
    history = opened.shown()
    try:
        for move in line.lower().split("."):
            history.play(move)
        return opened.showing(history.moves)
    except MoveError:
        return opened
