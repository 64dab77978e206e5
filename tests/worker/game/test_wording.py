"""Advice in the words on the buttons, and players by their names."""

import pytest
from asking import act, ask, work

from lostgames._show import narration
from lostgames._worker.recent import open_game


@pytest.mark.parametrize(
    ("game", "moves", "words"),
    [
        ("focus", "reserve-h3 c3-c4", "“Place a reserve” then h3, then c3-c4"),
        ("take-it-away", "a1-c1 c1-c3 stop", "a1-c1-c3, then “Stop here”"),
        ("escape", "c2-off pass", "c2 off, then “Pass”"),
    ],
)
def test_moves_are_spoken_as_they_are_picked(game, moves, words):
    assert narration.spoken(open_game(f"#game={game}").history, moves.split()) == words


def test_a_hint_and_a_review_print_no_raw_word():
    hint, _ = work("study.advice.hint", link="#game=focus&reserves=1.0&setup=c3-2")
    assert hint["text"].startswith("Try “Place a reserve” then c3.")
    review, _ = work(
        "study.advice.review", link="#game=take-it-away&setup=a1-1.b1-3&moves=away.a1-c1"
    )
    assert review["turns"][0]["text"].startswith("Player 1 said “Take it away”")


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("take-it-away&setup=a1-1.b1-3&moves=away.a1-c1&name2=Bo", "Bo, the last one in"),
        ("siege&setup=a1-2.a2-1.b4-1.e5-2&moves=b4-b1&name1=Black&name2=White", "White's piece"),
        ("siege&setup=a1-2.a2-1.b4-1.e5-2&moves=b4-b1&name1=Al&name2=Al", "Al (Black)'s piece"),
        ("siege&setup=a1-2.a2-1.b4-1.e5-2&moves=b4-b1&name2=%5C1", "\\1's piece"),
    ],
)
def test_an_ending_uses_the_names(link, words):
    assert words in act("game.actions.load", link=f"#game={link}")["status"]["explanation"]


def test_a_refusal_uses_the_names():
    why = ask("game.refusals.why", link="#game=siege&name1=Ann&name2=Bo", picks=["b5"])
    assert why["reason"] == "That is Bo's, and it is Ann's turn."


@pytest.mark.parametrize(("computer", "expected"), [([2], [2, 3, 4]), ([1], [1, 3, 4]), ([], [])])
def test_added_seats_go_to_the_computer_if_it_is_playing(computer, expected):
    display = {"computer": computer, "names": ["", ""]}
    frame = act("game.actions.new", link="#game=focus", options={"players": "4"}, **display)
    assert frame["display"]["computer"] == expected
