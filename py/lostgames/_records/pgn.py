"""Portable Game Notation: tag pairs, then moves. PlayStrategy and Cute Chess write it."""

import re
from collections.abc import Iterator

from lostgames._errors import RecordError
from lostgames._links import display
from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._records import comments, fen, titles
from lostgames._records.record import Record, layout_called, played, with_result, won_by
from lostgames._records.tokens import COMMENT
from lostgames._words import quoted
from lostgames.kit import Game

_QUOTE = '["\u201c\u201d\u201e]'
START = rf"(?:(?m:^)\[\s?\w++|\[(?i:variant|fen))\s++{_QUOTE}"
LINE_COMMENT = r";.*|(?m:^)%.*"
"""The second is an escape, for a program's own data."""
_PART = re.compile(
    rf"\s++|{COMMENT}|{LINE_COMMENT}"
    rf"|\[\s?(?P<name>\w++)\s++{_QUOTE}(?:(?P<value>(?:[^\\\n]|\\.|\n(?!\[)){{0,999}}?){_QUOTE}\s?\]|.*)"
)
"""Mail may have broken a tag's line."""
_RESULTS = {"1-0": 1, "0-1": 2, "1/2-1/2": 0}


def head_end(text: str, start: int) -> int:
    return max(tag.end() for tag in _tags(text, start))


def read(record: Record, wanted: Game | None) -> Opened:
    tags: dict[str, str] = {}
    for tag in _tags(record.head, 0):
        if tag["value"] is None:
            raise RecordError(f"The PGN's tag {quoted(tag['name'])} is damaged or cut short.")
        if (name := tag["name"].lower()) in tags and name in ("event", "variant", "fen", "result"):
            raise RecordError(f"The PGN gives {quoted(tag['name'])} twice.")
        tags[name] = re.sub(r"\\(.)", r"\1", " ".join(tag["value"].split()))
    game, given, white_first = _terms(tags, wanted)
    # Comments among the tags are about the whole game.
    among = "".join(part[0] for part in _PART.finditer(record.head) if part[0][0] == "{")
    rest = among.replace("\n", " ") + _in_braces(record.rest)
    record = record._replace(above=_in_braces(record.above), rest=rest)

    def play(history: History) -> Opened:
        for name, value in () if given else tags.items():
            if name == "event" or name in history.terms.options:
                titles.check_setting(
                    f"{name}: " * (name != "event") + value, "A tag", history.terms
                )
        return record.play(history, settled="variant" in tags)

    opened = played(game, given, play)
    result = tags.get("result", "")
    if _RESULTS.get(result) and white_first is not None:
        winner = _RESULTS[result] if white_first else 3 - _RESULTS[result]
        resigned = tags.get("termination") == "Normal" if white_first else "resigns}" in rest
        if resigned and result not in rest and not opened.history.now.outcome:
            cut = RecordError(f"The PGN's moves do not end with its {result}. Was it cut short?")
            opened, resigned = opened._replace(damage=cut), False
        opened = won_by(winner, opened, given, play, resigned=resigned)
        result = f"{opened.history.terms.view.seat_name(winner)} won"
    if tags.get("result") in _RESULTS:
        opened = with_result(opened, ", ".join(filter(None, [result, tags.get("termination")])))

    terms = opened.history.terms
    names = {
        f"name{seat}": tags.get(f"p{seat}") or tags.get(terms.view.seat_name(seat).lower(), "")
        for seat in range(1, terms.rules.seats + 1)
    }
    shown = display.read({key: name for key, name in names.items() if name != "?"}, len(names))
    date = re.match(r"[0-9]{4}(?:[-.][0-9]{2}){0,2}", tags.get("date", ""))
    return opened._replace(display=shown, date=date and date[0].replace(".", "-"))


def _tags(text: str, at: int) -> Iterator[re.Match[str]]:
    while part := _PART.match(text, at):
        at = part.end()
        if part["name"]:
            yield part


def _in_braces(text: str) -> str:
    """With each ";" comment in braces, and without escapes or empty commands."""

    def ordinary(found: re.Match[str]) -> str:
        if found[0][0] == ";":
            return "{" + re.sub("[{}]", lambda brace: comments.coded(brace[0]), found[0][1:]) + "}"
        return "" if found[0][0] == "%" else re.sub(r"\[%(?:cal|csl)\]", "", found[0])

    return re.sub(f"{COMMENT}|{LINE_COMMENT}", ordinary, text)


def _terms(tags: dict[str, str], wanted: Game | None) -> tuple[Game, dict[str, str], bool | None]:
    """And whether 1-0 is a win for the first player, if the tags show which program wrote them."""
    game, given = wanted, {}
    white_first = True if "p1" in tags else None
    # "Standard" is chess, unless something else gives the game.
    if (variant := tags.get("variant", "Standard")) != "Standard":
        if not (known := layout_called(variant)):
            raise RecordError(f"The PGN is of the variant {quoted(variant)}, not one that we read.")
        game, given = known[0], {"layout": known[1]}
        white_first = False if variant == "linesofaction" else white_first
    if "fen" in tags:
        found = fen.position(tags["fen"])
        game, given = found.game, given | found.terms
        white_first = ("p1" in tags or None) if found.white_first else False
    elif tags.get("setup", "0") != "0":
        raise RecordError("The PGN starts from a set-up position, but has no FEN tag.")
    if game is None:
        raise RecordError("No tag of the PGN gives a game that we have. If it is one, name it.")
    return game, given, white_first
