"""The tokenizer keeps what was written, and reading takes work in step with the text."""

import contextlib
import sys
import unicodedata

import pytest

import lostgames
from lostgames._records import cleanup, tokens


def test_comments_and_brackets_are_tokens():
    text = "1) b1\u2013b3! {Zo\u00eb \u2013 {so} :)\nsays} $1 (1. c1-c3 {or}) a2 - c2 1-0"
    assert [token[:3] for token in tokens.scan(text)] == [
        ("number", "1", 1),
        ("word", "b1-b3", 1),
        ("mark", "!", 1),
        ("comment", "Zo\u00eb \u2013 {so} :)\nsays", 1),
        ("mark", "$1", 2),
        ("bracket", "(1. c1-c3 {or})", 2),
        ("word", "a2-c2", 2),
        ("result", "1-0", 2),
    ]


def test_brackets_may_be_nested_to_any_depth():
    brackets = "(" * 5000 + "{a}" + ")" * 5000
    match = lostgames.load(f"b1-b3 {brackets} a2-c2", "loa")
    assert (match.moves, match.note(1).comment) == (["b1-b3", "a2-c2"], brackets)


def test_no_run_of_combining_marks_is_normalized(monkeypatch):
    lengths, normalize = [], unicodedata.normalize

    def counting(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", counting)
    marks = "\u0301\u0316" * 20_000
    assert cleanup.simplified(f"\uff42\uff11{marks}") == f"b1{marks}"
    assert lengths == [1] * 4


def calls(text):
    count = 0

    def counting(frame, event, argument):
        nonlocal count
        count += 1

    sys.setprofile(counting)
    try:
        with contextlib.suppress(lostgames.Error):
            lostgames.load(text, "loa")
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize(
    ("head", "unit", "tail"),
    [
        ("", "{a}", " b1-b3"),
        ("", "(a)\n", " b1-b3"),
        ("", "title {a} ", "\nb1-b3"),
        ("b1-b3 ", "1 White * ", ""),
        ("(;GM[9]", ";AB[b1:g1]", ")"),
        ("", "Hello\n", "(;GM[9])"),
        ("", "Game: loa\n1. b1-b3\n\n", ""),
        ("Game: loa\n", "Setup: \n", ""),
        ("b1-b3 ", "(c1-c3 {a} a2-c2) (c1) ", ""),
        ("(;GM[9](;B[b1-b3])", "(;B[c1-c3]CR[a1])", ")"),
    ],
)
def test_twice_the_text_takes_twice_the_calls(head, unit, tail):
    _, once, twice = (calls(head + unit * count + tail) for count in (1, 300, 600))
    assert once < twice < 2.1 * once
