"""A game's label on the shelf: who made it, and what can be chosen before play."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple


class Choice(NamedTuple):
    """One value of an option, in a link's spelling and in plain words."""

    value: str
    label: str
    help: str = ""


class Option(NamedTuple):
    """Something settled before play. What a value means must never change."""

    name: str
    label: str
    choices: tuple[Choice, ...] = ()
    """With none, the value is free text that the rules check."""
    deal: Callable[[Random], str] | None = None
    """Makes the value by chance when neither it nor a set-up position is given."""
    keeps_case: bool = False
    recommended: str | None = None
    """The best-sourced of several readings. It is the default, wherever it is listed."""
    retired: tuple[str, ...] = ()
    """Values that still open and play, but are not offered."""
    spelling: Callable[[str, Mapping[str, str]], str] | None = None
    """Gives one spelling to values that mean the same beside the other options given."""

    @property
    def default(self) -> str | None:
        """The value that it has when it is left out: the recommended one, or else the first."""
        return self.recommended or (self.choices[0].value if self.choices else None)

    @property
    def offered(self) -> list[Choice]:
        """The choices that a visitor is shown."""
        return [choice for choice in self.choices if choice.value not in self.retired]


class Game(NamedTuple):
    """The `GAME` of a game's package. Its other modules are imported only when they are needed."""

    package: str
    """The package's `__name__`."""
    slug: str
    title: str
    credits: str
    year: str
    tagline: str
    """One line for the shelf."""
    goal: str
    """How to win, in one sentence."""
    certainty: str
    """How sure the rules are, in a few words."""
    options: tuple[Option, ...] = ()
    aliases: tuple[str, ...] = ()
    setup_keys: tuple[str, ...] = ()
    """What a set-up position may state beside `setup` and `turn`."""
    shelf_order: int = 100
    exhibit_moves: int = 0
    """How many random moves are made before the shelf's picture is taken."""
    family: str = ""
    """The heading that it stands under on the shelf, with all games that give the same one."""
    derived: Any = None
    """Set by `derive`, and by nothing else."""
    minutes: int = 0
    """About how long a game takes, for the shelf."""

    @property
    def recommended(self) -> dict[str, str]:
        """The best-sourced reading of each disputed option. These are defaults already."""
        return {each.name: each.recommended for each in self.options if each.recommended}
