"""A turn as a person types it."""

import re

from lostgames._errors import MoveError, RecordError
from lostgames._play.history import History
from lostgames._records import cleanup, move_list
from lostgames._words import quoted
from lostgames._worker.messages.study import TypedAt, TypedTurn
from lostgames._worker.recent import open_game

__all__ = ["turn"]


def turn(request: TypedAt) -> TypedTurn:
    """For a lesson or a puzzle to judge."""
    history = open_game(request["link"]).shown()
    return {"moves": after_typing(history, request["text"]).moves[len(history.moves) :]}


def after_typing(history: History, text: str) -> History:
    history, before = history.copy(), len(history.moves)
    if history.terms.free:
        history.play(re.sub(r"\s*-\s*", "-", cleanup.simplified(text).lower()))
        return history
    try:
        for part in cleanup.simplified(text).split(","):
            move_list.play(history, re.sub(r"(?i)\s+[-x:]\s+|\s*[-\s]\s*", "-", part.strip()))
    except (MoveError, RecordError) as error:
        # A record's errors begin by saying which of its moves is meant.
        raise type(error)(re.sub(r'^Move [0-9]+(, written ".*?")?: ', "", str(error))) from None
    if len(history.moves) == before:
        raise MoveError(f"{quoted(text)} is not a move.")
    if any(before < start < len(history.moves) for start in history.turn_starts()):
        raise MoveError("That is more than one turn. Type one at a time.")
    if history.resigner() not in (None, history.steps[before].state[0]):
        raise MoveError("A player can resign only for himself.")
    return history
