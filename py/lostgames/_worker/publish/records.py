"""Records on their way into and out of the page."""

from base64 import b64decode
from collections.abc import Callable

from lostgames import _records
from lostgames._errors import Error
from lostgames._links.replay import Opened
from lostgames._match import Match
from lostgames._records.decoder import decoded
from lostgames._words import counted, listed
from lostgames._worker.kept.envelope import addressed, addressee
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.records import Read, Records, Source, Written
from lostgames._worker.recent import open_game

__all__ = ["read", "write"]

_LISTED = 20
"""Games at a time, since each is played through to be described."""


def read(request: Source) -> Read:
    text = decoded(b64decode(request["file"])) if "file" in request else request["text"]
    games = _records.games_in(text, request["game"] or None)
    reply: Read = {"count": len(games), "labels": [], "link": "", "damage": "", "lost_notes": ""}
    if len(games) > 1 and "number" not in request:
        return reply | {"labels": list(map(_label, games[request.get("skip", 0) :][:_LISTED]))}
    opened = games[request.get("number", 1) - 1]()
    link = addressed(opened.link(), addressee(text, opened) if opened.id else 0)
    return reply | {
        "link": link,
        "damage": str(opened.damage or ""),
        "lost_notes": opened.lost_notes,
    }


def _label(opener: Callable[[], Opened]) -> str:
    try:
        opened = opener()
    except Error:
        return "This one cannot be read"
    history, outcome = opened.history, opened.history.now.outcome
    seats = range(1, history.rules.seats + 1)
    names = [opened.display.name(seat) or history.terms.view.seat_name(seat) for seat in seats]
    won = outcome and listed(names[seat - 1] for seat in outcome.winners)
    parts = [
        history.terms.game.title,
        " v ".join(names) if any(opened.display.names) else "",
        opened.date,
        counted(history.now.played, "move"),
        "damaged" if opened.damage else f"{won} won" if won else outcome and "drawn",
    ]
    return " \u00b7 ".join(filter(None, parts))


def write(request: About) -> Records:
    opened = open_game(request["link"])

    def written(name: str) -> Written:
        try:
            return {"format": name, "text": Match(opened).record(name), "problem": ""}
        except Error as error:
            return {"format": name, "text": "", "problem": str(error)}

    return {"records": [written(name) for name in opened.history.terms.can["records"]]}
