"""What a visitor can do to a game. Each takes its link and answers with the next frame."""

import os
import re
from random import Random

from lostgames._errors import MoveError, RecordError
from lostgames._links.display import Display, clean_name
from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._words import quoted
from lostgames._worker import Json
from lostgames._worker.frame import frame, undo_point
from lostgames._worker.recent import open_game, remember, shown

__all__ = ["enter", "load", "new", "play", "rematch", "show", "undo"]


def load(link: str) -> Json:
    return frame(open_game(link))


def play(link: str, move: str) -> Json:
    """From an earlier position, the move that was played steps on; another starts a new line."""
    opened = open_game(link)
    history = shown(opened)
    if history.rules.hidden:
        return _hand_in(opened, move.split("."))
    at = len(history.steps)
    if opened.history.moves[at - 1 : at] == [move]:
        return frame(opened._replace(display=opened.display._replace(at=at), damage=None))
    history.play(move)
    return _continued(opened, history)


def enter(link: str, text: str) -> Json:
    """Play a turn as a person types it."""
    from lostgames._records import move_list, plain

    opened = open_game(link)
    history = shown(opened)
    before = len(history.moves)
    try:
        for part in plain.simplified(text).split(","):
            move_list.play(history, re.sub(r"(?i)\s+[-x:]\s+|\s*[-\s]\s*", "-", part.strip()))
    except (MoveError, RecordError) as error:
        # A record's errors begin by saying which of its moves is meant.
        raise type(error)(re.sub(r'^Move [0-9]+(, written ".*?")?: ', "", str(error))) from None
    if len(history.moves) == before:
        raise MoveError(f"{quoted(text)} is not a move.")
    if any(before < start < len(history.moves) for start in history.turn_starts()):
        raise MoveError("That is more than one turn. Type one at a time.")
    return _continued(opened, history)


def _hand_in(opened: Opened, sheet: list[str]) -> Json:
    if opened.display.at is not None:
        raise MoveError("Sheets that have been revealed cannot be written again.")
    history = opened.history.until(opened.history.turn_start())
    for move in sheet:
        history.play(move)
    return _continued(opened, history)


def undo(link: str) -> Json:
    opened = open_game(link)
    point = undo_point(opened)
    return _continued(opened, opened.history if point is None else opened.history.until(point))


def show(link: str, display: Json) -> Json:
    opened = open_game(link)
    return frame(opened._replace(display=_changed(opened, display)))


def new(link: str, options: dict[str, str], display: Json) -> Json:
    """Another game of the same kind. An option left empty takes its default."""
    game = open_game(link).history.terms.game
    given = {name: value for name, value in options.items() if value}
    opened = Opened(History(Terms(game, given, Random())))
    return frame(opened._replace(display=_changed(opened, display)))


def rematch(link: str) -> Json:
    """The same game again, freshly dealt, with everyone moved on one seat."""
    opened = open_game(link)
    terms, display = opened.history.terms, opened.display
    seats = terms.rules.seats
    moved = display._replace(
        at=None,
        computer=tuple(sorted(seat % seats + 1 for seat in display.computer)),
        names=tuple(display.name(seat) for seat in (seats, *range(1, seats))),
    )
    history = History(Terms(terms.game, terms.chosen | terms.setup, Random()))
    return frame(Opened(history, opened.id and fresh_id(), moved))


def fresh_id() -> str:
    return os.urandom(5).hex()


def _continued(opened: Opened, history: History) -> Json:
    remember(history)
    return frame(Opened(history, opened.id, opened.display._replace(at=None)))


def _changed(opened: Opened, changes: Json) -> Display:
    display = opened.display._replace(**changes)
    seats = opened.history.rules.seats
    return display._replace(
        computer=tuple(sorted(seat for seat in display.computer if seat <= seats)),
        names=tuple(map(clean_name, display.names[:seats])),
    )
