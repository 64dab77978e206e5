"""Records on their way into and out of the page."""

from base64 import b64decode

from lostgames import _records
from lostgames._errors import Error
from lostgames._match import Match
from lostgames._worker import Json
from lostgames._worker.recent import open_game

__all__ = ["read", "write"]


def read(game: str, text: str = "", file: str = "") -> Json:
    """A file comes as its bytes in Base64, since only its contents can tell their encoding."""
    opened = _records.read(b64decode(file) if file else text, game or None)
    return {"link": opened.link(), "damage": str(opened.damage or "")}


def write(link: str) -> Json:
    opened = open_game(link)

    def written(name: str) -> Json:
        try:
            return {"format": name, "text": Match(opened).record(name), "problem": ""}
        except Error as error:
            return {"format": name, "text": "", "problem": str(error)}

    return {"records": [written(name) for name in _records.formats(opened.history.terms.game)]}
