"""The Python-Markdown extension."""

import re
from html import unescape
from textwrap import indent

import pytest
from markdown import markdown

import lostgames

RECORD = "Game: Siege\n\n1. d5-d6 {<b>Bold</b> & *plain*.} c5-c6\n"
STUDY = (
    "Game: Siege\nSize: 6\nSetup: c6-1 e5-1 f4-1 b3-2 f6-2\n{[rings f6] [arrows c6-e6]} 1. c6-e6"
)


def page(text, *others):
    return markdown(text, extensions=["lostgames.markdown", *(others or ["fenced_code"])])


def block(text):
    return f"```lost-game\n{text.rstrip()}\n```"


def spoken(html):
    return unescape(re.search('<svg[^>]* aria-label="([^"]*)', html)[1])


def test_a_block_becomes_an_element_with_its_picture_and_its_record():
    html = page("Before.\n" + block(f"id: short\nMode: replay\n{RECORD}") + "\nAfter.")
    assert re.fullmatch(
        r'(?s)<p>Before.</p>\s*<div><lost-game id="short" mode="replay"><svg.*</svg>'
        r"<pre>[^<]*</pre></lost-game></div>\s*<p>After.</p>",
        html,
    )
    assert unescape(re.search("(?s)<pre>(.*)</pre>", html)[1]) == RECORD
    assert spoken(html) == spoken(lostgames.new("siege").svg())


@pytest.mark.parametrize("game", [RECORD, "https://example.org/#game=siege&moves=d5-d6.c5-c6"])
def test_a_diagram_shows_the_position_named_with_its_marks(game):
    html = page(block(f"mode: diagram\nat: 1. d5-d6\nmarks: c5\ncaption: <i> & é\n{game}"))
    assert spoken(html) == spoken(lostgames.load("d5-d6", "siege").svg(marks="c5"))
    assert "<pre" not in html
    assert "<i>" not in html
    assert len(lostgames.load(re.search('src="([^"]*)', html)[1]).moves) == 2


def test_attributes_may_stand_among_a_records_headings():
    html = page(block("Title: Ours\nid: short\nGame: Siege\nmode: replay\n\n1. d5-d6"))
    assert '<lost-game id="short" mode="replay">' in html
    assert "<pre>Title: Ours\nGame: Siege\n\n1. d5-d6\n</pre>" in html


def test_a_puzzle_shows_its_start_and_hides_its_solution():
    html = page(block(f"mode: puzzle\n{STUDY}"))
    assert "White to move" in spoken(html)
    assert spoken(html).endswith("Ringed: f6.")
    assert "c6-e6" not in re.sub("(?s)<details>.*</details>", "", html)


@pytest.mark.parametrize(
    ("before", "margin", "inside"),
    [("!!! note\n", "    ", "admonition"), ("", "> ", "blockquote"), ("- One\n\n", "    ", "li")],
)
def test_a_block_may_stand_inside_another(before, margin, inside):
    text = before + indent(block(RECORD), margin, lambda _: True)
    html = page(text, "admonition", "pymdownx.superfences")
    assert re.search(rf"(?s){inside}.*<lost-game.*<pre>Game: Siege\n\n1", html)
    assert "<code" not in html


def test_a_list_goes_on_after_a_block_in_one_of_its_items():
    assert page(f"- One\n\n{indent(block(RECORD), '    ')}\n- Two").count("<ul>") == 1


@pytest.mark.parametrize(
    "text", [f"````markdown\n{block(RECORD)}\n````", "```lost-game\nNever closed.", "```x``` y"]
)
def test_other_text_is_left_alone(text):
    assert page(text) == markdown(text, extensions=["fenced_code"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Game: Siege\n1. d5-a1", "d5-a1"),
        ("mode: film\n#game=siege", "mode must be"),
        ("marks: z9\n#game=siege", "cannot be marked"),
    ],
)
def test_a_bad_block_stops_the_build_with_its_cause_and_its_text(text, cause):
    with pytest.raises(lostgames.Error, match=f"(?s){cause}.*{re.escape(text)}"):
        page(block(text))
