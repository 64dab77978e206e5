"""What an embedded board shows, from what its page says: a link or a record, and `at`."""

from lostgames._engine.budget import Work
from lostgames._errors import Error
from lostgames._links.replay import Opened
from lostgames._worker.game.frame import frame
from lostgames._worker.messages.frame import Frame
from lostgames._worker.messages.study import Exhibit, Exhibited, Named
from lostgames._worker.recent import open_game
from lostgames._worker.study.naming import position

__all__ = ["prepare", "show"]


def prepare(request: Exhibit) -> Work[Exhibited]:
    record, mode, at = request["record"], request["mode"], request["at"].strip()
    if record:
        from lostgames import _records

        opened = _records.read(record)._replace(id=None)
    else:
        opened = open_game(request["link"])
    # The link that is made would pass for a sound one.
    if opened.damage:
        raise opened.damage
    placed = bool(at) or opened.display.at is not None
    if at:
        opened = opened.showing(position(opened, at))
    elif record and mode == "replay" and not placed:
        opened = opened.showing(())
    if mode == "puzzle":
        return {"link": (yield from _puzzle(opened, request["turns"], placed)), "warning": ""}
    return {"link": opened.link(), "warning": opened.lost_notes}


def show(request: Named) -> Frame:
    opened = open_game(request["link"])
    return frame(opened.showing(position(opened, request["at"])))


def _puzzle(opened: Opened, turns: str, placed: bool) -> Work[str]:
    """Unless `turns` says what kind it is, moves that follow the position are its solution."""
    from lostgames._worker.study.challenge import shortest_win
    from lostgames._worker.study.solution import SOLUTION

    if turns in ("", SOLUTION):
        if opened.lost_notes:
            raise Error(opened.lost_notes)
        if not placed and opened.history.terms.setup:
            opened = opened.showing(())
        elif not placed and opened.history.moves and (opened.notes or opened.history.now.outcome):
            raise Error('Say with "at" after which move the puzzle begins.')
    if not turns:
        follows = opened.display.at is not None and not opened.display.line
        turns = SOLUTION if follows else str((yield from shortest_win(opened.shown())))
    return f"{opened.link()}&x-puzzle={turns}"
