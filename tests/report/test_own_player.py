"""A program's own function, against the levels and in a report."""

import json

import pytest

import lostgames
from lostgames._cli import main
from lostgames._report import stored

SIEGE = "#game=siege&size=cross"
LINES = "#game=lines-of-action"
BOT = "def first(match):\n    return match.legal_moves()[0]\n"


def meddler(match):
    move = match.legal_moves()[0]
    match.play(move)
    return move


def test_a_function_meets_a_level_from_each_side_and_cannot_disturb_the_game():
    duel = lostgames.duel(LINES, meddler, 4, games=4, nodes=100)
    assert [match.outcome.winners for match in duel.matches] == [(2,), (1,), (2,), (1,)]
    assert duel.share == duel.interval[0] == 0 < duel.interval[1]
    assert duel == lostgames.duel(lostgames.load(LINES), meddler, 4, games=4, nodes=100)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"start": "siege"}, "not a link"),
        ({"start": 7}, "Give a match"),
        ({"rival": 5}, "A level is"),
        ({"player": "bot"}, "A level is"),
        ({"games": 0}, "games must be"),
        ({"nodes": 0}, "nodes must be"),
        ({"player": lambda match: "a1-h8"}, "not a legal move"),
        ({"player": lambda match: None}, "A move is text"),
    ],
)
def test_a_bad_duel_is_refused(change, problem):
    with pytest.raises(lostgames.Error, match=problem):
        lostgames.duel(**{"start": SIEGE, "player": 0, "rival": 0} | change)


def test_the_command_reports_on_a_function_and_says_so(tmp_path, capsys):
    (bot := tmp_path / "bot.py").write_text(BOT)
    command = ["report", SIEGE, "--games", "2", "--player", f"{bot}:first"]
    assert main(command) == 0
    text = capsys.readouterr().out
    assert "Against level 2" in text
    assert "first played itself" in text
    assert main([*command, "--json"]) == 0
    printed = capsys.readouterr().out
    [run] = json.loads(printed)["runs"]
    assert run | {"player": "meddler"} == lostgames.report(SIEGE, player=meddler, games=2)
    with pytest.raises(lostgames.Error, match="--player"):
        stored.read(printed.encode(), lostgames.load(SIEGE)._history.terms.game)
    for bad, problem in ((f"{bot}:second", "no function"), (str(bot), "bot.py:choose")):
        assert main([*command[:-1], bad]) == 1
        assert problem in capsys.readouterr().err
