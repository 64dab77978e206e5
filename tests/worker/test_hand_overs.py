"""What a visitor has chosen outlasts every hand-over from one page to another."""

import re
from html import unescape

import pytest
from asking import act, ask, work

import lostgames

CHOSEN = "&switch=each&computer=2&level=4&flip=1&name1=Ann&name2=Bob"
GAME = f"#game=give-and-take&board=1983-short{CHOSEN}&moves=d4.c6.h3&at=2"


def position(link):
    return ask("edit.position.load", link=link)


def board(link):
    return ask("edit.board.load", link=link)


def left(draft, way):
    return draft["versions"][draft["version"]]["exits"][way]


def snippet(link, kind):
    request = {"at": 2, "site": "", "mode": "play", "computer": True}
    markup = ask("publish.diagrams.snippets", link=link, **request)[kind]
    return unescape(re.search(r'src="(#.*?)"', markup)[1])


def show(link, **display):
    return act("game.actions.show", link=link, **display)["link"]


# Each with whether it keeps the position on the screen, and the names.
HAND_OVERS = {
    "set up, play a person": (lambda: position(GAME)["exits"]["person"], True, "Ann Bob"),
    "set up, play the computer": (lambda: position(GAME)["exits"]["computer"], True, "Ann"),
    "set up, Back": (lambda: position(position(GAME)["link"])["exits"]["computer"], True, "Ann"),
    "set up, draw": (lambda: left(board(position(GAME)["board"]), "computer"), False, "Ann"),
    "draw, Back": (lambda: left(board(board(GAME)["link"]), "person"), False, "Ann Bob"),
    "draw, reset": (lambda: left(ask("edit.board.reset", link=GAME), "computer"), False, "Ann"),
    "element": (lambda: snippet(GAME, "element"), True, ""),
    "iframe": (lambda: snippet(GAME, "iframe"), True, ""),
    "no computer for a while": (
        lambda: show(show(GAME, computer=[]), computer=[2]),
        True,
        "Ann Bob",
    ),
    "rematch": (
        lambda: act("game.actions.rematch", GAME.replace("h3&", "h3.resign&"))["link"],
        False,
        "Bob Ann",
    ),
}


@pytest.mark.parametrize(("follow", "stays", "names"), HAND_OVERS.values(), ids=HAND_OVERS)
def test_choices_are_handed_over(follow, stays, names):
    frame = act("game.actions.load", link=follow())
    assert lostgames.load(frame["link"]).options == {"board": "1983-short", "switch": "each"}
    assert (frame["display"]["level"], frame["display"]["flip"]) == (4, True)
    assert frame["scene"]["piles"] == ({"d4": "1", "c6": "2"} if stays else {})
    assert " ".join(frame["display"]["names"]).strip() == names


def test_the_version_chosen_for_a_drawing_is_in_its_link():
    draft = ask("edit.board.choose", link="#game=give-and-take&map=AB_ab", version=1)
    draft = ask("edit.board.resize", link=draft["link"], width=1, height=2)
    assert "cuts off 2 squares" in draft["news"]
    assert lostgames.load(left(board(draft["link"]), "person")).options["board"] == "short"


def test_a_puzzle_that_cannot_be_set_shows_the_position_that_was_meant():
    refused, _ = work("study.puzzles.begin", link=GAME, turns="99", played=[])
    assert refused["frame"]["scene"] == act("game.actions.load", link=GAME)["scene"]


def test_a_typed_turn_is_read_into_its_moves():
    link = "#game=take-it-away&setup=a1-1.b2-1.d4-1.g7-1.g6-2"
    assert ask("game.typed.turn", link=link, text="A1 c3 e5") == {"moves": ["a1-c3", "c3-e5"]}
    assert "error" in ask("game.typed.turn", link=link, text="a1-a2")
