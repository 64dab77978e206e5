"""The picture that Python puts in a link is the one that the page's own reader gets out of it."""

import json
import re
import zlib
from functools import cache
from pathlib import Path
from random import Random
from subprocess import PIPE, Popen
from textwrap import wrap
from urllib.parse import quote

import pytest
from asking import acted, ask

import lostgames
from lostgames._cli import main
from lostgames._show.picture.key import _DIGITS, _spelled
from lostgames._site.pages import pictures
from lostgames.kit import contract

GAMES = {game.slug: game for game in lostgames.games()}
BOARDS = [slug for slug in GAMES if lostgames.new(slug)._history.rules.places]
KEY = re.compile(r"&x-pic=([0-9A-Za-z]+)")
SIEGE = lostgames.load("#game=siege&moves=d5-d6.b5-a5")


def every_variant():
    for slug in BOARDS:
        retired = {
            (option.name, value) for option in GAMES[slug].options for value in option.retired
        }
        for chosen in contract.variants(slug):
            if retired.isdisjoint(chosen.items()):
                yield pytest.param(slug, chosen, id=".".join([slug, *chosen.values()]))


@cache
def built(slug):
    return pictures.files([GAMES[slug]])


def opening_of(slug, chosen):
    return json.loads(built(slug)[f"pictures/{'.'.join([slug, *chosen.values()])}.json"])


def default(slug):
    return {o.name: o.choices[0].value for o in GAMES[slug].options if o.choices}


def siege_opening():
    return opening_of("siege", default("siege"))


@pytest.fixture(scope="module")
def read():
    """The page's reader, in one Node.js for all the tests."""
    unsealed = pictures.catalogue([])["unsealedKeys"]
    command = ["node", Path(__file__).with_name("read_pictures.mjs")]
    with Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8") as node:

        def reader(opening, links, marks="", arrows=""):
            given = {"opening": opening, "unsealed": unsealed, "links": links}
            print(
                json.dumps(given | {"marks": marks, "arrows": arrows}), file=node.stdin, flush=True
            )
            return json.loads(node.stdout.readline())

        yield reader


def same_shapes(ours, theirs):
    """In any order, and but for rounding."""
    number = re.compile(r"-?[0-9]+(?:\.[0-9]+)?(?:e-?[0-9]+)?")

    def parts(shapes):
        texts = [json.dumps(shape, sort_keys=True) for shape in shapes]
        return [(number.sub("#", text), [*map(float, number.findall(text))]) for text in texts]

    def among(some, others):
        return all(
            (kind, numbers) in others
            or any(k == kind and n == pytest.approx(numbers, abs=0.003) for k, n in others)
            for kind, numbers in some
        )

    ours, theirs = parts(ours), parts(theirs)
    return among(ours, theirs) and among(theirs, ours)


@pytest.mark.parametrize(("slug", "chosen"), list(every_variant()))
def test_a_position_of_every_variant_has_a_short_picture_that_is_pythons_own(read, slug, chosen):
    match, random = lostgames.new(slug, seed=1, **chosen), Random(f"{slug}{chosen}")
    links, stride = [], 1 if chosen == default(slug) else 7
    for ply in range(91):
        if ply % stride == 0 or match.outcome:
            links.append(match.link())
            added = len(match.link(picture=True)) - len(links[-1])
            assert 0 < added <= (120 if match._history.rules.seats <= 2 else 414), links[-1]
        if match.outcome:
            break
        match.play(random.choice(match.legal_moves()))
    sample = [links[0], *random.sample(links, min(len(links), 6 if stride == 1 else 1)), links[-1]]
    sample.append(f"{links[-1]}&at={len(match.moves) // 2}")
    links = [f"{link}&flip={n % 2}" for n, link in enumerate(sample)]
    answers = [acted("game.actions.load", link=link) for link in links]
    pictures = read(opening_of(slug, chosen), [answer["tab"]["address"] for answer in answers])
    for answer, picture in zip(answers, pictures, strict=True):
        frame = answer["frame"]
        ours, theirs = picture["scene"], frame["scene"]
        assert KEY.sub("", answer["tab"]["address"]) == frame["link"]
        assert (ours["piles"], ours["places"]) == (theirs["piles"], theirs["places"])
        assert ours["sprites"].items() <= theirs["sprites"].items()
        assert {*ours["piles"].values()} <= {*ours["sprites"]}
        assert same_shapes(ours["under"], theirs["under"]), frame["link"]
        assert same_shapes(ours["over"], theirs["over"]), frame["link"]
        assert (picture["seats"], picture["turn"]) == (frame["seats"], frame["turn"])
        assert picture["verdict"] == frame["status"]["verdict"]


