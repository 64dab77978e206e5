"""A game by mail: which seat is played here, what has been sent, and so what may be done."""

from lostgames._errors import Error
from lostgames._links.display import Display, clean_name
from lostgames._links.replay import Opened
from lostgames._worker.actions import fresh_id, rematched
from lostgames._worker.frame import frame, plain, undo_point
from lostgames._worker.mail.arrival import closest
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.frame import Frame, Standing
from lostgames._worker.messages.mail import (
    Admission,
    Admitted,
    Alarm,
    Beginning,
    ByMail,
    Correspondence,
    Kept,
    Post,
    Sent,
    StandIn,
)
from lostgames._worker.recent import open_game

__all__ = ["admit", "begin", "explore", "rematch", "sent", "stand_in"]

_RETRACTED: Alarm = {
    "text": "If that move has gone out, a different one will show as a change to whoever "
    "opened it. Redo puts it back.",
    "kept": "",
}


def admit(request: Admission) -> Admitted:
    """The frame of a link that has an id, as this player may act on it."""
    opened, mail = open_game(request["link"]), request["mail"]
    if not opened.id or (opened.display.computer and not request["kept"]):
        return {"frame": {**frame(opened), "warning": request["warning"]}, "continues": None}
    mail = mail if mail and mail["post"]["id"] == opened.id else None
    if request["warning"]:
        held: Frame = {
            **frame(opened),
            "warning": request["warning"],
            "canUndo": False,
            "locked": "Press “Go on from here” before you reply.",
            "mail": mail,
        }
        return {"frame": held, "continues": None}
    if not mail:
        return _receive(opened, opened.id, request["kept"])

    if request["cause"] == "move":
        mail = {**mail, "looking": False, "alarm": None}
    elif request["cause"] == "undo" and request["previous"] in mail["post"]["sent"]:
        mail = {**mail, "alarm": _RETRACTED}
    elif request["cause"] == "redo" and mail["alarm"] == _RETRACTED:
        mail = {**mail, "alarm": None}
    return {"frame": _limited(opened, mail), "continues": None}


def begin(request: Beginning) -> Frame:
    """Take a seat in a game that is not yet by mail, or change who plays in one that is."""
    opened, mail, seat = open_game(request["link"]), request["mail"], request["seat"]
    terms, names = opened.history.terms, tuple(map(clean_name, request["names"]))
    if not terms.can["mail"]:
        raise Error(f"{terms.game.title} cannot be played by mail: its sheets are secret.")
    if mail:
        renamed = opened._replace(display=opened.display._replace(names=names))
        return _limited(renamed, {**mail, "post": {**mail["post"], "seat": seat}})
    return _begun(
        Opened(opened.history, None, Display(flip=opened.display.flip, names=names)), seat
    )


def rematch(request: ByMail) -> Frame:
    again = rematched(open_game(request["link"]))
    return _begun(again, request["mail"]["post"]["seat"] % again.history.rules.seats + 1)


def explore(request: About) -> Frame:
    """A copy with no id, which nobody can take for a reply."""
    return frame(open_game(request["link"])._replace(id=None))


def stand_in(request: StandIn) -> Frame:
    """For a reply that came as words, or a friend who is in the room."""
    opened = open_game(request["link"])
    latest = opened._replace(display=opened.display._replace(at=None))
    return _limited(latest, {**request["mail"], "standingIn": request["on"]})


def sent(request: Sent) -> Frame:
    mail = request["mail"]
    links = list(dict.fromkeys([*mail["post"]["sent"], request["plain"]]))
    return _limited(open_game(request["link"]), {**mail, "post": {**mail["post"], "sent": links}})


def _begun(opened: Opened, seat: int) -> Frame:
    game_id, floor = fresh_id(), len(opened.history.moves)
    post: Post = {"id": game_id, "seat": seat, "received": "", "floor": floor, "sent": []}
    mail: Correspondence = {"post": post, "looking": False, "standingIn": False, "alarm": None}
    return _limited(opened._replace(id=game_id), mail, _welcome(opened, seat))


def _receive(opened: Opened, game_id: str, kept: list[Kept]) -> Admitted:
    now, found = opened.history.now, closest(opened, kept)
    seat = found.post["seat"] if found else 0 if now.outcome else now.state[0]
    floor = len(opened.history.moves)
    post: Post = {
        "id": game_id,
        "seat": seat,
        "received": plain(opened),
        "floor": floor,
        "sent": [],
    }
    mail: Correspondence = {"post": post, "looking": False, "standingIn": False, "alarm": None}
    if not found:
        return {"frame": _limited(opened, mail, _welcome(opened, seat)), "continues": None}

    doubted = found.relation in ("changed", "older")
    if found.relation == "same":
        mail["post"] = found.post
    mail["looking"] = doubted or found.relation == "unanswered"
    if found.alarm:
        mail["alarm"] = {"text": found.text, "kept": found.game["link"] if doubted else ""}
    display = opened.display._replace(flip=open_game(found.game["link"]).display.flip, computer=())
    return {
        "frame": _limited(
            opened._replace(display=display), mail, "" if found.alarm else found.text
        ),
        "continues": None if doubted else found.game["key"],
    }


def _welcome(opened: Opened, seat: int) -> str:
    shown = opened.shown()
    if shown.now.outcome or shown.now.state[0] != seat:
        return ""
    return f"By mail: you are {shown.terms.view.seat_name(seat)}. Move, then send the link."


def _limited(opened: Opened, mail: Correspondence, news: str = "") -> Frame:
    """One turn is drafted and no more, so that no line of thought can ride along with the reply."""
    shown, post = frame(opened), mail["post"]
    shown["mail"] = mail
    shown["canUndo"] = shown["canUndo"] and (undo_point(opened) or 0) >= post["floor"]
    shown["summary"]["standing"] = standing = _standing(opened, post)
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
            explanation = unsent if standing == "unsent" else f"Waiting for a link from {mover}."
            shown["locked"] = f"It is not your turn. {explanation}"
    shown["status"]["explanation"] = f"{news} {explanation}".strip()
    return shown


def _standing(opened: Opened, post: Post) -> Standing:
    now = opened.history.now
    if not now.outcome and now.state[0] == post["seat"]:
        return "yours"
    if plain(opened) not in (post["received"], *post["sent"]):
        return "unsent"
    return "over" if now.outcome else "waiting"
