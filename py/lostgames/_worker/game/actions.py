"""What a visitor can do to a game."""

import os
from random import Random

from lostgames._errors import MoveError
from lostgames._links.display import Display, clean_name
from lostgames._links.replay import Opened
from lostgames._play.history import RESIGN, RESIGNATIONS, History
from lostgames._play.terms import Terms
from lostgames._worker.game.change import Change
from lostgames._worker.game.frame import frame, undo_point
from lostgames._worker.messages.actions import (
    About,
    DisplayChange,
    Move,
    NewGame,
    Nothing,
    Proposal,
    Rematch,
    Seats,
    Stepping,
    Typed,
    Undoing,
)
from lostgames._worker.recent import open_game, remember

__all__ = [
    "enter",
    "load",
    "new",
    "play",
    "redo",
    "rematch",
    "resume",
    "seats",
    "show",
    "step",
    "undo",
]


def load(change: Change, request: About) -> None:
    game = open_game(request["link"])
    change.begin(game, "open")
    change.arrival = request["link"]
    change.tab["warning"] = str(game.damage or "")
    if game.display.computer and "deal=" in request["link"]:
        from lostgames._worker.study.today import deal_day

        change.tab["daily"] = deal_day(request["link"], game, change.context["now"])


def resume(change: Change, request: Nothing) -> None:
    """After a reload or Back: the tab is the one that the browser's history has kept."""
    change.cause = "open"
    change.tab["undone"] = []


def play(change: Change, request: Move) -> None:
    game, move = change.game, request["move"]
    if move in RESIGNATIONS and change.mail and change.mail.may_resign(RESIGNATIONS[move]):
        change.tab["locked"] = ""
    history = _position(change)
    if history.rules.seats == 2 and RESIGNATIONS.get(move) == history.now.state[0]:
        move = RESIGN
    if game.history.terms.sheets:
        if game.display.at is not None:
            raise MoveError("Sheets that have been revealed cannot be written again.")
        history = history.until(history.turn_start())
    if free := history.terms.free:
        from lostgames._worker.game.free import extended

        history, move = extended(change, free.hand, move)
    for each in move.split("."):
        history.play(each)
    _moved(change, history)


def enter(change: Change, request: Typed) -> None:
    from lostgames._worker.game.typed import after_typing

    _moved(change, after_typing(_position(change), request["text"]))


def undo(change: Change, request: Undoing) -> None:
    game, tab = change.game, change.tab
    point = undo_point(game)
    if point is None or (tab["mail"] and tab["mail"]["question"]):
        return
    if game.display.line:
        from lostgames._worker.study import side_lines

        change.game, change.cause = side_lines.shortened(game), "note"
    elif point >= max(tab["floor"], request.get("floor", 0)):
        history = game.history.until(point)
        if free := history.terms.free:
            from lostgames._worker.game.free import shortened

            history = shortened(change, free.hand) or history
        change.game, change.cause = _continued(game, history), "undo"
        tab["warning"] = ""
    else:
        return
    tab["undone"] = [*tab["undone"], (".".join(game.shown().moves), bool(game.display.line))]


def redo(change: Change, request: Nothing) -> None:
    game, tab = change.game, change.tab
    if not tab["undone"]:
        return
    *tab["undone"], (moves, aside) = tab["undone"]
    history = game.history.along(moves.split("."))
    if aside:
        from lostgames._worker.study import side_lines

        change.game, change.cause = side_lines.tried(game, history), "note"
    else:
        change.game, change.cause = _continued(game, history), "move"


def show(change: Change, request: DisplayChange) -> None:
    game = change.game._replace(display=_changed(change.game, request))
    change.game = game.showing(game.shown().moves) if game.display.line else game


