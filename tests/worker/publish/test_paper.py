"""Printouts and diagrams hold all that is needed to play, in players' words."""

import re
from collections import Counter
from itertools import combinations, product
from random import Random
from xml.etree import ElementTree

import pytest
from asking import ask
from checkout import ROOT

import lostgames
from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames._links.replay import open_link

SLUGS = [game.slug for game in lostgames.games()]


def printout(link):
    return ask("publish.printing.printout", link=link)


def words(link, **extras):
    svg = ask("publish.pictures.picture", link=link, at=None, site="", **extras)["svg"]
    return " ".join(ElementTree.fromstring(svg).itertext())


@pytest.mark.parametrize("slug", SLUGS)
def test_every_option_is_told_in_words_and_has_pieces_for_a_whole_game(slug):
    game, random = finder.find(slug), Random(1)
    options = [option for option in game.options if option.choices]
    for option in options:
        for choice in option.choices:
            match = lostgames.new(slug, seed=1, **{option.name: choice.value})
            sheets, view = printout(match.link()), open_link(match.link()).history.terms.view
            told = " ".join(sheets["options"])
            assert f"{option.label}: {choice.label}." in told
            assert not re.search("=|default|: [.]", told)
            box = Counter({piece["name"]: piece["count"] for piece in sheets["pieces"]})
            stacks = Parts(game).editing(view).stacks() if box else False
            while box and not match.outcome and len(match.moves) < 120:
                piles = match.position.values()
                assert Counter(map(view.describe, "".join(piles) if stacks else piles)) <= box
                match.play(random.choice(match.legal_moves()))
            assert box or (sheets["slips"] and sheets["tallies"])


@pytest.mark.parametrize("slug", SLUGS)
def test_every_link_key_in_the_rules_has_words_and_no_correction_repeats_its_verdict(slug):
    game = finder.find(slug)
    page = (ROOT / "py" / game.package.replace(".", "/") / "page.toml").read_text("utf-8")
    keys = re.findall(r"`(\w+=[\w-]+)`", page)
    assert set(keys) <= printout(f"#game={slug}")["spellings"].keys()
    for step in Parts(game).lesson:
        assert not any(
            map(re.compile(r"Not? (yet|quite)").match, [step.correction, *step.mistakes.values()])
        )


def test_kings_are_printed():
    pieces = printout("#game=elis-give-and-take")["pieces"]
    assert {piece["name"]: piece["count"] for piece in pieces} == {
        f"{side} {kind}": 16 for side, kind in product(("White", "Black"), ("man", "king"))
    }
    assert len({piece["svg"] for piece in pieces}) == 4


def test_give_and_take_has_as_many_pieces_as_can_stand_apart():
    def count(pairs):
        return printout(f"#game=give-and-take&{pairs}")["pieces"][0]["count"]

    random = Random(1)
    for _ in range(20):
        letters = "_".join("".join(random.choices("abc", k=4)) for _ in range(3))
        beside = open_link(f"#game=give-and-take&map={letters}").history.rules.board.neighbours
        apart = (
            size
            for size in range(len(beside) + 1)
            for held in combinations(range(len(beside)), size)
            if not any(a in beside[b] for a, b in combinations(held, 2))
        )
        assert count(f"map={letters}") == max(apart)
    assert count("map=" + "_".join(["ab" * 8, "ba" * 8] * 8)) == 128
    assert count("map=ababa&setup=a1-1.b1-1.c1-1") == 4


def test_a_drawn_board_is_not_passed_off_as_another():
    drawn = printout("#game=give-and-take&map=ab_ba")
    assert drawn["options"][0] == "Board: Full. Every region."
    assert "4 places" in drawn["caveat"]
    frames = {re.search('viewBox="0 0 ([^ ]*)', each["svg"])[1] for each in drawn["examples"]}
    assert frames == {re.search('viewBox="0 0 ([^ ]*)', drawn["board"]["svg"])[1]}
    wide = printout("#game=give-and-take&map=ababa_babab_ababa")["examples"]
    assert any("removing" in each["title"] for each in wide)
    assert not printout("#game=give-and-take&board=1983")["caveat"]


def test_the_tallies_have_a_row_for_each_player_and_month():
    books, prices = printout("#game=executive-decision&players=5&months=4")["tallies"]
    assert [row[0] for row in books["rows"]] == [f"Player {seat}" for seat in range(1, 6)]
    assert [bool(row[1]) for row in prices["rows"]] == [True] + [False] * 4
    bought = ".".join(["u2.p40.u0.u0"] * 2)
    books, _ = printout(f"#game=executive-decision&players=2&moves={bought}")["tallies"]
    assert books["rows"][0] == ["Player 1", "2", "0", "0", "$820"]


@pytest.mark.parametrize(
    ("pairs", "unseen"),
    [
        ("focus&setup=d4-1.e4-2&reserves=3.1", "In reserve: Red 3, Green 1."),
        ("take-it-away&setup=a1-1.b2-3.g7-1.g6-2&moves=a1-c3", "Player 1: 3 points."),
        ("give-and-take&board=1983&setup=d4-1.c6-2&phase=2", "Phase two for Black and White."),
    ],
)
def test_a_diagram_tells_what_is_not_on_the_board(pairs, unseen):
    assert unseen in words(f"#game={pairs}")


@pytest.mark.parametrize("flip", [0, 1])
@pytest.mark.parametrize(
    ("pairs", "arrow", "eastward"),
    [
        ("turn=1", "b2-off", True),
        ("turn=2", "b2-off", True),
        ("turn=1", "c3-off", False),
        ("turn=1&moves=d1-off", "d1-off", True),
    ],
)
def test_an_arrow_leaves_by_its_own_sides_way_out(pairs, arrow, eastward, flip):
    link = f"#game=escape&setup=b2-1.d1-1.c3-2&flip={flip}&{pairs}"
    (shape,) = ask("publish.diagrams.annotate", link=link, marks="", arrows=arrow)["shapes"]
    tail, tip = shape["points"][0], shape["points"][3]
    assert (tip[0] > tail[0]) == (eastward != bool(flip))
