"""A run's figures under their names and rounded, the same for a terminal and for a rules page."""

from typing import NamedTuple

from lostgames._play.referee import sides
from lostgames._play.terms import Terms
from lostgames._report.intervals import Estimate
from lostgames._report.runs import Run
from lostgames._words import listed

DRAWN, UNFINISHED, TURNS = "Drawn", "Unfinished", "Turns"
CHOICES, LEAD_CHANGES, DEEPER = "Choices a turn", "Changes of lead", "Deeper search scores"


class Figure(NamedTuple):
    value: str
    ends: tuple[str, ...]
    """Of its interval, if it has one."""

    def interval(self, dash: str) -> str:
        """A dash beside a minus sign would be misread."""
        return (" to " if any(end.startswith("-") for end in self.ends) else dash).join(self.ends)


Figures = dict[str, Figure]


def wins(run: Run, terms: Terms) -> Figures:
    """Partners win together, so they share a figure."""
    return {
        f"{listed(map(terms.view.seat_name, seats))} {'win' if seats[1:] else 'wins'}": _percent(
            run.wins[seats[0] - 1]
        )
        for seats in sides(terms.rules)
    }


def points(run: Run, terms: Terms) -> Figures:
    return {
        f"{terms.view.seat_name(seat)} scores": _number(each, 0 if abs(each.value) >= 100 else 1)
        for seat, each in enumerate(run.points or (), 1)
    }


def endings(run: Run) -> Figures:
    turns = _number(run.turns, 0)
    return {
        DRAWN: _percent(run.draws),
        **({UNFINISHED: _percent(run.unfinished)} if run.longest else {}),
        TURNS: turns._replace(value=turns.value + "+") if run.unfinished.value else turns,
    }


def play(run: Run) -> Figures:
    found = {
        CHOICES: run.choices and _number(run.choices, 1),
        LEAD_CHANGES: run.lead_changes and _number(run.lead_changes, 1),
        f"Against level {run.level}" if run.player else DEEPER: run.deeper and _percent(run.deeper),
    }
    return {name: figure for name, figure in found.items() if figure}


def _percent(share: Estimate) -> Figure:
    """0% and 100% are kept for never and always."""
    value, *ends = (round(100 * part) for part in share if part is not None)
    words = str(value)
    if 0 < share.value < 1:
        words = {0: "<1", 100: ">99"}.get(value, words)
    return Figure(f"{words}%", tuple(map(str, ends)))


def _number(mean: Estimate, decimals: int) -> Figure:
    value, *ends = (f"{part:z.{decimals}f}" for part in mean if part is not None)
    return Figure(value, tuple(ends))
