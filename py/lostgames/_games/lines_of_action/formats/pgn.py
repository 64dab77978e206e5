"""Lines of Action in Portable Game Notation, as PlayStrategy and Cute Chess write it."""

import re

from lostgames._errors import RecordError
from lostgames._links import display
from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._records import annotations, move_list, titles
from lostgames._words import quoted

from .. import GAME
from . import endings, position

SIGNATURE = re.compile(r'(?i:\[ ?(?:fen +"|variant +"(?:lines.?of.?action|loa|scrambled)))')
_TAG = re.compile(r'\[ ?(\w++) ++"((?:[^"\\\n]|\\.){0,255}+)" ?\]')
_MOST_TAGS = 200
_HARMLESS = re.compile(
    r"(?:p[12]|white|black).*|.*(?:date|time|timecontrol|duration)|site|round|result|termination"
    r"|eco|opening|variation|annotator|plycount|multimatch|gameid|variant|fen|setup"
)
"""Tags that are read, or that say nothing of the game's terms."""


def read(text: str) -> Opened:
    tags: dict[str, str] = {}
    end = 0
    for tag in _TAG.finditer(text):
        if (name := tag[1].lower()) in tags:
            raise RecordError(f"The PGN gives {quoted(tag[1])} twice. Is it several games?")
        if len(tags) == _MOST_TAGS:
            raise RecordError(f"The PGN has more than {_MOST_TAGS} tags.")
        tags[name], end = re.sub(r"\\(.)", r"\1", tag[2]), tag.end()
    untagged = _TAG.sub("", text[:end])
    if SIGNATURE.search(untagged) or SIGNATURE.search(text, end):
        raise RecordError("The PGN's FEN or Variant tag is damaged or cut short.")

    terms, cute_chess = _terms(tags)
    history = History(terms)
    titles.check(untagged, history)
    others = [f"{name} {value}" for name, value in tags.items() if not _HARMLESS.fullmatch(name)]
    for other in others:
        if not other.startswith("event "):
            titles.check_tag(other, terms)
        elif "variant" not in tags:
            titles.check_remark(other, terms)
    line = text.count("\n", 0, end) + 1
    asides = move_list.read(history, titles.moves_after(text[end:], history, line))

    # 1-0 is a win for "white": in PlayStrategy the first player, in Cute Chess the second.
    results = ["0-1", "1-0"] if cute_chess else ["1-0", "0-1"]
    if (cute_chess or "p1" in tags) and tags.get("result") in results:
        resigned = "resigns}" in text if cute_chess else tags.get("termination") == "Normal"
        winner = results.index(tags["result"]) + 1
        history = endings.won_by(history, winner, resigned=resigned, stated=set())
    names = {
        "name1": tags.get("p1") or tags.get("black", ""),
        "name2": tags.get("p2") or tags.get("white", ""),
    }
    names = {key: name for key, name in names.items() if name != "?"}
    date = re.match(r"[0-9]{4}(?:[-.][0-9]{2}){0,2}", tags.get("date", ""))
    opened = Opened(history, None, display.read(names, 2), date=date and date[0].replace(".", "-"))
    return annotations.noted(opened, asides, untagged)


def _terms(tags: dict[str, str]) -> tuple[Terms, bool]:
    """And whether Cute Chess wrote them."""
    variant = tags.get("variant", "Standard")
    if not (layout := position.layout(variant)):
        raise RecordError(
            f"The PGN is of the variant {quoted(variant)}. "
            "We read Lines of Action and Scrambled Eggs."
        )
    if "fen" in tags:
        found = position.find(tags["fen"])
        return Terms(GAME, {"layout": layout} | found.terms, None), found.cute_chess
    if tags.get("setup", "0") != "0":
        raise RecordError("The PGN starts from a set-up position, but has no FEN tag.")
    return Terms(GAME, {"layout": layout}, None), variant == "linesofaction"
