"""Pieces set out for a diagram, in a position that no game could be played from."""

from collections import Counter
from collections.abc import Mapping
from copy import copy
from random import Random

from lostgames._errors import SetupError
from lostgames._play import setups
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames.kit import Game


class Unplayable(History):
    """It has no moves, no result and nobody's turn.

    No state may be able to hold its pieces, so they stand on the board of the game's opening.
    """

    playable = False

    def __init__(self, opening: Terms, piles: dict[str, str]) -> None:
        terms = copy(opening)
        terms.options, terms.setup = opening.chosen, {"setup": setups.write_piles(piles)}
        super().__init__(terms)
        self.rules = copy(terms.rules)
        vars(self.rules)["position"] = lambda state: dict(piles)

    @property
    def legal(self) -> dict[str, object]:
        return {}


def unplayable(game: Game, given: Mapping[str, str]) -> Unplayable | None:
    """None for a set-up that can be played, or that shows how a real game might end."""
    about_position = ("setup", "turn", *game.setup_keys)
    options = {key: value for key, value in given.items() if key not in about_position}
    opening = Terms(game, options, Random(0))
    if not opening.rules.places:
        return None
    piles = setups.read_piles(given["setup"].lower(), opening.rules)
    try:
        over = History(Terms(game, given, None)).now.outcome
    except SetupError:
        return Unplayable(opening, piles)
    owned = Counter(map(opening.view.owner, "".join(piles.values())))
    lonely = any(owned[seat] < 2 for seat in range(1, opening.rules.seats + 1))
    return Unplayable(opening, piles) if over and lonely else None
