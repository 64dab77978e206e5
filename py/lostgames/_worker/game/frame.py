"""Everything that the page shows of one moment in one game."""

from lostgames._links.display import Display
from lostgames._links.replay import NO_NOTES, Opened
from lostgames._play.history import RESIGN, History
from lostgames._show import narration
from lostgames._show.picture.key import picture_of, with_picture
from lostgames._show.scene import Scene, scene
from lostgames._worker.game import forced, picks
from lostgames._worker.game.card import card
from lostgames._worker.game.events import event
from lostgames._worker.messages.frame import Frame, Play, Seat, Standing
from lostgames.kit.sheets import SheetView


def frame(opened: Opened) -> Frame:
    total = opened.history.revealed()
    if opened.display.at is not None and opened.display.at >= total and not opened.display.line:
        opened = opened._replace(display=opened.display._replace(at=None))
    history, display = opened.shown(), opened.display
    outcome, turn = history.now.outcome, history.now.state[0]
    picture = scene(history, flip=display.flip)
    play, seats = _play(opened, history, picture), _seats(history, display)
    verdict = narration.verdict(history, display)
    explanation = "" if history.now.move == RESIGN else narration.explanation(history, display)
    effects = narration.last_effects(history)
    drawing = picture_of(history)
    told = None
    if opened.notes or opened.lost_notes or display.line:
        from lostgames._worker.study import commentary

        told = commentary.commentary(opened, history, play["turns"])
        picture["over"] += commentary.drawn(opened, history, picture)
    undo_to = undo_point(opened) if display.at is None else None
    if display.line:
        from lostgames._worker.study import side_lines

        undo_to = side_lines.undo_point(opened, history)
        explanation = f"This is a side line. {explanation}".strip()
    # A link with an id goes to an opponent.
    for_friend = opened._replace(
        display=display.for_friend(), notes=NO_NOTES if opened.id else opened.notes
    )
    return {
        **play,
        "card": card(history.terms),
        "link": opened.link(),
        "address": address(opened, drawing),
        "id": opened.id,
        "share": with_picture(for_friend, drawing if display.at is None else None),
        "plain": plain(opened),
        "warning": str(opened.damage or ""),
        "display": {
            "at": display.at,
            "computer": display.computer,
            "level": display.level,
            "flip": display.flip,
            "embed": display.embed,
            "names": display.names,
        },
        "scene": picture,
        "turn": None if outcome else turn,
        "computerToMove": not outcome and turn in display.computer and display.at is None,
        "forced": forced.forced(opened),
        "solo": forced.solo(opened),
        "event": event(opened, history),
        "taken": sorted(effects[-1].taken) if effects else [],
        "status": {
            "last": narration.last_move(history, display),
            "verdict": verdict,
            "explanation": explanation,
        },
        "seats": seats,
        "summary": {
            "title": history.terms.game.title,
            "players": _players(seats),
            "verdict": verdict,
            "standing": _standing(opened),
            "turns": len(play["turns"]),
        },
        "at": history.revealed(),
        "total": total,
        "canUndo": undo_to is not None,
        "undoTo": undo_to,
        "unaided": bool(opened.id and not display.computer and not opened.history.now.outcome),
        "locked": "",
        "mail": None,
        "commentary": told,
    }


def address(opened: Opened, drawing: str | None = None) -> str:
    """Where the site shows this. A still life is no game, but the editor can hold it."""
    link = with_picture(opened, drawing)
    return link if opened.history.playable else f"{link}&x-edit=position"


def plain(opened: Opened) -> str:
    """A link that is the same however the game is shown, and whatever is said of it."""
    return opened._replace(display=Display(), notes=NO_NOTES).link()


def undo_point(opened: Opened) -> int | None:
    """How many moves are left by going back to the last turn in which a person had a choice."""
    history, computer = opened.history, opened.display.computer
    anyone = len(computer) == history.rules.seats
    total, settled = len(history.steps) - 1, history.settled()
    for start in reversed(history.turn_starts()):
        if settled <= start < total and (anyone or forced.chooses(opened, start)):
            return start
    return None


def _play(opened: Opened, shown: History, picture: Scene) -> Play:
    if isinstance(view := shown.terms.view, SheetView):
        from lostgames._worker.game import sheets

        return sheets.play(opened, shown, view)
    return picks.play(opened, shown, picture)


def _seats(history: History, display: Display) -> list[Seat]:
    view, now = history.terms.view, history.now
    return [
        {
            "title": view.seat_name(seat),
            "name": display.name(seat),
            "token": view.token(seat),
            "detail": view.detail(now.state, seat) if history.playable else "",
            "computer": seat in display.computer,
            "winner": bool(now.outcome and seat in now.outcome.winners),
        }
        for seat in range(1, history.rules.seats + 1)
    ]


def _players(seats: list[Seat]) -> str:
    names = [seat["name"] or ("computer" if seat["computer"] else seat["title"]) for seat in seats]
    return (" v " if len(names) == 2 else ", ").join(names)


def _standing(opened: Opened) -> Standing:
    now, computer = opened.history.now, opened.display.computer
    if now.outcome:
        return "over"
    return "yours" if computer and now.state[0] not in computer else "running"
