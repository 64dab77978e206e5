"""The computer's sheets. It picks the mix of goods that should pay best, and buys or sells that."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from lostgames.kit import Evaluation

from . import forecast, market
from .forecast import Forecast
from .market import Amounts
from .rules import ExecutiveDecision, Line, Sheet, State


class Skill(NamedTuple):
    learns: bool
    """Whether it studies the other firms' past sheets and materials."""
    ambition: float
    """The share of the month's limit that it will order."""
    misjudgement: float
    """The deviation, in dollars, of its error in the profit on each good."""
    padding: int
    """The most dollars by which it needlessly betters a price."""


SKILLS = {
    0: Skill(learns=False, ambition=0.45, misjudgement=14, padding=8),
    1: Skill(learns=False, ambition=0.55, misjudgement=10, padding=6),
    2: Skill(learns=False, ambition=0.8, misjudgement=6, padding=3),
    3: Skill(learns=True, ambition=1, misjudgement=6, padding=3),
    4: Skill(learns=True, ambition=1, misjudgement=1.5, padding=0),
}
PATIENCE = 0.5
"""The share of a good's profit that it expects to keep if the good must wait a month."""
URGENCY = 0.7
"""The share of a good's profit that it expects to lose for want of one unit."""
MOST_GOODS = 12

Plan = tuple[float, Sheet]


class Planner:
    """Plans a whole sheet, keeping whatever is already written on it."""

    def __init__(self, rules: ExecutiveDecision, state: State, skill: Skill, random: Random):
        # The sheets of the seats before this one are secret.
        state = state._replace(handed_in=())
        self.rules, self.state, self.skill = rules, state, skill
        self.offers = forecast.offers(rules, state, skill.learns)
        self.errors = [random.gauss(0, skill.misjudgement) for _ in market.GOODS]
        self.padding = random.randint(0, skill.padding)
        self.sale = cache(self._sale)

    def next_move(self) -> str:
        _, sheet = max(self._purchases() if self.state.buying else self._sales())
        written = len(self.state.sheet)
        return (
            f"p{sheet[written - 1].price}" if self.state.owes_price else f"u{sheet[written].units}"
        )

    def _mixes(self, most: int) -> Iterator[Amounts]:
        most = min(most, MOST_GOODS)
        for a in range(most + 1):
            for b in range(most + 1 - a):
                yield from ((a, b, c) for c in range(most + 1 - a - b))

    def _as_written(self, units: Sequence[int]) -> Amounts:
        return (*(line.units for line in self.state.sheet), *units[len(self.state.sheet) :])

    def _sale(self, good: int, units: int) -> tuple[float, int]:
        """The expected gain from offering so many over keeping their materials, and the ask."""
        state, rivals = self.state, self.offers[good]
        materials = market.worth(market.RECIPES[good], state.costs)
        likely = market.new_price(state.prices[good], units + round(rivals.mean))
        kept = float(materials)
        if state.month < self.rules.months and not state.buying:
            kept += PATIENCE * max(likely - materials, 0)

        def ask(others: int) -> int:
            return max(market.new_price(state.prices[good], units + others) - self.padding, 1)

        gain, others = _best_guess(rivals, lambda others: ask(others) - kept)
        return units * (gain + self.errors[good]), min(ask(others), market.HIGHEST_PRICE)

    def _sales(self) -> Iterator[Plan]:
        materials = self.state.firm.materials
        for mix in sorted({self._as_written(mix) for mix in self._mixes(sum(materials) // 3)}):
            if market.left_after(materials, market.needed(mix)):
                gains, asks = zip(*map(self.sale, range(3), mix), strict=True)
                yield sum(gains), tuple(map(Line, mix, asks))

    def _purchases(self) -> Iterator[Plan]:
        state, stock = self.state, self.state.firm.materials
        orders = forecast.orders(self.rules, state, self.skill.learns)
        profit = max(self.sale(good, 2)[0] for good in range(3)) / 2
        written = {grade: line.price for grade, line in enumerate(state.sheet) if line.price}

        @cache
        def bid(grade: int, units: int) -> int:
            def price(others: int) -> int:
                cost = market.new_cost(state.costs[grade], units + others) + self.padding
                return min(cost, market.HIGHEST_PRICE)

            value = price(round(orders[grade].mean)) + URGENCY * max(profit, 1)
            return price(_best_guess(orders[grade], lambda others: value - price(others))[1])

        limit = max(round(self.rules.most_ordered * self.skill.ambition), 3)
        limit = max(limit, sum(line.units for line in state.sheet))
        for mix in self._mixes((sum(stock) + limit) // 3):
            needs = market.needed(mix)
            order = self._as_written(
                [max(n - have, 0) for n, have in zip(needs, stock, strict=True)]
            )
            if sum(order) > limit or max(order) > market.MOST_OF_A_GRADE:
                continue
            held = tuple(have + units for have, units in zip(stock, order, strict=True))
            if not market.left_after(held, needs):
                continue
            bids = [written.get(grade) or bid(grade, units) for grade, units in enumerate(order)]
            bill = market.worth(order, bids)
            gain = sum(self.sale(good, units)[0] for good, units in enumerate(mix))
            gain -= bill - market.worth(order, state.costs)
            # It never borrows. A sheet begun by someone else may leave it no choice.
            yield gain - 1000 * max(bill - state.firm.cash, 0), tuple(map(Line, order, bids))


def _best_guess(rivals: Forecast, gain: Callable[[int], float]) -> tuple[float, int]:
    """The expected gain, and the rival units to allow for: each costs margin but adds safety."""
    likely = range(
        int(rivals.mean), min(int(rivals.mean + 3 * rivals.deviation) + 2, rivals.most) + 1
    )
    return max((rivals.at_most(others) * gain(others), others) for others in likely)


class ExecutiveDecisionEvaluation(Evaluation[State, str]):
    rules: ExecutiveDecision

    def value(self, state: State, seat: int) -> float:
        """Dollars ahead of the best rival. Cash alone would put whoever bought least in front."""
        worths = self.rules.worths(state)
        return worths.pop(seat - 1) - max(worths)

    def choose(self, state: State, level: int, random: Random) -> str:
        return Planner(self.rules, state, SKILLS[level], random).next_move()


EVALUATION = ExecutiveDecisionEvaluation
