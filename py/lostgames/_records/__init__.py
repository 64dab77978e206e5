"""Games as text to keep, in the formats of docs/records.md. Imported only when one is wanted."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from lostgames._catalogue import finder
from lostgames._errors import Error, RecordError
from lostgames._links import repair
from lostgames._links.replay import Opened, open_link, open_unplayable
from lostgames._records import cleanup, collection, fen, sgf_writer, text_record
from lostgames._records.tokens import COMMENT
from lostgames._words import listed, quoted

_WRITERS = {"text": text_record.write, "sgf": sgf_writer.write, "fen": fen.write}
_INSTEAD = "which cannot be read here. Give its moves as a list, and name their game."
_REFUSED = {
    r'"format"\s*:\s*"lostgames-my-games"': (
        "This is a My games file, which holds many games. Import it under My games on the site."
    ),
    r"(?im)^(?:zillions save game|rulesfile ?=.{0,300}\.zrf\b)": (
        f"This is a saved game of Zillions of Games, {_INSTEAD}"
    ),
    r'(?im)^(?:game=.{0,300}\.lud\b|move=\[move:|\(game ")': f"This is a Ludii file, {_INSTEAD}",
}
_WHOLE_LINK = re.compile(r"[^#]*+#(?:[^#&]*+&)*?game=[^#]+")
_ANOTHER_SITE = re.compile(r"(?i)https?://[^\s#%]{1,200}[?&]game=[0-9]+(?!\S)")


def read(text: str | bytes, game: str | None = None, *, diagram: bool = False) -> Opened:
    """Open one link, record, or list of the game's moves. Its `damage` is not raised."""
    games = games_in(text, game, diagram=diagram)
    if len(games) > 1:
        raise RecordError(
            f"The text holds {len(games):,} games. Give one at a time; in Python, use load_all."
        )
    return games[0]()


def games_in(
    source: str | bytes, game: str | None = None, *, diagram: bool = False
) -> list[Callable[[], Opened]]:
    """A function for each game that opens it, so that a fault in one spares the others.

    For a `diagram`, a link may set out pieces as no game could have them.
    """
    wanted = None if game is None else finder.find(game)
    text = cleanup.text_of(source)
    if cleanup.QUOTED_PRINTABLE.search(collection.preamble(cleanup.unquoted(text))):
        text = cleanup.from_quoted_printable(text)
    unquoted = cleanup.unquoted(text)
    preamble = collection.preamble(unquoted)
    for signature, message in _REFUSED.items():
        if re.search(signature, preamble):
            raise RecordError(message)

    def link() -> Opened:
        nameless = repair.without_names(text)
        return (open_unplayable(nameless) if diagram else None) or open_link(nameless)

    def checked(opener: Callable[[], Opened]) -> Opened:
        opened = opener()
        found = opened.history.terms.game
        if wanted and found.slug != wanted.slug:
            raise RecordError(f"The text is a game of {found.title}, not of {wanted.title}.")
        return opened

    if _is_link(unquoted, preamble, may_be_a_list=bool(wanted)):
        return [partial(checked, link)]
    lines, readers = text.splitlines(), collection.READERS
    return [
        partial(checked, partial(readers[record.format].read, record._replace(lines=lines), wanted))
        for record in collection.split(unquoted, may_be_a_list=bool(wanted))
    ]


def every_game(source: str | bytes, game: str | None = None) -> list[Callable[[], Opened]]:
    """Also reads whole links, one to a line, as `lostgames link` prints a collection."""
    text = cleanup.text_of(source)
    links = text.split()
    if not all(map(_WHOLE_LINK.fullmatch, links)):
        return games_in(text, game)
    collection.check_count(len(links))
    return [partial(read, link, game) for link in links]


def open_all(games: Sequence[Callable[[], Opened]]) -> Iterator[Opened]:
    """Each whole, or an error. Among several, what is said of one begins with its number."""
    for number, opener in enumerate(games, 1):
        which = f"Game {number} of {len(games)}: " * (len(games) > 1)
        try:
            opened = opener().undamaged()
        except Error as error:
            raise type(error)(f"{which}{error}") from None
        yield opened._replace(lost_notes=opened.lost_notes and which + opened.lost_notes)


def write(opened: Opened, format: str = "text") -> str:
    terms = opened.history.terms
    if (name := str(format).lower()) not in terms.can["records"]:
        names = listed(terms.can["records"], "or")
        raise RecordError(f"{terms.game.title} can be written as {names}, not as {quoted(format)}.")
    return _WRITERS[name](opened)


def _is_link(text: str, preamble: str, *, may_be_a_list: bool) -> bool:
    """What comes first decides, since a name or a comment may quote any other format."""
    if may_be_a_list or preamble != text:
        text = re.sub(rf"{COMMENT}|C\[(?:[^\\\]]|\\.)*+", "", text)
    elif re.match(r"\W*(?:#|https?:)", text):
        return True
    # In our own letters the players' names stand above the link.
    nameless = collection.preamble(repair.without_names(text))
    return repair.looks_like_link(_ANOTHER_SITE.sub("", nameless))
