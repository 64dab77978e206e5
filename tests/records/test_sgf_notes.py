"""Notes and variations in SGF."""

import pytest

import lostgames
from lostgames._play.notes import Note
from tests.annotated import annotated
from tests.records.test_notes import notes_of


def test_annotated_games_round_trip():
    for seed in range(80):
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
        "b1-b3 h2-f2": Note("Or"),
    }


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("(;W[a2-c2])(;W[a2-a3])", "variation after move 1 cannot be played"),
        ("(;W[a2-c2])(;AB[d4];W[h2-f2])", "rearranges the board"),
        (";W[a2-c2]CR[z9]", 'CR has "z9"'),
        (";W[a2-c2]LB[a1:long]", 'LB has "a1:long"'),
        (";W[a2-c2]AR[a1:a1]", 'AR has "a1:a1"'),
    ],
)
def test_a_fault_costs_only_its_own_note(fault, reason):
    with pytest.warns(UserWarning, match=f"Some of the record's notes.*{reason}"):
        match = lostgames.load(f"(;GM[9];B[b1-b3]C[Kept]{fault})")
    assert match.link() == lostgames.load("b1-b3 {Kept} a2-c2", "loa").link()


@pytest.mark.parametrize(
    "variations", ["(;)" * 9000, "(;(;)" * 3000 + ")" * 3000], ids=["many", "deep"]
)
def test_variations_past_a_limit_cost_only_the_notes(variations):
    with pytest.warns(UserWarning, match="notes could not be kept"):
        assert lostgames.load(f"(;GM[9](;B[b1-b3]){variations})").moves == ["b1-b3"]
