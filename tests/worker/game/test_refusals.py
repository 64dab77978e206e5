"""A refused pick is told why, and truly."""

from random import Random

import pytest

import lostgames
from lostgames._worker.game.frame import frame
from lostgames._worker.game.refusals import reason
from lostgames.kit import contract

BOARDS = [game.slug for game in lostgames.games() if lostgames.new(game.slug)._history.rules.places]

CHIPS = "take-it-away&setup=a1-1.b1-2.c2-3.f1-1.g2-1.a8-1"
ESCAPE = "escape&setup=b2-1.b3-1.c2-2.c3-2222.d2-2.c1-2.c4-2"
PILES = "chain-reaction&setup=a1-1.a2-2.b1-1.b2-2.a3-2.d4-1121.d1-21"
CHAIN = "chain-reaction&reach=chain&moves=b3-b2"
REASONS = [
    ("siege", "b1", "b1 is empty"),
    ("siege", "b5", "That is Black's, and it is White's turn"),
    ("siege", "c4", "hemmed in"),
    ("siege", "b2 b3", "Nothing is captured"),
    ("siege", "b2 b6", "in the way"),
    ("siege", "b2 a3", "like rooks"),
    ("siege&moves=resign", "b2", "The game is over"),
    ("give-and-take&moves=e5", "e5", "taken"),
    ("give-and-take&moves=e5.a9", "d7", "may not share a side, and you have e5"),
    ("give-and-take&setup=e5-1.i1-1.a9-2.i7-2&phase=2", "c1", "must share a side"),
    ("take-it-away&deal=" + "3" * 10 + "2" * 20 + "1" * 34, "a1", "must be a white one"),
    (CHIPS, "a8", "no neighbour with an empty square"),
    (CHIPS, "a1 a8", "must land on an empty square"),
    (CHIPS, "a1 a3", "no chip between"),
    (CHIPS, "a1 d1", "over one neighbour"),
    (f"{CHIPS}&moves=a1-c1", "c1 f1", "Only the piece on c1"),
    ("take-it-away&setup=a1-1", "d4", "no chip on d4"),
    (ESCAPE, "off", "Pick a piece first"),
    ("escape&setup=b2-1.a4-2.c2-2", "b2 a4", "never back"),
    (f"{ESCAPE}&landing=enemy", "b2 b4", "must land on an enemy"),
    (ESCAPE, "b3 c3", "already four high"),
    (ESCAPE, "b2 d2", "block every route"),
    (ESCAPE, "b2 off", "block every route"),
    (f"{ESCAPE}&landing=stones", "b2 c1", "stops on the first empty square"),
    (f"{ESCAPE}&landing=stones", "b2 off", "block every route"),
    ("escape&landing=stones&setup=b2-1.d2-1.a4-2", "b2 off", "Only your own pieces carry it on"),
    (PILES, "d4", "four high, so it can never move"),
    (PILES, "d1", "bottom piece is black, so it needs a pile with white on top, next to it"),
    (PILES, "a1 a4", "must land on another pile"),
    (PILES, "a1 b2", "ranks and files only"),
    (PILES, "a1 d1", "bottom piece is white, so it needs a pile with black on top"),
    (f"{PILES}&reach=step", "a1 a3", "one square only"),
    (f"{PILES}&reach=slide", "a1 a3", "in the way"),
    ("chain-reaction&setup=b1-11.a1-2.c1-222", "b1 c1", "more than four high"),
    (CHAIN, "b2 a2", "bottom piece is black, so it needs a pile with white on top"),
    (CHAIN, "b2 b3", "must land on another pile"),
    (CHAIN, "b2 d4", "Only the pile on b2 can move again"),
    (CHAIN, "b2 a1", "Only the pile on b2 can move again"),
    (CHAIN, "c2", "Only the pile on b2 can move again"),
    (f"{CHAIN}.b2-c2", "c2 d2", "bottom piece is white, so it needs a pile with black on top"),
    ("chain-reaction&reach=chain", "a1 a4", "Pick each step of a chain"),
    ("chain-reaction&reach=chain", "stop", "no chain to stop"),
    ("loa", "b1 c3", "straight line"),
    ("loa", "b1 b2", "holds 2 pieces, so a move along it is 2 squares"),
    ("loa&setup=a1-1.a3-1.h1-2.h8-2", "a1 a3", "own side"),
    ("loa&setup=a1-1.f3-1.a2-2.h8-2", "a1 a3", "not over enemies"),
    ("loa&setup=a1-1.h5-1.a2-2.b1-2.b2-2.h8-2", "a1", "blocked on every line"),
    ("loa&setup=a1-1.h1-1.a2-2.b2-2.b1-2.g1-2.g2-2.h2-2", "a1", "must pass"),
    ("focus&players=3", "reserve c3", "on an empty square"),
    ("focus&setup=c3-21.f6-2", "c3 d4", "along a rank or a file"),
    ("focus&setup=c3-21.f6-2", "c3 f3", "at most 2 squares"),
    ("focus&setup=c3-1.f6-2", "c3 e3", "A single piece moves one square"),
]


@pytest.mark.parametrize(("link", "picks", "why"), REASONS, ids=[why for *_, why in REASONS])
def test_the_reason_fits_the_mistake(link, picks, why):
    match = lostgames.load(f"#game={link}")
    begun = "-".join(picks.split())
    assert not any(f"{move}-".startswith(f"{begun}-") for move in match.legal_moves())
    assert why in reason(match._history, picks.split())


def refused_picks(match, random):
    """What the page could report: a place that begins no move, or ends none from a selection."""
    shown = frame(match._opened)
    places = [place["name"] for place in shown["scene"]["places"]]
    moves = [move.split("-") for move in shown["moves"]]
    firsts = sorted({move[0] for move in moves})
    sources = shown["held"] or sorted({move[0] for move in moves if len(move) > 1})
    if not shown["held"]:
        yield from ([place] for place in places if place not in firsts)
    for source in random.sample(sources, min(len(sources), 2)):
        yield from ([source, to] for to in places if to != source and [source, to] not in moves)


@pytest.mark.parametrize("slug", BOARDS)
def test_no_refusal_falls_back_on_general_words(slug):
    random, reasons = Random(0), set()
    for options in contract.variants(slug):
        match = lostgames.new(slug, seed=0, **options)
        while not match.outcome and len(match.moves) < 45:
            if len(match.moves) % 5 == 0:
                for picks in refused_picks(match, random):
                    reasons.add(why := reason(match._history, picks))
                    assert why.endswith("."), (match, picks)
                    assert "not a legal move" not in why, (match, picks)
            match.play(random.choice(match.legal_moves()))
    assert len(reasons) >= 3
