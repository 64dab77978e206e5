"""Records on their way into and out of the page."""

from base64 import b64decode

from lostgames import _records
from lostgames._errors import Error
from lostgames._match import Match
from lostgames._records.decoder import decoded
from lostgames._worker.mail.envelope import addressed, addressee
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.records import Given, Read, Records, Source, Written
from lostgames._worker.recent import open_game

__all__ = ["read", "write"]


def text_of(given: Given) -> str:
    """What was pasted or chosen. Every operation that takes a file reads it with this."""
    return decoded(b64decode(given["file"])) if "file" in given else given["text"]


def read(request: Source) -> Read:
    text = text_of(request)
    opened = _records.read(text, request["game"] or None)
    link = addressed(opened.link(), addressee(text, opened) if opened.id else 0)
    return {"link": link, "damage": str(opened.damage or ""), "lost_notes": opened.lost_notes}


def write(request: About) -> Records:
    opened = open_game(request["link"])

    def written(name: str) -> Written:
        try:
            return {"format": name, "text": Match(opened).record(name), "problem": ""}
        except Error as error:
            return {"format": name, "text": "", "problem": str(error)}

    return {"records": [written(name) for name in opened.history.terms.can["records"]]}
