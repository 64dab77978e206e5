"""The puzzle and the deal of the day."""

import zlib
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from random import Random
from urllib.parse import parse_qsl

import pytest
from asking import work
from minimax import minimax

import lostgames
from lostgames import _daily
from lostgames._links.replay import open_link
from lostgames._mining.candidates import _shape
from lostgames._site.build import PACKAGE, browser_files
from tools.daily import holds

MONDAY = date(2027, 12, 27)
YEAR = [MONDAY + timedelta(days) for days in range(371)]


def pairs(link):
    return dict(parse_qsl(link[1:]))


def test_no_dates_tasks_ever_change():
    """People hold links to these. The sum is of the first year that was published."""
    links = "".join("".join(lostgames.daily(day)) for day in YEAR)
    assert zlib.crc32(links.encode()) == 2809305945


def test_no_puzzle_or_its_mirror_image_recurs_within_a_year():
    shapes = set()
    for day in YEAR:
        match = lostgames.load(lostgames.daily(day).puzzle)
        shapes.add((match.game, _shape(match._history)))
        assert match.options.items() <= lostgames.new(match.game).options.items()
    assert len(shapes) == len(YEAR)
    assert len({pairs(lostgames.daily(day).deal)["deal"] for day in YEAR}) == len(YEAR)


def test_each_week_gets_harder_and_has_several_games():
    for monday in range(0, len(YEAR), 7):
        week = [pairs(lostgames.daily(day).puzzle) for day in YEAR[monday : monday + 7]]
        turns = [int(puzzle["x-puzzle"]) for puzzle in week]
        assert turns == sorted(turns)
        assert turns[0] < turns[3] < turns[6]
        assert len(Counter(puzzle["game"] for puzzle in week)) >= 5


@pytest.mark.parametrize(("turns", "link"), Random(1).sample(_daily.puzzles(), 14))
def test_a_sample_is_proven(turns, link):
    assert holds(turns, link)
    assert not holds(turns + 1, link)
    if turns <= 2:
        history = open_link(link).history
        assert minimax(history.rules, history.now.state[0])(history.now.state, True, turns)


def test_the_page_opens_both():
    puzzle, deal = lostgames.daily(YEAR[2])
    begun, _ = work("study.puzzles.begin", link=puzzle, turns=pairs(puzzle)["x-puzzle"], played=[])
    assert "within 2 turns" in begun["task"]
    opened = open_link(deal)
    assert (opened.damage, opened.display.computer, opened.display.level) == (None, (2,), 2)
    for link in (puzzle, deal):
        assert "&x-daily=2027-12-29&" in link


def test_only_the_calendar_date_counts():
    late = datetime(2027, 12, 27, 23, 59, tzinfo=UTC)
    assert lostgames.daily(late) == lostgames.daily("2027-12-27") == lostgames.daily(MONDAY)
    assert lostgames.daily(date.min) != lostgames.daily(date.max)
    for bad in ("2027-02-30", "today", 5, None):
        with pytest.raises(lostgames.Error, match="date must be"):
            lostgames.daily(bad)


def test_a_first_visit_is_not_sent_the_puzzles():
    code, on_demand = browser_files()
    assert _daily.PUZZLES.relative_to(PACKAGE).as_posix() in on_demand.keys() - code.keys()
