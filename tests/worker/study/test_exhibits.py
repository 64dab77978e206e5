"""What an embedded board asks of the worker: named positions, and an author's puzzles."""

import json

import asking
import pytest

import lostgames

GAME = lostgames.load(
    """Game: Siege
    1. d5-d6 c5-c6 (1... b5-a5 2. e5-f5 (2. d6-d5)) 2. d6-d5 c6-c5 3. d5-d6 b5-b6 (3... b5-a5)"""
).link()
FORK = "#game=siege&size=6&moves=e5-f5.e2-f2.d5-d6.e4-e6"
STUDY = """Game: Siege
    Setup: a4-1 c5-1 c6-1 e5-1 f4-1 b3-2 f6-2
    {Look. [rings f6]} 1. c6-e6 {Shut.} (1. f4-f5 {No.} f6-d6 {Out.})
    b3-a3 {Idle.} 2. e5-f5 {Done.}"""


def work(op, **request):
    job = next(asking.job_numbers)
    while "news" in (reply := asking.ask(op, job=job, **request)):
        pass
    return reply.get("result", reply)


def prepare(mode, link="", record="", at="", turns=""):
    return work("study.exhibits.prepare", link=link, record=record, mode=mode, at=at, turns=turns)


def puzzle(op, link, played=(), **request):
    return work(f"study.puzzles.{op}", link=link, turns="solution", played=played, **request)


@pytest.mark.parametrize(
    ("name", "at", "line"),
    [
        ("0", 0, ""),
        ("End", 6, ""),
        ("c5-c6!?", 2, ""),
        ("3. d5-d6", 5, ""),
        ("1.d5\N{EN DASH}d6", 1, ""),
        ("d6-d5", 3, ""),
        ("1… b5-a5", 1, "b5-a5"),
        ("3. b5-a5", 5, "b5-a5"),
        ("1... b5-a5 2. d6-d5", 1, "b5-a5.d6-d5"),
        ("e5-f5", 1, "b5-a5.e5-f5"),
        ("2:b2-b1.b5-a5", 2, "b2-b1.b5-a5"),
    ],
)
def test_a_position_is_named_as_the_record_writes_it(name, at, line):
    frame = asking.act("study.exhibits.show", link=GAME, at=name)
    shown = frame["commentary"]["line"]
    assert (frame["at"] - len(shown), ".".join(shown)) == (at, line)


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("d5-d6", 'Write "1. d5-d6" or "3. d5-d6".'),
        ("b5-a5", 'Write "1... b5-a5" or "3... b5-a5".'),
        ("2. d5-d6", "have no"),
        ("3.", "have no"),
        ("7", "has 6 moves"),
        ("2:a1-a2", "a1"),
    ],
)
def test_a_doubtful_name_is_refused(name, problem):
    assert problem in asking.act("study.exhibits.show", link=GAME, at=name)["error"]


def test_a_record_starts_a_replay_at_its_beginning_and_a_diagram_at_its_end():
    frames = [
        asking.act("game.actions.load", link=prepare(mode, record=STUDY)["link"], mode=mode)
        for mode in ("replay", "diagram")
    ]
    assert [frame["at"] for frame in frames] == [0, 3]


def test_what_a_page_gives_decides_the_kind_of_puzzle():
    assert prepare("puzzle", FORK)["link"].endswith("x-puzzle=2")
    assert prepare("puzzle", FORK, at="2")["link"].endswith("x-puzzle=solution")
    assert prepare("puzzle", record=STUDY)["link"].endswith("x-puzzle=solution")
    assert '"at"' in prepare("puzzle", GAME)["error"]
    assert "Move 5" in prepare("puzzle", f"{FORK}.a1-a2", at="2")["error"]


def test_an_authors_puzzle_follows_the_main_line_and_shows_nothing_ahead():
    link = prepare("puzzle", record=STUDY)["link"]
    first = puzzle("begin", link)["frame"]
    assert first["status"]["explanation"] == "Look."
    assert first["scene"]["over"]
    assert (first["turns"], first["commentary"]) == ([], None)
    assert puzzle("hint", link, whole=True)["text"] == "Pick c6, then e6."

    reply = puzzle("attempt", link, move="c6-e6")
    assert (reply["verdict"], reply["played"]) == ("right", ["c6-e6", "b3-a3"])
    assert reply["frames"][-1]["status"]["explanation"] == "Shut.\nIdle."
    for move, said in [("e5-f5", "Done."), ("f4-f5", "solution is another")]:
        end = puzzle("attempt", link, reply["played"], move=move)
        assert end["verdict"] == "solved"
        assert said in end["frames"][-1]["status"]["explanation"]
        assert puzzle("begin", link, end["played"])["solved"]
    for played in (["f4-f5"], ["c6-e6"], ["resign"]):
        again = puzzle("begin", link, played)
        assert (again["played"], "afresh" in again["warning"]) == ([], True)


@pytest.mark.parametrize(
    ("move", "said"),
    [("f4-f5", "White: f4-f5. Black: f6-d6.\nNo.\nOut."), ("a4-a5", "White: a4-a5.")],
)
def test_a_wrong_try_gets_the_authors_answer_and_is_never_called_a_loss(move, said):
    reply = puzzle("attempt", prepare("puzzle", record=STUDY)["link"], move=move)
    assert (reply["verdict"], reply["played"]) == ("wrong", [])
    verdict = "That is not the author's solution."
    assert reply["frames"][-1]["status"] == {"last": "", "verdict": verdict, "explanation": said}
    assert "Shut." not in json.dumps(reply)


def test_an_authors_puzzle_offers_notes_only_if_it_has_some():
    assert "x-notes=" in puzzle("begin", prepare("puzzle", record=STUDY)["link"])["notes"]
    assert puzzle("begin", prepare("puzzle", FORK, at="2")["link"])["notes"] is None


def test_a_solution_whose_notes_are_damaged_is_not_set():
    link = prepare("puzzle", record=STUDY)["link"].replace("x-notes=1.", "x-notes=1.0")
    assert "notes could not be read" in puzzle("begin", link)["problem"]


def test_the_editor_makes_a_puzzle_of_the_shortest_win_or_says_how_far_it_looked(monkeypatch):
    made = work("edit.position.puzzle", link=FORK)["link"]
    assert made.endswith("&x-puzzle=2")
    assert lostgames.load(made).position == lostgames.load(FORK).position
    monkeypatch.setattr("lostgames._worker.study.challenge.MOST_TURNS", 1)
    refusal = work("edit.position.puzzle", link=FORK)["error"]
    assert refusal == "White cannot force a win within 1 turn."


def test_a_solution_that_stops_in_mid_game_does_not_say_how_to_go_on():
    link = prepare("puzzle", link="#game=siege&at=0&moves=d5-d6")["link"]
    status = puzzle("attempt", link, move="d5-d6")["frames"][-1]["status"]
    assert (status["verdict"], status["explanation"]) == ("Solved!", "")


@pytest.mark.parametrize(
    ("words", "found"),
    [("1… c5-c6", True), ("the piece on c5", False), ("a1-a2", False), ("d5-d6", True)],
)
def test_a_plain_links_words_may_name_no_position(words, found):
    record = "Game: Siege\n1. d5-d6 c5-c6 2. d6-d5 c6-c5 3. d5-d6\n"
    assert asking.ask("study.exhibits.names", link="", record=record, at=words) == {"found": found}
