"""The board without rules, as the page has it."""

import json

import markdown
import pytest
from asking import act, acted, ask, work
from browsing import Tab

import lostgames

BOARD = "#game=board&setup=c3-1.d4-2.f6-2"


def moves(tab):
    return lostgames.load(tab.tab["link"]).moves


def test_a_frame_offers_everything_and_claims_nothing():
    frame = act("game.actions.play", f"{BOARD}&computer=2&id=abc", move="d4-a1")
    assert (frame["status"]["last"], frame["status"]["verdict"]) == ("Last move: d4-a1.", "")
    assert not any(frame[key] for key in ("computerToMove", "forced", "declarations", "picture"))
    assert not frame["card"]["can"]["rules"]
    assert {"*", "a1-*", "c3-remove", "king-*"} <= set(frame["moves"])
    assert [word["label"] for word in frame["words"]] == ["White", "Black", "King", "Remove"]


@pytest.mark.parametrize("op", ["hint", "think", "analyse", "review"])
def test_no_advice_is_given(op):
    assert "without rules" in ask(f"study.advice.{op}", link=f"{BOARD}&moves=a1.a2", job=1)["error"]


def test_a_full_board_and_a_long_turn_make_no_huge_frame():
    places = lostgames.new("board", size=26).places
    match = lostgames.new("board", size=26, setup=dict.fromkeys(places[1:], "1"))
    match.play(",".join(["a2-a1", "a1-a2"] * 100 + [f"x{place}" for place in places[2:300]]))
    frame = act("game.actions.load", match.link())
    assert len(frame["moves"]) < 4 * len(places)
    assert len(json.dumps(frame, separators=(",", ":"))) < 400_000


@pytest.mark.parametrize(
    ("gestures", "turns"),
    [
        ("a1 a2 a3", "a1 a2 a3"),
        ("c3-e5 d4-remove e5-g7 remove-f6 g7-king a1", "c3-e5,xd4,e5-g7,xf6,king-g7 a1"),
        ("a1 white-a2 a3", "a1,a2 a3"),
        ("c3-c4 d4-d3 c4-c5", "c3-c4 d4-d3 c4-c5"),
        ("remove-c3 remove-d4", "xc3 xd4"),
    ],
)
def test_a_turn_goes_on_until_another_colour_is_played(gestures, turns):
    tab = Tab().open(BOARD).play(*gestures.split())
    assert moves(tab) == turns.split()
    assert [lostgames.load(row["link"]).moves for row in tab.games] == [turns.split()]


def test_undo_and_redo_go_by_gestures():
    tab = Tab().open(BOARD).play("c3-e5", "e5-g7", "remove-d4")
    assert moves(tab.undo()) == ["c3-e5-g7"]
    assert moves(tab.undo()) == ["c3-e5"]
    assert moves(tab.undo()) == []
    assert moves(tab.redo().redo().redo()) == ["c3-e5-g7,xd4"]


def test_a_turn_that_came_in_the_link_or_has_a_note_is_closed():
    tab = Tab().open(f"{BOARD}&moves=c3-e5").play("remove-d4")
    assert moves(tab) == ["c3-e5", "xd4"]
    assert moves(tab.play("a1").note("Here.").play("remove-f6"))[2:] == ["a1", "xf6"]


def test_a_side_line_is_one_line_and_rejoins_the_game():
    tab = Tab().open(f"{BOARD}&moves=c3-e5,xd4.a1&at=0").play("c3-c5", "remove-d4")
    assert lostgames.load(tab.tab["link"]).side_lines(0) == [["c3-c5,xd4"]]
    tab.show(at=0).play("c3-e5", "remove-d4")
    assert (tab.frame["display"]["at"], tab.frame["commentary"]["fork"]) == (1, None)
    assert lostgames.load(tab.tab["link"]).side_lines(0) == [["c3-c5,xd4"]]


def test_a_refused_gesture_leaves_the_turn_and_typing_makes_a_whole_one():
    tab = Tab().open(BOARD).play("c3-e5").act("game.actions.play", move="remove-a1")
    assert tab.answer == {"error": "There is no piece on a1."}
    assert moves(tab.act("game.actions.enter", text="F6 - g7, red d1")) == ["c3-e5", "f6-g7,red-d1"]


