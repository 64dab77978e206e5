"""Notes and side lines in text records, typed lists and PGN."""

from random import Random

import pytest

import lostgames
from lostgames import _records
from lostgames._play.notes import Note
from lostgames._records import annotations
from tests.annotated import BOARD_GAMES, annotated

PIECES = [
    *"{}()[]\\>;:%\n\uff5b\uff5d\uff08\u2013\u201c",
    *(" ", " ", "\n", "x" * 70, "[%7B]", "[rings a1]", "[Arrow a1-b2]", "[%csl Ga1]", "[%cal "),
    *(
        "Game: siege",
        "Result: draw (x)",
        "Lost Games record, version 2",
        "[%clk 1]",
        "[%cal]",
        "1-0",
        "2. c1-c3",
        "$1",
    ),
    *("(;GM[9];B[c1-c3])", '[FEN "', "#game=siege&moves=d5-d6", '"format":"lostgames-my-games"'),
    *("#game=loa&name1=version%201&", "&name1=%28%3BGM%5B9%5D%46%46%5B4&", "];CA[x]", "then"),
]


def notes_of(text, game="loa"):
    opened = _records.read(text, game)
    assert not opened.lost_notes
    return {" ".join(path): note for path, note in opened.notes.items()}


@pytest.mark.parametrize("slug", BOARD_GAMES)
def test_annotated_games_round_trip(slug):
    for seed in range(12):
        match = annotated(slug, seed)
        record = match.record()
        for text in (record, "> " + record.replace("\n", "\r\n> ")):
            assert lostgames.load(text).link() == match.link(), record


@pytest.mark.parametrize("format", ["text", "sgf"])
def test_any_comment_round_trips(format):
    random = Random(1)
    match = lostgames.load("b1-b3 a2-c2", "loa")
    for _ in range(300):
        for after in (0, 2, ["c1-c3"]):
            comment = "".join(random.choices(PIECES, k=random.randrange(1, 12)))
            match.annotate(comment, rings=random.choice(["", "a1"]), after=after)
        assert lostgames.load(match.record(format)).link() == match.link(), match.record(format)


def test_the_layout():
    match = lostgames.load(
        "{Hi} b1-b3! {One\n\ntwo [ring B3]} (c1-c3 a2-c2 (h2-f2?) d1-d3) a2-c2 (then c1-a3)", "loa"
    )
    assert match.record().partition("moves\n\n")[2] == (
        "{Hi}\n"
        "1. b1-b3! {One\n\n  two [rings b3]}\n"
        "  (1. c1-c3 a2-c2 (1... h2-f2?) 2. d1-d3)\n"
        "1... a2-c2\n"
        "  (then 2. c1-a3)\n"
    )


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("b1 {so} b3 $5 a2-c2+ * ", {"b1-b3": Note("so", "!?")}),
        ("b1-b3!!! $14 a2-c2? !", {"b1-b3": Note("!!! $14"), "b1-b3 a2-c2": Note("!", "?")}),
        ("b1-b3 {a\nb} {c {d} \\}", {"b1-b3": Note("a b c {d} \\")}),
        ("b1-b3 (c1-c3 is\nbetter) (resigns)", {"b1-b3": Note("(c1-c3 is better) (resigns)")}),
        ("1. b1-b3 (1. c1-c8) (9. c1-c3)", {"b1-b3": Note("(1. c1-c8) (9. c1-c3)")}),
        ("b1-b3 ({Or} c1-c3 (why?) 1-0)", {"c1-c3": Note("Or c1-c3 (why?) 1-0")}),
        ("b1-b3 ({Or else.} c1-c3 {Yes})", {"c1-c3": Note("Or else.\nYes")}),
        ("b1-b3$2= a2-c2!+/-", {"b1-b3": Note("=", "?"), "b1-b3 a2-c2": Note("+/-", "!")}),
        (
            "b1-b3\u2a72 {a :-{ b} a2-c2 {c}",
            {"b1-b3": Note("\u2a72 a :-{ b"), "b1-b3 a2-c2": Note("c")},
        ),
        ('[Variant "Loa"] b1-b3 {[%cal][%csl ]}', {}),
        ("> b1-b3 {a\n> >= 3\n>\n> b}", {"b1-b3": Note("a >= 3\nb")}),
        (
            '% b1-b3\n[Variant "Loa"] ; why\n1. b1-b3 ; or {c1-c3\n%h2-f2\n{a;b}',
            {"b1-b3": Note("or {c1-c3 a;b"), "": Note("why")},
        ),
        ("b1-b3 (h2-f2) a2-c2", {"b1-b3 h2-f2": Note()}),
        (
            "b1-b3 {[%csl Ga1,Rb2][%cal Ga1c3] [letters c3:A] [%clk 0:01] [%eval 2]}",
            {"b1-b3": Note("[%eval 2]", "", "a1 b2", "a1-c3", "c3:A")},
        ),
        ("b1-b3 {[rings z9] [arrow of time]}", {"b1-b3": Note("[rings z9] [arrow of time]")}),
        ("Ann (Black) v Bo (White)\n{Club night}\n1. b1-b3", {"": Note("Club night")}),
        (
            '[Variant "Lines Of Action"]\n\n1. Lbb3 $2 { Slow. } ( 1. Lcc3 ) *',
            {"b1-b3": Note("Slow.", "?"), "c1-c3": Note()},
        ),
        (
            "1LLLLLL1/l6l/l6l/l6l/l6l/l6l/l6l/1LLLLLL1 w\n1. b1\u2013b3 {\u201cso\u201d}",
            {"b1-b3": Note("\u201cso\u201d")},
        ),
    ],
)
def test_notes_as_people_type_them(text, notes):
    assert notes_of(text) == notes


