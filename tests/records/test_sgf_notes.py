"""Notes and variations in SGF."""

import pytest

import lostgames
from lostgames._play.notes import Note
from tests.annotated import annotated
from tests.records.test_notes import notes_of


def test_annotated_games_round_trip():
    for seed in range(40):
        match = annotated("loa", seed)
        record = match.record("sgf")
        for text in (record, "> " + record.replace("\n", "\r\n> ")):
            assert lostgames.load(text).link() == match.link(), record


def test_notes_are_written_in_the_format_s_own_properties():
    match = lostgames.load(
        "b1-b3!! {a] [rings a1] [arrows a1-b2-c3] [letters c3:A]} (c1-c3?!) (then a2-c2)", "loa"
    )
    record = match.record("sgf")
    assert "".join(record.split("\n")[1:]) == (
        r"(;B[b1-b3]TE[2]C[a\]]CR[a1]AR[a1:b2][b2:c3]LGA[a1-b2-c3]LB[c3:A](;)(;W[a2-c2]))"
        "(;B[c1-c3]DO[]))"
    )
    assert lostgames.load(record).link() == match.link()
    edited = lostgames.load(record.replace("[b2:c3]", "[h1:h2]"))
    assert edited.note().arrows == "a1-b2 h1-h2"


@pytest.mark.parametrize(
    "moves",
    ["b1-b3 offer {Well?} a2-c2! (h2-f2) accept {Fine.} (resign)", "b1-b3 offer (offer a2-c2)"],
)
@pytest.mark.parametrize("format", ["text", "sgf"])
def test_notes_among_declarations(moves, format):
    match = lostgames.load(moves, "loa")
    assert match.side_lines(after=1)
    assert lostgames.load(match.record(format)).link() == match.link()


def test_what_other_programs_write():
    text = (
        "(;GM[9]GC[Final]C[Wet\\\nday];B[B1-B3!]N[Start]GB[1]TR[A1:a2]LN[a1:b2]"
        "(;W[a2-c2]BM[1])(;C[Or];W[h2-f2]))"
    )
    assert notes_of(text) == {
        "": Note("Final\nWetday"),
        "b1-b3": Note("Start\nGood for Black.", "!", "a1 a2", "a1-b2"),
        "b1-b3 a2-c2": Note(mark="?"),
        "b1-b3 h2-f2": Note("Or h2-f2"),
    }


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("(;W[a2-c2])(;W[a2-a3]C[Why not?])", "(a2-a3 Why not?)"),
        ("(;W[a2-c2])(;AB[d4];W[h2-f2])", "(AB[d4] h2-f2)"),
        ("CR[z9];W[a2-c2]", "CR[z9]"),
        ("LB[a1:long];W[a2-c2]", "LB[a1:long]"),
        ("AR[a1:a1];W[a2-c2]", "AR[a1:a1]"),
    ],
)
def test_what_cannot_be_played_or_drawn_is_kept_as_words(fault, words):
    assert notes_of(f"(;GM[9];B[b1-b3]C[Kept]{fault})") == {"b1-b3": Note(f"Kept {words}")}


def test_variations_may_be_nested_to_any_depth():
    variations = "(;(;)" * 3000 + "(;C[Deep])" + ")" * 3000
    assert notes_of(f"(;GM[9](;B[b1-b3]){variations})")[""].comment == "(Deep)"
