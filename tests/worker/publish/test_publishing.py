"""Diagrams, snippets and printed sheets, through the worker's one function."""

import re
from html.parser import HTMLParser
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import asking
import pytest
from checkout import ROOT
from markdown import markdown
from markdown_it import MarkdownIt

import lostgames
from lostgames._show.palette import PALETTE
from lostgames._site.pages.embedding import BOARDS, RECORDS

SLUGS = [game.slug for game in lostgames.games()]
SITE = "https://example.org/games/"
GAME = "#game=siege&moves=d5-d6.b5-a5"
HOSTILE = "\"'><script>alert(1)</script></noscript> & é %41 \x00\ud800"


def ask(op, link, **request):
    return asking.ask(op, link=link, **request)


def snippets(link, mode, at=None, computer=False, **extras):
    request = {"at": at, "site": SITE, "mode": mode, "computer": computer}
    return ask("publish.diagrams.snippets", link, **request, **extras)


def tags(markup):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(markup)
    return found


@pytest.mark.parametrize("slug", SLUGS)
def test_a_picture_shows_every_piece_and_says_where_it_is(slug):
    match = lostgames.new(slug, seed=1)
    match.play(match.legal_moves()[0])
    picture = ask("publish.pictures.picture", match.link(), at=None, site="")
    svg = ElementTree.fromstring(picture["svg"])
    assert len(svg.findall("{*}use")) == len(match.position)
    assert svg.get("aria-label") == picture["alt"]
    assert all(place in picture["alt"] for place in match.position)


def test_text_stays_text_in_pictures_and_snippets():
    link = f"{GAME}&name1=%3Cb%3E%22"
    picture = ask("publish.pictures.picture", link, at=None, site="", caption=HOSTILE)
    svg = ElementTree.fromstring(picture["svg"])
    assert "<script>" in "".join(svg.itertext())
    assert "<b>" not in svg.get("aria-label")

    made = snippets(link, "diagram", caption=HOSTILE)
    assert (made["element"] + made["iframe"]).isascii()
    names = [tag for tag, _ in tags(made["element"])]
    assert (names.count("script"), names.count("b")) == (1, 0)
    ((_, frame),) = tags(made["iframe"])
    captions = [
        dict(tags(made["element"]))["lost-game"]["caption"],
        parse_qs(urlsplit(frame["src"]).fragment)["x-caption"][0],
    ]
    assert captions == [HOSTILE[:-3]] * 2


@pytest.mark.parametrize(
    ("mode", "choices", "moves", "display"),
    [
        ("play", {}, 2, {}),
        ("play", {"at": 1, "computer": True}, 1, {"computer": ["1"], "level": ["4"]}),
        ("replay", {}, 2, {"at": ["0"]}),
        ("diagram", {"at": 1}, 1, {}),
    ],
)
def test_snippets_hold_the_game_and_nothing_private(mode, choices, moves, display):
    made = snippets(f"{GAME}&id=abc123&computer=2&level=4", mode, **choices)
    element, frame = dict(tags(made["element"])), dict(tags(made["iframe"]))["iframe"]
    assert element["script"]["src"] == f"{SITE}embed.js"
    assert frame["src"].startswith(f"{SITE}#")
    assert element["lost-game"]["mode"] == parse_qs(frame["src"])["embed"][0] == mode
    for link in (element["lost-game"]["src"], frame["src"]):
        assert len(lostgames.load(link).moves) == moves
        pairs = parse_qs(link)
        assert "x-pic" in pairs
        assert {k: pairs[k] for k in ("at", "computer", "level", "id") if k in pairs} == display


def test_an_element_holds_an_svg_only_if_asked_or_if_its_link_has_no_picture():
    assert "<svg" not in snippets(GAME, "play")["element"]
    assert "<svg" in snippets(GAME, "play", inline=True)["element"]
    assert "<svg" in snippets("#game=executive-decision", "play")["element"]


def test_a_secret_sheet_is_not_published():
    game = "#game=executive-decision"
    assert snippets(f"{game}&moves=u3.p47.u0.u0", "play") == snippets(game, "play")


