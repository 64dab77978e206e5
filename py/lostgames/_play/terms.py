"""Everything agreed before the first move: the game, its options and where it starts."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, cast

from lostgames._catalogue.abilities import Abilities, abilities
from lostgames._catalogue.parts import rules_of, view_of
from lostgames._errors import Error, OptionError
from lostgames._play import setups
from lostgames._words import listed, quoted
from lostgames.kit import Choice, Game, Option, Setup, View

if TYPE_CHECKING:
    from lostgames._games.board.view import BoardView
    from lostgames.kit.sheets import SheetView


class Terms:
    """Checked and never changed, so matches share them."""

    def __init__(self, game: Game, given: Mapping[str, str], random: Random | None) -> None:
        """Whatever is left to chance comes from `random`; with None it must have been given."""
        setup_keys = ("setup", "turn", *game.setup_keys)
        names = [option.name for option in game.options]
        for key in given:
            if key not in names and key not in setup_keys:
                known = f"Its options are {listed(names)}" if names else "It has none"
                raise OptionError(f"{game.title} has no option {quoted(key)}. {known}.")

        self.game = game
        self.options: dict[str, str] = {}
        """Of every option that has a value."""
        for option in game.options:
            if (value := _value(option, given, random)) is not None:
                self.options[option.name] = _spelled(option, value, given)
        self.rules = rules_of(game, tuple(self.options.items()))

        self.setup: dict[str, str] = {}
        if pairs := {key: given[key].lower() for key in setup_keys if key in given}:
            setup = setups.read(pairs, self.rules)
            self.start = self.rules.set_up(setup)
            self.setup = setups.write(setup)
        else:
            self.start = self.rules.start()

    @classmethod
    def default(cls, game: Game, random: Random | None = None) -> "Terms":
        return cls(game, {}, random or Random(0))

    def choice(self, option: Option) -> Choice:
        """The one in play, of an option that has choices."""
        value, options = self.options[option.name], self.options
        return next(c for c in option.choices if _spelled(option, c.value, options) == value)

    @property
    def invitation(self) -> str:
        """A link that starts these options afresh, against the computer."""
        pairs = {"game": self.game.slug, **self.chosen, "computer": self.rivals}
        return "#" + "&".join(f"{key}={value}" for key, value in pairs.items() if value)

    def from_position(self, state: Any) -> "Terms | None":
        """The same options with this state as the start, if a set-up can give it."""
        extras = self.rules.setup_extras(state)
        if extras is None or self.rules.mid_turn(state):
            return None
        setup = Setup(self.rules.position(state), state[0], extras)
        return Terms(self.game, self.chosen | setups.write(setup), None)

    @property
    def chosen(self) -> dict[str, str]:
        """The options, less those left to chance."""
        dealt = {option.name for option in self.game.options if option.deal}
        return {name: value for name, value in self.options.items() if name not in dealt}

    @property
    def rivals(self) -> str:
        """Every seat but the first, as a link gives them to the computer."""
        return "" if self.free else ".".join(map(str, range(2, self.rules.seats + 1)))

    @property
    def pairs(self) -> dict[str, str]:
        """The terms as a link states them."""
        return {"game": self.game.slug, **self.options, **self.setup}

    @property
    def view(self) -> View[Any, Any]:
        return view_of(self.game, self.rules)

    @property
    def can(self) -> Abilities:
        return abilities(self.game, self.rules)

    @cached_property
    def free(self) -> "BoardView | None":
        """The view, and through it the rules, if this is the board without rules."""
        return None if self.can["rules"] else cast("BoardView", self.view)

    @cached_property
    def sheets(self) -> "SheetView[Any, Any] | None":
        """The view, if turns are written in secret."""
        return cast("SheetView[Any, Any]", self.view) if self.can["sheets"] else None

    def need_open_play(self, wanted: str) -> None:
        """Refuse what takes rules and no secrets. A link or a search would show every sheet."""
        self.need_rules()
        if self.sheets:
            raise Error(f"{self.game.title} cannot {wanted}: its sheets are secret.")

    def need_rules(self) -> None:
        if self.free:
            raise Error(
                "A board without rules has no legal moves to list or search, and no winner."
            )


def _value(option: Option, given: Mapping[str, str], random: Random | None) -> str | None:
    values = [choice.value for choice in option.choices]
    if option.name in given:
        value = given[option.name] if option.keeps_case else given[option.name].lower()
        if values and value not in values:
            raise OptionError(f"{option.name} must be {listed(values, 'or')}, not {quoted(value)}.")
        if option.deal and "setup" in given:
            raise OptionError(f"Give {option.name} or setup, not both: each fills the board.")
        return value
    if option.deal and "setup" not in given:
        if random is None:
            raise OptionError(f"The moves cannot be replayed without their {option.name}.")
        return option.deal(random)
    return option.default


def _spelled(option: Option, value: str, others: Mapping[str, str]) -> str:
    return option.spelling(value, others) if option.spelling else value
