"""Puzzles: positions to be won within so many of the solver's own turns, against any defence.

`answer` and `hint` work on any position, and yield every few milliseconds. For both, `turns` is
how many more turns the solver may begin: one that he is in the middle of has been begun.
"""

import json
from typing import NamedTuple

from lostgames import _data
from lostgames._catalogue.parts import Parts
from lostgames._engine.budget import Budget, Work
from lostgames._engine.proof_search import Prover
from lostgames._engine.puzzles_reply import Answer, Replier
from lostgames._play import referee
from lostgames._play.history import History
from lostgames.kit import Game

__all__ = ["Answer", "Puzzle", "answer", "hint", "puzzles"]


class Puzzle(NamedTuple):
    link: str
    """A fragment. The solver is the player to move."""
    turns: int
    grade: int
    """From 1 to 3, among the same game's puzzles."""
    tempting: str | None
    """The first move that a shallow search likes, if it fails."""
    earlier: bool = False
    """True if it was set under another reading than the default."""


def puzzles(game: Game) -> list[Puzzle]:
    """Easiest first, and the earlier ones after the others."""
    file = Parts(game).puzzles
    stored = json.loads(_data.read(file)) if _data.exists(file) else []
    return [Puzzle(**fields) for fields in stored]


def answer(history: History, seat: int, turns: int) -> Work[Answer]:
    """Judge the move that the solver has just made, and reply to it."""
    return Replier(history, seat, Budget()).answer(turns)


def hint(history: History, seat: int, turns: int) -> Work[str | None]:
    """The first move of his shortest win. None if he has none in time, or is not to move."""
    now, prover = history.now, Prover(history, seat, Budget())
    if now.outcome or now.state[0] not in prover.allies:
        return None
    move = yield from prover.quickest_move(now.state, turns, now.played)
    return None if move is None else referee.name(prover.rules, move)
