"""What an embedded board shows, from what its page says: a link or a record, and `at`."""

from contextlib import suppress

from lostgames._engine.budget import Work
from lostgames._errors import Error
from lostgames._links.replay import Opened, as_earlier
from lostgames._worker.game.change import Change
from lostgames._worker.messages.study import Exhibit, Exhibited, Found, Named, Words
from lostgames._worker.recent import open_diagram, open_game
from lostgames._worker.study.naming import AmbiguousError, position
from lostgames._worker.study.solution import SOLUTION

__all__ = ["names", "prepare", "show"]


def prepare(request: Exhibit) -> Work[Exhibited]:
    """Unless `turns` says what kind a puzzle is, the moves that follow are its solution."""
    mode, turns = request["mode"], request["turns"]
    opened = exhibit(request["link"], request["record"], mode, request["at"], turns)
    if mode != "puzzle":
        return {"link": opened.link(), "warning": opened.lost_notes}
    from lostgames._worker.study.challenge import shortest_win

    proved = turns.isdecimal() or not (turns or has_solution(opened))
    # A puzzle that was set under an earlier default still has its win there.
    before = as_earlier(request["link"]) if proved and not request["record"] else None
    if before and not (yield from _is_won(opened, turns)):
        with suppress(Error):
            older = exhibit(before, "", mode, request["at"], turns)
            opened = older if (yield from _is_won(older, turns)) else opened
    if proved and not turns:
        turns = str((yield from shortest_win(opened.shown())))
    return {"link": f"{opened.link()}&x-puzzle={turns or SOLUTION}", "warning": ""}


def _is_won(opened: Opened, turns: str) -> Work[bool]:
    from lostgames._worker.study.challenge import shortest_win

    try:
        needed = yield from shortest_win(opened.shown())
    except Error:
        return False
    return not turns or needed <= int(turns)


def exhibit(link: str, record: str, mode: str, at: str, turns: str) -> Opened:
    """The game, shown at the position where its board opens."""
    opened = _game(link, record, diagram=mode == "diagram").undamaged()
    authored = mode == "puzzle" and turns in ("", SOLUTION)
    if authored and opened.lost_notes:
        raise Error(opened.lost_notes)
    if at.strip():
        return opened.showing(position(opened, at))
    if opened.display.at is not None:
        return opened
    if (record and mode == "replay") or (authored and opened.history.terms.setup):
        return opened.showing(())
    if authored and opened.history.moves and (opened.notes or opened.history.now.outcome):
        raise Error('Say with "at" after which move the puzzle begins.')
    return opened


def has_solution(opened: Opened) -> bool:
    return opened.display.at is not None and not opened.display.line


def names(request: Words) -> Found:
    """Whether the words of a plain link mean a position, or are only words."""
    try:
        position(_game(request["link"], request["record"]), request["at"])
    except Error as error:
        # The board then says how to tell the two apart.
        return {"found": isinstance(error, AmbiguousError)}
    return {"found": True}


def show(change: Change, request: Named) -> None:
    change.game = change.game.showing(position(change.game, request["at"]))


def _game(link: str, record: str, *, diagram: bool = False) -> Opened:
    if not record:
        return open_diagram(link) if diagram else open_game(link)
    from lostgames import _records

    return _records.read(record, diagram=diagram)._replace(id=None)
