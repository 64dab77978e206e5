"""A game's lesson, as data: its `lesson.py` holds `LESSON`, a tuple of steps."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple


class Attempt(NamedTuple):
    """A turn that the learner has tried, and what came of it once the step's reply was played."""

    moves: tuple[str, ...]
    before: Mapping[str, str]
    """The pile on each occupied place when the step began."""
    after: Mapping[str, str]
    state: Any
    """The game's own state, for what piles do not show."""


class Step(NamedTuple):
    """One idea, learnt by playing one turn. The last step also accepts any turn that wins."""

    title: str
    task: str
    """The idea and what to do, in a sentence or two."""
    answers: tuple[str, ...]
    """Turns that are right, each being its moves joined by dots. "Show me" gives the first."""
    praise: str
    correction: str
    """What to say to a turn that is legal but wrong."""
    start: str | None = None
    """A link's pairs, less `game` and any default option. None goes on from the last step's
    first answer and reply."""
    reply: str = ""
    """The other players' moves, joined by dots."""
    accept: Callable[[Attempt], bool] | None = None
    """Says whether a turn that is not among the answers is right too."""
    mistakes: Mapping[str, str] = MappingProxyType({})
    """Corrections for particular turns."""
    marks: str = ""
    """Places to ring, separated by spaces."""
    only: str = ""
    """A pair such as `variant=turnover`. The step has that option, and is taught only if the
    lesson's link has it too."""
