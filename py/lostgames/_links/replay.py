"""Turns a link into a game, keeping as much of a damaged one as is legal."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from lostgames._catalogue import finder
from lostgames._errors import Error, LinkError, MoveError
from lostgames._links import codec, display
from lostgames._links.display import Display
from lostgames._play.history import DECLARATIONS, History
from lostgames._play.referee import MOVE_LIMIT
from lostgames._play.terms import Terms

_FAILED_CHECK = "The link fails its check, so it was cut short or changed on its way."


class Opened(NamedTuple):
    history: History
    id: str | None = None
    display: Display = Display()
    damage: Error | None = None
    """Why the history may not be the whole game that the link once held."""
    date: str | None = None
    """When the game was played, if it came from a record that says so. Links have no date."""

    def shown(self) -> History:
        """A copy of the game, as far as the link's `at` shows it."""
        at = self.display.at
        return self.history.copy() if at is None else self.history.until(at)

    def link(self, *, secrets: bool = False) -> str:
        """Without `secrets` it stops at the last reveal, and is safe to show to any player."""
        history = self.history
        moves = history.moves if secrets else history.moves[: history.revealed()]
        return codec.write(history.terms.pairs, moves, self.id, self.display.pairs())


def open_link(text: str, resume: Callable[[Terms, list[str]], History] | None = None) -> Opened:
    """Raise if there is no game to show. `resume` may supply some of the moves already played."""
    link = codec.read(text)
    played = sum(move not in DECLARATIONS for move in link.moves)
    if played > MOVE_LIMIT:
        raise LinkError(f"The link has {played:,} moves; the limit is {MOVE_LIMIT:,}.")
    try:
        # A fresh deal would pass off another game as the one that a damaged link held.
        random = Random() if link.intact and not link.moves else None
        terms = Terms(finder.find(link.game), link.terms, random)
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
    return Opened(history, link.id, shown, damage)
