"""Follows the game on the table into My games. Every frame passes through here."""

from lostgames._links.replay import Opened
from lostgames._worker.game.actions import fresh_id
from lostgames._worker.game.frame import frame, plain
from lostgames._worker.mail.envelope import check_of
from lostgames._worker.mail.lines import begins, moves_of, terms_of, turns_after
from lostgames._worker.messages.mail import Kept
from lostgames._worker.messages.my_games import Admission, Admitted
from lostgames._worker.my_games.noted import covers, notes_of
from lostgames._worker.my_games.rows import UNTOUCHED, opens, row, same_players
from lostgames._worker.recent import open_game

__all__ = ["admit"]


def admit(request: Admission) -> Admitted:
    opened = open_game(request["link"])
    known = any(game["post"] and game["post"]["id"] == opened.id for game in request["kept"])
    if opened.id and (known or not opened.display.computer):
        from lostgames._worker.my_games import by_mail

        return by_mail.admit(opened, opened.id, request)
    if request["warning"]:
        # A cut link still begins with the check of the whole one.
        check = check_of(request["address"])
        whole = (game["link"] for game in request["kept"] if check_of(game["plain"]) == check)
        return {**UNTOUCHED, "instead": next(whole, "") if check else ""}
    return _ordinary(opened, request)


def _ordinary(opened: Opened, request: Admission) -> Admitted:
    """A game that is not by mail has no id, so the tab remembers which one it is playing."""
    cause, now, history = request["cause"], plain(opened), opened.history
    kept = [game for game in request["kept"] if not game["post"]]
    latest = opened.display.at is None and history.revealed() == len(history.moves)
    branched = cause == "move" and request["earlier"] and now != request["previous"]
    mine = None if cause == "new" or branched else request["entry"]
    if cause == "open":
        same = [game for game in kept if game["plain"] == now and _continues(opened, game)]
        if same:
            exact = (game for game in same if game["link"] == request["link"])
            return {**UNTOUCHED, "entry": next(exact, same[0])}
        mine = _answered(opened, kept) if latest else None

    unchanged: Admitted = {**UNTOUCHED, "entry": mine}
    summary = request["summary"]
    noted = bool(mine and mine["plain"] == now and opened.notes != notes_of(mine["link"]))
    # Writing on a game makes it the visitor's own, as does making a side line its main line.
    written = bool(opened.notes) and not mine and (cause == "note" or branched)
    if (noted or written) and opened.display.at is not None:
        opened = opened._replace(display=opened.display._replace(at=None, line=()))
        summary, latest = frame(opened)["summary"], history.revealed() == len(history.moves)
    # A link that was only looked at is not yet the visitor's game.
    if not (latest and history.moves and (mine or written or cause == "move")):
        return unchanged
    if not mine:
        return _written(row(fresh_id(), opened, summary, None, request["now"]))
    stored = next((game for game in kept if game["key"] == mine["key"]), None)
    moved = noted or now != mine["plain"]
    # Redo brings back a link from before any note that was written since.
    seen = "" if cause == "redo" else mine["link"]
    overtaken = stored and (
        stored["plain"] not in (mine["plain"], now) or not covers(opened, stored["link"], seen)
    )
    if (cause == "undo" and mine["standing"] == "over") or (
        not moved and (overtaken or not stored)
    ):
        return unchanged
    # Another tab's moves and notes, and a game that was played to its end, are never written over.
    parts = overtaken or (stored and stored["standing"] == "over" and stored["plain"] != now)
    key, updated = (
        fresh_id() if parts else mine["key"],
        request["now"] if moved else mine["updated"],
    )
    return _written(row(key, opened, summary, None, updated))


def _answered(opened: Opened, kept: list[Kept]) -> Kept | None:
    """The game to which this link adds the other players' turns, as when Share links are traded."""
    history, terms = opened.history, terms_of(plain(opened))
    if opened.display.computer:
        return None
    moves = history.moves
    earlier = [
        game
        for game in kept
        if terms_of(game["plain"]) == terms
        and begins(moves, played := moves_of(game["plain"]))
        and turns_after(history, len(played)) < history.rules.seats
        and _continues(opened, game)
        and same_players(game, opened)
    ]
    return max(earlier, key=lambda game: (game["turns"], game["updated"]), default=None)


def _continues(opened: Opened, game: Kept) -> bool:
    return opens(game) and covers(opened, game["link"])


def _written(game: Kept) -> Admitted:
    return {**UNTOUCHED, "entry": game, "write": [game]}
