"""Runs side by side, in 80 columns of plain text."""

from collections.abc import Sequence
from textwrap import fill

from lostgames._report import measures, readings
from lostgames._report.measures import Figure
from lostgames._report.runs import Run

WIDTH = 79
_GAP = "  "
Column = list[dict[str, str]]
"""Groups of cells, each under the name of its row."""


def as_text(runs: Sequence[Run]) -> str:
    read = {run.link: readings.read(run.link) for run in runs}
    numbers = {link: number for number, link in enumerate(read, 1)}
    key = []
    for link, reading in read.items():
        words = [reading.terms().game.title, *readings.described(reading, list(read.values()))]
        key.append(fill(f"{numbers[link]}. {'; '.join(words)}", WIDTH, subsequent_indent="   "))
        key.append(f"   {link}")  # Unbroken, so that it can be copied.

    blocks: list[list[Column]] = [[]]
    for run in runs:
        column = _column(run, numbers[run.link], read[run.link])
        if blocks[-1] and max(map(len, _lines([*blocks[-1], column]))) > WIDTH:
            blocks.append([])
        blocks[-1].append(column)
    tables = ("\n".join(_lines(block)) for block in blocks)
    return "\n\n".join(["\n".join(key), *tables, fill(_method(runs), WIDTH)])


def _column(run: Run, number: int, reading: readings.Reading) -> Column:
    terms = reading.terms()
    groups = (
        measures.wins(run, terms),
        measures.endings(run),
        measures.points(run, terms),
        measures.play(run),
    )
    return [
        {"": f"Link {number}, {run.player or f'level {run.level}'}"},
        *({name: _cell(figure) for name, figure in group.items()} for group in groups),
        {
            "Games": f"{run.games:>5}",
            "Different games": f"{run.different_games:>5}",
            "Games against it" if run.player else "Deeper search games": f"{run.deeper_games:>5}",
            "Nodes a move": f"{run.nodes:>5}",
            "Stopped at move": f"{run.longest or 'never':>5}",
        },
    ]


def _cell(figure: Figure) -> str:
    return f"{figure.value:>5}" + (f" ({figure.interval('-')})" if figure.ends else "")


def _lines(columns: Sequence[Column]) -> list[str]:
    rows = []
    for groups in zip(*columns, strict=True):
        # The fullest group gives the order, so that a row that one lacks keeps its place.
        names = dict.fromkeys(name for group in sorted(groups, key=len)[::-1] for name in group)
        rows += [[name, *(group.get(name, "    -") for group in groups)] for name in names]
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    return [_GAP.join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _method(runs: Sequence[Run]) -> str:
    who = runs[0].player or "The computer"
    method = f"{who} played itself, from seed {runs[0].seed}. Brackets hold 95% intervals."
    if any(run.unfinished.value for run in runs):
        method += " A + marks a mean that unfinished games have cut short."
    if any(run.deeper and not run.player for run in runs):
        method += ' "Deeper search scores" is the share of points taken from the level below.'
    return method
