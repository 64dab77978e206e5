"""The puzzle and the deal of the day.

People share these by date, so neither the sums below nor the order of data/puzzles.txt may change.
"""

import datetime
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from lostgames import _data
from lostgames._errors import Error
from lostgames._links import codec
from lostgames._words import quoted

PUZZLES = Path(__file__).parent / "data" / "puzzles.txt"
"""53 weeks from Monday to Sunday, a day to a line: the turns allowed, and the position's link."""
CHIPS = "1" * 34 + "2" * 20 + "3" * 10
DEAL = {"game": "take-it-away", "players": "2", "penalty": "2", "jumps": "free"}
OPPONENT = {"computer": "2", "level": "2"}


class Daily(NamedTuple):
    """Two fragments, which `load` opens, and which can follow the site's address."""

    puzzle: str
    """A proven win for the player to move, in the turns that its `x-puzzle` gives."""
    deal: str
    """A game of Take It Away against the computer."""


def daily(date: datetime.date | str) -> Daily:
    """The puzzle and the deal of a calendar date, which are the same for everyone.

    >>> daily("2027-01-04").puzzle.split("&")[-2:]
    ['x-daily=2027-01-04', 'x-puzzle=1']
    """
    if isinstance(date, str):
        with suppress(ValueError):
            date = datetime.date.fromisoformat(date.strip())
    if not isinstance(date, datetime.date):
        raise Error(f'date must be a date, or text such as "2027-01-04", not {quoted(date)}.')
    return Daily(puzzle_of(date), deal_of(date))


def puzzle_of(date: datetime.date) -> str:
    year = puzzles()
    turns, position = year[(date.toordinal() - 1) % len(year)]  # Day 1 was a Monday.
    return f"{position}&x-daily={date.isoformat()[:10]}&x-puzzle={turns}"


def deal_of(date: datetime.date) -> str:
    # Of `Random`, only `random` is promised to give the same in every version of Python.
    random = Random(date.toordinal())
    chips = "".join(sorted(CHIPS, key=lambda _: random.random()))
    head, _, last = codec.write(DEAL | {"deal": chips}, display=OPPONENT).rpartition("&")
    return f"{head}&x-daily={date.isoformat()[:10]}&{last}"


def puzzles() -> list[tuple[int, str]]:
    lines = _data.read(PUZZLES).decode().splitlines()
    return [(int(turns), link) for turns, link in map(str.split, lines)]
