"""One thing that a hand does on the board. A move is a whole turn: its acts, joined by commas."""

import re
from typing import NamedTuple

from lostgames._errors import MalformedMoveError
from lostgames._words import quoted

from . import COLOURS

KING = "king"
REMOVE = "remove"
_PLACE = "[a-z][0-9]{1,2}"
_COUNT = "(?::([1-9][0-9]?))?"
_PUT = re.compile(rf"(?:({'|'.join(COLOURS)})-)?({KING}-)?({_PLACE})")
_TAKE = re.compile(rf"x({_PLACE}){_COUNT}")
_CARRY = re.compile(rf"({_PLACE}(?:[-x]{_PLACE})++){_COUNT}")
_PICKED = (
    (rf"{REMOVE}-({_PLACE})", r"x\1"),
    (rf"({_PLACE})-top([0-9]+)-{REMOVE}", r"x\1:\2"),
    (rf"({_PLACE})-{REMOVE}", r"x\1"),
    (rf"({_PLACE})-{KING}", rf"{KING}-\1"),
    (rf"({_PLACE})-top([0-9]+)-({_PLACE})", r"\1-\3:\2"),
)
"""What the page's picks spell, and what they mean."""


class Put(NamedTuple):
    """A new piece or, with `king` and no colour, a crown for the piece that is there."""

    place: str
    colour: str = ""
    king: bool = False

    def __str__(self) -> str:
        return "-".join(filter(None, (self.colour, KING * self.king, self.place)))


class Take(NamedTuple):
    place: str
    pieces: int = 0
    """From the top; 0 for all."""

    def __str__(self) -> str:
        return f"x{self.place}{_counted(self.pieces)}"


class Carry(NamedTuple):
    place: str
    target: str
    pieces: int = 0
    takes: bool = False
    """Whether it was written as a capture."""

    def __str__(self) -> str:
        return f"{self.place}{'x' if self.takes else '-'}{self.target}{_counted(self.pieces)}"


Act = Put | Take | Carry


def read(move: str) -> list[Act]:
    """With an act for each hop. A pass has none."""
    return [] if move == "pass" else [act for part in move.split(",") for act in _read(part)]


def write(acts: list[Act]) -> str:
    """With the hops of a whole pile run together."""
    text = ",".join(map(str, acts))
    return re.sub(rf"(?<=[0-9][-x])({_PLACE}),\1(?=[-x]{_PLACE}(?![0-9:]))", r"\1", text) or "pass"


def _read(written: str) -> list[Act]:
    text = "-".join(written.split())
    for picks, meaning in _PICKED:
        if found := re.fullmatch(picks, text):
            text = found.expand(meaning)
    if found := _PUT.fullmatch(text):
        return [Put(found[3], found[1] or "", bool(found[2]))]
    if found := _TAKE.fullmatch(text):
        return [Take(found[1], int(found[2] or 0))]
    if found := _CARRY.fullmatch(text):
        hops = re.findall(rf"({_PLACE})([-x])(?=({_PLACE}))", found[1])
        return [Carry(at, to, int(found[2] or 0), joint == "x") for at, joint, to in hops]
    raise MalformedMoveError(
        f"{quoted(written.strip())} is not a move. Write e2-e4 to move a piece, d4 to put one "
        "down and xd5 to take one off, with commas between those of one turn."
    )


def _counted(pieces: int) -> str:
    return f":{pieces}" if pieces else ""
