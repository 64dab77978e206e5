"""A game's label on the shelf: who made it, and what can be chosen before play."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple


class Choice(NamedTuple):
    """One value of an option, in a link's spelling and in plain words."""

    value: str
    label: str
    help: str = ""


class Option(NamedTuple):
    """Something settled before play. What a value means, or its absence, must never change."""

    name: str
    label: str
    choices: tuple[Choice, ...] = ()
    """The implied value comes first: it is what leaving the option out means. With no choices,
    the value is free text that the rules check."""
    deal: Callable[[Random], str] | None = None
    """Makes the value by chance when neither it nor a set-up position is given."""
    keeps_case: bool = False
    recommended: str | None = None
    """The value that a visitor is started on, if it is not the implied one."""
    retired: tuple[str, ...] = ()
    """Values that still open and play, but are not offered."""
    retired_unless: str = ""
    """Another option. Where that is given, no value of this one is retired. New game then does
    not ask for it, but keeps it with those values and drops it with the rest."""
    added: bool = False
    """True if the game was released without it. Links and records then state only its other
    values, so that those of an old game do not change."""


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

    @property
    def recommended(self) -> dict[str, str]:
        """The options to start on, where they are not the implied ones. `new` takes them."""
        return {each.name: each.recommended for each in self.options if each.recommended}
