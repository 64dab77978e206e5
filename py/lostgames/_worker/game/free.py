"""On a board without rules, the turn that a visitor has just made stays open to more acts."""

from lostgames._games.board.hand import Hand
from lostgames._play.history import History
from lostgames._worker.game.change import Change
from lostgames._worker.game.frame import undo_point
from lostgames._worker.study import side_lines


def extended(change: Change, hand: Hand, gesture: str) -> tuple[History, str]:
    """The position and the move that a gesture comes to. The game loses a turn that it replaces."""
    game = change.game
    shown = game.shown()
    turn = _open(change) and hand.joined(shown.steps[-2].state, shown.now.move, gesture)
    if not turn:
        return shown, gesture
    before = shown.until(len(shown.moves) - 1)
    change.game = side_lines.shortened(game) if game.display.line else game._replace(history=before)
    return before, turn


def shortened(change: Change, hand: Hand) -> History | None:
    """The game less the last act of an open turn that has several."""
    history = change.game.history
    turn = _open(change) and hand.shortened(history.now.move)
    return history.along([*history.moves[:-1], turn]) if turn else None


def _open(change: Change) -> bool:
    """A turn is closed if it is someone else's, or if anything is said of it or follows from it."""
    game, tab = change.game, change.tab
    path = tuple(game.shown().moves)
    if game.display.line:
        authors = tab["mode"] == "replay" and path in game.notes
        return not authors and undo_point(game) is not None
    noted = any(key[: len(path)] == path for key in game.notes)
    return bool(path) and tab["played"] and game.display.at is None and not noted
