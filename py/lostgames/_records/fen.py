"""A position as a FEN, with any moves after it. We write PlayStrategy's, and read Cute Chess's."""

import re
from itertools import pairwise
from typing import NamedTuple

from lostgames._errors import RecordError
from lostgames._links.replay import Opened
from lostgames._play import setups
from lostgames._play.history import DECLARATIONS
from lostgames._records import cleanup
from lostgames._records.record import Record, notations, played, start_of
from lostgames._words import quoted
from lostgames.kit import Game, Grid

_GRID = Grid(8)
_DIALECTS = {letters: game for game, known in notations().items() for letters in known["pieces"]}
START = rf"(?<![\w/.])[{''.join(_DIALECTS)}0-9]{{1,9}}(?:/[A-Za-z0-9]{{1,9}}){{5,}}"
_FEN = re.compile(
    rf"""(?x) (?P<board> {START} ) (?i:
    # The player to move. Mail may break the line before it, where only a lone letter is taken.
    (?: (?: (?:[^\S\n]|[_,;])+ (?!moves\b) | \s+ (?=[wb][\s_]+[-\u2013]|[wb]\s*$) )
        (?P<turn> [a-z]+ ) (?![^\W_]) )?
    (?: [\s_,;]+ [-\u2013\u2014] ){{0,2}}
    (?: [\s_,;]+ \d+ \b (?![.)]) ){{0,2}} )
    """
)


class Position(NamedTuple):
    game: Game
    terms: dict[str, str]
    has_turn: bool
    white_first: bool
    """Whether "white" means the first player, as it does to PlayStrategy whatever his colour."""


def head_end(text: str, start: int) -> int:
    found = _FEN.match(text, start)
    assert found
    return found.end()


def read(record: Record, wanted: Game | None) -> Opened:
    found = position(record.head)
    opened = played(found.game, found.terms, record.play)
    if not found.has_turn and not opened.history.moves:
        raise RecordError("The FEN does not say who is to move: add w or b. Was it cut short?")
    return opened


def position(text: str) -> Position:
    if not (found := _FEN.search(cleanup.simplified(text))):
        raise RecordError(f"The FEN {quoted(text)} is not of a game that we have.")
    ranks = found["board"].split("/")
    if len(ranks) != _GRID.size:
        raise RecordError(f"The FEN has {len(ranks)} ranks; the board has {_GRID.size}.")
    pieces = max(_DIALECTS, key=lambda letters: sum(map(found["board"].count, letters)))
    rows = [re.sub("[1-8]", lambda run: "." * int(run[0]), rank) for rank in ranks]
    for rank, row in zip(ranks, rows, strict=True):
        if not re.fullmatch(f"[{pieces}.]{{8}}", row):
            raise RecordError(
                f"The FEN's rank {quoted(rank)} is not 8 squares of {', '.join(pieces)} and gaps."
            )
    piles = _GRID.diagram(" ".join(rows).translate(str.maketrans(pieces, "12")))

    # In every FEN the capitals are "white".
    turns = ["w", "b"] if pieces[0].isupper() else ["b", "w"]
    turn = (found["turn"] or turns[0]).lower()
    if turn not in turns:
        raise RecordError(f"The FEN's player to move must be w or b, not {quoted(turn)}.")
    game = _DIALECTS[pieces]
    terms = {"setup": setups.write_piles(piles), "turn": str(turns.index(turn) + 1)}
    for layout in notations()[game]["layouts"]:
        if turn == turns[0] and piles == start_of(game, layout):
            terms = {"layout": layout}
    return Position(game, terms, bool(found["turn"]), turns[0] == "w")


def write(opened: Opened) -> str:
    history = opened.history
    if history.rules.mid_turn(history.now.state):
        raise RecordError("A FEN cannot hold half a turn. Finish this one, or take it back.")
    pieces = notations()[history.terms.game]["pieces"][0]
    piles = _GRID.piles(history.rules.position(history.now.state))
    squares = "".join(pieces[int(pile) - 1] if pile else "." for pile in piles)
    ranks = "/".join(reversed(re.findall(".{8}", squares)))
    board = re.sub(r"\.+", lambda run: str(len(run[0])), ranks)

    states = [step.state for step in history.steps if step.move not in DECLARATIONS]
    since_capture = 0
    for before, after in pairwise(len(history.rules.position(state)) for state in states):
        since_capture = since_capture + 1 if before == after else 0
    round_number = (history.now.played + states[0][0] + 1) // 2
    return f"{board} {'wb'[states[-1][0] - 1]} - - {since_capture} {round_number}"
