"""My games: each as a typed value, and as the row that the page stores."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from lostgames._errors import Error
from lostgames._links import codec
from lostgames._links.replay import Opened
from lostgames._show import narration
from lostgames._worker.game.actions import fresh_id
from lostgames._worker.game.frame import turns
from lostgames._worker.kept.invitations import open_seat
from lostgames._worker.kept.lines import Moves, line_of, moves_in, same_game
from lostgames._worker.kept.post import Post
from lostgames._worker.messages.actions import Changes
from lostgames._worker.messages.kept import Row, RowPost, Standing
from lostgames._worker.recent import open_game


class Kept(NamedTuple):
    key: str
    game: Opened
    post: Post | None
    """Only a game by mail has one."""
    updated: int
    copy_of: str = ""
    """The id of the game by mail from which this was set aside, with its private notes."""
    level: int | None = None
    """That which a win would count as beating."""


class MyGames:
    """The rows that came with a request, and what has been done to them since."""

    def __init__(self, rows: Iterable[Row], now: int = 0) -> None:
        self._given = {row["key"]: row for row in rows}
        self.rows = dict(self._given)
        self._now = now

    def find(self, likely: Callable[[Row], object]) -> Iterator[Kept]:
        """The latest first. Only those that are likely are replayed."""
        rows = sorted(filter(likely, self.rows.values()), key=lambda row: -row["updated"])
        return filter(None, map(read, rows))

    def get(self, key: str) -> Kept | None:
        return read(self.rows[key]) if key in self.rows else None

    def by_mail(self, game_id: str | None) -> Iterator[Kept]:
        return self.find(lambda row: row["post"] and row["post"]["id"] == game_id)

    def going_on(self, game_id: str) -> bool:
        """Whether that game by mail is kept here, and its notes are still private."""
        rows = (row for row in self.rows.values() if row["post"] and row["post"]["id"] == game_id)
        return any(row["standing"] != "over" for row in rows)

    def keep(
        self,
        game: Opened,
        post: Post | None,
        old: Kept | None,
        copy_of: str = "",
        level: int | None = None,
    ) -> str:
        """Store a game, in place of an old one or beside the others, and give its key."""
        alike = old and same_game(old.game, game) and old.game.notes == game.notes
        kept = Kept(old.key if old else fresh_id(), game, post, self._now, copy_of, level)
        return self.put(kept._replace(updated=old.updated) if old and alike else kept)

    def put(self, kept: Kept) -> str:
        row, old = written(kept), self.get(kept.key)
        # An earlier release may have spelled the same row otherwise.
        if not old or written(old) != row:
            self.rows[kept.key] = row
        return kept.key

    def changes(self) -> Changes:
        write = (row for key, row in self.rows.items() if row != self._given.get(key))
        return {
            # If storage fills, what was set aside must be in before the row that had it is changed.
            "write": sorted(write, key=lambda row: row["key"] in self._given),
            "remove": [key for key in self._given if key not in self.rows],
        }


def read(row: Row) -> Kept | None:
    """None for one that does not open, such as a game that this site lacks. It is left as it is."""
    try:
        game = open_game(row["link"])
    except Error:
        return None
    if game.damage:
        return None
    stored, post = row["post"], None
    if stored:
        post = Post(
            stored["seat"],
            stored["floor"],
            moves_in(stored["received"]) if stored["received"] else None,
            tuple(map(moves_in, stored["sent"])),
            tuple(map(moves_in, stored.get("tried", ()))),
            tuple(stored.get("names", ())),
        )
    return Kept(row["key"], game, post, row["updated"], row.get("copyOf", ""), row.get("level"))


def written(kept: Kept) -> Row:
    """With what lets the shelf describe the game without starting Python."""
    game, post = kept.game.latest(), kept.post
    history, display = game.history.until(game.history.revealed()), game.display

    def link(moves: Moves) -> str:
        return codec.write(history.terms.pairs, moves, game.id)

    stored: RowPost | None = None
    if post:
        stored = {
            "id": game.id or "",
            "seat": post.seat,
            "received": "" if post.received is None else link(post.received),
            "floor": post.floor,
            "sent": list(map(link, post.sent)),
            "tried": list(map(link, post.tried)),
            "names": list(post.names),
        }
    row: Row = {
        "version": 1,
        "key": kept.key,
        "link": game.link(),
        "plain": link(line_of(game)),
        "post": stored,
        "updated": kept.updated,
        "title": history.terms.game.title,
        "players": _players(game),
        "verdict": narration.verdict(history, display),
        "standing": post.standing(history) if post else _standing(game._replace(history=history)),
        "turns": len(turns(history)),
    }
    if kept.copy_of:
        row["copyOf"] = kept.copy_of
    if kept.level is not None:
        row["level"] = kept.level
    return row


def _players(game: Opened) -> str:
    display, view = game.display, game.history.terms.view
    nameless = dict.fromkeys(display.computer, "computer") | {open_seat(game.id): "anyone"}
    seats = range(1, game.history.rules.seats + 1)
    names = [display.name(seat) or nameless.get(seat) or view.seat_name(seat) for seat in seats]
    return (" v " if len(names) == 2 else ", ").join(names)


def _standing(game: Opened) -> Standing:
    now, computer = game.history.now, game.display.computer
    if now.outcome:
        return "over"
    return "yours" if computer and now.state[0] not in computer else "running"
