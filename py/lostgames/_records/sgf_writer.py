"""Writes a game as SGF, with its side lines as variations."""

import re

from lostgames._links.replay import Opened
from lostgames._play.history import ACCEPT, OFFER, RESIGN, RESIGNATIONS, History
from lostgames._play.lines import Turn, commentary
from lostgames._play.notes import BLANK
from lostgames._records import sgf_notes, sgf_tree
from lostgames._records.record import date_of, notations, start_of
from lostgames._records.sgf import PLACING

_WIDTH = 72


def write(opened: Opened) -> str:
    history = opened.history
    game, options = history.terms.game, dict(history.terms.options)
    notation, layout = notations()[game], options.pop("layout")
    date = date_of(opened)
    facts = {
        "GM": notation["sgf"][0],
        "FF": "4",
        "CA": "UTF-8",
        "SZ": "8",
        "SU": notation["layouts"][layout][0],
        "RU": " ".join(map("=".join, options.items())),
        "PB": opened.display.name(1),
        "PW": opened.display.name(2),
        "DT": date if re.fullmatch("[0-9]{4}[0-9,-]*", date) else "",
        "RE": _result(history),
        "LGI": opened.id,
    }
    root = {name: [value] for name, value in facts.items() if value}
    if history.terms.setup:
        start = history.rules.position(history.terms.start)
        # With AE, the position is right whether a reader starts from the layout or from nothing.
        piles = dict.fromkeys(start_of(game, layout), "") | start
        for name, piece in PLACING.items():
            root[name] = sorted(square for square, pile in piles.items() if pile == piece)
        root["PL"] = ["BW"[history.terms.start[0] - 1]]

    told = commentary(history, opened.notes)
    nodes = _written(told.turns, History(history.terms), told.sequels)
    lines = ["(" + sgf_tree.written(root | sgf_notes.write(told.opening)), *[""] * bool(nodes)]
    width = 0
    for node in nodes:
        width += len(node) + 1
        if width > _WIDTH + 1 and lines[-1].strip("("):
            lines.append("")
            width = len(node) + 1
        lines[-1] += node
    return "\n".join(lines) + ")\n"


def _written(turns: list[Turn], history: History, sequels: list[list[Turn]]) -> list[str]:
    """The nodes and brackets of a line that begins at this position, which it plays on."""
    nodes: list[str] = []
    closings: list[list[str]] = []

    def fork(lines: list[list[Turn]]) -> None:
        others = (
            node for line in lines for node in ("(", *_written(line, history.copy(), []), ")")
        )
        closings.append([")", *others])
        nodes.append("(")

    for turn in turns:
        if turn.side_lines:
            fork(turn.side_lines)
        for count, move in enumerate(turn.moves, 1):
            state = history.now.state
            seat: int = RESIGNATIONS.get(move) or state[0]
            name = "LGD" if move in (OFFER, ACCEPT) else "BW"[seat - 1]
            captures = move.partition("-")[2] in history.rules.position(state)
            note = sgf_notes.write(turn.note if count == len(turn.moves) else BLANK)
            value = RESIGN if move in RESIGNATIONS else move.replace("-", ":") if captures else move
            nodes.append(sgf_tree.written({name: [value]} | note))
            history.play(move)
    if sequels:
        # The first variation is always the main line, so an empty node ends that.
        fork(sequels)
        nodes.append(";")
    return nodes + [node for closing in reversed(closings) for node in closing]


def _result(history: History) -> str:
    outcome = history.now.outcome
    if not outcome:
        return ""
    if not outcome.winners:
        return "0"
    return "BW"[outcome.winners[0] - 1] + ("+R" if history.resigner() else "+")
