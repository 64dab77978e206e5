"""Games that change a built-in game's rules. They hold its rules, and do not inherit from them,
so that nothing private is within reach and nothing that it has proven is taken for theirs."""

import sys
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from lostgames._catalogue import finder
from lostgames._catalogue.derived_view import derived_view
from lostgames._catalogue.parts import Parts, evaluation_of, rules_of
from lostgames._errors import Error
from lostgames._words import listed, quoted
from lostgames.kit import Evaluation, Game, Outcome, Rules, Setup
from lostgames.kit.sheets import SheetRules

State = tuple[Any, ...]
_AS_GOOD_AS_WON = 400


class DerivedRules(Rules[State, Any]):
    """A built-in game's rules, to be overridden and called through `super()`.

    States and moves are the parent's own, and may change in any release. Read them only through
    `state[0]`, `position`, `scores` and `name`, and make a state only through `set_up`.
    """

    _parent_game: ClassVar[Game]

    def __init__(self, options: Mapping[str, str]) -> None:
        game = self._parent_game
        theirs = ((each.name, options[each.name]) for each in game.options if each.name in options)
        parent: Rules[State, Any] = rules_of(game, tuple(theirs))
        self._parent = parent
        self.seats, self.height = parent.seats, parent.height
        self.places, self.supply = tuple(parent.places), dict(parent.supply)

    def start(self) -> State:
        return self._parent.start()

    def set_up(self, setup: Setup) -> State:
        return self._parent.set_up(setup)

    def moves(self, state: State) -> Sequence[Any]:
        return list(self._parent.moves(state))

    def play(self, state: State, move: Any) -> State:
        return self._parent.play(state, move)

    def outcome(self, state: State) -> Outcome | None:
        return self._parent.outcome(state)

    def name(self, move: Any) -> str:
        return self._parent.name(move)

    def position(self, state: State) -> dict[str, str]:
        return self._parent.position(state)

    def stuck(self, state: State) -> Outcome | None:
        return self._parent.stuck(state)

    def repeated(self, state: State) -> Outcome:
        return self._parent.repeated(state)

    def skip(self, state: State) -> State:
        return self._parent.skip(state)

    def mid_turn(self, state: State) -> bool:
        return self._parent.mid_turn(state)

    def side(self, seat: int) -> int:
        return self._parent.side(seat)

    def scores(self, state: State) -> Sequence[int] | None:
        return self._parent.scores(state)

    def setup_extras(self, state: State) -> dict[str, str] | None:
        return self._parent.setup_extras(state)

    def value(self, state: State, seat: int) -> float:
        """As `Evaluation.value`. It is the parent's, so override it if the goal is another."""
        parent = self._parent
        # The parent's evaluation is never asked about what its own rules have ended.
        if parent.scores(state) is None and (ended := parent.outcome(state)):
            return _AS_GOOD_AS_WON * bool(ended.winners) * (1 if seat in ended.winners else -1)
        return evaluation_of(self._parent_game, parent).value(state, seat)


class _Valued(Evaluation[State, Any]):
    """Only an estimate: the parent's ways to choose or pass over moves assume its own rules."""

    rules: DerivedRules

    def value(self, state: State, seat: int) -> float:
        return self.rules.value(state, seat)


class Derivation(NamedTuple):
    rules: type[DerivedRules]
    change: str

    @property
    def parent(self) -> Game:
        return self.rules._parent_game

    def part(self, module: str) -> Any:
        """Books, a lesson, puzzles and a report are true only of the parent, so none is given."""
        parent = Parts(self.parent)
        if module == "view":
            return derived_view(parent.view, self.change, DerivedRules)
        if module == "editing":
            return parent.editing
        return {"rules": self.rules, "evaluation": _Valued}.get(module)


def derive(parent: str, rules: type[DerivedRules], *, slug: str, title: str, change: str) -> Game:
    """A `GAME` with the board, options and label of the built-in game whose slug is `parent`.

    `change` says in one sentence how it differs. `_replace` alters any other part of the label.
    """
    games = {game.slug: game for game in finder.built_in()}
    if parent not in games:
        raise Error(f"{quoted(parent)} is not a built-in game. They are {listed(games)}.")
    game = games[parent]
    if not (isinstance(rules, type) and issubclass(rules, DerivedRules)):
        raise Error("The rules of a derived game must be a subclass of DerivedRules.")
    if isinstance(theirs := Parts(game).rules, type) and issubclass(theirs, SheetRules):
        raise Error(f"{game.title} has secret moves, so no game can be derived from it.")
    bound = type(rules.__name__, (rules,), {"_parent_game": game, "__module__": rules.__module__})
    ends_alike = rules.outcome is DerivedRules.outcome and rules.stuck is DerivedRules.stuck
    return Game(
        package=getattr(sys.modules.get(rules.__module__), "__package__", "") or rules.__module__,
        slug=slug,
        title=title,
        credits=f"After {game.credits}",
        year=game.year,
        tagline=change,
        goal=game.goal if ends_alike else change,
        certainty=f"A reading of {game.title}",
        options=game.options,
        setup_keys=game.setup_keys,
        exhibit_moves=game.exhibit_moves,
        family=game.family,
        minutes=game.minutes,
        derived=Derivation(bound, change),
    )
