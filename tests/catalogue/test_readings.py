"""Defaults and retired values, tried on the example game."""

import sys

import pytest
from asking import act, ask
from checkout import ROOT

import lostgames
from lostgames._catalogue import finder
from lostgames._catalogue.outside import OutsideGames
from lostgames._worker import recent
from lostgames.kit import Choice, Option, contract

COLOUR = Option("colour", "Colour", (Choice("red", "Red"), Choice("blue", "Blue")))


@pytest.fixture
def revise(monkeypatch):
    """Puts the example on the shelf with a second option, and changes to its first."""
    monkeypatch.syspath_prepend(ROOT / "examples/hexapawn/src")
    from hexapawn import GAME

    def put(**changes):
        monkeypatch.setattr(finder, "outside", OutsideGames())
        monkeypatch.setattr(recent, "_recent", {})
        options = (GAME.options[0]._replace(**changes), COLOUR, Option("motto", "Motto"))
        finder.outside.games.append(GAME._replace(options=options))
        return lostgames.games()[-1]

    yield put
    for name in [name for name in sys.modules if name.startswith("hexapawn")]:
        del sys.modules[name]


def card(pairs):
    return act("game.actions.load", link=f"#game=hexapawn&{pairs}")["card"]


def test_the_recommended_value_is_the_default(revise):
    game = revise(recommended="4")
    assert game.recommended == {"size": "4"}
    for match in (lostgames.new("hexapawn"), lostgames.load("#game=hexapawn")):
        assert match.options == {"size": "4", "colour": "red"}
    assert lostgames.load("#game=hexapawn&moves=a1-a2").options["size"] == "3"


def test_lessons_and_their_way_out_start_on_the_recommended_value(revise):
    revise(recommended="4")
    assert "size=4" in ask("study.lessons.begin", link="#game=hexapawn", step=1)["link"]
    contents = ask("study.lessons.contents", link="#game=hexapawn", step="1")
    assert contents["play"] == "#game=hexapawn&size=4&colour=red&computer=2"


def test_the_page_names_any_reading_but_the_default(revise):
    revise(recommended="4")
    assert card("size=4")["note"] == ""
    assert card("size=3&colour=blue")["note"].endswith(": 3 by 3. Colour: Blue.")


@pytest.mark.parametrize(("played", "proposed"), [("3", "3"), ("4", "4"), ("5", "4")])
def test_a_retired_value_plays_but_new_game_does_not_offer_it(revise, played, proposed):
    revise(recommended="4", retired=("5",))
    size = card(f"size={played}&moves=a1-a2")["options"][0]
    assert ([each["value"] for each in size["choices"]], size["value"]) == (["3", "4"], proposed)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"recommended": "9"}, "no value '9'"),
        ({"retired": ("3",)}, "starts on a retired value"),
    ],
)
def test_the_contract_checks_them(revise, changes, problem):
    revise(**changes)
    with pytest.raises(AssertionError, match=problem):
        contract.check_label("hexapawn")


@pytest.mark.parametrize(
    ("given", "stated", "offered"),
    [
        ("", "full", "1983"),
        ("&board=1983", "full", "1983"),
        ("&board=full", "full", "1983"),
        ("&board=short", "short", "1983-short"),
        ("&board=1983-short", "short", "1983-short"),
    ],
)
def test_a_map_replaces_the_board_and_new_game_keeps_or_drops_it(given, stated, offered):
    link = f"#game=give-and-take&map=aB_cD{given}"
    assert lostgames.load(link).options == {"board": stated, "switch": "both", "map": "aB_cD"}
    shown = act("game.actions.load", link=link)["card"]
    assert "econstruct" not in str(shown)
    proposed = {option["name"]: option["value"] for option in shown["options"]}

    def started(options):
        return act("game.actions.new", link=link, options=options)["link"]

    assert lostgames.load(started(proposed)).link() == lostgames.load(link).link()
    usual = lostgames.load(started(proposed | {"map": ""}))
    assert usual.options == {"board": offered, "switch": "both"}
