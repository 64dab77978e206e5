"""Shares and means, each with its 95% confidence interval."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_FIRST_T = (12.7062, 4.3027, 3.1824, 2.7764)
"""Student's t for one to four degrees of freedom, where the series is poor."""


class Estimate(NamedTuple):
    value: float
    low: float | None
    high: float | None
    """The mean of a single value has no interval."""


def share_of(points: Sequence[float]) -> Estimate:
    """Wilson's interval, for points from 0 to 1. Any that lie between make it cautious."""
    games, share = len(points), fmean(points)
    middle = share + _Z**2 / (2 * games)
    half = _Z * sqrt(share * (1 - share) / games + _Z**2 / (4 * games**2))
    scale = 1 + _Z**2 / games
    return Estimate(share, max(0.0, middle - half) / scale, min(1.0, (middle + half) / scale))


def mean_of(values: Sequence[float], least: float | None = None) -> Estimate:
    """Student's interval, cut off at the `least` that a value can be."""
    mean, half = fmean(values), margin(values)
    if half is None:
        return Estimate(mean, None, None)
    return Estimate(mean, mean - half if least is None else max(least, mean - half), mean + half)


def margin(values: Sequence[float]) -> float | None:
    """Half the width of the mean's interval."""
    if len(values) < 2:
        return None
    return student(len(values) - 1) * stdev(values) / sqrt(len(values))


def student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by Fisher's series in 1 / freedom."""
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    terms = (_Z, 2.3723, 2.8225, 2.5558, 1.5895)
    return sum(term / freedom**power for power, term in enumerate(terms))
