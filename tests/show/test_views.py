"""What every game shows and says, under every option, in positions reached by random play."""

import json
import re
from functools import cache
from random import Random
from xml.etree import ElementTree

import pytest

import lostgames
from lostgames._links.display import Display, clean_name
from lostgames._show import narration, svg
from lostgames._show.palette import PALETTE
from lostgames._show.scene import scene
from lostgames._worker.game.frame import frame
from lostgames.kit import contract

SLUGS = [game.slug for game in lostgames.games()]
BOARDS = [slug for slug in SLUGS if lostgames.new(slug)._history.rules.places]
HOSTILE = ["</text><script>alert(1)</script>", '" onload="x', "]]>&amp;&#0;", "\0\x1b\ufffe\udc80"]


@cache
def positions(slug):
    """For each choice of options: the start, and a few later stages of one game."""
    found = []
    for number, options in enumerate(contract.variants(slug)):
        match, random = lostgames.new(slug, seed=number, **options), Random(number)
        for stage in (0, 1, 4 + number, 40 + number):
            while not match.outcome and len(match.moves) < stage:
                match.play(random.choice(match.legal_moves()))
            found.append(match.copy())
    return found


def roles(value):
    if isinstance(value, dict):
        yield from (value[key] for key in ("fill", "stroke") if key in value)
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from roles(item)


@pytest.mark.parametrize("slug", SLUGS)
def test_a_frame_is_json_and_its_colours_are_in_the_palette(slug):
    for match in positions(slug):
        sent = json.loads(json.dumps(frame(match._opened), allow_nan=False))
        assert set() < set(roles(sent)) <= PALETTE.keys(), match


@pytest.mark.parametrize("slug", BOARDS)
def test_every_pick_is_a_place_or_a_word_and_all_are_labelled(slug):
    for match in positions(slug):
        shown = frame(match._opened)
        places = {place["name"]: place["label"] for place in shown["scene"]["places"]}
        words = {word["pick"]: word["label"] for word in shown["words"]}
        picks = {pick for move in match.legal_moves() for pick in move.split("-")}
        assert picks <= places.keys() ^ words.keys(), match
        assert all(word.isalpha() and label for word, label in words.items()), match
        for name in match._history.rules.places:
            assert places[name].startswith(f"{name}, empty") == (name not in match.position), match
        assert re.fullmatch(r"[A-Z].*\.", shown["status"]["explanation"]), match


@pytest.mark.parametrize("slug", BOARDS)
@pytest.mark.parametrize("flip", [False, True])
def test_places_lie_apart_on_the_board_and_every_pile_has_a_picture(slug, flip):
    for match in positions(slug)[2::4]:
        picture = scene(match._history, flip=flip)
        cells = [tuple(cell) for place in picture["places"] for cell in place["cells"]]
        assert len(set(cells)) == len(cells)
        for x, y, width, height in cells:
            assert width / 2 <= x <= picture["width"] - width / 2
            assert height / 2 <= y <= picture["height"] - height / 2
        piles = [*picture["piles"].values(), *(place["carried"] for place in picture["places"])]
        for motion in picture["motions"]:
            piles += [motion["sprite"], *motion["standing"].values(), *motion["after"].values()]
        assert all(picture["sprites"][pile] for pile in piles if pile)
        pictures = [json.dumps(sprite) for sprite in picture["sprites"].values()]
        assert len(set(pictures)) == len(pictures), "two piles look the same"


@pytest.mark.parametrize("slug", SLUGS)
@pytest.mark.parametrize("words", HOSTILE, ids=ascii)
def test_names_and_captions_stay_text_in_svg(slug, words):
    history = positions(slug)[0]._history
    markup = svg.diagram(history, Display(names=(clean_name(words),)), caption=words)
    root = ElementTree.fromstring(markup.encode())
    tags = {element.tag.partition("}")[2] for element in root.iter()}
    assert tags <= {"svg", "defs", "g", "use", "rect", "polygon", "polyline", "text"}
    assert not any(name.startswith("on") for element in root.iter() for name in element.attrib)
    if words.isprintable():
        assert words in [element.text for element in root]
        assert words in root.get("aria-label")


