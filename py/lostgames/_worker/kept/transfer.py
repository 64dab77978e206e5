"""My games on their way out to a file, and back in from one."""

import json
import re
from base64 import b64decode
from collections import Counter
from typing import Any, Literal, TypeGuard, get_args

from lostgames._errors import Error
from lostgames._links.display import LEVEL_NAMES
from lostgames._match import Match
from lostgames._play.history import shared
from lostgames._records import cleanup, collection
from lostgames._records.decoder import decoded
from lostgames._words import counted
from lostgames._worker.game.actions import fresh_id
from lostgames._worker.kept.lines import begins, line_of, moves_in, same_game
from lostgames._worker.kept.meeting import meet, same_players, set_aside
from lostgames._worker.kept.notes import covers, gathered
from lostgames._worker.kept.post import Post
from lostgames._worker.kept.rows import Kept, MyGames, read
from lostgames._worker.messages.actions import Progress
from lostgames._worker.messages.kept import Archive, Row, Rows, Standing, Transfer, Transferred

__all__ = ["merge", "records"]

_FORMAT = "lostgames-my-games"
_LARGEST = 10_000_000
_Fate = Literal["added", "updated", "known", "opposed"]
_REPORTS: dict[_Fate, str] = {
    "updated": "{} brought up to date.",
    "known": "{} already here.",
    "opposed": "{} left out, being played here from another seat.",
}


def records(request: Rows) -> Archive:
    """The finished games, oldest first, in as few files of records as can each be opened again."""
    finished = list(MyGames(request["kept"]).find(lambda row: row["standing"] == "over"))
    files: list[list[str]] = [[]]
    size = 0
    for kept in reversed(finished):
        record = Match(kept.game).record()
        length = len(record.encode()) + 1
        if size + length > cleanup.LARGEST or len(files[-1]) == collection.MOST_GAMES:
            files.append([])
            size = 0
        files[-1].append(record)
        size += length
    return {"texts": list(map("\n".join, files))}


def merge(request: Transfer) -> Transferred:
    games, fates = MyGames(request["kept"]), Counter[_Fate]()
    untouched = set(games.rows)
    rows, progress = _contents(b64decode(request["file"]), request["name"])
    for row in rows:
        kept = read(row)
        if kept and kept.post:
            fate = _by_mail(games, kept, kept.post)
        elif any(each["link"] == row["link"] for each in games.rows.values()):
            fate = "known"
        else:
            fate = _ordinary(games, kept, untouched) if kept else "added"
        if fate == "added":
            taken = row["key"] in games.rows or row["key"] in request["taken"]
            key = fresh_id() if taken else row["key"]
            games.rows[key] = {**row, "key": key}
        fates[fate] += 1
    rest = (text.format(fates[fate]) for fate, text in _REPORTS.items() if fates[fate])
    report = " ".join([f"Imported {counted(fates['added'], 'game')}.", *rest])
    return {**games.changes(), "report": report, "progress": progress}


def _ordinary(games: MyGames, new: Kept, untouched: set[str]) -> _Fate:
    """The further of two stages of a game is kept. Both are if their moves or notes have parted."""
    line = line_of(new.game)

    def related(row: Row) -> bool:
        moves = moves_in(row["plain"])
        along = begins(moves, line) or begins(line, moves)
        return along and not row["post"] and row["key"] in untouched

    for here in sorted(games.find(related), key=lambda kept: kept.key != new.key):
        # A key goes with its game from browser to browser. Share links are known by their players.
        alike = same_game(here.game, new.game) or not new.game.display.computer
        if here.key != new.key and not (alike and same_players(here.game, new.game)):
            continue
        if meet(new, here.game).fate == "continue":
            return "known"
        if meet(here, new.game).fate == "continue":
            untouched.remove(games.put(new._replace(key=here.key)))
            return "updated"
    return "added"


