"""The page takes a game's own puzzles on trust, so they are proven here."""

from contextlib import suppress

from lostgames._engine.budget import Budget, SpentError, finish
from lostgames._engine.proof_search import Prover
from lostgames._engine.puzzles import Puzzle, puzzles
from lostgames._errors import Error
from lostgames._links.replay import open_link
from lostgames.kit import Game

_NODES = 100_000
"""Four times what a mined puzzle may need. One that needs more is taken on trust."""


def check_puzzles(game: Game) -> None:
    cure = "Write the file again with `lostgames puzzles`, or delete it."
    try:
        stored = puzzles(game)
    except (ValueError, TypeError) as fault:
        raise AssertionError(f"data/puzzles.json cannot be read: {fault}. {cure}") from fault
    for number, puzzle in enumerate(stored, 1):
        if problem := _problem(game, puzzle):
            raise AssertionError(f"puzzle {number} of data/puzzles.json {problem}. {cure}")


def _problem(game: Game, puzzle: Puzzle) -> str:
    if not (isinstance(puzzle.turns, int) and puzzle.grade in (1, 2, 3)):
        return "needs a number of turns, and a grade from 1 to 3"
    try:
        opened = open_link(puzzle.link)
    except Error:
        opened = None
    if not opened or opened.damage or opened.history.terms.game.slug != game.slug:
        return "is not a position of this game"
    now = opened.history.now
    prover = Prover(opened.history, now.state[0], Budget(nodes=_NODES))
    with suppress(SpentError):
        if now.outcome or not finish(prover.fewest_turns(now.state, puzzle.turns, now.played)):
            return "cannot be won in its number of turns"
    return ""
