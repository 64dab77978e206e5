"""A position as a FEN. We write PlayStrategy's, where "L" and "w" are the first player, Black."""

import re
from itertools import pairwise

from lostgames._errors import RecordError
from lostgames._links.replay import Opened
from lostgames._play.history import DECLARATIONS, History
from lostgames._play.terms import Terms
from lostgames._records import annotations, move_list, plain, titles
from lostgames._records.format import Format

from .. import GAME
from ..rules import GRID
from . import pgn
from .position import BOARD, find

SIGNATURE = re.compile(f"{pgn.SIGNATURE.pattern}|{BOARD.pattern}")
_COMMENT = re.compile(r"(\{[^{}]*+\})")
_LABEL = re.compile(r"(?i)\b(?:position |set-?up )?fen\b|\bset-?up\b")


def read(text: str) -> Opened:
    """The position, and then any moves that follow it."""
    if pgn.SIGNATURE.search(text):
        return pgn.read(text)
    parts = enumerate(_COMMENT.split(text))
    text = "".join(part if index % 2 else plain.simplified(part) for index, part in parts)
    found = find(text)
    before = _LABEL.sub("", text[: found.start])
    history = History(Terms(GAME, found.terms, None))
    titles.check(before, history)
    line = text.count("\n", 0, found.end) + 1
    asides = move_list.read(history, titles.moves_after(text[found.end :], history, line))
    if not found.has_turn and not history.moves:
        raise RecordError("The FEN does not say who is to move: add w or b. Was it cut short?")
    return annotations.noted(Opened(history), asides)


def write(opened: Opened) -> str:
    history = opened.history
    position = history.rules.position(history.now.state)
    squares = "".join({"1": "L", "2": "l", "": "."}[pile] for pile in GRID.piles(position))
    ranks = "/".join(reversed(re.findall(".{8}", squares)))
    board = re.sub(r"\.+", lambda run: str(len(run[0])), ranks)

    states = [step.state for step in history.steps if step.move not in DECLARATIONS]
    since_capture = 0
    for before, after in pairwise(len(history.rules.position(state)) for state in states):
        since_capture = since_capture + 1 if before == after else 0
    round_number = (history.now.played + states[0][0] + 1) // 2
    return f"{board} {'wb'[states[-1][0] - 1]} - - {since_capture} {round_number}"


FORMAT = Format(SIGNATURE, read, write)
