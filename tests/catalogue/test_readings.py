"""Recommended, retired and added values, tried on the example game."""

import sys

import pytest
from asking import ask
from checkout import ROOT

import lostgames
from lostgames._catalogue import finder
from lostgames._catalogue.outside import OutsideGames
from lostgames.kit import Choice, Option, contract

COLOUR = Option("colour", "Colour", (Choice("red", "Red"), Choice("blue", "Blue")), added=True)


@pytest.fixture
def revise(monkeypatch):
    """Puts the example on the shelf with a second option, and changes to its first."""
    monkeypatch.syspath_prepend(ROOT / "examples/hexapawn/src")
    from hexapawn import GAME

    def put(**changes):
        monkeypatch.setattr(finder, "outside", OutsideGames())
        options = (GAME.options[0]._replace(**changes), COLOUR, Option("motto", "Motto"))
        finder.outside.games.append(GAME._replace(options=options))
        return lostgames.games()[-1]

    yield put
    for name in [name for name in sys.modules if name.startswith("hexapawn")]:
        del sys.modules[name]


def card(pairs):
    return ask("game.actions.load", link=f"#game=hexapawn&{pairs}")["card"]


def test_a_recommendation_changes_no_meaning(revise):
    game = revise(recommended="4")
    assert game.recommended == {"size": "4"}
    assert lostgames.new("hexapawn").options == {"size": "3"}
    assert lostgames.new("hexapawn", **game.recommended).options == {"size": "4"}


def test_lessons_and_their_way_out_start_on_the_recommended_value(revise):
    revise(recommended="4")
    assert "size=4" in ask("study.lessons.begin", link="#game=hexapawn", step=1)["link"]
    contents = ask("study.lessons.contents", link="#game=hexapawn", step="1")
    assert contents["play"] == "#game=hexapawn&size=4&computer=2"


@pytest.mark.parametrize(("played", "proposed"), [("3", "4"), ("4", "4"), ("5", "5")])
def test_a_new_game_starts_there_unless_another_value_was_chosen(revise, played, proposed):
    revise(recommended="4")
    assert card(f"size={played}")["options"][0]["value"] == proposed


def test_an_added_option_is_left_out_while_it_has_its_implied_value(revise):
    revise()
    for match in (lostgames.new("hexapawn"), lostgames.load("#game=hexapawn&colour=red")):
        assert "olour" not in match.link() + match.record() + str(match.options)
    blue = lostgames.new("hexapawn", colour="blue")
    assert lostgames.load(blue.record()).options == {"size": "3", "colour": "blue"}
    assert card("")["options"][1]["value"] == "red"


def test_a_retired_value_plays_but_is_not_offered_and_leads_to_the_recommended_game(revise):
    revise(recommended="4", retired=("5",), retired_unless="motto")
    old = card("size=5&colour=blue&moves=a1-a2")
    assert old["retired"]["link"] == "#game=hexapawn&size=4&colour=blue&computer=2"
    assert card("size=5&colour=blue&level=4")["retired"]["link"].endswith("&computer=2&level=4")
    size = old["options"][0]
    assert ([each["value"] for each in size["choices"]], size["chosen"]) == (["3", "4"], "5 by 5")
    assert card("size=3")["retired"] is card("size=5&motto=on")["retired"] is None


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"recommended": "9"}, "no value '9'"),
        ({"retired": ("3",)}, "starts on a retired value"),
        ({"retired_unless": "moto"}, "does not exist"),
    ],
)
def test_the_contract_checks_them(revise, changes, problem):
    revise(**changes)
    with pytest.raises(AssertionError, match=problem):
        contract.check_label("hexapawn")


@pytest.mark.parametrize(
    ("letters", "boards"),
    [
        ("aB_cD", ["full", "short", "1983", "1983-short"]),
        ("ab_cd", ["full", "1983", "1983-short"]),  # It has no light regions.
    ],
)
def test_new_game_on_a_drawn_map_offers_only_what_can_be_started(letters, boards):
    link = f"#game=give-and-take&map={letters}"
    board, switch = ask("game.actions.load", link=link)["card"]["options"]
    assert (board["value"], switch["name"]) == ("full", "switch")
    assert [choice["value"] for choice in board["choices"]] == boards
    for value in boards:
        started = ask("game.actions.new", link=link, options={"board": value}, display={})
        options = lostgames.load(started["link"]).options
        assert (options["board"], options.get("map")) == (
            value,
            None if "1983" in value else letters,
        )
