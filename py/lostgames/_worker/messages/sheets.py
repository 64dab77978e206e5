"""The forms and tables of a game played on secret sheets."""

from collections.abc import Sequence
from typing import TypedDict

from lostgames._worker.messages.actions import About


class LedgerCell(TypedDict):
    text: str
    note: str
    failed: bool


class LedgerRow(TypedDict):
    label: str
    cells: list[LedgerCell]


class Ledger(TypedDict):
    title: str
    headings: Sequence[str]
    rows: list[LedgerRow]


class FormField(TypedDict):
    name: str
    label: str
    value: str
    least: int
    most: int
    used: bool
    problem: str


class FormEntry(TypedDict):
    label: str
    about: str
    fields: list[FormField]
    note: str


class Form(TypedDict):
    title: str
    guide: str
    headings: Sequence[str]
    entries: list[FormEntry]
    total: str
    caution: str
    moves: str
    """The whole sheet, to be played as one move."""


class Sheets(TypedDict):
    reveal: Ledger | None
    tables: list[Ledger]
    form: Form | None
    writer: str
    curtain: bool
    """Whether the device changes hands between sheets."""


class Filling(About):
    typed: dict[str, str]
