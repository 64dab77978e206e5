"""One player's side of a game by mail: what has come in, what has gone out, and what is owed."""

from typing import NamedTuple

from lostgames._play.history import History
from lostgames._worker.kept.lines import Moves, begins, latest_last, mid_turn
from lostgames._worker.messages.kept import Standing

_MOST_TRIED = 8


class Post(NamedTuple):
    seat: int
    """0 for an onlooker."""
    floor: int = 0
    """How many moves cannot be undone."""
    received: Moves | None = None
    """The game as it last came from another player."""
    sent: tuple[Moves, ...] = ()
    """What has gone out since, the latest last."""
    tried: tuple[Moves, ...] = ()
    """Other turns made here since. One may have gone out unnoticed, as from the address bar."""
    names: tuple[str, ...] = ()
    """By seat, those changed under Players, which no link overrules."""

    def standing(self, history: History) -> Standing:
        now = history.now
        if not now.outcome and now.state[0] == self.seat:
            return "yours"
        # An earlier link does not count: the friend has been told since that it was taken back.
        known = self.sent[-1] if self.sent else self.received
        if self.seat and tuple(history.moves) != known and not mid_turn(history):
            return "unsent"
        return "over" if now.outcome else "waiting" if self.seat else "running"

    def taking(self, history: History, addressee: int = 0) -> "Post":
        """With this as the game. A player never waits on a link that may be his own, unsent."""
        moves, latest = tuple(history.moves), history.latest_turn()
        mine = history.mover(latest) == self.seat
        to_move = not history.now.outcome and history.now.state[0] == self.seat
        # The friend may hand back a move that this player has since replaced with another.
        withdrawn = mine and self.sent[-1:] not in ((), (moves,))
        theirs = to_move or (addressee == self.seat and not withdrawn) or bool(moves and not mine)
        ahead = self._beyond(history.turn_starts()[-1] if theirs or not mine else latest)
        if not theirs:
            return ahead._replace(received=None)
        # What went out on another line may still be answered, but is no longer the last word.
        replies = tuple(line for line in ahead.sent if to_move and begins(line, moves))
        replies = replies if replies[-1:] == self.sent[-1:] else ()
        others = (line for line in ahead.sent if line not in replies)
        return ahead._replace(received=moves, sent=replies).trying(*others)

    def sending(self, line: Moves) -> "Post":
        return self._replace(sent=latest_last([*self.sent, line]))

    def trying(self, *lines: Moves) -> "Post":
        return self._replace(tried=latest_last([*self.tried, *lines])[-_MOST_TRIED:])

    def unsent(self) -> "Post":
        """What has gone out may still be answered, but cannot be counted on to have arrived."""
        return self._replace(sent=()).trying(*self.sent)

    def joined(self, other: "Post") -> "Post":
        """With what another browser knows to have gone out."""
        ahead = other._beyond(self.floor)
        sent = latest_last([*(ahead.sent if other.received == self.received else ()), *self.sent])
        others = tuple(line for line in (*ahead.tried, *ahead.sent) if line not in sent)
        both = self._replace(sent=sent, tried=others, names=self.names or other.names)
        return both.trying(*self.tried)

    def _beyond(self, floor: int) -> "Post":
        sent = tuple(line for line in self.sent if len(line) > floor)
        tried = tuple(line for line in self.tried if len(line) > floor)
        ahead = self._replace(floor=floor, sent=sent, tried=tried)
        # Dropping the last word must not make an earlier link the last word again.
        return ahead if sent[-1:] == self.sent[-1:] else ahead.unsent()
