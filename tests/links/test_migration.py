"""What a link or a record means by an option that it leaves out."""

import json

import pytest
from asking import act, ask
from checkout import CASES

import lostgames
from lostgames._engine.budget import finish
from lostgames._links import codec
from lostgames._links.replay import open_link
from lostgames._worker.study.exhibits import prepare
from lostgames._worker.study.puzzles import begin

UNSTATED = list(map(json.loads, (CASES / "unstated.jsonl").read_text().splitlines()))


@pytest.mark.parametrize("case", UNSTATED, ids=range(1, len(UNSTATED) + 1))
def test_a_typed_link_or_record_opens_as_the_game_that_it_was(case):
    link = codec.read(case["link"])
    match = lostgames.load(case["link"])
    assert case["options"].items() <= match.options.items()
    headings = "".join(f"{key}: {value}\n" for key, value in link.terms.items())
    moves = " ".join(link.moves)
    assert lostgames.load(f"Game: {link.game}\n{headings}\n{moves}\n").link() == match.link()
    if moves:
        assert lostgames.load(moves, game=link.game).link() == match.link()


@pytest.mark.parametrize(
    ("record", "size"),
    [
        ("1. b2-a2 d2-d1", "cross"),
        ("1. b2-a2 d2-d1 (1... e2-f2 2. a2-a1)", "6"),
        ("Siege, 6 by 6\n1. b2-a2 d2-d1", "6"),
    ],
)
def test_a_side_line_or_a_title_may_need_the_earlier_board(record, size):
    assert lostgames.load(record, game="siege").options["size"] == size


@pytest.mark.parametrize(("corner", "size"), [("a1", "6"), ("b1", "cross")])
def test_so_may_a_diagram_or_a_draft_that_cannot_be_played(corner, size):
    nine = ".".join(f"{place}-1" for place in f"{corner} b2 b3 b4 b5 c2 c3 c4 c5".split())
    link = f"#game=siege&setup={nine}"
    assert f"size={size}&" in act("game.actions.load", link=f"{link}&embed=diagram")["link"]
    assert f"size={size}&" in ask("edit.position.load", link=link)["link"]


def test_a_damaged_link_stays_the_game_that_plays_more_of_it():
    opened = open_link("#game=give-and-take&moves=e5.a9.zz")
    assert (opened.history.terms.options["board"], opened.history.moves) == ("full", ["e5", "a9"])


def test_a_puzzle_whose_win_needs_the_earlier_reading_is_set_under_it():
    link = "#game=escape&setup=b2-12.b4-1.c1-2&turn=2"
    assert lostgames.load(link).options["landing"] == "stones"
    puzzle = finish(begin({"link": link, "turns": "3", "played": []}))
    assert "landing=enemy" in puzzle["link"]
    page = {"link": link, "record": "", "mode": "puzzle", "at": "", "turns": "3"}
    assert "landing=enemy" in finish(prepare(page))["link"]
