"""A position in PlayStrategy's FEN, where "L" and "w" are the first player, who is Black."""

import re
from itertools import pairwise

from lostgames._errors import RecordError
from lostgames._links.replay import Opened
from lostgames._play import setups
from lostgames._play.history import DECLARATIONS, History
from lostgames._play.terms import Terms
from lostgames._records import move_list, plain
from lostgames._records.format import Format
from lostgames._words import quoted

from .. import GAME
from ..lines import GRID
from ..rules import LAYOUTS

SIGNATURE = re.compile(r"(?<![\w/.])[Ll0-9]{1,9}(?:/[A-Za-z0-9]{1,9}){5,}")
_FIELDS = re.compile(
    r"""(?ix)
    # The player to move. Mail may break the line before it, where only a lone letter is taken.
    (?: (?: [ \t_,;]+ (?!moves\b) | \s+ (?=[wb][\s_]+-|[wb]\s*$) ) (?P<turn>[a-z]+) (?![^\W_]) )?
    (?: [\s_,;]+ - ){0,2}
    (?: [\s_,;]+ \d+ \b (?![.)]) ){0,2}
    """
)


def read(text: str) -> Opened:
    """The position, and then any moves that follow it."""
    text = plain.simplified(text)
    if not (board := SIGNATURE.search(text)):
        raise RecordError("The FEN's ranks hold something other than L, l and digits.")
    fields = _FIELDS.match(text, board.end())
    assert fields
    turn = (fields["turn"] or "w").lower()
    if turn not in ("w", "b"):
        raise RecordError(f"The FEN's player to move must be w or b, not {quoted(turn)}.")
    if SIGNATURE.search(text, fields.end()):
        raise RecordError("The text holds several FENs. Give one at a time.")

    position = GRID.diagram(_rows(board[0]))
    terms = {"setup": setups.write_piles(position), "turn": "1" if turn == "w" else "2"}
    for layout, diagram in LAYOUTS.items():
        if turn == "w" and position == GRID.diagram(diagram):
            terms = {"layout": layout}
    history = History(Terms(GAME, terms, None))
    line = text.count("\n", 0, fields.end()) + 1
    move_list.read(history, text[fields.end() :], first_line=line, titled=True)
    return Opened(history)


def _rows(board: str) -> str:
    ranks = board.split("/")
    if len(ranks) != GRID.size:
        raise RecordError(f"The FEN has {len(ranks)} ranks; the board has {GRID.size}.")
    rows = [re.sub("[1-8]", lambda run: "." * int(run[0]), rank) for rank in ranks]
    for rank, row in zip(ranks, rows, strict=True):
        if not re.fullmatch("[Ll.]{8}", row):
            raise RecordError(f"The FEN's rank {quoted(rank)} is not 8 squares of L, l and gaps.")
    return " ".join(rows).replace("L", "1").replace("l", "2")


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
