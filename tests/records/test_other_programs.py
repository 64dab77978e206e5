"""Records as other programs write them: the same game, or a refusal that names the cause."""

import json
import re
from random import Random

import pytest
from checkout import ROOT

import lostgames
from lostgames import _records

CASES, ANNOTATED = (
    list(map(json.loads, (ROOT / f"tests/cases/{name}.jsonl").read_text("utf-8").splitlines()))
    for name in ("records", "annotated")
)
REFUSED = {
    "scrambled-title": "Layout: scrambled",
    "abstractplay-focus": "Abstract Play",
    "zillions-focus": "Zillions",
    "ludii": "Ludii",
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_cases(case):
    if case["name"] in REFUSED:
        assert case["may_refuse"]
        with pytest.raises(lostgames.RecordError, match=REFUSED[case["name"]]):
            lostgames.load(case["text"], case["game"])
    else:
        history = _records.read(case["text"], case["game"]).history
        wanted = _records.read(case["link"]).history
        assert (history.terms.pairs, history.moves) == (wanted.terms.pairs, wanted.moves)


@pytest.mark.parametrize("case", ANNOTATED, ids=lambda case: case["name"])
def test_the_annotated_cases(case):
    match = lostgames.load(case.get("text") or bytes.fromhex(case["hex"]))
    record = " ".join(match.record().split())
    assert match.moves == case["moves"]
    assert [words for words in case["keeps"] if words not in record] == []
    assert [words for words in case["never"] if words in record] == []


def short(match, move):
    """PlayStrategy gives the origin's file if that is enough, else its rank, else both."""
    origin, target = move.split("-")
    others = [other[:2] for other in match.legal_moves() if other[3:] == target and other != move]
    parts = ("", origin[0], origin[1], origin)
    needed = next(part for part in parts if not any(part in other for other in others))
    return f"L{needed}{'x' * (target in match.position)}{target}"


@pytest.mark.parametrize("seed", range(6))
def test_whole_games_in_playstrategy_s_notation(seed):
    layout, variant = [("standard", "Lines Of Action"), ("scrambled", "Scrambled Eggs")][seed % 2]
    match, random = lostgames.new("loa", layout=layout), Random(seed)
    text = (
        f'[Event "Rated {variant} game"]\n[Site "https://games.example/a1b2c3d4"]\n[P1Elo "1500"]\n'
        f'[Variant "{variant}"]\n[TimeControl "300+3"]\n[FEN "{match.record("fen")}"]\n\n'
    )
    while not match.outcome and len(match.moves) < 120:
        move = random.choice(match.legal_moves())
        number = f"{len(match.moves) // 2 + 1}{'...' if len(match.moves) % 2 else '.'}"
        text += f"{number} {short(match, move)} {{ [%clk 0:05:00] }} "
        match.play(move)
    assert lostgames.load(text + "*").link() == match.link()


PLAYSTRATEGY = '[P1 "Ann"]\n[P2 "Bo"]\n[Date "2021.05.03"]\n[Variant "Lines Of Action"]\n'
CUTE_CHESS = '[White "Bo"]\n[Black "Ann"]\n[Date "2021.05.03"]\n[Variant "linesofaction"]\n'
BOARDSPACE = '(;GM[9]VV[1]SU[LOA]DT[2021-05-03]P0[id "Ann"]P1[id "Bo"];B[0 Start]'


@pytest.mark.parametrize(
    "text",
    [
        PLAYSTRATEGY + '[Result "1-0"]\n[Termination "Normal"]\n\n1. Lbb3 1-0',
        CUTE_CHESS + '[Result "0-1"]\n\n1... b1-b3 {+0.1/9 0.5s, White resigns} 0-1',
        BOARDSPACE + ";B[Select B1];B[1 B1-B3    ]TM[900];W[2 Resigns];B[time 0:00:09 ])",
        "(;GM[9]PB[Ann]PW[Bo]DT[2021-05-03]RE[B+Resign];B[b1-b3])",
    ],
)
def test_names_date_and_resignation(text):
    opened = _records.read(text)
    assert (opened.display.names, opened.date) == (("Ann", "Bo"), "2021-05-03")
    assert (opened.history.moves, opened.damage) == (["b1-b3", "resign"], None)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (
            PLAYSTRATEGY + '[Result "1-0"]\n[Termination "Time forfeit"]\n\n1. Lbb3 1-0',
            "Black won, Time forfeit",
        ),
        (PLAYSTRATEGY + '[Result "1/2-1/2"]\n\n1. Lbb3 1/2-1/2', "1/2-1/2"),
        ("(;GM[9]RE[B+T];B[b1-b3])", "B+T"),
    ],
)
def test_a_result_that_no_move_gives_is_kept_as_a_comment(text, result):
    match = lostgames.load(text)
    assert (match.moves, match.note().comment) == (["b1-b3"], f"Result: {result}")


