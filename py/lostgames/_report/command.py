"""From links and flags to a report's runs."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from math import ceil
from pathlib import Path
from typing import Any

from lostgames._engine.thinker import LEVELS
from lostgames._errors import Error
from lostgames._report import cores, readings
from lostgames._report.games import Plan, deeper_play, self_play
from lostgames._report.players import sides
from lostgames._report.readings import Reading
from lostgames._report.runs import Run, summed

LONGEST = 200
TOP_NODES = 6_000
"""For the level that has only a clock to limit it on the page."""


def report(
    links: Sequence[str],
    *,
    levels: Sequence[int],
    games: int,
    seed: int,
    deeper: int | None = None,
    longest: int | None = None,
    nodes: int | None = None,
    jobs: int | None = None,
    files: Sequence[Path] = (),
) -> list[Run]:
    """A run for each link at each level. Whatever is given twice is played once."""

    def plan(reading: Reading, level: int) -> Plan:
        rules, own = reading.terms().rules, LEVELS[level].nodes
        wanted, each = games / 5 if deeper is None else deeper, len(sides(rules))
        return Plan(
            reading,
            level,
            nodes=min(own, nodes or own) if own else nodes or TOP_NODES,
            longest=longest or (None if rules.always_ends else LONGEST),
            seed=seed,
            games=games,
            deeper_games=ceil(wanted / each) * each,
        )

    plans = [plan(reading, level) for reading in _read(links) for level in dict.fromkeys(levels)]
    tasks: list[Callable[[], Any]] = []
    for each in plans:
        tasks += [partial(self_play, each, number) for number in range(each.games)]
        tasks += [partial(deeper_play, each, number) for number in range(each.deeper_games)]
    done = iter(cores.results(tasks, jobs or cores.available(), files))
    return [
        summed(each, list(islice(done, each.games)), list(islice(done, each.deeper_games)))
        for each in plans
    ]


def _read(links: Sequence[str]) -> list[Reading]:
    found = {}
    for number, link in enumerate(links, 1):
        try:
            reading = readings.read(link)
        except Error as error:
            if len(links) == 1:
                raise
            raise Error(f"Link {number}: {error}") from error
        found[reading.link] = reading
    return list(found.values())
