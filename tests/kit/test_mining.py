"""`lostgames puzzles`, and the contract's check of what it writes."""

import json

import pytest

from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames._cli import main
from lostgames._mining import collection
from lostgames._mining.candidates import Candidate
from lostgames._mining.prospects import Recipe
from lostgames.kit import contract


@pytest.fixture
def file(shelf, tmp_path, monkeypatch):
    """Where the game of boxes keeps its puzzles, for now."""
    path, usual = tmp_path / "data/puzzles.json", Parts.puzzles.fget
    chosen = property(lambda parts: path if parts.game.slug == "boxes" else usual(parts))
    monkeypatch.setattr(Parts, "puzzles", chosen)
    return path


def mine(file, *flags, game="boxes"):
    return main(["puzzles", game, "-o", str(file), *flags])


def test_what_is_mined_is_proven_and_is_not_lost_to_a_poorer_run(file, capsys):
    assert mine(file, "--games", "3") == 0
    written = file.read_text()
    assert len(json.loads(written)) > 1
    contract.check("boxes", games=0)
    assert mine(file, "--games", "1") == 1
    assert "so wrote none" in capsys.readouterr().err
    assert file.read_text() == written


def test_kept_puzzles_give_way_to_no_better_ones(file, monkeypatch):
    assert mine(file, "--games", "1") == 0
    [first] = json.loads(file.read_text())
    full = Recipe(quotas=[0] * (first["turns"] - 1) + [1] + [0] * (6 - first["turns"]))
    monkeypatch.setattr(collection, "recipe_for", lambda game: full)
    monkeypatch.setattr(Candidate, "merit", property(lambda each: each.link != first["link"]))
    assert mine(file, "--games", "3", "--seed", "2", "--keep") == 0
    assert json.loads(file.read_text()) == [first]


def test_puzzles_mined_under_other_options_are_kept_and_guarded_too(tmp_path, monkeypatch, capsys):
    ours = json.loads(Parts(finder.find("siege")).puzzles.read_text())
    others = [each | {"earlier": False} for each in ours if each["earlier"]][:2]
    file, game = tmp_path / "puzzles.json", others[0]["link"].partition("&setup=")[0]
    game = "#" + game[game.index("game=") :]
    file.write_text(json.dumps(others))
    monkeypatch.setattr(Parts, "puzzles", property(lambda parts: file))
    assert mine(file, "--games", "0", "--keep", game=game) == 0
    kept = {(each["link"], each["earlier"]) for each in json.loads(file.read_text())}
    assert kept == {(each["link"], False) for each in others}
    assert mine(file, "--games", "1", game=game) == 1
    assert "so wrote none" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({}, "cannot be won"),
        ({"link": "#game=siege"}, "not a position of this game"),
        ({"link": "#game=boxes&moves=h1.h1"}, "not a position of this game"),
        ({"grade": 7}, "a grade from 1 to 3"),
        ({"colour": "red"}, "cannot be read"),
    ],
)
def test_the_contract_refuses_a_false_puzzle_and_mining_replaces_it(file, change, problem):
    file.parent.mkdir()
    puzzle = {"link": "#game=boxes", "turns": 1, "grade": 1, "tempting": None}
    file.write_text(json.dumps([puzzle | change]))
    with pytest.raises(AssertionError, match=problem):
        contract.check("boxes", games=0)
    assert mine(file, "--games", "1") == 0
    contract.check("boxes", games=0)


@pytest.mark.parametrize(
    ("game", "problem"),
    [
        ("boxes", "No puzzle was found"),
        ("#game=boxes&moves=h1", "no moves or set-up"),
        ("executive-decision", "no board"),
        ("nonesuch", "no game called"),
    ],
)
def test_a_refusal_writes_nothing(file, capsys, game, problem):
    assert mine(file, "--games", "0", game=game) == 1
    assert problem in capsys.readouterr().err
    assert not file.exists()
