"""Everything that the page shows of one moment in one game."""

from itertools import pairwise

from lostgames._links.display import Display
from lostgames._links.replay import Opened
from lostgames._play.history import ACCEPT, DECLARATIONS, OFFER, RESIGN, History
from lostgames._play.referee import PASS
from lostgames._play.terms import Terms
from lostgames._show import narration
from lostgames._show.scene import scene
from lostgames._worker import Json
from lostgames._worker.recent import shown


def frame(opened: Opened) -> Json:
    total = opened.history.revealed()
    if opened.display.at is not None and opened.display.at >= total:
        opened = opened._replace(display=opened.display._replace(at=None))
    history, display = shown(opened), opened.display
    outcome, turn = history.now.outcome, history.now.state[0]
    computer = not outcome and turn in display.computer and display.at is None
    picture = scene(history, flip=display.flip)
    hidden = history.rules.hidden
    legal = [] if hidden else sorted(history.legal)
    places = {place["name"] for place in picture["places"]}
    words = dict.fromkeys(pick for move in legal for pick in move.split("-") if pick not in places)
    undone = undo_point(opened) if display.at is None else None
    return {
        "card": card(history.terms),
        "link": opened.link(),
        "secret": opened.link(secrets=True) if hidden else None,
        "id": opened.id,
        "share": opened._replace(display=display.for_friend()).link(),
        "plain": plain(opened),
        "warning": str(opened.damage or ""),
        "display": display._asdict(),
        "scene": picture,
        "moves": legal,
        "held": _held(history, legal, list(words)),
        "words": [{"pick": pick, "label": history.terms.view.word(pick)} for pick in words],
        "desk": _desk(history, display) if hidden else None,
        "declarations": [] if computer or display.at is not None else _declarations(opened),
        "turn": None if outcome else turn,
        "computerToMove": computer,
        "status": {
            "last": narration.last_move(history, display),
            "verdict": narration.verdict(history, display),
            "explanation": "" if history.now.move == RESIGN else narration.explanation(history),
        },
        "seats": _seats(history, opened),
        "turns": _reveals(opened.history) if hidden else _turns(opened.history),
        "at": history.revealed(),
        "total": total,
        "canUndo": undone is not None,
        "undoTo": total if undone is None else min(undone, total),
    }


def plain(opened: Opened) -> str:
    """A link that is the same however the game is shown."""
    return opened._replace(display=Display()).link()


def card(terms: Terms) -> Json:
    """What stays the same through a game."""
    game = terms.game
    options = []
    for option in game.options:
        choices = [choice._asdict() for choice in option.choices]
        value = terms.options.get(option.name)
        if value and not choices and not option.deal:
            choices = [
                {"value": value, "label": "The one in this link", "help": ""},
                {"value": "", "label": "The usual one", "help": ""},
            ]
        if choices:
            options.append(
                {"name": option.name, "label": option.label, "choices": choices, "value": value}
            )
    return {
        "slug": game.slug,
        "title": game.title,
        "goal": game.goal,
        "note": terms.view.note,
        "options": options,
        "hidden": terms.rules.hidden,
    }


def undo_point(opened: Opened) -> int | None:
    """How many moves are left by going back to the last turn in which a person had a choice."""
    history, computer = opened.history, opened.display.computer
    anyone = len(computer) == history.rules.seats
    moves = history.moves
    earliest = history.revealed() if history.rules.hidden else 0
    for start in reversed(history.turn_starts()):
        if earliest <= start < len(moves):
            mine = history.steps[start].state[0] not in computer
            if anyone or (mine and not (computer and moves[start] == PASS)):
                return start
    return None


def _declarations(opened: Opened) -> list[str]:
    """What the player to move may say. The computer takes no part in draws by agreement."""
    history = opened.history
    now = history.now
    if now.outcome or history.rules.seats != 2 or history.rules.hidden:
        return []
    if opened.display.computer or now.offer == now.state[0] or history.rules.mid_turn(now.state):
        return [RESIGN]
    return [RESIGN, ACCEPT if now.offer else OFFER]


def _desk(history: History, display: Display) -> Json:
    from lostgames._worker.sheets import desk

    return desk(history, display)


def _reveals(history: History) -> list[Json]:
    """A whole round for each entry, so that the list tells nothing of secret sheets."""
    from lostgames._worker.sheets import sheet_view

    steps, name = history.steps, sheet_view(history).round_name
    public = [at for at, step in enumerate(steps) if not history.rules.sealed(step.state)]
    return [
        {"seat": 1, "text": name(steps[start].state), "at": end}
        for start, end in pairwise(public)
        if steps[end].move not in DECLARATIONS
    ]


def _held(history: History, legal: list[str], words: list[str]) -> list[str]:
    """The pick that is already made for the player: the jumper in mid-chain, or a forced word."""
    firsts = {move.partition("-")[0] for move in legal if "-" in move}
    if len(firsts) == 1 and (history.rules.mid_turn(history.now.state) or firsts <= set(words)):
        return list(firsts)
    return []


def _seats(history: History, opened: Opened) -> list[Json]:
    view, now = history.terms.view, history.now
    return [
        {
            "title": view.seat_name(seat),
            "name": opened.display.name(seat),
            "token": view.token(seat),
            "detail": view.detail(now.state, seat),
            "computer": seat in opened.display.computer,
            "winner": bool(now.outcome and seat in now.outcome.winners),
        }
        for seat in range(1, history.rules.seats + 1)
    ]


def _turns(history: History) -> list[Json]:
    moves = history.moves
    return [
        {
            "seat": history.steps[start].state[0],
            "text": narration.turn_text(moves[start:end]),
            "at": end,
        }
        for start, end in pairwise(sorted({0, *history.turn_starts(), len(moves)}))
    ]
