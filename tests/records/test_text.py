"""The text record: what is written stays readable for ever, and nothing is lost on the way."""

import contextlib
from datetime import date
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lostgames
from lostgames import _records
from lostgames._links.display import Display, clean_name
from lostgames._links.replay import Opened
from lostgames.kit import contract

quick = settings(max_examples=150)

VERSION_1 = """\
Lost Games record, version 1
Game: take-it-away
Players: 2
Penalty: 2
Jumps: free
Setup: a1-1 b1-2 c2-3 f1-1 f3-1 f5-2 g2-1
Turn: 1
Player 1: Zo\u00eb: "Z" \u2013 #1
Player 2: Bo
Id: k3-x9
Date: 1968-11-23
Result: won by player 1 (most-points)

1. a1-c1-c3, offer f1-h3
2. away
"""
VERSION_1_MOVES = ["a1-c1", "c1-c3", "offer", "f1-h3", "away"]


def played(slug, moves, **options):
    match, random = lostgames.new(slug, seed=2, **options), Random(2)
    while not match.outcome and len(match.moves) < moves:
        match.play(random.choice(match.legal_moves()))
    return match


def test_a_version_1_record_is_read_and_written_unchanged():
    match = lostgames.load(VERSION_1)
    assert match.moves == VERSION_1_MOVES
    assert match.record() == match.copy().record() == VERSION_1


def test_a_new_record_is_dated_today():
    days = {date.today()}
    record = lostgames.new("siege").record()
    assert any(f"\nDate: {day}\n" in record for day in days | {date.today()})


@pytest.mark.parametrize("game", lostgames.games(), ids=lambda game: game.slug)
def test_every_game_and_option_comes_back_in_every_stage(game):
    for number, options in enumerate(contract.variants(game.slug)):
        for moves in (0, 5 + number, 150):
            match = played(game.slug, moves, **options)
            again = lostgames.load(match.record())
            assert again.moves == match.moves[: match._history.revealed()]
            assert again.link() == match.link()


@pytest.mark.parametrize(
    "link",
    [
        "#game=give-and-take&map=abc_dEf_ghi&moves=b2",
        "#game=give-and-take&switch=each&setup=&turn=2&phase=2.1&moves=e5",
        "#game=focus&setup=c3-121.d4-2&reserves=1.0&moves=reserve-d4",
        "#game=siege&moves=offer",
        "#game=siege&moves=offer.d5-d6.accept",
        "#game=siege&moves=d5-d6.resign",
        "#game=take-it-away&setup=a1-1.b1-2.c2-3&moves=a1-c1",
        "#game=take-it-away&setup=a1-1.b1-2.c2-3&moves=a1-c1.stop.c1-c3",
        "#game=take-it-away&setup=a1-1.b1-2.c2-3&moves=a1-c1.offer.c1-c3",
        lostgames.new("focus", setup=lostgames.new("focus").position).link(),
    ],
)
def test_set_ups_maps_and_declarations_come_back(link):
    match = lostgames.load(link)
    assert lostgames.load(match.record()).link() == match.link()


AWKWARD = [
    "#game=focus",
    "(;GM[9])",
    "> x",
    "]",
    "\\",
    ":",
    "{",
    "(",
    "1. b1-b3",
    "8/8/8/8/8/8/8/8",
]
names = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=4).map("".join)


@quick
@given(first=names, second=names, format=st.sampled_from(["text", "sgf"]))
def test_names_come_back_whatever_they_hold(first, second, format):
    shown = Display(names=(clean_name(first), clean_name(second)))
    opened = Opened(played("loa", 3)._history, "k3", shown)
    assert _records.read(_records.write(opened, format).encode()).link() == opened.link()


@pytest.mark.parametrize(
    "change",
    [
        str.upper,
        lambda text: text.replace("-", "\u2013").replace(" ", "\u00a0"),
        lambda text: "Hello!\n\n" + "".join(f"> > {line}\r\n\r\n" for line in text.splitlines()),
        lambda text: text.partition("\n")[2],
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
    ],
)
def test_a_record_survives_being_passed_on(change):
    assert lostgames.load(change(VERSION_1)).moves == VERSION_1_MOVES


