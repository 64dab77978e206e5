"""What is measured in one game, and how games are summed."""

from random import Random

import pytest

import lostgames
from lostgames._catalogue.parts import evaluation_of
from lostgames._report import games, measures, readings, runs
from lostgames._report.games import Plan, Played, changes_of, measured
from lostgames._report.intervals import Estimate
from lostgames._report.players import at_random, play
from lostgames.kit import Outcome


def plan(link, level=1, longest=None):
    return Plan(readings.read(link), level, 100, longest, seed=1, games=4, deeper_games=0)


def ended(outcome, turns=10):
    return Played(f"#{turns}", outcome, None, turns, 3.0, None)


@pytest.mark.parametrize(
    ("leaders", "changes"),
    [([], 0), ([None, 1, 1], 0), ([1, None, 1], 0), ([1, None, 2], 1), ([2, 1, 3, 3, 1], 3)],
)
def test_a_lead_lasts_until_another_side_takes_it(leaders, changes):
    assert changes_of(leaders) == changes


@pytest.mark.parametrize(
    ("values", "changes"), [((40, 40), 0), ((-39, 0), 0), ((-40, 0), 1), ((40, -40), 2)]
)
def test_the_lead_is_read_once_a_round_and_goes_to_the_winner(monkeypatch, values, changes):
    match = lostgames.load("#game=siege&setup=a1-2.a2-1.b4-1.e5-2&moves=b4-c4.e5-e6.c4-b4.e6-e4")
    match.play("b4-b1")
    assert match.outcome.winners == (1,)
    history = match._history
    first, second = values
    whites = dict(zip([s.state for s in history.steps], [first, -99, second, 99, 0], strict=False))
    kind = type(evaluation_of(history.terms.game, history.rules))
    monkeypatch.setattr(kind, "value", lambda _, state, seat: whites[state] * (3 - 2 * seat))
    assert measured(match, 0).lead_changes == changes


def test_turns_and_choices_are_counted_from_the_links_position():
    match = lostgames.load("#game=siege&moves=d5-d6")
    choices = []
    for _ in range(3):
        choices.append(len(match.legal_moves()))
        match.play(match.legal_moves()[0])
    played = measured(match, 1)
    assert (played.turns, played.choices) == (3, pytest.approx(sum(choices) / 3))


def test_a_sheet_is_one_turn_and_buying_loses_no_lead():
    match = lostgames.new("executive-decision", players=2, months=1)
    history = match._history
    for move in ["u6", "p36", "u0", "u0", "u0", "u0", "u0"]:
        match.play(move)
    assert match.scores == [900 - 6 * 36, 900]
    assert evaluation_of(history.terms.game, history.rules).value(history.now.state, 1) == 0
    played = measured(play(match, [at_random] * 2, Random(1), None), 0)
    assert (played.turns, played.choices) == (4, None)


def test_a_deal_is_fresh_for_each_game_unless_the_link_gives_it():
    def deals(link):
        played = (games.self_play(plan(link, longest=1), number) for number in range(3))
        return [lostgames.load(game.link).options["deal"] for game in played]

    fresh = deals("#game=take-it-away")
    assert len(set(fresh)) == 3
    assert deals("#game=take-it-away&jumps=forced") == fresh
    assert deals(f"#game=take-it-away&deal={fresh[1]}") == [fresh[1]] * 3


def test_the_higher_level_takes_each_side_in_turn(monkeypatch):
    movers = []

    def at_level(level, nodes, steady):
        def player(match, random):
            movers.append(level)
            return match.legal_moves()[0]

        return player

    monkeypatch.setattr(games, "at_level", at_level)
    partners = plan("#game=focus&players=2v2", level=3, longest=4)
    assert [games.deeper_play(partners, number) for number in (0, 1)] == [0.5, 0.5]
    assert movers == [3, 2, 3, 2, 2, 3, 2, 3]


def test_shared_wins_draws_and_unfinished_games_are_kept_apart():
    outcomes = [Outcome((1, 3), "most"), Outcome((1,), "most"), Outcome((), "repetition"), None]
    played = [ended(outcome, turns) for outcome, turns in zip(outcomes, (4, 4, 8, 20), strict=True)]
    run = runs.summed(plan("#game=focus&players=3", longest=20), played, [1, 0.5])
    assert [each.value for each in run.wins] == [0.5, 0, 0.25]
    assert (run.draws.value, run.unfinished.value, run.deeper.value) == (0.25, 0.25, 0.75)
    assert (run.endings, run.different_games) == ({"most": 2, "repetition": 1}, 3)
    assert measures.endings(run)["Turns"].value == "9+"


@pytest.mark.parametrize(
    ("share", "words"), [(0, "0%"), (0.004, "<1%"), (0.01, "1%"), (0.996, ">99%"), (1, "100%")]
)
def test_rounding_never_turns_seldom_into_never(share, words):
    run = runs.summed(plan("#game=siege"), [ended(None)], [])
    assert measures.endings(run._replace(draws=Estimate(share, 0, 1)))["Drawn"].value == words
