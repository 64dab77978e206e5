"""Reads back what `--json` wrote, and refuses anything else."""

import json
from math import isfinite
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from lostgames._engine.thinker import LEVELS
from lostgames._errors import Error
from lostgames._report import readings
from lostgames._report.intervals import Estimate
from lostgames._report.runs import FORMAT, Run
from lostgames._words import listed
from lostgames.kit import Game

_AFRESH = "Write the file again with lostgames report --json."


def read(content: bytes, game: Game) -> list[Run]:
    try:
        top = json.loads(content)
    except ValueError as error:
        raise Error(f"This is not JSON. {_AFRESH}") from error
    if not isinstance(top, dict) or top.get("format") != FORMAT or not top.get("runs"):
        raise Error(f"This is not a report in format {FORMAT}. {_AFRESH}")
    runs: list[Run] = _typed(top["runs"], list[Run], "runs")
    for number, run in enumerate(runs, 1):
        try:
            _check(run, runs[: number - 1], game)
        except Error as error:
            raise Error(f"runs[{number}]: {error}") from error
    return runs


def _check(run: Run, earlier: list[Run], game: Game) -> None:
    terms = readings.read(run.link).terms()
    if terms.game.slug != game.slug:
        raise Error(f"This is a report on {terms.game.title}, not on {game.title}.")
    if any((other.link, other.level) == (run.link, run.level) for other in earlier):
        raise Error(f"An earlier run has the same link at level {run.level}.")
    if run.player:
        raise Error("A rules page shows the computer's games, not those of a --player.")
    shares = [each.value for each in (*run.wins, run.draws, run.unfinished)]
    if not (
        run.level in LEVELS
        and run.games > 0
        and len(run.wins) == len(run.points or run.wins) == terms.rules.seats
        and all(0 <= share <= 1 for share in shares)
        # Shared wins bring the sum above 1; only rounding can bring it below.
        and sum(shares) > 0.999
    ):
        raise Error(f"Its figures do not fit the game. {_AFRESH}")


def _typed(value: Any, kind: Any, key: str) -> Any:
    """The value as `Run` declares it, so that the format is written down only once."""
    origin, inner = get_origin(kind), get_args(kind)
    if NoneType in inner or origin is UnionType:
        return None if value is None else _typed(value, inner[0], key)
    if origin is list and isinstance(value, list):
        return [_typed(item, inner[0], f"{key}[{n}]") for n, item in enumerate(value, 1)]
    if origin is dict and isinstance(value, dict):
        return {name: _typed(item, inner[1], f"{key}.{name}") for name, item in value.items()}
    if kind in (Run, Estimate) and isinstance(value, dict):
        fields, value = get_type_hints(kind), kind._field_defaults | value
        if missing := [name for name in fields if name not in value]:
            raise Error(f"{key}: It lacks {listed(missing)}. {_AFRESH}")
        made = kind(*(_typed(value[name], fields[name], f"{key}.{name}") for name in fields))
        if kind is Run or _within_its_interval(made):
            return made
    elif isfinite(value) if kind is float and type(value) in (int, float) else type(value) is kind:
        return value
    raise Error(f"{key}: A report has no such value. {_AFRESH}")


def _within_its_interval(estimate: Estimate) -> bool:
    value, low, high = estimate
    return low is high if low is None or high is None else low <= value <= high