@pytest.mark.parametrize(
    ("extras", "problem"),
    [
        ({"marks": "z9"}, '"z9" cannot be marked'),
        ({"arrows": "a1"}, "not an arrow"),
        ({"arrows": "a1-a1"}, "not an arrow"),
        ({"arrows": "a1-b1-" * 200}, "at most 256"),
        ({"caption": "x" * 501}, "the limit is 500"),
    ],
)
def test_a_bad_annotation_is_named(extras, problem):
    assert problem in ask("publish.pictures.picture", GAME, at=None, site="", **extras)["error"]


@pytest.mark.parametrize("slug", SLUGS)
def test_the_sheets_hold_enough_to_play_with(slug):
    match = lostgames.new(slug, seed=1)
    sheets = ask("publish.printing.printout", match.link())
    _, _, width, height = map(
        float, ElementTree.fromstring(sheets["board"]["svg"]).get("viewBox").split()
    )
    assert sheets["board"]["mm"] * max(1 / 180, height / width / 205) < 1.001
    assert sum(piece["count"] for piece in sheets["pieces"]) >= len(match.position)
    assert sheets["pieces"] or len(sheets["slips"]) == 2


def test_the_documented_colours_are_the_palettes():
    text = (ROOT / "docs/embedding.md").read_text("utf-8")
    for role in PALETTE:
        base, _, part = role.partition("-")
        assert f"`--lg-{role}`" in text or (f"`--lg-{base}`" in text and f"`-{part}`" in text)


def test_the_example_article_tells_the_truth():
    def wins_soon(match, turns):
        """Whether White wins within so many more moves of his own, against any defence."""
        if match.outcome or not turns:
            return bool(match.outcome) and match.outcome.winners == (1,)
        choose, spent = (any, 1) if match.turn == 1 else (all, 0)
        return choose(wins_soon(after(match, move), turns - spent) for move in match.legal_moves())

    def after(match, move):
        match = match.copy()
        match.play(move)
        return match

    game = lostgames.load(RECORDS["game"])
    assert game.outcome.winners == (1,)
    early = lostgames.load(f"#game=siege&moves={'.'.join(game.moves[:7])}")
    assert wins_soon(after(early, "b5-a5"), 2)
    assert not wins_soon(after(early, "c5-d5"), 2)
    ((*saving, finish),) = game.side_lines(after=9)
    for move in [*game.moves[7:9], *saving]:
        early.play(move)
    assert after(early, finish).outcome.winners == (1,)

    study = lostgames.load(RECORDS["study"])
    assert study.outcome.winners == (1,)
    start = study.without_notes()
    for _ in study.moves:
        start.undo()
    assert [m for m in start.legal_moves() if wins_soon(after(start, m), 1)] == study.moves[:1]
    slips = study.side_lines(after=0)
    assert [wins_soon(after(after(start, slip), reply), 1) for slip, reply in slips] == [False] * 2

    problem = lostgames.load(BOARDS["problem"].link)
    assert [m for m in problem.legal_moves() if wins_soon(after(problem, m), 1)] == ["e3-e5"]


def noted():
    return lostgames.load("Game: Siege\n1. d5-d6 {</pre> & <b>} b5-a5 (1... c5-c6 {Or so.})")


def test_a_replays_snippets_keep_its_notes_and_a_diagram_its_side_line():
    game = noted()
    made = snippets(game.link(), "replay")
    links = dict(tags(made["element"]))["lost-game"]["src"], tags(made["iframe"])[0][1]["src"]
    assert [lostgames.load(link).link() for link in links] == [game.link()] * 2

    _, mode, *record, _ = made["block"].splitlines(keepends=True)
    assert (mode, lostgames.load("".join(record)).link()) == ("mode: replay\n", game.link())

    made = snippets(f"{game.link()}&at=1&x-line=c5-c6", "diagram", at=1)
    assert lostgames.load(dict(tags(made["element"]))["lost-game"]["src"]).moves[1] == "c5-c6"


@pytest.mark.parametrize(
    ("link", "at", "turns", "task"),
    [
        (BOARDS["problem"].link, None, "2", "White to move and win within 2 turns."),
        (noted().link(), 1, "solution", "Black to move. Find the author's solution."),
    ],
)
def test_a_puzzles_snippets_set_that_puzzle(link, at, turns, task):
    made = snippets(link, "puzzle", at=at, turns=turns)
    for src in dict(tags(made["element"]))["lost-game"]["src"], tags(made["iframe"])[0][1]["src"]:
        assert parse_qs(src)["x-puzzle"] == [turns]
        puzzle, _ = asking.work("study.puzzles.begin", link=src, turns=turns, played=[])
        assert puzzle["task"] == task


