"""The rules of Executive Decision."""

from collections.abc import Mapping, Sequence
from itertools import count, takewhile
from typing import NamedTuple

from lostgames.kit import Outcome, Setup, SetupError, most_points
from lostgames.kit.sheets import SheetRules

from . import market
from .market import Amounts


class Line(NamedTuple):
    """What a sheet says of one grade or good."""

    units: int
    price: int = 0
    """The bid or the ask; 0 while there is none."""


Sheet = tuple[Line, ...]


class Firm(NamedTuple):
    cash: int
    materials: Amounts = (0, 0, 0)
    loans: int = 0


class Reveal(NamedTuple):
    """One finished round."""

    sheets: tuple[Sheet, ...]
    prices: Amounts
    """The new prices of the round's three items."""
    traded: tuple[Amounts, ...]
    """The units that each seat bought or sold."""
    borrowed: tuple[int, ...]
    """The loans that each seat took."""


class State(NamedTuple):
    turn: int
    firms: tuple[Firm, ...]
    costs: Amounts = market.OPENING_COSTS
    prices: Amounts = market.OPENING_PRICES
    reveals: tuple[Reveal, ...] = ()
    handed_in: tuple[Sheet, ...] = ()
    """The secret sheets of the seats before this one."""
    sheet: Sheet = ()
    """As much as the player to move has written."""

    @property
    def month(self) -> int:
        return len(self.reveals) // 2 + 1

    @property
    def buying(self) -> bool:
        return len(self.reveals) % 2 == 0

    @property
    def firm(self) -> Firm:
        return self.firms[self.turn - 1]

    @property
    def owes_price(self) -> bool:
        return bool(self.sheet and self.sheet[-1].units and not self.sheet[-1].price)


_PRICES = [f"p{price}" for price in range(market.HIGHEST_PRICE + 1)]


class ExecutiveDecision(SheetRules[State, str]):
    always_ends = True

    def __init__(self, options: Mapping[str, str]) -> None:
        self.supply = {}
        self.seats = int(options["players"])
        self.months = int(options["months"])
        self.loans = options["loans"] == "yes"
        self.partial = options["partial"] == "yes"
        self.most_ordered = market.MOST_ORDERED[self.seats]

    def start(self) -> State:
        return State(1, (Firm(market.CASH[self.seats]),) * self.seats)

    def set_up(self, setup: Setup) -> State:
        raise SetupError("Executive Decision has no board, so no position can be set up.")

    def setup_extras(self, state: State) -> None:
        return None

    def most_units(self, state: State, earlier: Sequence[int]) -> int:
        """The most that a line may order or offer, after the units of the lines above it."""
        if state.buying:
            return min(market.MOST_OF_A_GRADE, self.most_ordered - sum(earlier))

        def can_make(units: int) -> bool:
            return bool(market.left_after(state.firm.materials, market.needed([*earlier, units])))

        return max(takewhile(can_make, count()))

    def lowest_price(self, state: State, item: int, units: int) -> int:
        """A bid may not be below the price that its order alone would make."""
        return market.new_cost(state.costs[item], units) if state.buying else 1

    def moves(self, state: State) -> list[str]:
        units = [line.units for line in state.sheet]
        if state.owes_price:
            return _PRICES[self.lowest_price(state, len(units) - 1, units[-1]) :]
        return [f"u{number}" for number in range(self.most_units(state, units) + 1)]

    def play(self, state: State, move: str) -> State:
        if state.owes_price:
            sheet = (*state.sheet[:-1], Line(state.sheet[-1].units, int(move[1:])))
        else:
            sheet = (*state.sheet, Line(int(move[1:])))
        state = state._replace(sheet=sheet)
        if len(sheet) < 3 or state.owes_price:
            return state
        sheets = (*state.handed_in, sheet)
        if state.turn < self.seats:
            return state._replace(turn=state.turn + 1, handed_in=sheets, sheet=())
        return self._reveal(state, sheets)

    def _reveal(self, state: State, sheets: tuple[Sheet, ...]) -> State:
        totals = [sum(line.units for line in lines) for lines in zip(*sheets, strict=True)]
        costs, prices = state.costs, state.prices
        if state.buying:
            costs = new = tuple(map(market.new_cost, costs, totals))
        else:
            prices = new = tuple(map(market.new_price, prices, totals))
        trade = self._buy if state.buying else self._sell
        firms, traded = zip(*map(trade, state.firms, sheets, [new] * self.seats), strict=True)
        borrowed = tuple(now.loans - was.loans for was, now in zip(state.firms, firms, strict=True))
        reveal = Reveal(sheets, new, traded, borrowed)
        return State(1, firms, costs, prices, (*state.reveals, reveal))

    def units_won(self, line: Line, cost: int) -> int:
        """What a bid buys at the new price, if the bidder can pay."""
        if line.price >= cost:
            return line.units
        return max(line.units - (cost - line.price), 0) if self.partial else 0

    def _buy(self, firm: Firm, sheet: Sheet, costs: Amounts) -> tuple[Firm, Amounts]:
        won = tuple(map(self.units_won, sheet, costs))
        cash = firm.cash - market.worth(won, [line.price for line in sheet])
        if cash < 0 and not self.loans:
            return firm, (0, 0, 0)
        loans = max(-(cash // market.LOAN), 0)
        materials = tuple(have + units for have, units in zip(firm.materials, won, strict=True))
        return Firm(cash + loans * market.LOAN, materials, firm.loans + loans), won

    def _sell(self, firm: Firm, sheet: Sheet, prices: Amounts) -> tuple[Firm, Amounts]:
        lines = zip(sheet, prices, strict=True)
        sold = tuple(line.units if line.price <= price else 0 for line, price in lines)
        materials = market.left_after(firm.materials, market.needed(sold))
        assert materials, "whatever could be offered can be made"
        takings = market.worth(sold, [line.price for line in sheet])
        return Firm(firm.cash + takings, materials, firm.loans), sold

    def mid_turn(self, state: State) -> bool:
        return bool(state.sheet)

    def sealed(self, state: State) -> bool:
        return bool(state.handed_in or state.sheet)

    def scores(self, state: State) -> list[int]:
        if state.month <= self.months:
            return [firm.cash for firm in state.firms]
        return self.worths(state)

    def worths(self, state: State) -> list[int]:
        """What each firm would have if it sold its materials and repaid its loans now."""
        return [
            firm.cash + market.worth(firm.materials, state.costs) - market.REPAYMENT * firm.loans
            for firm in state.firms
        ]

    def outcome(self, state: State) -> Outcome | None:
        return most_points(self.scores(state)) if state.month > self.months else None

    def name(self, move: str) -> str:
        return move

    def position(self, state: State) -> dict[str, str]:
        return {}


RULES = ExecutiveDecision
