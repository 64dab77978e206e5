"""From links and flags to a report's runs."""

import runpy
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from math import ceil
from pathlib import Path
from typing import Any

from lostgames._engine.thinker import SKILLS
from lostgames._errors import Error
from lostgames._play.referee import sides
from lostgames._report import cores, readings
from lostgames._report.games import Plan, deeper_play, self_play
from lostgames._report.players import Function
from lostgames._report.readings import Reading
from lostgames._report.runs import Run, summed
from lostgames._words import quoted
from lostgames.kit import Rules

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
    player: Function | None = None,
) -> list[Run]:
    """A run for each link at each level. Whatever is given twice is played once."""

    def plan(reading: Reading, level: int) -> Plan:
        rules = reading.terms().rules
        wanted, each = games / 5 if deeper is None else deeper, len(sides(rules))
        return Plan(
            reading,
            level,
            nodes=nodes_at(level, nodes),
            longest=longest or longest_in(rules),
            seed=seed,
            games=games,
            deeper_games=ceil(wanted / each) * each,
            player=player,
        )

    plans = [plan(reading, level) for reading in _read(links) for level in dict.fromkeys(levels)]
    tasks: list[Callable[[], Any]] = []
    for each in plans:
        tasks += [partial(self_play, each, number) for number in range(each.games)]
        tasks += [partial(deeper_play, each, number) for number in range(each.deeper_games)]
    # A program's function may be one that no other process can import.
    done = iter(cores.results(tasks, 1 if player else jobs or cores.available(), files))
    return [
        summed(each, list(islice(done, each.games)), list(islice(done, each.deeper_games)))
        for each in plans
    ]


def player_in(address: str) -> Function:
    """The function that "bot.py:choose" names."""
    path, _, name = address.rpartition(":")
    if not Path(path).is_file():
        raise Error(
            f'--player takes a file and a function, as "bot.py:choose", not {quoted(address)}.'
        )
    function: Function | None = runpy.run_path(path).get(name)
    if not callable(function):
        raise Error(f"{path} has no function {quoted(name)}.")
    return function


def nodes_at(level: int, most: int | None) -> int:
    limit = SKILLS[level].nodes
    return min(limit, most or limit) if limit else most or TOP_NODES


def longest_in(rules: Rules[Any, Any]) -> int | None:
    return None if rules.always_ends else LONGEST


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