def test_a_cut_or_edited_link_has_no_picture(read):
    link = SIEGE.link(picture=True)
    start, end = KEY.search(link).span(1)
    other = KEY.search(lostgames.load("#game=siege&moves=d5-d6").link(picture=True))[0]
    spoiled = [
        *(link[:cut] for cut in range(1, len(link))),
        *(
            link[:at] + ("0" if link[at] != "0" else "1") + link[at + 1 :]
            for at in range(start, end)
        ),
        *(link + more for more in (".e5-e6", "&at=1", "&AT=1", "&setup=a1-1", "&turn=2", "&win=x")),
        link.replace("b5-a5", "b5-b6"),
        link.replace("size=cross", "size=8"),
        re.sub("&check=[^&]*", "", link),
        KEY.sub(other, link),
        link.replace("x-pic=1", "x-pic=2"),
        KEY.sub("&x-pic=%3Cimg%20src%3Dx%3E", link),
    ]
    assert read(siege_opening(), spoiled) == [None] * len(spoiled)
    harmless = ("", "&flip=1", "&computer=2&level=4", "&name1=Ann", "&utm_source=a", "&x-marks=c3")
    assert all(read(siege_opening(), [link + more for more in harmless]))


def test_a_picture_of_other_parts_is_not_read(read):
    opening = siege_opening()
    opening["parts"]["name"] = "0" * 8
    assert read(opening, [SIEGE.link(picture=True)]) == [None]


@pytest.mark.parametrize("slug", BOARDS)
def test_any_well_sealed_digits_give_nothing_or_only_the_builds_own_shapes_and_words(read, slug):
    opening, random, links = opening_of(slug, default(slug)), Random(slug), []
    for length in [*range(1, 110, 3), 400, 401, 30_000]:
        drawing = "".join(random.choices(_DIGITS, k=length))
        seal = zlib.crc32(f"game={slug}&{opening['parts']['name']}&{drawing}".encode())
        links.append(f"#game={slug}&x-pic=1{_spelled(seal):0>6}{drawing}")
    pictures = read(opening, links)
    assert pictures[0]
    assert pictures[-2:] == [None, None]
    for picture in filter(None, pictures):
        scene = picture["scene"]
        assert all(scene["sprites"][pile] for pile in scene["piles"].values())
        assert not re.search("null|undefined|NaN|<", json.dumps([scene, picture["seats"]]))
        assert picture["verdict"]


@pytest.mark.parametrize(
    ("marks", "arrows"),
    [("C5, d4 c5", "b4-b5 a1-c3-f4"), ("", ""), ("z9", ""), ("", "a1"), ("", "a1-a1"), ("", "a1-")],
)
def test_marks_and_arrows_are_pythons_own(read, marks, arrows):
    theirs = ask("publish.diagrams.annotate", link=SIEGE.link(), marks=marks, arrows=arrows)
    (picture,) = read(siege_opening(), [SIEGE.link(picture=True)], marks, arrows)
    if "error" in theirs:
        assert picture["notes"] is None
    else:
        assert same_shapes(picture["notes"]["shapes"], theirs["shapes"])
        assert theirs["alt"].endswith(picture["notes"]["alt"])


def test_the_key_is_permanent_and_only_given_when_asked_for(capsys):
    assert KEY.search(SIEGE.link(picture=True))[1] == "10MGdGx22mrfHfc9JdUw72g"
    assert SIEGE.link() == "#v=1&check=0a6278&game=siege&size=cross&win=first&moves=d5-d6.b5-a5"
    main(["link", SIEGE.link(), "--picture"])
    main(["link", SIEGE.link(picture=True)])
    assert capsys.readouterr().out.split() == [SIEGE.link(picture=True), SIEGE.link()]


def test_the_key_does_not_hinder_repair_or_hide_a_cut():
    link = SIEGE.link("https://games.example/", picture=True)
    wrapped = ["\n> ".join(wrap(link, width)) for width in range(30, 90)]
    for text in (*wrapped, quote(link, safe=""), link.replace("&", "&amp;"), f"({link})."):
        assert lostgames.load(text).moves == SIEGE.moves
    for cut in range(link.index("&x-pic"), len(link)):
        with pytest.raises(lostgames.Error):
            lostgames.load(link[:cut])


@pytest.mark.parametrize(
    "link", ["#game=executive-decision", "#game=give-and-take&map=abc_def_ghi"]
)
def test_a_board_that_the_build_lacks_has_no_picture(link):
    assert lostgames.load(link).link(picture=True) == lostgames.load(link).link()


@pytest.mark.parametrize("slug", BOARDS)
def test_no_reason_is_given_against_a_legal_pick(slug):
    match = lostgames.new(slug, seed=1)
    for _ in range(2):
        match.play(match.legal_moves()[0])
    for move in match.legal_moves():
        for picks in (move.split("-")[:1], move.split("-")):
            assert ask("game.refusals.why", link=match.link(), picks=picks) == {"reason": ""}
