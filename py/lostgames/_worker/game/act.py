"""One action, one request: play it, decide what is kept, and answer with the frame."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from lostgames._links.replay import NO_NOTES, Opened
from lostgames._worker.game import ladder
from lostgames._worker.game.change import Change
from lostgames._worker.game.frame import address, closed, frame
from lostgames._worker.messages.actions import Answer, Changes, Context
from lostgames._worker.messages.frame import Frame

if TYPE_CHECKING:
    from lostgames._worker.messages.notes import Subject


def act(action: Callable[[Change], None], context: Context) -> Answer:
    change = Change(context)
    if change.tab["mail"]:
        from lostgames._worker.kept.correspondence import Correspondence

        change.mail = Correspondence.resumed(change, change.tab["mail"])
    level = change.game.display.level if change.tab["link"] else None
    action(change)
    ladder.give_level(change)
    ladder.rank(change)
    changes = _keep(change)
    progress = ladder.climb(change, level)
    if change.arrival and _is_for_reading(change):
        change.game = change.game.showing(())

    game, tab = change.game, change.tab
    public = _without_notes(game) if tab["private"] else game
    shown: Frame = {**_frame(change), "link": public.link()}
    damaged = tab["warning"] or game.lost_notes
    tab["link"] = game.link(secrets=True)
    tab["address"] = (
        "" if damaged else address(public, None if tab["private"] else shown["picture"])
    )
    return {
        **changes,
        "frame": shown,
        "tab": tab,
        "cause": change.cause,
        "push": change.push,
        "subject": _subject(game) if context["annotating"] else None,
        "letter": change.letter,
        "offers": ladder.offers(game, daily=bool(tab["daily"])),
        "progress": progress,
    }


def _keep(change: Change) -> Changes:
    # A first visit does not wait to hear that there is nothing to keep.
    idle = change.cause == "open" and not (change.context["kept"] or change.game.id)
    if change.tab["mode"] != "page" or (idle and not change.tab["copyOf"]):
        return {"write": [], "remove": []}
    from lostgames._worker.kept.follow import follow

    return follow(change)


def _is_for_reading(change: Change) -> bool:
    """Whether it is someone's annotated game, whose link does not say where to begin."""
    game, tab = change.game, change.tab
    playing = tab["mode"] != "page" or tab["key"] or tab["private"] or game.display.computer
    return game.is_told() and game.display.at is None and not playing


def _frame(change: Change) -> Frame:
    """As this visitor may act on it."""
    game, tab = change.game, change.tab
    shown = frame(game)
    shown["status"]["verdict"] = ladder.verdict(game) or shown["status"]["verdict"]
    if tab["daily"] and not game.history.moves:
        from lostgames._worker.study.today import in_words

        shown["status"]["last"] = f"Deal of {in_words(tab['daily'])}."
    # A position that was sent to be looked at stands still, unless the computer plays in it.
    looked_at = change.cause == "open" and not game.display.computer
    if looked_at or tab["warning"] or tab["mode"] in ("replay", "diagram"):
        shown.update({"forced": None, "computerToMove": False, "solo": False})
    if tab["locked"]:
        shown["declarations"] = []
    if change.mail:
        change.mail.limit(shown)
    if not game.display.line and (shown["undoTo"] or 0) < tab["floor"]:
        shown["undoTo"] = None
    still = tab["mode"] == "diagram" or (tab["mode"] == "replay" and shown["sheets"])
    return closed(shown) if tab["locked"] or still else shown


def _without_notes(game: Opened) -> Opened:
    line = () if game.id else game.display.line
    return game._replace(notes=NO_NOTES, display=game.display._replace(line=line))


def _subject(game: Opened) -> "Subject":
    from lostgames._worker.study.notes import subject

    return subject(game)
