"""The one list of what a game's package may hold. docs/adding-a-game.md says what each part is for.

A module offers its part under its own name in capitals, and is imported when that is first wanted.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypedDict, get_args

from lostgames.kit import Editing, Evaluation, Game, Rules, Step, View

if TYPE_CHECKING:
    from lostgames.kit.sketch import Drawing
    from lostgames.kit.solutions import Solution

Needed = Literal["rules", "view"]
Public = Literal["evaluation", "lesson", "editing"]
Private = Literal["solution", "drawing", "notation"]
"""These rest on private interfaces, so in an outside game the names mean nothing."""
Optional = Public | Private
NEEDED = get_args(Needed)
FILES = "page.toml", "sample.txt", "report.json", "data/puzzles.json"
PAGE, SAMPLE, REPORT, PUZZLES = FILES


class Notation(TypedDict):
    """A game's names in SGF, FEN and PGN. It has two seats, an 8 by 8 board and a `layout`."""

    sgf: tuple[str, ...]
    """The values of GM. The first is written."""
    layouts: dict[str, tuple[str, ...]]
    """The names of each start, in SGF's SU and PGN's Variant. The first is written."""
    pieces: tuple[str, ...]
    """Each program's letters for the two seats in a FEN. The first pair is written."""


class Parts(NamedTuple):
    game: Game

    @property
    def built_in(self) -> bool:
        return self.game.package.startswith("lostgames._games.")

    @property
    def optional(self) -> tuple[Optional, ...]:
        return (*get_args(Public), *(get_args(Private) if self.built_in else ()))

    def has(self, module: Needed | Optional) -> bool:
        if self.game.derived and module in NEEDED:
            return True
        known = module in (*NEEDED, *self.optional) and hasattr(self._package, "__path__")
        return known and find_spec(f"{self.game.package}.{module}") is not None

    @property
    def rules(self) -> Callable[[Mapping[str, str]], Rules[Any, Any]]:
        rules: Callable[[Mapping[str, str]], Rules[Any, Any]] = self._offered("rules")
        return rules

    @property
    def view(self) -> type[View[Any, Any]]:
        view: type[View[Any, Any]] = self._offered("view")
        return view

    @property
    def evaluation(self) -> type[Evaluation[Any, Any]]:
        return self._if_any("evaluation") or Evaluation

    @property
    def lesson(self) -> Sequence[Step]:
        return self._if_any("lesson") or ()

    @property
    def editing(self) -> type[Editing[Any]]:
        return self._if_any("editing") or Editing

    @property
    def solution(self) -> "type[Solution[Any, Any]] | None":
        return self._if_any("solution") or None

    @property
    def drawing(self) -> "type[Drawing] | None":
        return self._if_any("drawing") or None

    @property
    def notation(self) -> Notation | None:
        return self._if_any("notation") or None

    @property
    def folder(self) -> Path:
        """A game that is one file has none, and gets a path under which nothing can be."""
        package = self._package
        return Path(next(iter(getattr(package, "__path__", ())), None) or __file__)

    @property
    def page(self) -> Path:
        return self.folder / PAGE

    @property
    def sample(self) -> Path:
        return self.folder / SAMPLE

    @property
    def report(self) -> Path:
        return self.folder / REPORT

    @property
    def puzzles(self) -> Path:
        return self.folder / PUZZLES

    @property
    def _package(self) -> object:
        return import_module(self.game.package)

    def _offered(self, module: Needed | Optional) -> Any:
        if self.game.derived and module in NEEDED:
            return self.game.derived.part(module)
        return getattr(import_module(f"{self.game.package}.{module}"), module.upper())

    def _if_any(self, module: Optional) -> Any:
        if self.has(module):
            return self._offered(module)
        return self.game.derived and self.game.derived.part(module)


# Each of these fills tables as it is used, so games under the same options share one.


@lru_cache(maxsize=32)
def rules_of(game: Game, options: tuple[tuple[str, str], ...]) -> Rules[Any, Any]:
    return Parts(game).rules(dict(options))


@lru_cache(maxsize=32)
def view_of(game: Game, rules: Rules[Any, Any]) -> View[Any, Any]:
    return Parts(game).view(rules)


@lru_cache(maxsize=4)
def evaluation_of(game: Game, rules: Rules[Any, Any]) -> Evaluation[Any, Any]:
    return Parts(game).evaluation(rules)


@lru_cache(maxsize=4)
def solution_of(game: Game, rules: Rules[Any, Any]) -> "Solution[Any, Any] | None":
    kind = Parts(game).solution
    return kind(rules) if kind else None
