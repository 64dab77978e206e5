"""The forms and tables of a game played on secret sheets, as data."""

from collections.abc import Sequence
from typing import NamedTuple


class Field(NamedTuple):
    """A box for a whole number."""

    name: str
    label: str
    value: str
    least: int
    most: int
    used: bool = True
    """False while whatever it holds would be ignored."""
    problem: str = ""


class Entry(NamedTuple):
    """One line of a form."""

    label: str
    about: str
    fields: Sequence[Field]
    note: str
    """What follows from the numbers so far."""


class Form(NamedTuple):
    title: str
    guide: str
    """What the player needs in view to fill it in."""
    headings: Sequence[str]
    """Over each column of fields."""
    entries: Sequence[Entry]
    total: str
    caution: str
    """Something legal that the player may regret."""
    moves: Sequence[str]
    """The whole sheet; empty while any field has a problem."""


class Cell(NamedTuple):
    text: str
    note: str = ""
    failed: bool = False


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[tuple[int | str, Sequence[Cell]]]
    """Each is headed by a seat or by words."""
