"""Asks the computer player about a match. The engine is loaded by the first question."""

from math import inf
from typing import NamedTuple

from lostgames._errors import Error
from lostgames._match import Match
from lostgames._words import quoted
from lostgames.kit.solutions import Result


class Analysis(NamedTuple):
    """What the computer makes of a position."""

    move: str
    line: list[str]
    """How it expects play to go on, beginning with `move`."""
    proven: Result | None
    """The certain result, if one was found, for the side to move against all others together. It
    allows for the draws by repetition and by length that the match so far has brought near."""


def analyse(
    match: Match,
    seconds: float = 1.0,
    *,
    level: int = 4,
    nodes: int | None = None,
    seed: int | str | None = None,
) -> Analysis:
    """Find a move within so many seconds, at a `level` from 0 (weakest) to 4.

    `nodes` replaces the clock with a number of positions; with `seed`, the answer then repeats.
    """
    if not isinstance(match, Match):
        raise Error(f"analyse needs a match from new or load, not {type(match).__name__}.")
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds < inf:
        raise Error(f"seconds must be a number above 0, not {quoted(seconds)}.")
    if type(level) is not int or not 0 <= level <= 4:
        raise Error(f"level must be 0, 1, 2, 3 or 4, not {quoted(level)}.")
    if nodes is not None and (type(nodes) is not int or nodes < 1):
        raise Error(f"nodes must be a whole number from 1 up, not {quoted(nodes)}.")
    if not isinstance(seed, int | str | None):
        raise Error(f"seed must be a whole number or text, not {quoted(seed)}.")

    from lostgames._engine.budget import finish
    from lostgames._engine.thinker import think

    clock = None if nodes else seconds
    found = finish(think(match._history, seconds=clock, level=level, nodes=nodes, seed=seed))
    return Analysis(found.move, found.line, found.proven)
