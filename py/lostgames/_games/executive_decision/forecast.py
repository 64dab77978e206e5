"""What the other firms will order or offer, guessed from what has been revealed."""

from math import erf, sqrt
from typing import NamedTuple

from . import market
from .rules import ExecutiveDecision, State

RECENCY = 0.6
"""The weight of each month against the one after it."""
SPREAD = 0.62
"""The first guess at the deviation, for each square root of a unit that rivals can trade."""


class Forecast(NamedTuple):
    """The units of one item on all the other sheets together."""

    mean: float
    deviation: float
    most: int

    def at_most(self, units: int) -> float:
        """The chance that they come to no more than this."""
        if units >= self.most:
            return 1
        return (1 + erf((units + 0.5 - self.mean) / (self.deviation * sqrt(2)))) / 2

    def ceiling(self, chance: float) -> int:
        """The fewest units that they stay within, with this chance."""
        return next(units for units in range(self.most + 1) if self.at_most(units) >= chance)


def orders(rules: ExecutiveDecision, state: State, learns: bool) -> list[Forecast]:
    rivals = rules.seats - 1
    most = rivals * min(rules.most_ordered, market.MOST_OF_A_GRADE)
    usual = rivals * rules.most_ordered / 3
    seen = _rivals_units(state, 0) if learns else []
    return [_learned(usual, SPREAD * sqrt(3 * usual), most, seen, grade) for grade in range(3)]


def offers(rules: ExecutiveDecision, state: State, learns: bool) -> list[Forecast]:
    rivals = [seat for seat in range(1, rules.seats + 1) if seat != state.turn]
    usual = len(rivals) * rules.most_ordered / 9
    seen = _rivals_units(state, 1) if learns else []
    forecasts = []
    for good in range(3):
        most = 99
        if learns and not state.buying:
            # Materials are public, so nobody can offer more than his would make.
            most = sum(rules.most_units(state._replace(turn=seat), [0] * good) for seat in rivals)
        forecasts.append(_learned(usual, SPREAD * sqrt(3 * usual), most, seen, good))
    return forecasts


def _rivals_units(state: State, first: int) -> list[list[int]]:
    """For each past round of one kind, the units of each item that the others wrote."""
    rounds = [
        [sheet for seat, sheet in enumerate(reveal.sheets, 1) if seat != state.turn]
        for reveal in state.reveals[first::2]
    ]
    return [[sum(sheet[item].units for sheet in each) for item in range(3)] for each in rounds]


def _learned(
    mean: float, deviation: float, most: int, seen: list[list[int]], item: int
) -> Forecast:
    variance, weight = deviation**2, 1.0
    for index, units in enumerate(seen):
        weight = weight * RECENCY + 1
        miss = units[item] - mean
        # Missing the first guess says nothing of how steady the others are.
        if index:
            variance += (miss**2 - variance) / (weight + 1)
        mean += miss / (weight if index else 1.25)
    return Forecast(min(mean, most), max(sqrt(variance), 0.3), most)
