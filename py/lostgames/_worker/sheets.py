"""The forms and tables of a game played on secret sheets."""

from typing import Any

from lostgames._links.display import Display
from lostgames._play.history import History
from lostgames._show import narration
from lostgames._worker import Json
from lostgames._worker.recent import open_game
from lostgames.kit._sheets import Form, SheetView, Table

__all__ = ["fill"]


def sheet_view(history: History) -> SheetView[Any, Any]:
    view = history.terms.view
    assert isinstance(view, SheetView)
    return view


def desk(history: History, display: Display) -> Json:
    view, state = sheet_view(history), history.now.state
    seat = state[0]
    writing = not history.now.outcome and display.at is None and seat not in display.computer
    people = history.rules.seats - len(display.computer)
    # The reveal is put before each person once, ahead of his sheet.
    reveal = view.reveal(state)
    return {
        "reveal": reveal and _table(reveal, history, display),
        "tables": [_table(table, history, display) for table in view.tables(state)],
        "form": _form(view.form(state, {})) if writing else None,
        "writer": narration.player(history, display, seat),
        "curtain": people > 1,
    }


def fill(link: str, typed: dict[str, str]) -> Json:
    history = open_game(link).history
    return _form(sheet_view(history).form(history.now.state, typed))


def _form(form: Form) -> Json:
    entries = [
        entry._asdict() | {"fields": [field._asdict() for field in entry.fields]}
        for entry in form.entries
    ]
    return form._asdict() | {"entries": entries, "moves": ".".join(form.moves)}


def _table(table: Table, history: History, display: Display) -> Json:
    def label(head: int | str) -> str:
        if isinstance(head, str):
            return head
        return display.name(head) or history.terms.view.seat_name(head)

    rows = [
        {"label": label(head), "cells": [cell._asdict() for cell in cells]}
        for head, cells in table.rows
    ]
    return table._asdict() | {"rows": rows}
