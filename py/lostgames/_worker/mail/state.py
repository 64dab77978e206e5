"""A game by mail on the table: what its player may do, and is told."""

from itertools import zip_longest

from lostgames._errors import Error
from lostgames._links.display import Display, clean_name
from lostgames._links.replay import Opened
from lostgames._worker.game.actions import fresh_id, rematched
from lostgames._worker.game.frame import frame, undo_point
from lostgames._worker.mail.post import (
    blank,
    standing,
    taken_up,
    unsent,
    whole_turns,
    with_sent,
)
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.frame import Frame
from lostgames._worker.messages.mail import (
    Beginning,
    ByMail,
    Correspondence,
    Post,
    Seating,
    Sent,
    StandIn,
)
from lostgames._worker.recent import open_game

__all__ = ["begin", "explore", "rematch", "sent", "settle", "stand_in"]

UNSETTLED = {
    "seat": "First say which side you play.",
    "line": "First choose between this link and the game kept here.",
}


def begin(request: Beginning) -> Frame:
    """Take a seat in a game that is not yet by mail, or change who plays in one that is."""
    opened, mail, seat = open_game(request["link"]), request["mail"], request["seat"]
    terms, names = opened.history.terms, tuple(map(clean_name, request["names"]))
    if not terms.can["mail"]:
        raise Error(f"{terms.game.title} cannot be played by mail: its sheets are secret.")
    if not mail:
        display = Display(flip=opened.display.flip, names=names)
        return _begun(Opened(opened.history, None, display, notes=opened.notes), seat)
    if mail["question"] == "line":
        raise Error(UNSETTLED["line"])
    post = mail["post"]
    rows = zip_longest(names, opened.display.names, post.get("names", []), fillvalue="")
    post = {**post, "names": [own if name == was else name for name, was, own in rows]}
    if seat != post["seat"]:
        # What went out was addressed from the other seat.
        post = taken_up({**post, "seat": seat, "sent": [], "tried": []}, opened)
    renamed = opened._replace(display=opened.display._replace(names=names))
    return limited(renamed, {**at_table(post), "seen": mail["seen"], "noted": mail["noted"]})


def settle(request: Seating) -> Frame:
    """Answer the page's question: this link is the game, played from this seat."""
    opened, mail = _latest(request["link"]), request["mail"]
    if not mail["question"]:
        return limited(opened, mail)
    opened = whole_turns(opened, request["seat"])
    post = taken_up({**mail["post"], "seat": request["seat"]}, opened)
    if opened.history.now.outcome and mail["question"] == "line":
        # The friend may hold another line, and no further move will tell him which was chosen.
        post = unsent({**post, "received": ""})
    return limited(opened, {**at_table(post), "seen": mail["seen"]})


def rematch(request: ByMail) -> Frame:
    again = rematched(open_game(request["link"]))
    return _begun(again, request["mail"]["post"]["seat"] % again.history.rules.seats + 1)


def explore(request: About) -> Frame:
    """A copy with no id, which nobody can take for a reply."""
    return frame(open_game(request["link"])._replace(id=None))


def stand_in(request: StandIn) -> Frame:
    """For a reply that came as words, or a friend who is in the room."""
    return limited(_latest(request["link"]), {**request["mail"], "standingIn": request["on"]})


def sent(request: Sent) -> Frame:
    mail = request["mail"]
    post = with_sent(mail["post"], request["plain"])
    return limited(open_game(request["link"]), {**mail, "post": post})


def at_table(post: Post) -> Correspondence:
    return {
        "post": post,
        "question": None,
        "looking": False,
        "seen": "",
        "noted": "",
        "standingIn": False,
        "alarm": "",
    }


def welcome(opened: Opened, seat: int) -> str:
    now = opened.history.now
    if now.outcome or not seat:
        return ""
    who = f"By mail: you are {opened.history.terms.view.seat_name(seat)}."
    return f"{who} Move, then send the link." if now.state[0] == seat else who


def limited(opened: Opened, mail: Correspondence, news: str = "") -> Frame:
    """One turn is drafted and no more, so that no line of thought can ride along with the reply."""
    shown, post = frame(opened), mail["post"]
    shown["mail"] = mail
    if mail["question"]:
        shown["status"]["explanation"] = ""
        return {**shown, "canUndo": False, "locked": UNSETTLED[mail["question"]]}
    shown["summary"]["standing"] = stands = standing(opened, post)
    if shown["display"]["at"] is not None and opened.history.now.outcome:
        # A move from here only starts a side line.
        return shown
    shown["canUndo"] = shown["canUndo"] and (undo_point(opened) or 0) >= post["floor"]
    if shown["display"]["at"] is not None:
        shown["locked"] = (
            "To try moves from an earlier position, choose More, then Explore privately."
        )
        return shown

    turn, explanation = shown["turn"], shown["status"]["explanation"]
    if turn in (None, post["seat"]):
        shown["mail"] = {**mail, "standingIn": False}
    elif turn:
        mover = shown["seats"][turn - 1]["name"] or shown["seats"][turn - 1]["title"]
        if mail["standingIn"]:
            explanation = f"You are moving for {mover}. Make their move on the board."
        else:
            unsent = "Not sent yet." + " You can still undo it." * shown["canUndo"]
            explanation = unsent if stands == "unsent" else f"Waiting for a link from {mover}."
            shown["locked"] = f"It is not your turn. {explanation}"
    shown["status"]["explanation"] = f"{news} {explanation}".strip()
    return shown


def _begun(opened: Opened, seat: int) -> Frame:
    post = blank(fresh_id(), seat, opened.history.turn_starts()[-1])
    return limited(opened._replace(id=post["id"]), at_table(post))


def _latest(link: str) -> Opened:
    opened = open_game(link)
    return opened._replace(display=opened.display._replace(at=None, line=()))