def _by_mail(games: MyGames, new: Kept, post: Post) -> _Fate:
    """The copy that has heard or sent more is the game, played from the seat that is kept here."""
    copies = [(kept, kept.post) for kept in games.by_mail(new.game.id) if kept.post]
    own = [each for each in copies if not (post.seat and each[1].seat) or post.seat == each[1].seat]
    if not own:
        return "opposed" if copies else "added"
    (here, kept_post), rows = own[0], len(games.rows)
    heard = line_of(here.game)[: kept_post.floor], line_of(new.game)[: post.floor]
    agree = begins(*heard) or begins(*reversed(heard))

    # Dates decide only if the copies disagree or tie: an old link may have been opened lately.
    def rank(copy: tuple[Kept, Post]) -> tuple[tuple[int, ...], int]:
        return _progress(*copy) if agree else (), copy[0].updated

    (ahead, first), (behind, second) = sorted([own[0], (new, post)], key=rank, reverse=True)
    game = gathered(ahead.game, behind.game)
    # An onlooker who imports a player's copy is not seated by it, unless the game is still going.
    seat = kept_post.seat or (0 if game.history.now.outcome else post.seat)
    merged = first.joined(second)._replace(seat=seat)
    games.put(Kept(here.key, game, merged, ahead.updated))
    set_aside(games, behind, game)
    same = same_game(game, here.game) and covers(here.game, game) and len(games.rows) == rows
    standings = {each.standing(game.history) for each in (merged, kept_post)}
    return "known" if same and len(standings) == 1 else "updated"


def _progress(kept: Kept, post: Post) -> tuple[int, ...]:
    # A copy that has gone back still remembers what it once sent, but no longer holds it.
    reach = max([post.floor, *(shared(line_of(kept.game), line) for line in post.sent)])
    return reach, post.floor, len(post.sent)


def _contents(data: bytes, name: str) -> tuple[list[Row], Progress]:
    if len(data) > _LARGEST:
        raise Error(f"{name} is larger than {_LARGEST // 1_000_000} MB, which is the limit.")
    text = decoded(data)
    try:
        content = json.loads(text)
    except (ValueError, RecursionError) as error:
        if re.match(rf'\s*{{\s*"format":\s*"{_FORMAT}"', text):
            raise Error(f"{name} is cut short or damaged, so nothing was imported.") from error
        content = None
    if not (isinstance(content, dict) and content.get("format") == _FORMAT):
        raise Error(
            f"{name} is not a file exported from My games. "
            "For records, use “Open a link or record”."
        )
    if content.get("version") != 1 or not isinstance(rows := content.get("games"), list):
        raise Error(f"{name} is damaged, or comes from a newer version of this site.")
    for number, row in enumerate(rows, 1):
        if not _is_row(row):
            raise Error(f"Game {number} in {name} is damaged, so nothing was imported.")
    if not _is_progress(progress := content.get("progress", {})):
        raise Error(f"The progress in {name} is damaged, so nothing was imported.")
    return rows, progress


def _is_progress(progress: Any) -> TypeGuard[Progress]:
    if type(progress) is not dict:
        return False
    tables = (progress.get(key, {}) for key in ("levels", "beaten"))
    return all(_is_texts(progress.get(key, [])) for key in ("done", "solved")) and all(
        type(table) is dict and all(map(_is_level, table.values())) for table in tables
    )


def _is_level(value: Any) -> bool:
    return type(value) is int and value in range(len(LEVEL_NAMES))


def _is_texts(value: Any) -> bool:
    return type(value) is list and {*map(type, value)} <= {str}


def _is_row(row: Any) -> TypeGuard[Row]:
    """A file may hold anything, and a link that is no fragment could lead off the site."""
    match row:
        case {
            "version": 1,
            "key": str(),
            "link": str(link),
            "plain": str(),
            "post": post,
            "updated": int(updated),
            "title": str(),
            "players": str(),
            "verdict": str(),
            "standing": standing,
            "turns": int(),
        } if link.startswith("#") and abs(updated) < 8e15 and standing in get_args(Standing):
            return _is_level(row.get("level", 0)) and (post is None or _is_post(post))
    return False


def _is_post(post: Any) -> bool:
    match post:
        case {"id": str(), "seat": int(), "received": str(), "floor": int(), "sent": list()}:
            return all(_is_texts(post.get(key, [])) for key in ("sent", "tried", "names"))
    return False