CHIPS = "Game: take-it-away\nPlayers: 2\nSetup: a1-1 b1-2 c2-3 f1-1 g2-1 a7-1 b7-1 f7-1 g7-1\n"


def test_a_number_tells_where_a_line_begins_when_anyone_may_make_its_move():
    def begins(moves):
        return [len(path.split()) - 1 for path in notes_of(CHIPS + moves, None)]

    assert begins("1. f1-h3 (1. a7-c7)") == [0]
    assert begins("1. f1-h3 (1... a7-c7)") == begins("1. f1-h3 (then a7-c7)") == [1]
    assert begins("1. f1-h3 f7-h7 (1... a7-c7)") == [1]
    assert begins("1. f1-h3 f7-h7 (2. a7-c7)") == [2]


def test_a_note_in_mid_turn_goes_to_the_end_of_the_turn():
    assert notes_of(CHIPS + "a1-c1! {on} c1-c3", None) == {"a1-c1 c1-c3": Note("on", "!")}
    assert notes_of(CHIPS + "f1-h3 a1-c1! {on}", None) == {"f1-h3": Note("! on")}
    assert notes_of(CHIPS + "f1-h3 (a1-c1)", None) == {"f1-h3": Note("(a1-c1)")}


def test_executive_decision_has_comments_only():
    match = lostgames.load("#game=executive-decision&players=2&moves=u0.u0.u0.u0.u0.u2.p135")
    match.annotate("Bids.", after=0)
    match.annotate("Dear (u1)", mark="?")
    assert lostgames.load(match.record()).link() == match.link()
    assert lostgames.load(match.record() + "(u0 u0 u0)").note().comment == "Dear (u1) (u0 u0 u0)"


def test_a_long_comment_is_kept_whole():
    words = " ".join(["Long words."] * 2_000)
    assert notes_of(f"b1-b3 {{{words}}}") == {"b1-b3": Note(words)}


def test_a_comment_too_long_for_a_link_costs_only_its_own_end():
    words = Random(1).randbytes(20_000).hex()
    with pytest.warns(UserWarning, match="too long.*were cut"):
        match = lostgames.load(f"b1-b3 {{{words}}} (c1-c3) a2-c2 {{Kept.}}", "loa")
    assert (match.note().comment, match.side_lines(0)) == ("Kept.", [["c1-c3"]])
    assert match.note(1).comment.startswith(words[:15_000])
    assert lostgames.load(match.link()).note(1) == match.note(1)


def test_a_side_line_too_deep_is_kept_as_words():
    firsts = lostgames.new("loa").legal_moves()[:10]
    notes = notes_of(" (".join(firsts) + ")" * 9)
    assert [note.comment for note in notes.values()] == [""] * 7 + [f"({firsts[9]})"]


def test_side_lines_past_the_limit_are_kept_as_words(monkeypatch):
    monkeypatch.setattr(annotations, "MOST_SIDE_MOVES", 3)
    assert notes_of("b1-b3 (c1-c3 a2-c2) (d1-d3 a2-c2) (e1-e3)") == {
        "b1-b3": Note("(d1-d3 a2-c2)"),
        "c1-c3 a2-c2": Note(),
        "e1-e3": Note(),
    }


def test_a_record_cut_after_its_last_move_says_so_and_keeps_what_is_left():
    match = lostgames.load("b1-b3 {One} a2-c2!? {Two words} (h2-f2) (then c1-a3)", "loa")
    record = match.record().rstrip()
    for end in range(record.index("a2-c2") + len("a2-c2"), len(record)):
        with pytest.warns(UserWarning, match="cut short"):
            cut = lostgames.load(record[:end])
        assert (cut.moves, cut.note(1).comment) == (match.moves, "One")
        assert ("Two" in record[:end]) == ("Two" in cut.note().comment)


@pytest.mark.parametrize("pair", ["()", "{}", "!="])
def test_a_flood_of_brackets_is_refused_unread(pair):
    with pytest.raises(lostgames.RecordError, match="more than 100,000 moves, marks and brackets"):
        lostgames.load(f"b1-b3 {pair * 100_001}", "loa")


@pytest.mark.parametrize(
    ("text", "after", "line"),
    [
        ("1. b1-b3 h2-f2 (1. c1-c3 a2-c2)", 0, ["c1-c3", "a2-c2"]),
        ("1. b1-b3 {So.} 1... h2-f2 (1. c1-c3)", 0, ["c1-c3"]),
        ("1. b1-b3 h2-f2 (1. b1-b3 a2-c2)", 1, ["a2-c2"]),
        ("1. b1-b3 h2-f2 (1. a2-c2)", 1, ["a2-c2"]),
        ("1. b1-b3 2. h2-f2 (2. a2-c2)", 1, ["a2-c2"]),
        ("1. b1-b3 h2-f2 2. c1-c3 a7-c7 (2. g1-g3)", 2, ["g1-g3"]),
    ],
)
def test_a_line_after_a_whole_round_begins_where_its_number_says(text, after, line):
    match = lostgames.load(text, "loa")
    found = {at: match.side_lines(at) for at in range(len(match.moves) + 1) if match.side_lines(at)}
    assert found == {after: [line]}


@pytest.mark.parametrize(
    "headings",
    ["Game: loa", "Lost Games record, version 1\nGame: loa", '[Variant "Lines of Action"]'],
)
def test_a_comment_above_the_headings_is_kept(headings):
    match = lostgames.load(f"{{A club game.}}\np {{margin: 0}}\n{headings}\n{{Wet.}} 1. b1-b3\n")
    assert match.note(0).comment == "A club game. Wet."
