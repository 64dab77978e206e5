"""A game played on sheets that stay secret until they are revealed together."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from lostgames.kit.rules import MoveT, Rules, StateT
from lostgames.kit.view import Place, RulesT, View

if TYPE_CHECKING:
    from lostgames.kit.forms import Form, Table


class SheetRules(Rules[StateT, MoveT]):
    """Each seat in turn writes a sheet, a move at a time. Its evaluation must `choose`."""

    places = ()

    @abstractmethod
    def sealed(self, state: StateT) -> bool:
        """Whether anything has been written since the last reveal."""


class SheetView(View[RulesT, StateT]):
    """There are no places, and the board is a chart. Only `form` may read an unrevealed sheet."""

    def __init__(self, rules: RulesT, width: float, height: float) -> None:
        self.rules = rules
        self.files = self.ranks = range(0)
        self.width, self.height = width, height
        self.margin = 0.044 * width

    def places(self, state: StateT) -> list[Place]:
        return []

    @abstractmethod
    def form(self, state: StateT, typed: Mapping[str, str]) -> "Form":
        """The sheet of the player to move, with what he has typed into its fields."""

    @abstractmethod
    def advice(self, state: StateT, moves: Sequence[str]) -> str:
        """A whole sheet in words."""

    @abstractmethod
    def typed(self, moves: Sequence[str]) -> dict[str, str]:
        """What a player would type into the form to write a whole sheet."""

    @abstractmethod
    def round_name(self, state: StateT) -> str:
        """What the round that this state begins is called."""

    @abstractmethod
    def news(self, state: StateT) -> str:
        """The latest reveal in a sentence."""

    @abstractmethod
    def reveal(self, state: StateT) -> "Table | None":
        """Who got what at the latest reveal, and why."""

    @abstractmethod
    def tables(self, state: StateT) -> "list[Table]":
        """Everything else that is public, the chart's figures included."""