ENDINGS = {
    "give-and-take&setup=e5-1.a9-2.i1-2&phase=2&moves=d7": "Black is down to a single piece.",
    "take-it-away&setup=a1-1.b1-3.h8-2&moves=a1-c1.away": "Player 1, the last one in, paid 6",
    "escape&setup=d1-1.a4-2&moves=d1-off": "All eight of White's pieces have escaped.",
    "escape&setup=a1-1112.b1-2221.a3-2&turn=2&moves=resign": "Black resigned.",
    "siege&setup=a1-2.a2-1.b1-1": "Black's piece on a1 is surrounded.",
    "siege&setup=a1-2.a2-1.b1-1.f6-1.f5-2.e6-2": "Each side has a piece surrounded.",
    "siege&setup=": "Nobody can move.",
    "siege&moves=offer.d5-d6.accept": "The players agreed to it.",
    "siege&moves=" + ".".join(["d5-d6.b5-a5.d6-d5.a5-b5"] * 2): "come up three times.",
    "chain-reaction&setup=a1-1.d4-2": "White has no pile that can move.",
    "loa&setup=a1-1.a2-1.h1-2.h8-2": "Black's pieces form one group.",
    "loa&setup=a1-1.h8-2": "Both sides are joined at once.",
    "loa&both=mover&setup=a1-1.h8-2": "which counts for the mover.",
    "loa&stuck=lose&setup=a1-1.h1-1.a2-2.b2-2.b1-2.g1-2.g2-2.h2-2": "Black has no move.",
    "focus&setup=c3-1.c4-2&moves=c3-c4": "No opponent has a pile or a reserve left.",
}


@pytest.mark.parametrize("link", ENDINGS, ids=ENDINGS.values())
def test_every_kind_of_ending_is_explained(link):
    match = lostgames.load(f"#game={link}")
    assert match.outcome
    assert ENDINGS[link] in narration.explanation(match._history)
    assert scene(match._history)["piles"] == match.position


@pytest.mark.parametrize(("players", "verdict"), [("4", "Red wins."), ("2v2", "Red and Blue win.")])
def test_partners_are_named_and_win_together(players, verdict):
    match = lostgames.load(f"#game=focus&players={players}&setup=c3-1.c4-2&moves=c3-c4")
    shown = frame(match._opened)
    assert shown["status"]["verdict"] == verdict
    assert ("Red and Blue against" in shown["card"]["note"]) == (players == "2v2")


def test_only_our_own_board_is_called_a_reconstruction():
    def note(**options):
        return frame(lostgames.new("give-and-take", **options)._opened)["card"]["note"]

    assert "reconstruction" in note(board="full")
    assert "reconstruction" not in note()
    assert "reconstruction" not in note(map="abc_def")


@pytest.mark.parametrize(
    ("game", "squares"),
    [
        ("setup=a1-1.b1-2.c1-2.b2-1&moves=a1-c1", "a1 a2 b2 c2 c1"),
        ("setup=a1-1.b1-2.c1-2.b2-1&moves=a1-off", "a1 a2 b2 c2 d2"),
        ("landing=stones&setup=a1-1.a2-1.b2-1.c2-1.d4-2&moves=a1-c1", "a1 a2 b2 c2 c1"),
    ],
)
def test_an_escaping_piece_is_shown_going_round_what_it_cannot_cross(game, squares):
    link = f"#game=escape&{game}"
    picture = scene(lostgames.load(link)._history)
    names = {tuple(place["cells"][0][:2]): place["name"] for place in picture["places"]}
    route = [point for point in picture["motions"][0]["route"] if names.get(point) != "off"]
    assert [names[point] for point in route if point in names] == squares.split()


@pytest.mark.parametrize("slug", BOARDS)
@pytest.mark.parametrize("moves", ["resign", "offer {} accept"])
def test_an_ending_that_the_board_did_not_decide_rings_nothing(slug, moves):
    match = lostgames.new(slug, seed=1)
    turn = match.copy()
    while turn.turn == 1:
        turn.play(turn.legal_moves()[0])
    for move in moves.format(" ".join(turn.moves)).split():
        match.play(move)
    assert match.outcome
    assert scene(match._history)["over"] == []
