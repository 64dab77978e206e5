"""A typed turn, read for a lesson or a puzzle to judge."""

from lostgames._worker.game.actions import enter
from lostgames._worker.messages.actions import Typed
from lostgames._worker.messages.study import TypedTurn
from lostgames._worker.recent import open_game

__all__ = ["turn"]


def turn(request: Typed) -> TypedTurn:
    before = len(open_game(request["link"]).shown().moves)
    return {"moves": open_game(enter(request)["link"]).history.moves[before:]}
