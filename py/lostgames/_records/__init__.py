"""Games as text to keep, in the formats of docs/records.md. Imported only when one is wanted."""

import re
from importlib import import_module

from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames._errors import RecordError
from lostgames._links import repair
from lostgames._links.replay import Opened, open_link, open_unplayable
from lostgames._records import foreign, plain, text_record, titles
from lostgames._records.format import Format
from lostgames._words import listed, quoted
from lostgames.kit import Game

_OTHER_PAGE = re.compile(r"(?i)https?://[^\s#%]{1,200}[?&]game=[0-9]+(?!\S)")
_COMMENT = re.compile(r"\{[^{}]*+\}|C\[(?:[^\\\]]|\\.)*+")
_ASIDE = re.compile(r"(?im)\{[^{}]*+\}|^(?:player ?[0-9]|black|white) ?:.*")


def read(text: str | bytes, game: str | None = None, *, diagram: bool = False) -> Opened:
    """Open a link, a record, or a list of the game's moves. A link's damage is not raised.

    For a `diagram`, a link may set out pieces as no game could have them.
    """
    wanted = None if game is None else finder.find(game)
    opened = _read(plain.decoded(text), wanted, diagram=diagram)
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


def _read(text: str, wanted: Game | None, *, diagram: bool) -> Opened:
    """What comes first decides, since a name or a comment may quote any other format."""
    formats = dict.fromkeys(known for game in finder.games() for known in _formats(game).values())
    begins = any(known.signature.match(text) for known in formats)
    # A link in a record's comment is no letter's, and its names must take nothing away.
    no_letter = begins and not repair.looks_like_link(_COMMENT.sub("", text))
    nameless = text if no_letter else repair.without_names(text)
    unquoted = plain.unquoted(nameless)
    start, first = len(unquoted), None
    for known in formats:
        if (found := known.signature.search(unquoted)) and found.start() < start:
            start, first = found.start(), known
    foreign.refuse(unquoted[:start])
    if _is_link(unquoted[:start], wanted):
        return (diagram and open_unplayable(nameless)) or open_link(nameless)
    if first and not _is_quoted(unquoted, start):
        return first.read(plain.unquoted(text))
    return text_record.read_typed(plain.unquoted(text), wanted)


def _is_link(text: str, wanted: Game | None) -> bool:
    """A typed record may quote a link in a name or a comment, and a title another site's page."""
    if not repair.looks_like_link(text := _OTHER_PAGE.sub("", text)):
        return False
    if text_record.GAME_LINE.search(text) or (wanted and titles.NUMBER_ONE.search(text)):
        return repair.looks_like_link(_ASIDE.sub("", text))
    return True


def _is_quoted(text: str, at: int) -> bool:
    """Whether this place is in a name or a comment of a record that was typed."""
    typed = text_record.GAME_LINE.search(text, 0, at) or titles.NUMBER_ONE.search(text, 0, at)
    return bool(typed) and any(aside.start() < at < aside.end() for aside in _ASIDE.finditer(text))
