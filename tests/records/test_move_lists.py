"""Bare lists of moves, as people type and save them."""

import pytest

import lostgames

MOVES = ["b1-b3", "a2-c2", "c1-a3", "h7-f7"]
CLEAN = "1. b1-b3 a2-c2\n2. c1xa3 h7-f7\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.upper(),
        CLEAN.replace("x", ":"),
        CLEAN.replace("x", "\u00d7"),
        CLEAN.replace("-", "").replace("x", ""),
        CLEAN.replace("-", " ").replace("x", " x "),
        CLEAN.replace("-", "\u2013"),
        CLEAN.replace("-", " \u2013 "),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace(". ", "."),
        CLEAN.replace(". ", ") "),
        CLEAN.replace(". ", ",").replace(" ", ","),
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("\n", "\r"),
        "b1-b3, a2-c2, c1xa3, h7-f7.",
        "b1-b3.a2-c2.c1-a3.h7-f7",
        "Moves: b1b3; a2c2; c1a3; h7f7",
        "1. b1-b3 2. a2-c2 3. c1xa3 4. h7-f7",
        "1. b1-b3 a2-c2\n3. c1xa3 h7-f7",
        "1. b1-b3! {sharp,\nthey say} 1... a2-c2?! (1... h2-f2 (or not)) 2. c1xa3+ h7-f7 1-0",
        "Club night, 3 May 1999: Ann v Bo\n" + CLEAN,
        "2nd game\n2001-02-03\n=====\nNo.  Black  White\n\n" + CLEAN,
        "Game: the second\n" + CLEAN,
        "https://club.example/games\n" + CLEAN,
        "Bo wrote:\n> > 1. b1-b3 a2-c2\n>\n> 2. c1xa3\nh7-f7",
        "https://club.example/view?game=3\n" + CLEAN,
        "B2 final\n" + CLEAN,
        "```\n" + CLEAN + "```",
        "\u2022 b1-b3 / a2-c2\n\u2022 c1x a3 / h7-f7",
        "[1] b1-b3 a2-c2 #2 c1: a3 h7-f7",
        "Black: b1-b3 White: a2-c2\nBlack c1xa3, White h7-f7",
        "1. b1-b3 a2-\nc2 2. c1xa3 h7-f7",
        *(CLEAN + end for end in ("1:0", "0 - 1", "\u00bd-\u00bd", "Result: 1-0", "Black wins!")),
        *(CLEAN + end for end in ("Thanks!", "\ncheers :(", "-- \nann\n555 1234", "1-0\nBye {")),
        *(CLEAN + end for end in ("ann2@club.example", "____\n12 High Street")),
        CLEAN.replace("x", "\u00d7").encode("cp1252"),
        CLEAN.encode("utf-32"),
        "\ufeff" + CLEAN,
        *(CLEAN.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        CLEAN.replace("-", "\u2013").encode("cp1252"),
    ],
)
def test_every_spelling_gives_the_same_game(text):
    assert lostgames.load(text, game="loa").moves == MOVES


@pytest.mark.parametrize(
    ("game", "text", "moves"),
    [
        ("give-and-take", "Our game\nE5, c6", ["e5", "c6"]),
        ("escape", "b1c1 c2xb2 c1xd1 b2a2 d1off", ["b1-c1", "c2-b2", "c1-d1", "b2-a2", "d1-off"]),
        ("siege", "d5-d6 Resigns", ["d5-d6", "resign"]),
        ("siege", "d5-d6 Black resigns", ["d5-d6", "resign"]),
    ],
)
def test_other_games(game, text, moves):
    assert lostgames.load(text, game=game).moves == moves


CHAIN = "Game: take-it-away\nSetup: a1-1 b1-2 c2-3 d3-1 h8-1\n"


@pytest.mark.parametrize("turn", ["a1xc1xc3xe3", "A1:C1:C3:E3", "a1c1c3e3", "a1-c1 c1-c3-e3"])
def test_a_chain_of_hops_may_be_run_together(turn):
    assert lostgames.load(CHAIN + turn).moves == ["a1-c1", "c1-c3", "c3-e3"]


