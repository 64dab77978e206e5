"""What a frame offers in a game that is played by picking places and words."""

from itertools import pairwise

from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._show import narration
from lostgames._show.scene import Scene
from lostgames._worker.messages.frame import Declaration, Play, Turn


def play(opened: Opened, shown: History, picture: Scene) -> Play:
    legal = sorted(shown.legal)
    places = {place["name"] for place in picture["places"]}
    words = dict.fromkeys(pick for move in legal for pick in move.split("-") if pick not in places)
    return {
        "moves": legal,
        "held": _held(shown, legal, list(words)),
        "words": [{"pick": pick, "label": shown.terms.view.word(pick)} for pick in words],
        "declarations": _declarations(opened),
        "turns": _turns(opened.history),
        "sheets": None,
        "secret": None,
    }


def _held(history: History, legal: list[str], words: list[str]) -> list[str]:
    """The pick that is already made for the player: the jumper in mid-chain, or a forced word."""
    firsts = {move.partition("-")[0] for move in legal if "-" in move}
    if len(firsts) == 1 and (history.rules.mid_turn(history.now.state) or firsts <= set(words)):
        return list(firsts)
    return []


def _declarations(opened: Opened) -> list[Declaration]:
    """The computer takes no part in draws by agreement."""
    history, display = opened.history, opened.display
    now, turn = history.now, history.now.state[0]
    if (
        now.outcome
        or history.rules.seats != 2
        or display.at is not None
        or turn in display.computer
    ):
        return []
    if display.computer or now.offer == turn or history.rules.mid_turn(now.state):
        return ["resign"]
    return ["resign", "accept" if now.offer else "offer"]


def _turns(history: History) -> list[Turn]:
    moves = history.moves
    return [
        {
            "seat": history.steps[start].state[0],
            "text": narration.turn_text(moves[start:end]),
            "at": end,
        }
        for start, end in pairwise(sorted({0, *history.turn_starts(), len(moves)}))
    ]