def step(change: Change, request: Stepping) -> None:
    """One turn along the line that is shown. The start and the end are always the game's own."""
    to = request["to"]
    if to == "first" or to == "last":
        return show(change, {"at": 0 if to == "first" else None})
    shown = frame(change.game)
    if shown["commentary"]:
        near = shown["commentary"][to]
        return show(change, {"at": near["at"], "line": near["line"]} if near else {})
    stops, now = [0, *(turn["at"] for turn in shown["turns"])], shown["at"]
    if to == "next":
        return show(change, {"at": min((at for at in stops if at > now), default=None)})
    return show(change, {"at": max((at for at in stops if at < now), default=0)})


def new(change: Change, request: NewGame) -> None:
    change.begin(_new_game(change.game, request), "new")


def seats(request: Proposal) -> Seats:
    """For the dialog, which cannot tell how many a choice of options has."""
    return {"seats": frame(_new_game(open_game(request["link"]), request))["seats"]}


def _new_game(game: Opened, request: NewGame) -> Opened:
    """Another game of the same kind. An option left empty takes its default.

    In a game against the computer, it takes the seats beyond those that `names` lists.
    """
    terms = game.history.terms
    given = {name: value for name, value in request["options"].items() if value}
    game = Opened(History(Terms(terms.game, given, Random())))
    display = _changed(game, request)
    if display.computer and display.names:
        added = range(len(display.names) + 1, game.history.rules.seats + 1)
        display = display._replace(computer=tuple(sorted({*display.computer, *added})))
    return game._replace(display=display)


def rematch(change: Change, request: Rematch) -> None:
    """The same game again, freshly dealt, at another level or with everyone moved on one seat."""
    game, mail = change.game, change.mail
    # The second click of two finds the new game already there.
    if not game.history.now.outcome:
        return
    terms, display, seats = game.history.terms, game.display, game.history.rules.seats
    moved = display._replace(
        at=None,
        line=(),
        computer=tuple(sorted(seat % seats + 1 for seat in display.computer)),
        names=tuple(display.name(seat) for seat in (seats, *range(1, seats))),
    )
    if "level" in request:
        moved = game.latest().display._replace(level=request["level"])
    history = History(Terms(terms.game, terms.chosen | terms.setup, Random()))
    change.begin(Opened(history, game.id and fresh_id(), moved), "new")
    if mail:
        change.mail = mail.seated(change, mail.post.seat % seats + 1)


def fresh_id() -> str:
    return os.urandom(5).hex()


def _position(change: Change) -> History:
    """That from which a move is to be made."""
    if change.tab["locked"]:
        raise MoveError(change.tab["locked"])
    return change.game.shown()


def _moved(change: Change, history: History) -> None:
    """From an earlier position, the move that was played steps on.

    Another starts a side line, unless the game is simply being played: then it takes its place.
    """
    game, tab = change.game, change.tab
    change.cause, tab["warning"], tab["undone"] = "move", "", []
    main, at = game.history.moves, game.display.at
    earlier = at is not None and at < len(main)
    studied = (
        not tab["played"] or game.history.now.outcome or game.notes or change.context["annotating"]
    )
    aside = game.display.line or (earlier and studied and tab["mode"] == "page")
    if history.moves == main[: len(history.moves)]:
        change.game = game.showing(history.moves)
    elif aside or tab["mode"] == "replay":
        from lostgames._worker.study import side_lines

        change.game = side_lines.tried(game, history, keep=tab["mode"] != "replay")
    else:
        change.game, tab["played"] = _continued(game, history), True
        if earlier:
            change.push, tab["key"] = True, ""


def _continued(game: Opened, history: History) -> Opened:
    remember(history)
    return Opened(history, game.id, game.latest().display).noting(game.notes)


def _changed(game: Opened, changes: DisplayChange) -> Display:
    was, seats = game.display, game.history.rules.seats
    at = changes.get("at", was.at)
    line = tuple(changes.get("line", () if "at" in changes else was.line))
    return was._replace(
        at=at if at is not None and (line or at < game.history.revealed()) else None,
        line=line,
        computer=tuple(sorted(n for n in changes.get("computer", was.computer) if n <= seats)),
        level=changes.get("level", was.level),
        flip=changes.get("flip", was.flip),
        names=tuple(map(clean_name, changes.get("names", was.names)[:seats])),
    )