def test_a_replay_can_be_pushed_about_and_named():
    answer = acted("game.actions.load", link=f"{BOARD}&moves=c3xd4,xf6.a1", mode="replay")
    named = acted("study.exhibits.show", answer["tab"], mode="replay", at="1. c3xd4, xf6")
    tab = named["tab"]
    assert acted("study.exhibits.show", answer["tab"], mode="replay", at="c3xd4")["tab"] == tab
    for move in ("h8", "remove-d4"):
        tab = (answer := acted("game.actions.play", tab, mode="replay", move=move))["tab"]
    assert answer["frame"]["commentary"]["line"] == ["h8,xd4"]


PROBLEM = lostgames.load("""Game: board
Setup: c3-2 d4-1 f6-1 a1-1
{[rings e5 a1]} 1. c3-e5-g7, xd4, xf6 (1. c3-b4, xd4 {Too slow.}) a1-a2 2. king-g7""")


def solving(op, played=(), **request):
    link = f"{PROBLEM.link()}&at=0"
    return work(f"study.puzzles.{op}", link=link, turns="solution", played=played, **request)[0]


@pytest.mark.parametrize("gesture", ["c3-e5", "c3-g7", "c3-e5-g7,xd4,xf6"])
def test_a_solver_begins_each_turn_and_the_rest_is_played(gesture):
    assert solving("begin")["task"] == "Black to move. Find the author's solution."
    reply = solving("attempt", move=gesture)
    assert (reply["verdict"], reply["played"]) == ("right", PROBLEM.moves[:2])
    assert solving("attempt", reply["played"], move="g7-king")["verdict"] == "solved"


def test_a_wrong_try_gets_the_author_s_answer_and_a_hint_is_gradual():
    assert solving("attempt", move="remove-d4")["verdict"] == "wrong"
    status = solving("attempt", move="c3-b4")["frames"][-1]["status"]
    assert status["explanation"] == "Played: c3-b4,xd4.\nToo slow."
    assert "piece on c3" in solving("hint", whole=False)["text"]
    assert solving("hint", whole=True)["text"] == "Pick c3, then e5."


def test_no_puzzle_is_proven():
    puzzle, _ = work("study.puzzles.begin", link=BOARD, turns="2", played=[])
    assert "without rules" in puzzle["problem"]


def edited(link, op, **request):
    return ask(f"edit.position.{op}", link=link, **request)


def chosen(draft, label, value):
    values = [value if each["label"] == label else each["value"] for each in draft["fields"]]
    return edited(draft["link"], "choose", values=values)


def test_the_editor_makes_a_board_and_its_position():
    draft = edited("#game=board", "load")
    for label, value in [("Cells", "hexagon"), ("Side", "3"), ("A piece on another", "yes")]:
        draft = chosen(draft, label, value)
    for put in ("c3 1", "c3 k", "c3 4", "c3 2", "a1 2", "a1 hole", "b1 hole", "b1 hole"):
        place, piece = put.split()
        draft = edited(draft["link"], "put", place=place, piece=piece)
    draft = edited(draft["link"], "erase", place="c3")
    made = lostgames.new("board", cells="hexagons", size=3, holes="a1", setup="c3-1k4")
    assert lostgames.load(draft["exits"]["person"]) == made
    assert "a1, hole" in [place["label"] for place in draft["scene"]["places"]]
    assert "piles on the board" in chosen(draft, "A piece on another", "no")["error"]
    assert chosen(draft, "Side", "1")["error"] == "The holes leave no board."
    assert chosen(chosen(draft, "Cells", "points"), "Ranks", "2")["news"].startswith(
        "2 pieces fell"
    )


def test_the_editor_opens_a_typed_link_with_piles():
    draft = edited("#game=board&setup=a1-12", "put", place="a1", piece="3")
    assert draft["scene"]["piles"] == {"a1": "123"}


def test_it_prints_with_its_own_pieces():
    printout = ask("publish.printing.printout", link="#game=board&setup=a1-12k.b1-3&holes=h8")
    pieces = [(piece["name"], piece["count"]) for piece in printout["pieces"]]
    assert pieces == [("White", 1), ("Black king", 1), ("Red", 1)]
    assert (printout["credits"], printout["caveat"]) == ("", "")


def test_a_block_with_a_picture_is_drawn_in_the_page():
    block = "```lost-game\nmode: diagram\nGame: board\nCells: hexagons\n\nx .\n . o\n```"
    html = markdown.markdown(block, extensions=["lostgames.markdown"])
    assert "A board of 2 by 2 hexagons. White: b1. Black: a2." in html