@pytest.mark.parametrize(
    "tag",
    ['[P1\u00a0"A "B" C"]', '[ P1 \u201eA "B" C\u201c ]', r'[P1 "A \"B\" C"]', '[P1 "A\n"B" C"]'],
)
def test_a_tag_as_a_word_processor_leaves_it(tag):
    opened = _records.read(f'{tag}\n[Variant "Lines\u00a0of Action"]\n1. b1-b3 *\nSent by phone')
    assert (opened.display.name(1), opened.history.moves) == ('A "B" C', ["b1-b3"])


JOINS_BOTH = "SU[Custom]AB[a1][b4]AW[b2][h8];B[b4:b2])"


@pytest.mark.parametrize(
    ("text", "both", "stuck", "winners"),
    [
        (f"(;GM[9]{JOINS_BOTH}", "draw", "pass", ()),
        (f"(;GM[9]RE[B+]{JOINS_BOTH}", "mover", "pass", (1,)),
        (f"(;GM[9]VV[1]{JOINS_BOTH}", "mover", "pass", (1,)),
        (
            '[Result "0-1"][FEN "7P/8/8/8/1p6/8/1P6/p7 b - - 0 1"]\n1... b4xb2',
            "mover",
            "pass",
            (1,),
        ),
        ('[Result "1-0"][FEN "8/8/8/8/8/8/PP4PP/pP4Pp b - - 0 1"]\n1-0', "draw", "lose", (2,)),
    ],
)
def test_a_game_keeps_the_rule_that_ended_it(text, both, stuck, winners):
    match = lostgames.load(text)
    assert (match.options["both"], match.options["stuck"]) == (both, stuck)
    assert match.outcome.winners == winners


@pytest.mark.parametrize("drop", ["+d4", "r:d4", "R:D4"])
def test_a_piece_from_the_reserve(drop):
    text = f"Game: focus\nSetup: c3-1 f6-2\nReserves: 1.0\n{drop} F6-F5:1"
    assert lostgames.load(text).moves == ["reserve-d4", "f6-f5"]


def test_abstract_play_s_board_is_turned_over_when_the_title_names_it():
    text = "From Abstract Play\n1. b7-c7 d7-e7\n2. c7-e7"
    assert lostgames.load(text, "focus").moves == ["b2-c2", "d2-e2", "c2-e2"]


@pytest.mark.parametrize(
    ("text", "game", "cause"),
    [
        ("1. b2-c2:2", "focus", "as many squares as it has pieces"),
        ("1. Lb3", "loa", "could be b1-b3 or d1-b3"),
        ("1. Ld4", "loa", "No such piece"),
        ("1. Lbxb3", "loa", "nothing to take on b3"),
        ('[Variant "Atomic"]\n1. e4', None, '"Atomic"'),
        ('[Variant "Loa-12"]\n1. b1-b3', None, '"Loa-12"'),
        (PLAYSTRATEGY + '[SetUp "1"]\n1. Lbb3', None, "no FEN tag"),
        (PLAYSTRATEGY + '[FEN "1LLLLLL1/l6l\n1. Lbb3', None, "damaged or cut short"),
        (PLAYSTRATEGY + '[Result "1-0"][Termination "Normal"]\n1. Lbb3', None, "cut short"),
        ('[Event "Scrambled Eggs"]\n1. b1-b3', "loa", "Layout: scrambled"),
        ('[Event "Club"]\n1. b1-b3', None, "No tag of the PGN gives a game"),
        ('[Variant "Standard"]\n1. e4', None, "No tag of the PGN gives a game"),
        (PLAYSTRATEGY + '[Variant "Scrambled Eggs"]\n1. b1-b3', None, '"Variant" twice'),
        ("1. b1-b3 1-0\n1. a2-c2", "loa", "go on after the result"),
        ('(game "Lines of Action" (players 2))', "loa", "Ludii"),
        ("RulesFile=C:\\Games\\LOA.zrf\n1. Man b1 - b3", "loa", "Zillions"),
    ],
)
def test_refusals_name_their_cause(text, game, cause):
    with pytest.raises(lostgames.Error, match=re.escape(cause)):
        lostgames.load(text, game)


def test_a_my_games_file_is_refused_by_name():
    data = (ROOT / "tests/released/1/my-games.json").read_bytes()
    for form in (data, json.dumps(json.loads(data), separators=(",", ":"))):
        with pytest.raises(lostgames.RecordError, match="My games"):
            lostgames.load(form)
