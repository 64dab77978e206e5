"""Asks the computer player about a match."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from lostgames._engine.budget import finish
from lostgames._engine.thinker import think
from lostgames._engine.verdict import verdicts
from lostgames._errors import Error
from lostgames._match import Match
from lostgames._words import quoted
from lostgames.kit.solutions import Result


class Candidate(NamedTuple):
    """One move, with the fields of an `Analysis` as they stand for that move."""

    move: str
    value: float | None
    proven: Result | None
    line: list[str]


class _Found(NamedTuple):
    move: str
    line: list[str]
    """How it expects play to go on, beginning with `move`."""
    proven: Result | None
    """The certain result, if one was found, for the side to move against all others together. It
    allows for the draws by repetition and by length that the match so far has brought near."""


class Analysis(_Found):
    """What the computer makes of a position. It unpacks as `move, line, proven`."""

    value: float | None = None
    """The mover's likely share of the points: 1 only for a proven win, and 0 for a proven loss.
    None in a game that chooses its moves with no search."""
    top: Sequence[Candidate] = ()
    """The best moves in order, as many as were asked for."""


def analyse(
    match: Match,
    seconds: float = 1.0,
    *,
    level: int = 4,
    nodes: int | None = None,
    seed: int | str | None = None,
    top: int = 1,
) -> Analysis:
    """Find a move within so many seconds, at a `level` from 0 (weakest) to 4.

    `nodes` replaces the clock with a number of positions; with `seed`, the answer then repeats.
    With `top` above 1 it weighs every move in full, so it sees less far.

    >>> match = lostgames.new("siege", size=6, setup={"a1": "2", "a2": "1", "b5": "1"})
    >>> found = analyse(match, nodes=2000, top=2)
    >>> found.move, found.value, len(found.top)
    ('b5-b1', 1.0, 2)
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
    if type(top) is not int or top < 1:
        raise Error(f"top must be a whole number from 1 up, not {quoted(top)}.")
    if top > 1 and level != 4:
        raise Error("Only level 4 ranks moves. Leave out level or top.")

    history, clock = match._history, None if nodes else seconds
    if top > 1 and not history.terms.sheets:
        judged = finish(verdicts(history, seconds=clock, nodes=nodes))
        ranked = [Candidate(each.move, each.chance, each.proven, each.line) for each in judged]
        # A move that is not proven might still do better than a draw.
        sure = ranked[0].proven == "win" or all(each.proven for each in ranked)
        proven = ranked[0].proven if sure else None
    else:
        move, line, proven, value = finish(
            think(history, seconds=clock, level=level, nodes=nodes, seed=seed)
        )
        ranked = [Candidate(move, value, proven, line)]
    found = Analysis(ranked[0].move, ranked[0].line, proven)
    found.value, found.top = ranked[0].value, ranked[:top]
    return found