def test_a_chain_may_end_in_stop():
    assert lostgames.load(CHAIN + "a1-c1-stop").moves == ["a1-c1", "stop"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.replace("a3", "a4"), r'Move 3 \(numbered 2, on line 2\), written "c1xa4"'),
        (CLEAN.replace("a2-c2", "oops"), 'Move 2 .*"oops"'),
        (CLEAN.replace("b1-b3", "oops"), 'Move 1 .*"oops"'),
        (CLEAN.replace("a2-c2", "a2-c22"), 'Move 2 .*"a2-c22"'),
        (CLEAN.replace("a2-c2", "a2"), 'Move 2 .*"a2"'),
        (CLEAN.replace("a2-c2", "72"), "number 72 on line 1 follows 1"),
        (CLEAN + "resgins", 'Move 5 .*"resgins"'),
        (CLEAN + "Then\n3. d1-d3", "Line 4.* may hold a move"),
        (CLEAN + "Then\n3. d1-d", "may hold a move"),
        (CLEAN + "\nI resign", "may hold a move"),
        ("1. b1-b3 -- 2. c1-c3", "null move"),
        ("1... b1-b3\n1. h2-f2", r"number 1 on line 2 follows 1\.\.\."),
        ("1. b1-b3 {a2-c2\n2. c1-a3", "comment on line 1 is never closed"),
        ("1. b1-b3 (1. c1-c3 a2-c2", "bracket on line 1 is never closed"),
        ("b1-b9\nc1-c3", 'Move 1 .*"b1-b9"'),
        ("b1-b\nc1-c3", 'Move 1 .*"b1-b"'),
        ("bb-b3\nc1-c3", 'Move 1 .*"bb-b3"'),
        ("We began b1-b3 a2-c2\nc1-c3", "Line 1.* may hold a move"),
        ("b1 to b3\nb8-b6", 'Move 1 .*"b1-to"'),
        ("b1-b3 Black resigns", 'Move 2 .*"black"'),
        ("Dear Bo,\n" * 5002 + CLEAN, "more than 5,000 lines"),
        ("\ufeff \r\n", "The text is empty"),
        ("b1-b3-b5", "goes on after the turn has ended"),
        ("1. b1-b3 a2-c2\n4. c1xa3 h7-f7", "number 4 on line 2 follows 1"),
        ("1. b1-b3 a2-c2\n3. c1xa3 h7-f7\n4. d1-d3", "number 4 on line 3 follows 3"),
        ("2. b1-b3 a2-c2", "number 2 on line 1 comes first"),
    ],
)
def test_a_bad_move_is_named_and_never_skipped(text, cause):
    with pytest.raises(lostgames.Error, match=cause):
        lostgames.load(text, game="loa")


def test_a_bad_first_place_is_not_taken_for_a_title():
    with pytest.raises(lostgames.IllegalMoveError, match=r'Move 1 .*"e4"'):
        lostgames.load("e4 oops\nc6", game="give-and-take")


def test_moves_need_their_game_and_any_deal():
    with pytest.raises(lostgames.RecordError, match="name their game"):
        lostgames.load(CLEAN)
    with pytest.raises(lostgames.OptionError, match="without their deal"):
        lostgames.load("d4", game="take-it-away")


@pytest.mark.parametrize(
    ("game", "text"),
    [("give-and-take", "5e\nc6"), ("give-and-take", "ee5\nc6"), ("siege", "5d-6d\nb2-a2")],
)
def test_a_mistyped_first_move_is_not_taken_for_a_title(game, text):
    with pytest.raises(lostgames.Error, match="Move 1"):
        lostgames.load(text, game=game)


def test_two_sheets_cannot_change_places():
    match = lostgames.load("#game=executive-decision&players=2&moves=u0.u0.u0.u0.u0.u2.p135")
    head = match.record().partition("\n\n")[0] + "\n"
    first, second = "1. u0 u0 u0\n", "1... u0 u0 u2 p135\n"
    assert lostgames.load(head + first + second).moves == match.moves
    with pytest.raises(lostgames.RecordError, match="out of order"):
        lostgames.load(head + second + first)


def test_a_null_move_is_a_pass_where_one_is_forced():
    boxed_in = "Game: loa\nSetup: a1-1 h1-1 a2-2 b2-2 b1-2 g1-2 g2-2 h2-2\n"
    assert lostgames.load(boxed_in + "1. -- b2-b4").moves == ["pass", "b2-b4"]
