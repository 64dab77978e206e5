"""Writes a game's moves in rounds, with its notes and side lines among them."""

import re
from itertools import groupby, pairwise
from textwrap import wrap

from lostgames._links.replay import Opened
from lostgames._play.lines import Turn, commentary
from lostgames._records import comments
from lostgames._records.tokens import SEQUEL

WIDTH = 60
"""Short enough that mail, quoted a few times, still breaks no line."""
_INDENT = "  "


def write(opened: Opened) -> list[str]:
    """A numbered line for each round. A comment ends its line, and a side line is set in."""
    told = commentary(opened.history, opened.notes)
    lines = _wrapped(comments.write(told.opening), "")
    for _, in_round in groupby(told.turns, lambda turn: turn.round):
        turns = list(in_round)
        joint = ", " if any(" " in _moves(turn) for turn in turns) else " "
        run: list[Turn] = []
        for turn in turns:
            run.append(turn)
            comment = comments.write(turn.note)
            if comment or turn.side_lines or turn is turns[-1]:
                text = f"{run[0].number()} {joint.join(map(_moves, run))}"
                lines += _wrapped(f"{text} {comment}", "") if comment else [text]
                for line in turn.side_lines:
                    lines += _wrapped(f"({_side_line(line)})", _INDENT)
                run = []
    for line in told.sequels:
        lines += _wrapped(f"({SEQUEL} {_side_line(line)})", _INDENT)
    return lines


def _side_line(turns: list[Turn]) -> str:
    words: list[str] = []
    for turn in turns:
        if turn.opens_round or not words or words[-1].endswith(("}", ")")):
            words.append(turn.number())
        words += filter(None, [_moves(turn), comments.write(turn.note)])
        words += [f"({_side_line(line)})" for line in turn.side_lines]
    return " ".join(words)


def _moves(turn: Turn) -> str:
    """With the hops run together, and the mark: c6-c8-e8!"""
    text = turn.moves[0]
    for before, move in pairwise(turn.moves):
        origin, dash, onward = move.partition("-")
        text += f"-{onward}" if dash and before.endswith(f"-{origin}") else f" {move}"
    return text + turn.note.mark


def _wrapped(text: str, indent: str) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n") if text else ():
        lines += wrap(
            paragraph,
            WIDTH,
            initial_indent=indent + _INDENT * bool(lines),
            subsequent_indent=indent + _INDENT,
            break_long_words=False,
            break_on_hyphens=False,
        ) or [""]
    # At the start of a line it would be taken for the mark of quoted mail.
    return [re.sub("^( *)>", rf"\1{comments.coded('>')}", line) for line in lines]
