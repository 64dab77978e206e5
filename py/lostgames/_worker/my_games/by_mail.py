"""Follows a game by mail: whose seat it is, which link is the game, and when to ask."""

from functools import reduce
from itertools import zip_longest
from typing import NamedTuple

from lostgames._links.replay import Opened
from lostgames._worker.game.actions import fresh_id
from lostgames._worker.game.frame import frame, plain
from lostgames._worker.mail.arrival import compared
from lostgames._worker.mail.envelope import addressee
from lostgames._worker.mail.post import (
    blank,
    joined,
    mid_turn,
    taken_up,
    unsent,
    whole_turns,
    with_tried,
)
from lostgames._worker.mail.state import at_table, limited, welcome
from lostgames._worker.messages.mail import Correspondence, Kept
from lostgames._worker.messages.my_games import Admission, Admitted
from lostgames._worker.my_games.copies import copies, merged, post_of, set_aside
from lostgames._worker.my_games.noted import gathered
from lostgames._worker.my_games.rows import UNTOUCHED, row
from lostgames._worker.recent import open_game

_RETRACTED = (
    "If that move has gone out, a different one will show as a change to whoever opened it. "
    "Redo puts it back."
)


class _Table(NamedTuple):
    opened: Opened
    mail: Correspondence
    news: str = ""


def admit(opened: Opened, game_id: str, request: Admission) -> Admitted:
    mail = request["mail"]
    mail = mail if mail and mail["post"]["id"] == game_id else None
    if request["warning"]:
        return _damaged(opened, game_id, mail, request)

    stored = _own_copies(opened, game_id, request["kept"])
    kept = reduce(merged, stored) if stored else None
    if mail:
        opened, mail, news = _acted(opened, mail, kept, request)
    else:
        opened, mail, news = _arrived(opened, game_id, kept, addressee(request["address"], opened))
    # Redo brings back a link from before any note that was written since.
    noted = "" if request["cause"] == "redo" else mail["noted"]
    if kept and not mail["question"]:
        opened = gathered(opened, kept["link"], noted)
    latest = opened._replace(display=opened.display._replace(at=None, line=()))
    if not (mail["question"] or (mail["looking"] and noted)):
        mail = {**mail, "noted": latest.link()}
    shown = limited(opened, {**mail, "seen": kept["plain"] if kept else ""}, news)
    reply: Admitted = {**UNTOUCHED, "frame": shown}
    if mail["question"] or mail["looking"]:
        return {**reply, "instead": kept["link"] if kept and mail["question"] == "line" else ""}

    summary = (shown if opened.display.at is None else limited(latest, mail))["summary"]
    updated = kept["updated"] if kept and kept["plain"] == shown["plain"] else request["now"]
    game = row(kept["key"] if kept else fresh_id(), latest, summary, mail["post"], updated)
    write: list[Kept] = []
    for old in stored:
        write += set_aside(old, game, [*request["kept"], *write], noted)
    return {**reply, "write": [*write, game], "remove": [old["key"] for old in stored[1:]]}


def _own_copies(opened: Opened, game_id: str, kept: list[Kept]) -> list[Kept]:
    """The first release could keep both seats of a game. The row that was pressed tells which."""
    found = sorted(copies(kept, game_id), key=lambda game: game["link"] != opened.link())
    return [game for game in found if post_of(game)["seat"] in (0, post_of(found[0])["seat"])]


def _damaged(
    opened: Opened, game_id: str, mail: Correspondence | None, request: Admission
) -> Admitted:
    # The cut may have fallen in the id.
    whole = (
        g["link"] for g in request["kept"] if g["post"] and g["post"]["id"].startswith(game_id)
    )
    shown = frame(opened)
    shown["status"]["explanation"] = "Ask for the link again."
    locked = "Ask for the link again, or press “Go on from here” before you reply."
    shown = {**shown, "warning": request["warning"], "canUndo": False, "locked": locked}
    return {**UNTOUCHED, "frame": {**shown, "mail": mail}, "instead": next(whole, "")}


def _arrived(opened: Opened, game_id: str, kept: Kept | None, meant: int) -> _Table:
    """The seat is the one kept here, or else the one that the link is for. It is never guessed."""
    post = post_of(kept) if kept else blank(game_id, 0)
    post = {**post, "seat": post["seat"] or meant}
    if not post["seat"] and not opened.history.now.outcome:
        alarm = "This game is played by mail. Which side do you play?"
        return _Table(opened, {**at_table(post), "question": "seat", "alarm": alarm})
    if not kept:
        return _Table(opened, at_table(taken_up(post, opened, meant)), welcome(opened, meant))

    here = open_game(kept["link"])
    relation, text, alarming = compared(opened, here.history, post)
    continues = relation == "continues"
    opened = whole_turns(opened, post["seat"]) if continues else opened
    sources = (opened, here) if continues else (here, opened)
    names = zip_longest(
        post.get("names", []), *(each.display.names for each in sources), fillvalue=""
    )
    opened = opened._replace(
        display=opened.display._replace(
            flip=here.display.flip,
            computer=(),
            names=tuple(next(filter(None, known), "") for known in names),
        )
    )
    now = opened.history.now
    if continues or (relation == "same" and meant == post["seat"] and not now.outcome):
        post = taken_up(post, opened, meant)
        # A friend who asks again for a move has not had it.
        post = unsent(post) if not now.outcome and now.state[0] == post["seat"] else post
    mail: Correspondence = {
        **at_table(post),
        "question": "line" if relation in ("older", "changed") else None,
        "looking": relation == "unanswered",
        "alarm": text if alarming else "",
    }
    return _Table(opened, mail, "" if alarming else text)


def _acted(opened: Opened, mail: Correspondence, kept: Kept | None, request: Admission) -> _Table:
    cause, previous, now = request["cause"], request["previous"], plain(opened)
    if kept and kept["plain"] not in (mail["seen"], previous, now):
        alarm = "This game has changed in another tab."
        return _Table(opened, {**at_table(post_of(kept)), "question": "line", "alarm": alarm})
    post = mail["post"]
    if kept and post_of(kept)["seat"] == post["seat"]:
        post = joined(post, post_of(kept))
    if cause == "move":
        mail = {**mail, "looking": False, "alarm": ""}
        post = post if mid_turn(opened.history) else with_tried(post, now)
    elif cause == "undo" and previous in post["sent"]:
        mail = {**mail, "alarm": _RETRACTED}
    elif cause == "redo" and mail["alarm"] == _RETRACTED:
        mail = {**mail, "alarm": ""}
    seated = not kept and cause in ("new", "show") and not post["sent"]
    return _Table(opened, {**mail, "post": post}, welcome(opened, post["seat"]) if seated else "")
