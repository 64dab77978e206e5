"""A game's report.json as tables that compare its readings."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import NamedTuple

from lostgames._catalogue.parts import REPORT, Parts
from lostgames._errors import Error
from lostgames._play.referee import sides
from lostgames._play.terms import Terms
from lostgames._report import measures, readings, stored
from lostgames._report.measures import Figure, Figures
from lostgames._report.readings import Reading
from lostgames._report.runs import Run
from lostgames._site.errors import BuildError
from lostgames._words import listed
from lostgames.kit import Game

_MEANINGS = {
    measures.CHOICES: "the ways in which a turn could begin.",
    measures.LEAD_CHANGES: "how often in a game the computer came to favour another side.",
    measures.DEEPER: "the share of the points that it took from the level below, over {games}. "
    "An even share would mean that thinking harder gains nothing.",
}


class _Entry(NamedTuple):
    """One reading, at each of its levels."""

    heading: str
    terms: Terms
    runs: list[Run]


def figure(game: Game, root: str) -> str:
    """Empty for a game with no report."""
    file = Parts(game).report
    if not file.is_file():
        return ""
    try:
        runs = stored.read(file.read_bytes(), game)
    except Error as error:
        raise BuildError(f"{game.slug}: {REPORT}: {error}") from error

    read = {run.link: readings.read(run.link) for run in runs}
    entries = [
        _Entry(
            _heading(reading, list(read.values()), root),
            reading.terms(),
            sorted((run for run in runs if run.link == link), key=lambda run: run.level),
        )
        for link, reading in read.items()
    ]
    # Readings with other seats need other headings.
    by_seats: dict[tuple[str, ...], list[_Entry]] = {}
    for entry in entries:
        by_seats.setdefault(tuple(measures.wins(entry.runs[0], entry.terms)), []).append(entry)
    levels = len({run.level for run in runs}) > 1
    stopped = any(run.unfinished.value for run in runs)

    def results(run: Run, terms: Terms) -> Figures:
        found = measures.wins(run, terms) | measures.endings(run)
        if len(sides(terms.rules)) == 1:
            found |= measures.points(run, terms)
        return {name: found[name] for name in found if stopped or name != measures.UNFINISHED}

    tables = "".join(_table(group, results, levels) for group in by_seats.values())
    return (
        "<details><summary>The computer against itself, in figures</summary>"
        f'<figure class="report"><figcaption>{escape(_method(runs))}</figcaption>{tables}</figure>'
        f"{_more(entries, runs, levels)}</details>"
    )


def _more(entries: Sequence[_Entry], runs: Sequence[Run], levels: bool) -> str:
    names = [name for name in _MEANINGS if any(name in measures.play(run) for run in runs)]
    if not names:
        return ""
    games = _range(run.deeper_games for run in runs if run.deeper)
    key = " ".join(
        f"<i>{name}:</i> {_MEANINGS[name].format(games=f'{games} further games')}" for name in names
    )
    table = _table(entries, lambda run, terms: measures.play(run), levels)
    return f'<div class="report">{table}<p>{key}</p></div>'


def _heading(reading: Reading, among: Sequence[Reading], root: str) -> str:
    terms = reading.terms()
    game = terms.game
    # An invitation starts afresh, and would drop a set-up, a deal or moves.
    afresh = not reading.moves and reading.given == terms.chosen
    address = terms.invitation if afresh else reading.link
    usual = afresh and terms.chosen == Terms.default(game).chosen
    words = "; ".join(readings.described(reading, among)) or "The usual rules"
    link = f'<a href="{escape(root + address)}">{escape(words)}</a>'
    return link + ' <b class="report-default">default</b>' * usual


def _table(entries: Sequence[_Entry], shown: Callable[[Run, Terms], Figures], levels: bool) -> str:
    rows = [[shown(run, entry.terms) for run in entry.runs] for entry in entries]
    fullest_first = sorted((row for group in rows for row in group), key=len, reverse=True)
    names = list(dict.fromkeys(name for row in fullest_first for name in row))
    head = "".join(f'<th scope="col">{escape(name)}</th>' for name in ["Level"] * levels + names)
    html = f"<table><thead><tr>{head}</tr></thead>"
    for entry, group in zip(entries, rows, strict=True):
        span = len(names) + levels
        html += f'<tbody><tr><th scope="rowgroup" colspan="{span}">{entry.heading}</th></tr>'
        for run, row in zip(entry.runs, group, strict=True):
            level = f'<th scope="row">{run.level}</th>' * levels
            html += f"<tr>{level}{''.join(_cell(row.get(name)) for name in names)}</tr>"
        html += "</tbody>"
    return html + "</table>"


def _cell(figure: Figure | None) -> str:
    if figure is None:
        return "<td></td>"
    interval = figure.interval("\N{EN DASH}")
    return f"<td>{escape(figure.value)} <small>{interval}</small></td>"


def _method(runs: Sequence[Run]) -> str:
    levels = sorted({run.level for run in runs})
    at = f"level{'s' * (len(levels) > 1)} {listed(levels)}"
    method = (
        f"The computer against itself, at {at} of 4: {_range(run.games for run in runs)} games "
        "for each row, always at that level\N{RIGHT SINGLE QUOTATION MARK}s usual depth. "
        "People may play quite differently. Turns are an average, counting every "
        "player\N{RIGHT SINGLE QUOTATION MARK}s."
    )
    if stops := [run.longest for run in runs if run.longest and run.unfinished.value]:
        method += (
            f" Games still going after {_range(stops)} moves are unfinished, "
            "and + marks an average that this cut short."
        )
    return f"{method} Small figures give the range that chance allows (a 95% interval)."


def _range(numbers: Iterable[int]) -> str:
    found = sorted(set(numbers))
    return " to ".join(f"{number:,}" for number in dict.fromkeys(found[:1] + found[-1:]))
