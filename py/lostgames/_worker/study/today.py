"""The puzzle and the deal of the day, on the page."""

import re
from contextlib import suppress
from datetime import date, timedelta

from lostgames._daily import daily, deal_of, puzzle_of
from lostgames._links.replay import Opened, open_link
from lostgames._worker.messages.study import Day, Today
from lostgames._worker.recent import open_game

__all__ = ["links"]


def links(request: Day) -> Today:
    today = daily(request["date"])
    return {"puzzle": today.puzzle, "deal": today.deal}


def puzzle_day(link: str, position: Opened, turns: int) -> str:
    """The date that a link claims, if this is that day's puzzle; or ""."""
    for day in _claimed(link):
        theirs = puzzle_of(day)
        if theirs.endswith(f"x-puzzle={turns}") and open_game(theirs).link() == position.link():
            return day.isoformat()
    return ""


def deal_day(link: str, game: Opened, now: int) -> str:
    """Likewise for a deal. One that is taken up again from My games claims no date."""
    # The visitor's own date is within a day of the one at Greenwich.
    utc = date(1970, 1, 1) + timedelta(milliseconds=now)
    for day in [*_claimed(link), *(utc + timedelta(days) for days in (-1, 0, 1))]:
        if open_link(deal_of(day)).history.terms.pairs == game.history.terms.pairs:
            return day.isoformat()
    return ""


def _claimed(link: str) -> list[date]:
    with suppress(ValueError):
        return [date.fromisoformat(day) for day in re.findall(r"x-daily=([0-9-]{10})", link)[:1]]
    return []


def in_words(day: str) -> str:
    when = date.fromisoformat(day)
    return f"{when.day} {when:%B %Y}"
