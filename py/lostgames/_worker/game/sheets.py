"""The forms and tables of a game that is played on secret sheets."""

from typing import Any

from lostgames._links.display import Display
from lostgames._play.history import History
from lostgames._show import narration
from lostgames._worker.messages.sheets import Filling, Form, FormField, Ledger, LedgerRow, Sheets
from lostgames._worker.recent import open_game
from lostgames.kit import forms
from lostgames.kit.sheets import SheetView

__all__ = ["fill"]


def fill(request: Filling) -> Form:
    history = open_game(request["link"]).history
    view = history.terms.sheets
    assert view
    return _form(view.form(history.now.state, request["typed"]))


def sheets(history: History, display: Display, view: SheetView[Any, Any]) -> Sheets:
    state = history.now.state
    seat = state[0]
    writing = not history.now.outcome and display.at is None and seat not in display.computer
    people = history.rules.seats - len(display.computer)
    # The reveal is put before each person once, ahead of his sheet.
    reveal = view.reveal(state)
    return {
        "reveal": _ledger(reveal, display, view) if reveal else None,
        "tables": [_ledger(table, display, view) for table in view.tables(state)],
        "form": _form(view.form(state, {})) if writing else None,
        "writer": narration.player(history, display, seat),
        "curtain": people > 1,
    }


def _form(form: forms.Form) -> Form:
    return {
        "title": form.title,
        "guide": form.guide,
        "headings": form.headings,
        "entries": [
            {"label": label, "about": about, "fields": list(map(_field, fields)), "note": note}
            for label, about, fields, note in form.entries
        ],
        "total": form.total,
        "caution": form.caution,
        "moves": ".".join(form.moves),
    }


def _field(field: forms.Field) -> FormField:
    return {
        "name": field.name,
        "label": field.label,
        "value": field.value,
        "least": field.least,
        "most": field.most,
        "used": field.used,
        "problem": field.problem,
    }


def _ledger(table: forms.Table, display: Display, view: SheetView[Any, Any]) -> Ledger:
    rows: list[LedgerRow] = [
        {
            "label": head if isinstance(head, str) else display.name(head) or view.seat_name(head),
            "cells": [{"text": c.text, "note": c.note, "failed": c.failed} for c in cells],
        }
        for head, cells in table.rows
    ]
    return {"title": table.title, "headings": table.headings, "rows": rows}
