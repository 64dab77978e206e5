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
from lostgames._worker.game.frame import frame, undo_point
from lostgames._worker.messages.actions import (
    About,
    DisplayChange,
    Move,
    NewGame,
    Playing,
    Show,
    Typed,
)
from lostgames._worker.messages.frame import Frame
from lostgames._worker.recent import open_game, remember
from lostgames.kit.sheets import SheetView

__all__ = ["enter", "load", "new", "play", "rematch", "show", "undo"]


def load(request: About) -> Frame:
    """A position that was sent to be looked at stands still, unless the computer plays in it."""
    opened = open_game(request["link"])
    shown = frame(opened)
    return shown if opened.display.computer else {**shown, "forced": None}


def play(request: Move) -> Frame:
    move = request["move"]
    opened = open_game(request["link"])
    if isinstance(opened.history.terms.view, SheetView):
        from lostgames._worker.game.sheets import hand_in

        return _continued(opened, hand_in(opened, move))
    history = opened.shown()
    history.play(move)
    return _moved(opened, history, request)


def enter(request: Typed) -> Frame:
    """Play a turn as a person types it."""
    text = request["text"]
    from lostgames._records import move_list, plain

    opened = open_game(request["link"])
    history = opened.shown()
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
    return _moved(opened, history, request)


def undo(request: About) -> Frame:
    opened = open_game(request["link"])
    if opened.display.line:
        from lostgames._worker.study import side_lines

        return frame(side_lines.shortened(opened))
    point = undo_point(opened)
    return _continued(opened, opened.history if point is None else opened.history.until(point))


def show(request: Show) -> Frame:
    opened = open_game(request["link"])
    changed = opened._replace(display=_changed(opened, request["display"]))
    return frame(changed.showing(changed.shown().moves) if changed.display.line else changed)


def new(request: NewGame) -> Frame:
    """Another game of the same kind. An option left empty takes its default.

    In a game against the computer, it takes the seats beyond those that `names` lists.
    """
    terms = open_game(request["link"]).history.terms
    given = {name: value for name, value in request["options"].items() if value}
    opened = Opened(History(Terms(terms.game, given, Random())))
    display = _changed(opened, request["display"])
    if display.computer and display.names:
        added = range(len(display.names) + 1, opened.history.rules.seats + 1)
        display = display._replace(computer=tuple(sorted({*display.computer, *added})))
    return frame(opened._replace(display=display))


def rematch(request: About) -> Frame:
    return frame(rematched(open_game(request["link"])))


def rematched(opened: Opened) -> Opened:
    """The same game again, freshly dealt, with everyone moved on one seat."""
    terms, display = opened.history.terms, opened.display
    seats = terms.rules.seats
    moved = display._replace(
        at=None,
        line=(),
        computer=tuple(sorted(seat % seats + 1 for seat in display.computer)),
        names=tuple(display.name(seat) for seat in (seats, *range(1, seats))),
    )
    history = History(Terms(terms.game, terms.chosen | terms.setup, Random()))
    return Opened(history, opened.id and fresh_id(), moved)


def fresh_id() -> str:
    return os.urandom(5).hex()


def _moved(opened: Opened, history: History, request: Playing) -> Frame:
    """From an earlier position, the move that was played steps on.

    Another starts a side line, unless the game is simply being played: then it takes its place.
    """
    opened, game, origin = opened._replace(damage=None), opened.history, request.get("origin")
    if history.moves == game.moves[: len(history.moves)]:
        return frame(opened.showing(history.moves))
    at, line = opened.display.at, opened.display.line
    earlier = at is not None and at < len(game.moves)
    studied = origin == "opened" or game.now.outcome or opened.notes
    if origin and (line or (earlier and studied)):
        from lostgames._worker.study import side_lines

        return frame(side_lines.tried(opened, history))
    return _continued(opened, history)


def _continued(opened: Opened, history: History) -> Frame:
    remember(history)
    display = opened.display._replace(at=None, line=())
    return frame(Opened(history, opened.id, display).noting(opened.notes))


def _changed(opened: Opened, changes: DisplayChange) -> Display:
    was, seats = opened.display, opened.history.rules.seats
    return Display(
        at=changes.get("at", was.at),
        line=tuple(changes.get("line", () if "at" in changes else was.line)),
        computer=tuple(sorted(n for n in changes.get("computer", was.computer) if n <= seats)),
        level=changes.get("level", was.level),
        flip=changes.get("flip", was.flip),
        embed=changes.get("embed", was.embed),
        names=tuple(map(clean_name, changes.get("names", was.names)[:seats])),
    )
