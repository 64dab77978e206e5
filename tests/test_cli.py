"""The `lostgames` command. What `build` and `serve` make is tested with the site."""

import io
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import lostgames
from lostgames._cli import main

SIEGE = "#v=1&check=0a6278&game=siege&size=cross&win=first&moves=d5-d6.b5-a5"
WIN_IN_ONE = "#game=siege&setup=a1-2.a2-1.b4-1.e5-2"
READERS = ["show", "svg", "best", "record", "link"]


@pytest.fixture
def run(capsys):
    """What a command that succeeds prints."""

    def command(*arguments):
        assert main([str(argument) for argument in arguments]) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        return printed.out

    return command


@pytest.fixture
def refusal(capsys):
    """The one line with which a command fails."""

    def command(*arguments):
        assert main([str(argument) for argument in arguments]) == 1
        printed = capsys.readouterr()
        assert printed.out == ""
        (line,) = printed.err.splitlines()
        assert line.startswith("lostgames: ")
        return line

    return command


def test_a_record_is_written_in_utf_8_whatever_the_pipe(monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stdout", pipe)
    assert main(["record", "#game=loa&name1=%E6%9D%8E"]) == 0
    assert "Player 1: \u674e" in pipe.buffer.getvalue().decode()


def test_a_file_read_in_part_is_given_no_false_size(refusal, tmp_path):
    (tmp_path / "huge.txt").write_bytes(b"b1-b3 " * 1_000_000)
    assert refusal("record", tmp_path / "huge.txt") == (
        "lostgames: The text is too large: the limit is 1 MB (1,000,000 bytes)."
    )


def test_show(run):
    shown = run("show", f"https://games.example/{SIEGE}")
    assert " 5  2 . 2 . 1 .\n" in shown
    assert shown.endswith("Black played b5-a5. White to move.\n")


def test_svg_draws_the_position_that_the_link_shows(run):
    def label(*arguments):
        return ElementTree.fromstring(run("svg", *arguments)).get("aria-label")

    assert "Black: a5, " in label(SIEGE)
    assert "Black to move" in label(f"{SIEGE}&at=1")
    assert label(SIEGE, "--marks", "c3", "--arrows", "b2-b1").endswith("c3. Arrows: b2 to b1.")


def test_a_caption_stays_text_in_any_terminal(run):
    caption = "Zo\u00eb's <b>&amp;</b>"
    svg = run("svg", SIEGE, "--caption", caption)
    assert svg.isascii()
    assert ElementTree.fromstring(svg)[-1].text == caption


def test_best(run):
    assert run("best", WIN_IN_ONE) == "b4-b1\nline: b4-b1\nproven: win\n"
    move = run("best", SIEGE, "--seconds", "0.05", "--level", "1").splitlines()[0]
    assert move in lostgames.load(SIEGE).legal_moves()


@pytest.mark.parametrize("format", ["text", "sgf"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_record_that_is_saved_gives_the_link_back(run, tmp_path, format, encoding):
    link = lostgames.load("#game=loa&name1=Zo%C3%AB&moves=b1-b3.a2-c2").link()
    file = tmp_path / "our game"
    file.write_text(run("record", link, "--format", format), encoding)
    site = "https://games.example/"
    assert run("link", file, "--base-url", site) == f"{site}{link}\n"


def test_bare_moves_on_standard_input(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"1. D5D6 b5-a5\r\n")))
    assert run("link", "-", "--game", "siege") == f"{SIEGE}\n"


def test_a_link_too_long_to_be_a_file_name(run):
    assert run("link", f"{SIEGE}&x-padding={'a' * 5000}") == f"{SIEGE}\n"


@pytest.mark.parametrize("command", READERS)
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("#game=chess", '"chess"'),
        ("#game=siege&size=7", "size must be cross, 6 or 8"),
        (SIEGE[:-6], "fails its check"),
        ("#game=siege&moves=d5-d6.a1-a2", 'Move 2 of the link: "a1-a2"'),
        ("lost.sgf", "no file lost.sgf"),
        ("d5-d6", "name their game"),
        ("", "empty"),
        (".", "is a folder"),
        ("#game=siege&moves=\udcff", "Move 1"),
    ],
    ids=ascii,
)
def test_a_bad_game_is_refused_by_every_command(refusal, command, source, cause):
    assert cause in refusal(command, source)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["svg", SIEGE, "--marks", "z9"], '"z9"'),
        (["svg", SIEGE, "--arrows", "b2"], "not an arrow"),
        (["best", SIEGE, "--seconds", "0"], "seconds"),
        (["best", SIEGE, "--seconds", "inf"], "seconds"),
        (["best", SIEGE, "--level", "9"], "level"),
        (["best", f"{WIN_IN_ONE}&moves=b4-b1"], "over"),
        (["record", SIEGE, "--format", "sgf"], '"sgf"'),
        (["show", SIEGE, "--game", "focus"], "not of Focus"),
    ],
)
def test_a_bad_flag_is_refused(refusal, arguments, cause):
    assert cause in refusal(*arguments)


def test_a_file_past_the_limit_is_refused(refusal, tmp_path):
    (tmp_path / "huge.txt").write_bytes(b" " * 5_000_000)
    assert "1 MB" in refusal("show", tmp_path / "huge.txt")


def test_build_warns_that_previews_need_a_base_url(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr("lostgames._site.build.build", lambda *_, **__: None)
    main(["build", str(tmp_path)])
    assert "--base-url" in capsys.readouterr().err
    main(["build", str(tmp_path), "--base-url", "https://example.org/"])
    assert not capsys.readouterr().err


def test_build_leaves_a_folder_of_yours_alone(refusal, tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    assert str(tmp_path) in refusal("build", tmp_path)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [
        ("thesis.txt", "mine")
    ]


def test_serve_names_a_bad_port_and_a_folder_that_is_not_its_own(refusal, tmp_path):
    assert "70000" in refusal("serve", "--port", 70000)
    (tmp_path / "notes.txt").touch()
    assert tmp_path.name in refusal("serve", tmp_path, "--port", 0)


@pytest.mark.parametrize("command", ["serve", "build", *READERS])
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match=r"^0$"):
        main([command, "--help"])
    assert f"lostgames {command}" in capsys.readouterr().out


@pytest.mark.parametrize("arguments", [[], ["play"], ["show"], ["best", SIEGE, "--level", "top"]])
def test_wrong_usage_is_shown_the_right_one(arguments, capsys):
    with pytest.raises(SystemExit, match=r"^2$"):
        main(arguments)
    assert "usage: " in capsys.readouterr().err


def test_a_terminal_that_lacks_a_letter_of_a_name():
    done = subprocess.run(
        [sys.executable, "-m", "lostgames", "show", f"{SIEGE}&name1=%E8%A1%A8"],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"? (White) to move." in done.stdout


def test_a_reader_that_has_left_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "lostgames", "svg", SIEGE]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
