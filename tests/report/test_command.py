"""`lostgames report`, as it is typed."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from itertools import count

import pytest

import lostgames
from lostgames._cli import main
from lostgames._engine import budget

WIN_IN_ONE = "#game=siege&setup=a1-2.a2-1.b4-1.e5-2"
QUICK = ("--games", 2, "--longest", 6, "--nodes", 60)


@pytest.fixture
def report(capsys):
    def command(*arguments):
        assert main(["report", "--jobs", "1", *map(str, arguments)]) == 0
        out, err = capsys.readouterr()
        assert err == ""
        return json.loads(out)["runs"] if "--json" in arguments else out

    return command


def test_a_won_position_is_always_won(report):
    [run] = report(WIN_IN_ONE, "--games", 20, "--deeper", 0, "--json")
    assert run["wins"] == [
        {"value": 1, "low": 0.8389, "high": 1},
        {"value": 0, "low": 0, "high": 0.1611},
    ]
    assert run["turns"] == {"value": 1, "low": 1, "high": 1}
    assert run["choices"]["value"] == len(lostgames.load(WIN_IN_ONE).legal_moves())
    assert (run["endings"], run["deeper"], run["longest"]) == ({"surrounded": 20}, None, 200)


@pytest.mark.parametrize("game", lostgames.games(), ids=lambda game: game.slug)
def test_every_game_can_be_played_and_stopped(report, game):
    [run] = report(f"#game={game.slug}", "--games", 1, "--longest", 2, "--level", 1, "--json")
    assert run["unfinished"]["value"] == 1
    assert len(lostgames.load(run["first_game"]).moves) == (0 if run["choices"] is None else 2)
    assert run["deeper_games"] == len(run["wins"])


def test_a_game_that_always_ends_is_not_stopped(report):
    [run] = report("#game=executive-decision&months=1", "--games", 1, "--deeper", 0, "--json")
    assert (run["longest"], run["unfinished"]["value"]) == (None, 0)


@pytest.mark.parametrize(("at", "kept"), [("", ["d5-d6", "b5-a5"]), ("&at=1", ["d5-d6"])])
def test_play_goes_on_from_the_position_shown(report, at, kept):
    [run] = report(f"https://games.example/#game=siege&moves=d5-d6.b5-a5{at}", *QUICK, "--json")
    assert lostgames.load(run["link"]).moves == kept
    assert lostgames.load(run["first_game"]).moves[:-6] == kept


def test_only_the_seed_changes_the_games(report, monkeypatch):
    arguments = ("#game=take-it-away", "#game=siege", *QUICK, "--level", "1,4", "--json")
    runs = report(*arguments)
    assert [run["level"] for run in runs] == [1, 4, 1, 4]
    assert report(*arguments, "--jobs", 2) == runs
    assert report(*arguments, "--seed", 2)[0]["first_game"] != runs[0]["first_game"]
    hours = count(step=3600)
    monkeypatch.setattr(budget, "perf_counter", lambda: next(hours))
    assert report(*arguments) == runs


def test_links_stand_side_by_side_in_eighty_columns(report):
    links = ["#game=siege", "#game=siege&size=8", WIN_IN_ONE, "#game=focus&players=2v2"]
    text = report(*links, "#game=siege&size=6", "#game=take-it-away&players=4", *QUICK)
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert max(len(line) for line in text.splitlines() if "#" not in line) < 80
    assert "2. Siege; Board: 8 by 8" in lines
    assert "3. Siege; Board: 6 by 6; From a set-up position" in lines
    assert "Link 1, level 2 Link 2, level 2 Link 3, level 2" in lines
    assert "White wins 0% (0-66) 0% (0-66) 100% (34-100)" in lines
    assert "Red and Blue win 0% (0-66) -" in lines


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["siege"], '"siege" is not a link. Give one like "#game=siege"'),
        (["#game=chess"], 'no game called "chess"'),
        (["#game=siege", "#game=siege&size=7"], "Link 2: size must be"),
        (["#game=siege&moves=a1-a2"], "Move 1 of the link"),
        (["#v=1&check=9e09ff&game=siege&size=6&moves=d5-d6"], "fails its check"),
        ([f"{WIN_IN_ONE}&moves=b4-b1"], "game is over"),
        (["#game=siege", "--games", "0"], "--games must be a whole number from 1 to 100,000"),
        (["#game=siege", "--games", "many"], 'not "many"'),
        (["#game=siege", "--level", "2,5"], '--level must be a whole number from 0 to 4, not "5"'),
        (["#game=siege", "--jobs", "-1"], "--jobs must be"),
        (["#game=siege", "--seed", "1.5"], "--seed must be"),
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, problem):
    assert main(["report", *arguments]) == 1
    out, err = capsys.readouterr()
    [line] = err.splitlines()
    assert problem in line
    assert out == ""


@pytest.mark.skipif(os.name != "posix", reason="It needs a pseudo-terminal.")
def test_a_terminal_shows_progress_and_ctrl_c_ends_every_process():
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    command = [sys.executable, "-m", "lostgames", "report", "#game=chain-reaction"]
    command += ["--games", "9000", "--deeper", "0", "--jobs", "2"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        # A shell's background job ignores the signal, and so would its children.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        shown = b""
        while b"game/s" not in shown.replace(b"?game/s", b"") and b"s/game" not in shown:
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        # The terminal stays open until the last of the processes has ended.
        with suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
        assert (process.wait(), process.stdout.read()) == (130, b"")
    os.close(screen)
    assert b"/9000 [" in shown
    assert b"\n" not in shown