@pytest.mark.parametrize("game", lostgames.games(), ids=lambda game: game.slug)
def test_a_typed_record_may_give_its_game_by_title(game):
    record = played(game.slug, 6).record()
    typed = record.replace(f"Game: {game.slug}", f"Game: {game.title.upper()}")
    assert lostgames.load(typed).link() == lostgames.load(record).link()


def test_a_typed_record_may_have_the_headings_of_a_chess_score():
    opened = _records.read("Game: loa\nEvent: Club\nWhite: Bo\nBlack: Ann\nMoves: b1-b3 a2-c2")
    assert (opened.display.names, opened.history.moves) == (("Ann", "Bo"), ["b1-b3", "a2-c2"])


def test_moves_may_be_added_to_an_unfinished_record():
    record = lostgames.load("#game=siege&moves=d5-d6").record()
    assert lostgames.load(record + "b5-a5").moves == ["d5-d6", "b5-a5"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (VERSION_1.replace("version 1", "version 2"), 'version "2"'),
        (VERSION_1.replace("Game: take-it-away\n", ""), 'no "Game:" line'),
        (VERSION_1.replace("take-it-away", "chess"), '"chess"'),
        (VERSION_1.replace("Jumps:", "Leaps:"), '"leaps"'),
        (VERSION_1.replace("Turn: 1", "Turn: 1\nTurn: 2"), '"Turn" twice'),
        (VERSION_1.replace("Player 2", "Player 3"), "names player 3, but the game has 2"),
        (VERSION_1.replace("2. away\n", ""), "unfinished after 4 moves"),
        (VERSION_1.replace("by player 1", "by player 2"), "won by player 1"),
        (VERSION_1.replace("f1-h3", "f1-h4"), r'Move 4 \(numbered 1, on line 14\): "f1-h4"'),
        (VERSION_1 * 2, "holds 2 games"),
        (played("siege", 4).record().partition("2. ")[0], "unfinished after 4 moves"),
    ],
    ids=lambda value: value if len(value) < 50 else "",
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(lostgames.Error, match=cause):
        lostgames.load(text)


@pytest.mark.parametrize("text", [VERSION_1, "#game=escape", "(;GM[9])"])
def test_a_game_that_contradicts_the_text_is_refused(text):
    with pytest.raises(lostgames.RecordError, match="not of Siege"):
        lostgames.load(text, game="siege")


def test_a_link_is_read_too_with_its_damage_kept():
    opened = _records.read("#game=loa&moves=b1-b3.b3-b4".encode("utf-16"), "lines-of-action")
    assert (opened.history.moves, type(opened.damage)) == (["b1-b3"], lostgames.IllegalMoveError)


def test_each_game_lists_its_formats():
    assert lostgames.new("loa")._history.terms.can["records"] == ["text", "sgf", "fen"]
    with pytest.raises(lostgames.RecordError, match='written as text, not as "sgf"'):
        lostgames.new("siege").record("sgf")


def test_the_limit_on_size():
    assert lostgames.load("b1-b3".ljust(1_000_000), game="loa").moves == ["b1-b3"]
    with pytest.raises(lostgames.RecordError, match="limit is 1 MB"):
        lostgames.load("b1-b3".ljust(1_000_001), game="loa")


LOA = played("loa", 6)
SAMPLES = [VERSION_1, LOA.record("sgf"), LOA.record("fen"), "1. b1-b3 h2-f2\n2. c1-c3"]


@settings(max_examples=600)
@given(
    text=st.sampled_from(SAMPLES),
    at=st.integers(0, 260),
    cut=st.integers(0, 9),
    scrap=st.sampled_from([*AWKWARD, *"[);\n-9\u00b2", "AB[a1]", "PL[]"]) | st.text(max_size=3),
    game=st.sampled_from([None, "loa"]),
)
def test_any_damage_gives_a_game_or_our_own_error(text, at, cut, scrap, game):
    at %= len(text)
    with contextlib.suppress(lostgames.Error):
        match = lostgames.load(text[:at] + scrap + text[at + cut :], game)
        assert lostgames.load(match.record()).link() == match.link()


@pytest.mark.parametrize("junk", [None, 7, b"\x89PNG\r\n\x1a\n\0\0", b"\xff\xfe\0", "", "hello"])
def test_what_is_no_record_is_refused(junk):
    for game in (None, "loa"):
        with pytest.raises(lostgames.RecordError):
            lostgames.load(junk, game)
