"""No prefix of a record that we write passes for another game."""

from random import Random

import pytest

import lostgames
from lostgames import _records
from tests.annotated import annotated

SHORT = {"executive-decision": {"players": 2, "months": 1}}


def game_in(text, game=None):
    opened = _records.read(text, game)
    return None if opened.damage else (opened.history.terms.pairs, opened.history.moves)


def assert_no_prefix_is_another_game(match, last=None):
    history = match._history
    for format in history.terms.can["records"]:
        record = match.record(format)
        whole = game_in(record)
        assert whole
        for end in range(len(record) - last if last else 0, len(record)):
            try:
                found = game_in(record[:end], history.terms.game.slug)
            except lostgames.Error:
                continue
            assert found in (None, whole), record[:end]


def advance(match, moves, random):
    while not match.outcome and len(match.moves) < moves:
        match.play(random.choice(match.legal_moves()))
    return match


@pytest.mark.parametrize("game", lostgames.games(), ids=lambda game: game.slug)
def test_every_prefix_of_every_game(game):
    match, random = lostgames.new(game.slug, seed=3, **SHORT.get(game.slug, {})), Random(3)
    for moves in (0, 11):
        assert_no_prefix_is_another_game(advance(match, moves, random))
    if not match.outcome:
        resigned = match.copy()
        resigned.play("resign")
        assert_no_prefix_is_another_game(resigned, last=20)
        assert_no_prefix_is_another_game(advance(match, 2000, random), last=10)


@pytest.mark.parametrize(
    "link",
    [
        "#game=loa&layout=scrambled&both=mover&id=k3&name1=Zo%C3%AB&moves=offer.b1-b3.accept",
        "#game=loa&setup=a1-1.b4-1.b2-2.h8-2&moves=b4-b2",
        "#game=loa&setup=a1-1.c1-1.f8-2.h8-2&turn=2",
        "#game=siege&setup=a1-2.a2-1.b4-1.e5-2&moves=b4-b1",
        "#game=focus&setup=c3-121.d4-2&reserves=12.0",
        "#game=take-it-away&setup=a1-1.b1-2.c2-3&moves=a1-c1.c1-c3",
    ],
)
def test_every_prefix_with_set_ups_and_endings(link):
    assert_no_prefix_is_another_game(lostgames.load(link))


BOUGHT = "u0.u0.u0.u0.u0.u2.p135"
SOLD = "u3.p99.u3.p99.u3.p99"


@pytest.mark.parametrize("moves", [BOUGHT, f"u0.u0.u0.{SOLD}.u0.u0.u0.u0.u0.u1.p105"])
def test_a_price_that_has_lost_its_last_digit(moves):
    match = lostgames.load(f"#game=executive-decision&players=2&months=1&moves={moves}")
    assert_no_prefix_is_another_game(match)
    # A price that could be no longer needs no line break.
    assert lostgames.load(match.record().rstrip()).moves == match.moves


@pytest.mark.parametrize("slug", ["loa", "take-it-away", "chain-reaction"])
def test_every_prefix_with_notes(slug):
    assert_no_prefix_is_another_game(annotated(slug, 1))
