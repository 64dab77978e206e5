"""A visitor against the computer: levels, endings, cautions, challenges and the day's tasks."""

import json
from datetime import UTC, datetime

import pytest
from asking import acted, ask, work
from browsing import SITE, Tab

import lostgames
from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames._play.terms import Terms

SIEGE = "#game=siege&computer=2"
WIN = ["d5-d6", "c5-c6", "e5-f5", "c6-c5", "d6-c6", "e4-e6", "b2-b1", "b5-a5", "f5-d5", "a5-b5"]
WIN += ["e3-e4"]
# Black wins by b4-b1 as soon as White's piece on b1 has gone.
TRAP = "#game=siege&size=6&setup=a1-1.a2-2.b4-2.b1-1.f6-2.e4-1&computer=2"


def labels(tab):
    return [offer["label"] for offer in tab.answer["offers"]]


def challenge(tab):
    about = {key: tab.tab[key] for key in ("link", "level", "daily")}
    return ask("publish.links.share", site=SITE, **about)["challenge"]["text"]


@pytest.mark.parametrize(
    ("link", "levels", "level"),
    [
        (SIEGE, {}, 0),
        (SIEGE, {"siege": 3, "focus": 1}, 3),
        (f"{SIEGE}&level=0", {"siege": 3}, 0),
        ("#game=siege", {"siege": 3}, None),
    ],
)
def test_a_link_that_names_no_level_starts_on_the_visitors_own(link, levels, level):
    answer = acted("game.actions.load", link=link, levels=levels)
    assert (answer["frame"]["display"]["level"], answer["progress"]) == (level, {})


def test_a_win_speaks_counts_and_offers_the_next_level_from_the_same_seat():
    tab = Tab().open(SIEGE).play(*WIN)
    assert tab.frame["status"]["verdict"] == "You win!"
    assert tab.answer["progress"] == {"done": ["welcome"], "beaten": {"siege": 0}}
    assert labels(tab) == ["Play Beginner", "Share result", "Swap seats"]
    tab.act("game.actions.rematch", level=tab.answer["offers"][0]["level"])
    assert (tab.frame["display"]["computer"], tab.line) == ([2], ())
    assert tab.answer["progress"] == {"levels": {"siege": 1}}


def test_a_win_counts_only_at_the_easiest_level_that_played_all_of_it():
    def beaten(tab):
        return tab.play(WIN[-1]).answer["progress"].get("beaten", {}).get("siege")

    start = Tab().open(f"{SIEGE}&level=1").show(level=3).play(*WIN[:-1])
    assert beaten(Tab(start.storage).open(start.tab["address"])) == 3
    assert beaten(Tab().open(start.tab["address"])) is None
    assert beaten(start.show(level=1).show(level=4)) == 1
    assert "I beat Beginner in 6 moves." in challenge(start)
    assert beaten(Tab().open("#game=siege").play(*WIN[:-1]).show(computer=[2], level=4)) is None


@pytest.mark.parametrize(
    ("begun", "beaten"),
    [
        (lambda tab: tab.open(f"{SIEGE}&level=1").play(*WIN[:-3]).show(level=4), {"siege": 1}),
        (lambda tab: tab.open(f"{SIEGE}&level=4&moves={'.'.join(WIN[:-3])}"), None),
        (lambda tab: tab.open("#game=siege").play(*WIN[:-3]).show(computer=[2], level=4), None),
    ],
)
def test_a_game_counts_for_no_more_when_it_is_opened_from_my_games(begun, beaten):
    tab = begun(Tab()).play(*WIN[-3:-1])
    again = Tab(tab.storage).open(tab.tab["address"])
    assert again.tab["key"] == tab.tab["key"] != ""
    assert again.play(WIN[-1]).answer["progress"].get("beaten") == beaten


@pytest.mark.parametrize(("level", "first"), [(0, "Try again"), (2, "Try Beginner")])
def test_a_loss_offers_an_easier_level_and_the_turning_point(level, first):
    tab = Tab().open(f"#game=siege&computer=1&level={level}").play(*WIN)
    assert tab.frame["status"]["verdict"] == "You lose. White wins."
    assert labels(tab) == [first, "Where it turned", "Swap seats"]
    assert "beaten" not in tab.answer["progress"]


@pytest.mark.parametrize(
    ("rest", "cautioned"),
    [
        ("level=0&moves=b1-c1", True),
        ("level=1&moves=b1-c1", True),
        ("level=2&moves=b1-c1", False),
        ("level=0&moves=e4-e3", False),
    ],
)
def test_a_move_that_loses_at_once_is_met_with_the_reason(rest, cautioned):
    thought, _ = work("study.advice.think", link=f"{TRAP}&{rest}")
    words = "That loses at once. If Black plays b4-b1: White's piece on a1 is surrounded."
    assert thought["caution"] == words * cautioned
    threat = ask("study.advice.point", link=f"{TRAP}&{rest}", moves=["b4-b1"])["shapes"]
    assert thought["shapes"] == threat * cautioned


