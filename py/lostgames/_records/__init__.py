"""Games as text to keep, in the formats of docs/records.md. Imported only when one is wanted."""

import re
from importlib import import_module

from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames._errors import RecordError
from lostgames._links import repair
from lostgames._links.replay import Opened, open_link
from lostgames._records import plain, text_record
from lostgames._records.format import Format
from lostgames._words import listed, quoted
from lostgames.kit import Game

_OTHER_PAGE = re.compile(r"(?i)https?://[^\s#%]{1,200}[?&]game=[0-9]+(?!\S)")


def read(text: str | bytes, game: str | None = None) -> Opened:
    """Open a link, a record, or a list of the game's moves. A link's damage is not raised."""
    wanted = None if game is None else finder.find(game)
    opened = _read(plain.decoded(text), wanted)
    found = opened.history.terms.game
    if wanted and found.slug != wanted.slug:
        raise RecordError(f"The text is a game of {found.title}, not of {wanted.title}.")
    return opened


def write(opened: Opened, format: str = "text") -> str:
    game = opened.history.terms.game
    formats = _formats(game)
    if known := formats.get(str(format).lower()):
        return known.write(opened)
    names = listed(formats, "or")
    raise RecordError(f"{game.title} can be written as {names}, not as {quoted(format)}.")


def _formats(game: Game) -> dict[str, Format]:
    own = Parts(game).formats.items()
    return {"text": text_record.FORMAT} | {name: import_module(home).FORMAT for name, home in own}


def _read(text: str, wanted: Game | None) -> Opened:
    """What comes first decides, since a name or a comment may quote any other format."""
    unquoted = plain.unquoted(text)
    start, first = len(unquoted), None
    for known in dict.fromkeys(
        known for game in finder.games() for known in _formats(game).values()
    ):
        if (found := known.signature.search(unquoted)) and found.start() < start:
            start, first = found.start(), known
    # A title may give the address of another site's page, such as /view?game=3.
    if repair.looks_like_link(_OTHER_PAGE.sub("", unquoted[:start])):
        return open_link(text)
    if first:
        return first.read(unquoted)
    return text_record.read_typed(unquoted, wanted)
