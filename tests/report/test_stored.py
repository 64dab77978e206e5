"""report.json on a rules page, and every complaint about it."""

import json
import re

import pytest
from checkout import ROOT

from lostgames._catalogue import finder
from lostgames._catalogue.parts import REPORT, Parts
from lostgames._report import command, games, readings, runs, stored
from lostgames._site.errors import BuildError
from lostgames._site.pages import rules
from lostgames._site.pages.layout import Site

REPORTED = [game for game in finder.built_in() if Parts(game).report.is_file()]


def made(*links, levels=(1,)):
    found = command.report(links, levels=levels, games=2, seed=1, longest=2, nodes=50, jobs=1)
    return json.loads(runs.as_json(found))


@pytest.fixture
def known(tmp_path, monkeypatch):
    """The end of a page's "What is known", from another report."""
    monkeypatch.setattr(Parts, "report", tmp_path / REPORT)

    def compile(slug, content):
        text = content if isinstance(content, str) else json.dumps(content)
        (tmp_path / REPORT).write_text(text)
        files = rules.files(Site(ROOT / "web", "static/x"), [finder.find(slug)])
        page = files[f"rules/{slug}/index.html"].decode()
        return re.search(r'(?s)id="known".*?(<figure class="report">.*?)</section>', page)[1]

    return compile


def rows(html):
    found = re.findall(r"<tr>.*?</tr>", html.partition("<details")[0])
    return [" ".join(re.sub(r"<.*?>", " ", row).split()) for row in found]


def test_readings_are_compared_in_a_players_words(known):
    loa = "#game=lines-of-action"
    report = made(loa, f"{loa}&layout=scrambled", levels=(2, 1))
    report["runs"][0]["wins"][1] = {"value": 0.257, "low": 0.1, "high": 0.446}
    html = known("lines-of-action", report)
    stopped = "0% 0\N{EN DASH}66 0% 0\N{EN DASH}66 0% 0\N{EN DASH}66 100% 34\N{EN DASH}100 2+"
    assert rows(html)[:3] == [
        "Level Black wins White wins Drawn Unfinished Turns",
        "Start: Standard default",
        f"1 {stopped} 2\N{EN DASH}2",
    ]
    assert rows(html)[3].startswith("2 0% 0\N{EN DASH}66 26% 10\N{EN DASH}45 ")
    assert rows(html)[4] == "Start: Scrambled Eggs"
    assert f'href="../../{loa}&amp;layout=scrambled&amp;both=draw&amp;' in html
    assert "at levels 1 and 2 of 4: 2 games" in html
    assert "after 2 moves are unfinished" in html


def test_other_seats_get_their_own_headings(known):
    html = known("focus", made("#game=focus", "#game=focus&players=2v2"))
    assert rows(html)[0].startswith("Red wins Green wins Drawn")
    assert rows(html)[3].startswith("Red and Blue win Green and Yellow win Drawn")


def test_a_position_is_linked_to_and_is_not_the_default(known):
    html = known("lines-of-action", made("#game=lines-of-action&moves=b1-b3"))
    assert rows(html)[1] == "After 1 move"
    assert 'moves=b1-b3">' in html


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"link": "#game=focus"}, "runs[1]: This is a report on Focus, not on Siege."),
        ({"link": "#game=siege&size=7"}, "runs[1]: size must be"),
        ({"level": 2}, "runs[2]: An earlier run has the same link at level 2."),
        ({"level": 9}, "runs[1]: Its figures do not fit"),
        ({"wins": []}, "runs[1]: Its figures do not fit"),
        ({"unfinished": {"value": 0.5, "low": 0, "high": 1}}, "runs[1]: Its figures do not fit"),
        ({"games": "<b>"}, "runs[1].games: A report has no such value."),
        ({"games": True}, "runs[1].games: A report has no such value."),
        ({"turns": None}, "runs[1].turns: A report has no such value."),
        ({"turns": {"value": 9, "low": 1, "high": 2}}, "runs[1].turns: A report has no such"),
        ({"turns": {"value": float("nan"), "low": 1, "high": 2}}, "runs[1].turns.value: A report"),
        ({"draws": {"value": 0}}, "runs[1].draws: It lacks low and high."),
    ],
)
def test_a_changed_run_stops_the_build(known, change, problem):
    report = made("#game=siege", levels=(1, 2))
    report["runs"][0] |= change
    with pytest.raises(BuildError, match=re.escape(f"siege: report.json: {problem}")):
        known("siege", report)


@pytest.mark.parametrize("content", ["", "Link 1", [], {"format": 2}, {"format": 1, "runs": []}])
def test_a_file_that_is_no_report_stops_the_build(known, content):
    with pytest.raises(BuildError, match=r"siege: report\.json: This is not .* --json"):
        known("siege", content)


@pytest.mark.slow
@pytest.mark.parametrize("game", REPORTED, ids=lambda game: game.slug)
def test_a_stored_report_is_of_todays_computer(game):
    """If this fails, play has changed: write the game's report.json again."""
    for run in stored.read(Parts(game).report.read_bytes(), game):
        plan = games.Plan(
            readings.read(run.link), run.level, run.nodes, run.longest, run.seed, 1, 0
        )
        assert games.self_play(plan, 0).link == run.first_game, (run.link, run.level)
