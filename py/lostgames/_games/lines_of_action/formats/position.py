"""A FEN's board and player to move, as PlayStrategy or Cute Chess writes them."""

import re
from itertools import product
from typing import NamedTuple

from lostgames._errors import RecordError
from lostgames._play import setups
from lostgames._words import quoted
from lostgames.kit.grid import square_at, square_name

from ..rules import GRID, LAYOUTS

BOARD = re.compile(r"(?<![\w/.])[LlPp0-9]{1,9}(?:/[A-Za-z0-9]{1,9}){5,}")
_FIELDS = re.compile(
    r"""(?ix)
    # The player to move. Mail may break the line before it, where only a lone letter is taken.
    (?: (?: [ \t_,;]+ (?!moves\b) | \s+ (?=[wb][\s_]+-|[wb]\s*$) ) (?P<turn>[a-z]+) (?![^\W_]) )?
    (?: [\s_,;]+ - ){0,2}
    (?: [\s_,;]+ \d+ \b (?![.)]) ){0,2}
    """
)


class Position(NamedTuple):
    terms: dict[str, str]
    has_turn: bool
    cute_chess: bool
    start: int
    end: int
    """Of the FEN in its text."""


def find(text: str) -> Position:
    if not (board := BOARD.search(text)):
        raise RecordError("The FEN's ranks hold something other than L, l and digits.")
    fields = _FIELDS.match(text, board.end())
    assert fields
    if BOARD.search(text, fields.end()):
        raise RecordError("The text holds several FENs. Give one at a time.")
    # Cute Chess calls Black by his colour. To PlayStrategy the first player is always "white".
    cute_chess = "p" in board[0].lower()
    pieces, turns = ("pP", ["b", "w"]) if cute_chess else ("Ll", ["w", "b"])
    turn = (fields["turn"] or turns[0]).lower()
    if turn not in turns:
        raise RecordError(f"The FEN's player to move must be w or b, not {quoted(turn)}.")

    position = GRID.diagram(_rows(board[0], pieces))
    terms = {"setup": setups.write_piles(position), "turn": str(turns.index(turn) + 1)}
    for layout, diagram in LAYOUTS.items():
        if turn == turns[0] and position == GRID.diagram(diagram):
            terms = {"layout": layout}
    return Position(terms, bool(fields["turn"]), cute_chess, board.start(), fields.end())


def layout(variant: str) -> str | None:
    """Our name for the start that another program calls so."""
    letters = re.sub(r"[\W_]", "", variant.lower())
    if letters in ("standard", "loa", "linesofaction"):
        return "standard"
    return "scrambled" if letters in ("scrambled", "scrambledeggs") else None


def squares(name: str, value: str) -> list[str]:
    """A value of an SGF's property: one square, or a rectangle given by two corners, b1:g1."""
    if not re.fullmatch("[a-h][1-8](:[a-h][1-8])?", value):
        raise RecordError(f"The SGF's {name} has {quoted(value)}, which is not a square.")
    axes = zip(*map(square_at, value.split(":")), strict=True)
    return [square_name(*cell) for cell in product(*(range(min(a), max(a) + 1) for a in axes))]


def _rows(board: str, pieces: str) -> str:
    ranks = board.split("/")
    if len(ranks) != GRID.size:
        raise RecordError(f"The FEN has {len(ranks)} ranks; the board has {GRID.size}.")
    rows = [re.sub("[1-8]", lambda run: "." * int(run[0]), rank) for rank in ranks]
    for rank, row in zip(ranks, rows, strict=True):
        if not re.fullmatch(f"[{pieces}.]{{8}}", row):
            kinds = ", ".join(pieces)
            raise RecordError(
                f"The FEN's rank {quoted(rank)} is not 8 squares of {kinds} and gaps."
            )
    return " ".join(rows).translate(str.maketrans(pieces, "12"))