def test_there_is_no_caution_where_every_move_lost():
    link = "#game=chain-reaction&reach=step&computer=2&level=0&setup=a1-1.b1-2.d4-2.d3-1.c3-2"
    match = lostgames.load(link)
    assert lostgames.analyse(match, nodes=500).proven == "loss"
    for move in match.legal_moves():
        assert not work("study.advice.think", link=f"{link}&moves={move}")[0]["caution"]


@pytest.mark.parametrize(
    ("link", "moves", "offered"),
    [
        ("#game=loa&setup=a1-1.c1-1.h5-1.c3-2.h8-2", ["c1-c3"], True),
        # Whoever must place the last piece has made no mistake by that.
        ("#game=bonus", None, False),
    ],
)
def test_a_last_move_may_be_taken_back_only_if_another_would_not_lose(link, moves, offered):
    match = lostgames.load(link)
    while not match.outcome:
        match.play(moves.pop() if moves else match.legal_moves()[0])
    assert match.outcome.winners == (2,)
    assert ("Take it back" in labels(Tab().open(f"{match.link()}&computer=2"))) == offered


def test_a_side_line_that_wins_is_not_shared_as_the_result():
    tab = Tab().open("#game=siege&size=6&setup=a1-2.a2-1.b5-1.f5-2&computer=2&moves=resign&at=0")
    assert "I lost to Newcomer." in challenge(tab.play("b5-b1"))


def test_a_challenge_is_this_position_and_opponent_and_at_the_end_the_same_start():
    tab = Tab().open(f"{SIEGE}&level=3&name1=Ann").play(*WIN[:4])
    friend = Tab().open(challenge(tab))
    assert (friend.line, friend.frame["display"]) == (
        tab.line,
        {**tab.frame["display"], "names": ["", ""]},
    )
    friend.open(challenge(tab.play(*WIN[4:])))
    assert (friend.line, friend.frame["display"]["level"]) == ((), 3)


def test_the_days_deal_is_known_by_its_chips_and_its_result_links_to_it():
    links = ask("study.today.links", date="2027-01-04")
    tab = Tab().open(links["deal"])
    assert tab.frame["status"]["last"] == "Deal of 4 January 2027."
    tab.play("resign")
    assert tab.answer["progress"]["done"] == ["welcome", "2027-01-04 deal"]
    assert labels(tab)[0] == "Share result"
    assert challenge(tab).startswith("Take It Away, the deal of 4 January 2027: I lost to")
    assert Tab().open(challenge(tab)).tab["daily"] == "2027-01-04"
    assert not Tab().open(links["deal"].replace("01-04", "01-05")).tab["daily"]
    noon = int(datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp() * 1000)
    assert acted("game.actions.load", link=tab.games[0]["link"], now=noon)["tab"]["daily"]


def test_the_days_puzzle_keeps_its_date_only_if_it_is_that_days():
    link = lostgames.daily("2027-01-04").puzzle

    def begun(link, turns="1"):
        return work("study.puzzles.begin", link=link, turns=turns, played=[])[0]

    assert (begun(link)["title"], begun(link)["day"]) == ("Puzzle of 4 January 2027", "2027-01-04")
    assert "x-daily=2027-01-04" in begun(link)["link"]
    assert not begun(link.replace("01-04", "01-11"))["day"]
    assert not begun(link, turns="2")["day"]


def test_progress_comes_in_with_an_export_or_is_refused():
    def imported(progress):
        file = {"format": "lostgames-my-games", "version": 1, "games": [], "progress": progress}
        return Tab().import_file(json.dumps(file).encode())

    assert imported({"beaten": {"siege": 2}, "done": ["welcome"]}) == "Imported 0 games."
    for damaged in {"levels": {"siege": 9}}, {"solved": "x"}, []:
        assert "damaged" in imported(damaged)


@pytest.mark.parametrize("game", finder.built_in(), ids=lambda game: game.slug)
def test_no_report_finds_another_seat_better_than_the_one_that_a_newcomer_gets(game):
    runs = json.loads((Parts(game).folder / "report.json").read_bytes())["runs"]
    usual = Terms.default(game).chosen
    wins = [
        run["wins"] for run in runs if lostgames.load(run["link"])._history.terms.chosen == usual
    ]
    assert wins
    assert all(other["low"] <= first["high"] for first, *others in wins for other in others)
