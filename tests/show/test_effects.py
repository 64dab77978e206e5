"""What a move did, told from the positions alone and then in each game's own words."""

from random import Random

import pytest
from asking import act, ask

import lostgames
from lostgames._show.effects import Effect, effect


def position(text):
    return dict(pair.split("=") for pair in text.split())


@pytest.mark.parametrize(
    ("before", "move", "after", "height", "expected"),
    [
        ("a1=1", "a1-a2", "a2=1", 1, Effect({})),
        ("a1=1 b2=2", "a1-b2", "b2=1", 1, Effect({"b2": "2"})),
        ("a1=1 b2=2", "a1-c3", "c3=1", 1, Effect({"b2": "2"})),
        ("a1=1 b2=2", "a1-a2-b2", "a2=1", 1, Effect({"b2": "2"})),
        ("a1=1 b2=2", "a1-b2", "a1=1", 1, Effect({"b2": "2"})),
        ("a1=1 b2=1", "a2", "a2=1", 1, Effect({"a1": "1", "b2": "1"})),
        ("a1=1", "a1", "", 1, Effect({"a1": "1"})),
        ("a1=1", "a1-off", "", 1, Effect({})),
        ("a1=21 a2=2", "a1-a2", "a1=2 a2=21", 4, Effect({}, covered="2", uncovered="a1")),
        ("a1=1 a2=122", "a1-a2", "a2=221", 3, Effect({"a2": "1"}, covered="122")),
        ("a2=122", "reserve-a2", "a2=221", 3, Effect({"a2": "1"}, covered="122")),
        ("a1=r1 a2=g2", "a1-a2", "a2=g1", 2, Effect({"a2": "2"})),
        # Promoted, swapped, pushed, turned over and sown: nothing here has left the board.
        ("a1=1", "a1-a2", "a2=3", 1, Effect({}, changed=("a2",))),
        ("a1=1 a2=2", "a1-a2", "a1=2 a2=1", 1, Effect({}, changed=("a1", "a2"))),
        ("a1=1 a2=2", "a1-a2", "a2=1 a3=2", 1, Effect({}, changed=("a2", "a3"))),
        ("a1=1 a2=2", "a3", "a1=1 a2=1 a3=1", 1, Effect({}, changed=("a2",))),
        ("a1=11 a2=1", "a1", "a2=11 a3=1", 9, Effect({}, changed=("a1", "a2", "a3"))),
    ],
)
def test_an_effect_is_read_off_two_positions(before, move, after, height, expected):
    assert effect(position(before), move, position(after), height) == expected


@pytest.mark.parametrize(
    ("game", "move", "words", "taken"),
    [
        ("loa", "c1-a3", "capturing White's piece on a3", ["a3"]),
        (
            "give-and-take&phase=2&setup=a5-1.b6-1.c1-1.i1-2",
            "b5",
            "removing own pieces on a5 and b6",
            ["a5", "b6"],
        ),
        ("take-it-away&setup=a1-1.b1-3.h8-1", "a1-c1", "scoring 3 points", ["b1"]),
        (
            "focus&setup=c3-11.c5-12222.f6-2",
            "c3-c5",
            "capturing 1 piece and sending 1 to reserve",
            ["c5"],
        ),
        ("focus&reserves=1.0&setup=c5-22222.f6-2", "reserve-c5", "capturing 1 piece", ["c5"]),
        (
            "elis-give-and-take&setup=a6-1.a7-2.h5-2.h6-2",
            "a6-a8",
            "capturing the man on a7 and making a king",
            ["a7"],
        ),
        ("escape", "b1-c1", "covering Black's piece", []),
        ("focus&setup=c4-1.d4-12.f6-2", "c4-d4", "covering Green's pile of 2", []),
        ("focus&setup=c4-221.f6-2", "c4-d4", "uncovering Green's pile of 2", []),
    ],
)
def test_a_move_is_foreseen_as_it_is_then_announced(game, move, words, taken):
    link = f"#game={game}"
    assert ask("game.previews.foresee", link=link)["moves"][move] == {
        "taken": taken,
        "words": words,
    }
    frame = act("game.actions.play", link=link, move=move)
    assert frame["status"]["last"].endswith(f", {words}.")
    assert frame["taken"] == taken


def test_a_plain_move_has_no_preview():
    assert ask("game.previews.foresee", link="#game=siege") == {"moves": {}}


@pytest.mark.parametrize("game", lostgames.games(), ids=lambda game: game.slug)
def test_every_position_of_a_game_has_its_previews(game):
    match, random = lostgames.new(game, seed=0), Random(0)
    while not match.outcome and len(match.moves) < 30:
        assert "moves" in ask("game.previews.foresee", link=match.link())
        match.play(random.choice(match.legal_moves()))
