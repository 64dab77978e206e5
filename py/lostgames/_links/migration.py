"""What a stored link or record means by an option that it leaves out."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from lostgames._errors import Error
from lostgames._play import setups
from lostgames._play.history import History, shared
from lostgames._play.terms import Terms
from lostgames.kit import Game

if TYPE_CHECKING:
    from lostgames._links.replay import Opened

Play = Callable[[History], "Opened"]
"""Makes a text's moves and reads its notes. It raises where the text does not fit."""

EARLIER = {
    "give-and-take": {"board": "full"},
    "escape": {"landing": "enemy"},
    "siege": {"size": "6", "win": "first"},
    "chain-reaction": {"reach": "step"},
    "lines-of-action": {"variant": "none"},
}
"""What was played before an option had its present default, or before it existed. Without a row
that is its first choice."""


def earlier(game: Game) -> dict[str, str]:
    """The options whose absence once meant something other than the default, and what it meant."""
    row = EARLIER.get((game.derived.parent if game.derived else game).slug, {})
    once = ((o, row.get(o.name, o.choices[0].value)) for o in game.options if o.choices)
    return {option.name: value for option, value in once if value != option.default}


def migrated(game: Game, given: Mapping[str, str], play: Play) -> dict[str, str]:
    """`given`, with the earlier values added if those are what its moves or set-up need.

    The default stands if it comes to the same position, turn and result, or reads more of the text.
    """
    today = dict(given)
    before = earlier(game) | today
    if before == today:
        return today
    fit_before, end_before = _tried(game, before, play)
    if "setup" not in given and not fit_before.moves:
        return today
    fit_today, end_today = _tried(game, today, play)
    alike = fit_today == fit_before and end_today == end_before
    return today if alike or fit_today > fit_before else before


class _Fit(NamedTuple):
    """How much of a text can be read under one choice of options."""

    on_the_board: bool = False
    """A diagram or a draft may be, and yet be no position of play."""
    set_up: bool = False
    moves: int = 0
    whole: bool = False
    notes: int = 0
    """Notes, and moves of side lines."""


def _tried(game: Game, given: dict[str, str], play: Play) -> tuple[_Fit, object]:
    fit, history = _Fit(), None
    with suppress(Error):
        options = {each.name: given[each.name] for each in game.options if each.name in given}
        setups.read_piles(given.get("setup", "").lower(), Terms(game, options, Random(0)).rules)
        fit = fit._replace(on_the_board=True)
        history = History(Terms(game, given, None))
        paths, main = play(history).notes, history.moves
        fit = fit._replace(whole=True, notes=sum(1 + len(p) - shared(p, main) for p in paths))
    if history is None:
        return fit, None
    state, outcome = history.now.state, history.now.outcome
    end = history.rules.position(state), state[0], outcome
    return fit._replace(set_up=True, moves=len(history.moves)), end
