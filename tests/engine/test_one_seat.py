"""A game for one player, from the contract to the last word."""

import json
import sys
from types import SimpleNamespace

import pytest
from asking import work

import lostgames
from lostgames._catalogue import finder
from lostgames._cli import main
from lostgames._links.display import Display
from lostgames._report import games
from lostgames._show import narration
from lostgames.kit import Rules, View, contract, most_points


class Gleaning(Rules):
    """Take two of three squares, each worth its rank."""

    seats = 1
    places = ("a1", "a2", "a3")
    always_ends = True

    def __init__(self, options):
        self.supply = {"1": 3}

    def start(self):
        return 1, self.places

    def set_up(self, setup):
        return 1, tuple(sorted(setup.piles))

    def moves(self, state):
        return state[1]

    def play(self, state, move):
        return 1, tuple(place for place in state[1] if place != move)

    def scores(self, state):
        return [6 - sum(int(place[1]) for place in state[1])]

    def outcome(self, state):
        return most_points(self.scores(state)) if len(state[1]) < 2 else None

    def name(self, move):
        return move

    def position(self, state):
        return dict.fromkeys(state[1], "1")


class GleaningView(View):
    def prompt(self, state):
        return "Take one."

    def ending(self, state, outcome):
        return "Two are taken."


@pytest.fixture
def match(monkeypatch, tmp_path):
    game = finder.find("siege")._replace(package="gleaning", slug="gleaning", options=())
    monkeypatch.setitem(sys.modules, "gleaning", SimpleNamespace(__path__=[tmp_path]))
    monkeypatch.setitem(sys.modules, "gleaning.rules", SimpleNamespace(RULES=Gleaning))
    monkeypatch.setitem(sys.modules, "gleaning.view", SimpleNamespace(VIEW=GleaningView))
    monkeypatch.setattr(finder, "find", lambda name: game)
    return lostgames.new("gleaning")


@pytest.mark.parametrize(("scores", "winners"), [([0], (1,)), ([2, 2], ()), ([2, 1, 2], (1, 3))])
def test_only_rivals_can_tie(scores, winners):
    assert most_points(scores).winners == winners


def test_it_keeps_the_contract(match):
    contract.check("gleaning")


@pytest.mark.parametrize("level", range(5))
def test_the_computer_plays_it_to_a_win(match, level):
    while not match.outcome:
        match.play(lostgames.analyse(match, level=level, nodes=200, seed=0).move)
    assert narration.verdict(match._history, Display()) == "White wins."


def test_the_top_level_plays_for_points_though_any_line_wins(match):
    while not match.outcome:
        match.play(lostgames.analyse(match, nodes=200, seed=len(match.moves)).move)
    assert list(match.scores) == [5]


def test_a_link_can_give_the_computer_its_one_seat_and_no_other(match):
    assert (
        work("study.advice.think", link="#game=gleaning&computer=1")[0]["move"] in Gleaning.places
    )
    with pytest.raises(lostgames.LinkError, match="computer must be"):
        lostgames.load("#game=gleaning&computer=2")


def test_a_report_sets_its_levels_the_same_task(match, capsys, monkeypatch):
    # Level 2 takes the best square, and level 1 the worst.
    players = {
        2: lambda match, _: match.legal_moves()[-1],
        1: lambda match, _: match.legal_moves()[0],
    }
    monkeypatch.setattr(games, "at_level", lambda level, nodes, steady: players[level])
    assert main(["report", "#game=gleaning", "--level", "2", "--jobs", "1", "--json"]) == 0
    [run] = json.loads(capsys.readouterr().out)["runs"]
    assert [seat["value"] for seat in run["wins"]] == [1]
    assert run["points"][0]["value"] == 5
    assert (run["choices"]["value"], run["lead_changes"], run["deeper_games"]) == (2.5, None, 20)
    assert run["deeper"]["value"] == 1