def drawn_on(markup):
    """What a picture's alt text says is drawn on it."""
    return re.findall(r"(?:Ringed|Arrows|Letters): [^.]*", dict(tags(markup))["svg"]["aria-label"])


def test_a_framed_diagram_holds_its_picture_if_its_link_cannot():
    def framed(link, mode):
        made = snippets(link, mode, marks="c3", caption=HOSTILE)
        return dict(tags(made["iframe"]))["iframe"].get("srcdoc")

    page = framed("#game=board&setup=c3-1", "diagram")
    assert drawn_on(page) == ["Ringed: c3"]
    assert "script" not in dict(tags(page))
    assert framed("#game=board&setup=c3-1", "play") is framed(GAME, "diagram") is None


@pytest.mark.parametrize("mode", ["diagram", "play"])
def test_a_position_keeps_what_is_drawn_on_it_but_no_other_note(mode):
    game = lostgames.load(GAME)
    game.annotate("Private.", rings="c5", arrows="e5-e6", after=1)
    made = snippets(game.link(), mode, at=1, arrows="b2-b1")
    assert drawn_on(made["svg"]) == ["Ringed: c5", "Arrows: e5 to e6, b2 to b1"]
    board = dict(tags(made["element"]))["lost-game"]
    assert (board["marks"], board["arrows"]) == ("c5", "e5-e6 b2-b1")
    assert "arrows: e5-e6 b2-b1" in made["block"]
    assert "x-arrows=e5-e6%20b2-b1" in made["iframe"]
    assert "x-notes" not in board["src"]

    game.annotate(letters="a2:A", after=1)
    made = snippets(game.link(), mode, at=1)
    assert drawn_on(made["element"]) == drawn_on(made["svg"])
    src = dict(tags(made["element"]))["lost-game"]["src"]
    assert lostgames.load(src).note() == lostgames.Note(letters="a2:A")


def test_a_puzzle_and_its_preview_show_the_same_hints_and_no_answer():
    game = lostgames.load(GAME)
    game.annotate("Look left.", rings="c5 a5", arrows="b5-a5", letters="a5:A", after=1)
    made = snippets(game.link(), "puzzle", at=1)
    assert drawn_on(made["svg"]) == drawn_on(made["element"]) == ["Ringed: c5"]
    assert made["words"] == "Look left."

    def first_scene(link):
        return asking.work("study.puzzles.begin", link=link, turns="solution", played=[])[0][
            "frame"
        ]["scene"]

    game.annotate(rings="c5", arrows="", letters="", after=1)
    src = dict(tags(made["element"]))["lost-game"]["src"]
    assert first_scene(src) == first_scene(f"{game.link()}&at=1")
    assert first_scene(src) != first_scene(f"{game.without_notes().link()}&at=1")


def test_a_lessons_snippets_hold_none_of_the_game():
    made = snippets(GAME, "lesson")
    board = dict(tags(made["element"]))["lost-game"]
    assert board["mode"] == "lesson"
    assert lostgames.load(board["src"]) == lostgames.new("siege")
    assert "embed=lesson" in made["iframe"]


@pytest.mark.parametrize("mode", ["play", "replay"])
def test_an_element_has_nothing_that_markdown_wordpress_or_mdx_would_change(mode):
    made = snippets(noted().link(), mode, inline=True, caption="{a} *b* [c]")
    _, element = made["element"].split("\n")
    assert not set("{}*[]") & set(re.sub("<[^>]*>", "", element))
    assert not any({"style", "href"} & set(attributes) for _, attributes in tags(element))
    assert "<pre" not in element
    assert MarkdownIt().render(element).strip() == markdown(element) == element


def test_a_blocks_fence_is_longer_than_any_in_its_comments():
    game = lostgames.load(GAME)
    game.annotate("a\n```\nb")
    (fence,) = MarkdownIt().parse(snippets(game.link(), "replay")["block"])
    assert lostgames.load(fence.content.partition("\n")[2]).note() == game.note()
