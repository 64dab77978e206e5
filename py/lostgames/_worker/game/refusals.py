"""Why a pick was refused."""

from lostgames._play.history import History
from lostgames._play.referee import PASS
from lostgames._show import narration
from lostgames._worker.messages.actions import Picks, Reason
from lostgames._worker.recent import open_game

__all__ = ["why"]


def why(request: Picks) -> Reason:
    opened = open_game(request["link"])
    history = opened.shown()
    return {"reason": narration.named(history, opened.display, reason(history, request["picks"]))}


def reason(history: History, picks: list[str]) -> str:
    """Empty for picks that begin a legal move: a view is asked only about those that do not."""
    rules, view, state = history.rules, history.terms.view, history.now.state
    if any(move.split("-")[: len(picks)] == picks for move in history.legal):
        return ""
    if history.now.outcome:
        return "The game is over."
    if PASS in history.legal:
        return narration.explanation(history)
    first = picks[0]
    moves_pieces = any(
        move.partition("-")[0] in rules.places for move in history.legal if "-" in move
    )
    pile = rules.position(state).get(first)
    if len(picks) == 1 and moves_pieces and first in rules.places:
        mover = view.seat_name(state[0])
        if not pile:
            return f"{first} is empty. Pick a piece to move first."
        if (owner := view.owner(pile)) and owner != state[0]:
            return f"That is {view.seat_name(owner)}'s, and it is {mover}'s turn."
    if len(picks) > 1 and rules.mid_turn(state) and _picks_another_jumper(history, picks[-1]):
        return f"Only the piece on {first} can go on jumping this turn."
    return view.refusal(state, picks) or f"{'-'.join(picks)} is not a legal move here."


def _picks_another_jumper(history: History, pick: str) -> bool:
    """Where hops land on pieces, a picked piece may be meant as a landing: the view can tell."""
    occupied = history.rules.position(history.now.state)
    return pick in occupied and not any(move.split("-")[-1] in occupied for move in history.legal)
