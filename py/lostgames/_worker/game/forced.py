"""Turns that leave a person nothing to decide: those played for him, and the computer's solo."""

from lostgames._links.replay import Opened
from lostgames._play import referee
from lostgames._play.history import History
from lostgames._play.referee import PASS
from lostgames._show import narration
from lostgames._worker.messages.frame import Forced
from lostgames.kit import Outcome

RACE = "The result is settled, so the game plays itself out."
_FURTHEST = 40
"""How many moves ahead to look for a person's next choice."""


def forced_move(history: History, at: int) -> str | None:
    """What is played after so many moves without asking: a lone pass or word, or a race's move.

    A lone move on the board is left to its player, who will want to see why it is the only one.
    """
    rules, view, step = history.rules, history.terms.view, history.steps[at]
    if step.outcome or not history.terms.can["open"]:
        return None
    moves = rules.moves(step.state)
    if not moves:
        return PASS
    if len(moves) == 1:
        move: str = rules.name(moves[0])
        if "-" not in move and all(move != place.name for place in view.places(step.state)):
            return move
    if racing := view.race_move(step.state):
        after = rules.play(step.state, next(each for each in moves if rules.name(each) == racing))
        # A winning move by itself is no chore.
        if not rules.outcome(after) or (at and forced_move(history, at - 1)):
            return racing
    return None


def forced(opened: Opened) -> Forced | None:
    """By mail there is none: each move there is its sender's word, and he might rather resign."""
    history, display = opened.history, opened.display
    if opened.id or display.at is not None:
        return None
    at = len(history.steps) - 1
    move = forced_move(history, at)
    if move is None:
        return None
    # A pass does not interrupt a race.
    if "-" in move or (move == PASS and at and "-" in (forced_move(history, at - 1) or "")):
        return {"move": move, "text": "Playing it out…", "event": RACE}
    who = narration.player(history, display, history.now.state[0])
    if move == PASS:
        text = f"{who} has no move, so the pass is played automatically."
    else:
        word = narration.spoken(history, [move])
        text = f"{who} has no choice, so {word} is played automatically."
    return {"move": move, "text": text, "event": ""}


def chooses(opened: Opened, at: int) -> bool:
    """Whether, after so many moves, it is for a person to say what is played."""
    history, computer = opened.history, opened.display.computer
    if history.steps[at].state[0] in computer:
        return False
    return bool(opened.id and not computer) or forced_move(history, at) is None


def solo(opened: Opened) -> bool:
    """Whether the computer is playing on by itself: a round would go by with nobody to ask."""
    history, display = opened.history, opened.display
    rules, state = history.rules, history.now.state
    if not display.computer or opened.id or display.at is not None or history.terms.sheets:
        return False
    if history.now.outcome or chooses(opened, len(history.steps) - 1):
        return False
    turns = 0
    for _ in range(_FURTHEST):
        moves = referee.judge(rules, state)
        if isinstance(moves, Outcome):
            # The end is near. The offer stands if it was made, but must not give a win away.
            return len(history.steps) > 1 and not chooses(opened, history.latest_turn())
        if moves[0] is not PASS and state[0] not in display.computer:
            return False
        state = referee.advance(rules, state, moves[0])
        turns += not rules.mid_turn(state)
        if turns > rules.seats:
            break
    return True
