"""Everything agreed before the first move: the game, its options and where it starts."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any

from lostgames._catalogue.abilities import Abilities, abilities
from lostgames._catalogue.parts import rules_of, view_of
from lostgames._errors import OptionError
from lostgames._play import setups
from lostgames._words import listed, quoted
from lostgames.kit import Choice, Game, Option, Setup, View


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
        self.values: dict[str, str] = {}
        """Of every option that has one."""
        for option in game.options:
            if (value := _value(option, given, random)) is not None:
                self.values[option.name] = value
        unsaid = [(o.name, o.choices[0].value) for o in game.options if o.added and o.choices]
        self.options = dict(pair for pair in self.values.items() if pair not in unsaid)
        """Those that links and records state."""
        self.rules = rules_of(game, tuple(self.values.items()))

        self.setup: dict[str, str] = {}
        if pairs := {key: given[key].lower() for key in setup_keys if key in given}:
            setup = setups.read(pairs, self.rules)
            self.start = self.rules.set_up(setup)
            self.setup = setups.write(setup)
        else:
            self.start = self.rules.start()

    @classmethod
    def recommended(cls, game: Game, random: Random | None = None) -> "Terms":
        """What a visitor is started on."""
        return cls(game, game.recommended, random or Random(0))

    def offered(self, option: Option) -> list[Choice]:
        """The option's choices, less any that are retired under these terms or ruled out."""
        offered = []
        for choice in option.choices:
            if choice.value not in option.retired:
                offered.append(choice)
            elif option.retired_unless in self.values:
                with suppress(OptionError):
                    Terms(self.game, self.chosen | {option.name: choice.value}, Random(0))
                    offered.append(choice)
        return offered

    def reviving(self, chosen: Mapping[str, str]) -> dict[str, str]:
        """Those of these terms that bring a chosen value out of retirement, and so go with it."""
        return {
            option.retired_unless: self.values[option.retired_unless]
            for option in self.game.options
            if chosen.get(option.name) in option.retired and option.retired_unless in self.values
        }

    @property
    def retired(self) -> list[Option]:
        """The options that stand on a retired value."""
        return [
            option
            for option in self.game.options
            if option.choices
            and self.values[option.name] not in (choice.value for choice in self.offered(option))
        ]

    def renewed(self) -> "Terms":
        """For a new game: the recommended value in place of each implied or retired one."""
        terms, retired = self, self.retired
        for option in (option for option in self.game.options if option.choices):
            value, implied = self.values[option.name], option.choices[0].value
            better = option.recommended or implied
            if value != better and (value == implied or option in retired):
                with suppress(OptionError):  # Another option may rule it out.
                    terms = Terms(self.game, terms.chosen | {option.name: better}, Random(0))
        return terms

    @property
    def invitation(self) -> str:
        """A short link that starts these options afresh, against the computer."""
        implied = [(o.name, o.choices[0].value) for o in self.game.options if o.choices]
        pairs = [pair for pair in self.chosen.items() if pair not in implied]
        pairs = [("game", self.game.slug), *pairs, ("computer", self.rivals)]
        return "#" + "&".join(f"{key}={value}" for key, value in pairs if value)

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
        return ".".join(map(str, range(2, self.rules.seats + 1)))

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
    return values[0] if values else None
