"""Everything that the page shows of one moment in one game."""

from itertools import pairwise

from lostgames._links.display import Display
from lostgames._links.replay import Opened
from lostgames._play.history import ACCEPT, DECLARATIONS, OFFER, RESIGN, History
from lostgames._show import narration
from lostgames._show.picture.key import picture_of, with_picture
from lostgames._show.scene import Scene, scene
from lostgames._worker.game import forced
from lostgames._worker.game.card import card
from lostgames._worker.game.events import event
from lostgames._worker.messages.frame import Frame, Play, Seat, Turn

ANYWHERE = "*"
"""As the last pick of a move it stands for any place. Only a board without rules has it."""


def frame(opened: Opened) -> Frame:
    total = opened.history.revealed()
    if opened.display.at is not None and opened.display.at >= total and not opened.display.line:
        opened = opened._replace(display=opened.display._replace(at=None))
    history, display = opened.shown(), opened.display
    outcome, turn = history.now.outcome, history.now.state[0]
    picture = scene(history, flip=display.flip)
    explanation = "" if history.resigner() else narration.explanation(history, display)
    effects = narration.last_effects(history)
    listed, told = turns(opened.history), None
    if opened.notes or opened.lost_notes or display.line:
        from lostgames._worker.study import commentary

        told = commentary.commentary(opened, history, listed)
        picture["over"] += commentary.drawn(opened, history, picture)
    if display.line:
        explanation = f"This is a side line. {explanation}".strip()
    return {
        **_play(opened, history, picture),
        "card": card(history.terms),
        "link": opened.link(),
        "picture": picture_of(history),
        "display": {
            "at": display.at,
            "computer": display.computer,
            "level": display.level,
            "flip": display.flip,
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
            "verdict": narration.verdict(history, display),
            "explanation": explanation,
        },
        "seats": _seats(history, display),
        "at": history.revealed(),
        "undoTo": undo_point(opened),
        "turns": listed,
        "declarations": _declarations(opened),
        "unaided": bool(opened.id and not display.computer and not opened.history.now.outcome),
        "commentary": told,
    }


def address(opened: Opened, drawing: str | None = None) -> str:
    """Where the site shows this. An unplayable position is no game, but the editor can hold it."""
    link = with_picture(opened, drawing)
    return link if opened.history.playable else f"{link}&x-edit=position"


def closed(shown: Frame) -> Frame:
    """With no move to be made."""
    sheets = shown["sheets"]
    return {
        **shown,
        "moves": [],
        "held": [],
        "words": [],
        "sheets": sheets and {**sheets, "form": None},
    }


def turns(history: History) -> list[Turn]:
    """Sheets are listed by the round, so that the list tells nothing of those that are secret."""
    moves, steps = history.moves, history.steps
    if view := history.terms.sheets:
        public = [at for at, step in enumerate(steps) if not history.rules.sealed(step.state)]
        return [
            {"seat": 1, "text": view.round_name(steps[start].state), "at": end}
            for start, end in pairwise(public)
            if steps[end].move not in DECLARATIONS
        ]
    return [
        {"seat": history.mover(start), "text": narration.turn_text(moves[start:end]), "at": end}
        for start, end in pairwise(sorted({0, *history.turn_starts(), len(moves)}))
    ]


def undo_point(opened: Opened) -> int | None:
    """How many moves are left by going back to the last turn in which a person had a choice."""
    history, computer = opened.history, opened.display.computer
    if opened.display.line:
        from lostgames._worker.study import side_lines

        return side_lines.undo_point(opened, opened.shown())
    anyone = len(computer) == history.rules.seats
    total, settled = len(history.steps) - 1, history.settled()
    if opened.display.at is not None and opened.display.at < history.revealed():
        return None
    for start in reversed(history.turn_starts()):
        if settled <= start < total and (anyone or forced.chooses(opened, start)):
            return start
    return None


def _play(opened: Opened, shown: History, picture: Scene) -> Play:
    view, legal = shown.terms.view, sorted(shown.legal)
    if shown.terms.sheets:
        from lostgames._worker.game.sheets import sheets

        return {
            "moves": [],
            "held": [],
            "words": [],
            "sheets": sheets(shown, opened.display, shown.terms.sheets),
        }
    if free := shown.terms.free:
        legal = free.hand.gestures(shown.now.state)
    places = {ANYWHERE, *(place["name"] for place in picture["places"])}
    words = dict.fromkeys(pick for move in legal for pick in move.split("-") if pick not in places)
    firsts = {move.partition("-")[0] for move in legal if "-" in move}
    # The jumper in mid-chain is picked for the player, as is a word that every move begins with.
    held = len(firsts) == 1 and (shown.rules.mid_turn(shown.now.state) or firsts <= set(words))
    return {
        "moves": legal,
        "held": list(firsts) if held else [],
        "words": [{"pick": pick, "label": view.word(pick)} for pick in words],
        "sheets": None,
    }


def _declarations(opened: Opened) -> list[str]:
    """The computer agrees to no draw. Of many players, one may resign only to the computer.

    A resignation names its seat, since play may go on by itself while it is being confirmed.
    """
    history, display, rules = opened.history, opened.display, opened.history.rules
    now, turn = history.now, history.now.state[0]
    if now.outcome or display.at is not None or turn in display.computer or history.terms.free:
        return []
    resign = f"{RESIGN}{turn}"
    if rules.seats != 2:
        people = {
            rules.side(seat) for seat in range(1, rules.seats + 1) if seat not in display.computer
        }
        return [resign] if display.computer and len(people) == 1 else []
    if display.computer or now.offer == turn or rules.mid_turn(now.state) or history.terms.sheets:
        return [resign]
    return [resign, ACCEPT if now.offer else OFFER]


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
