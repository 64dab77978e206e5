"""Everything that the game page asks of its worker, through the worker's one function."""

import json
from random import Random

import pytest
from asking import act, ask, job_numbers, work
from browsing import Tab

import lostgames
from lostgames._play.history import History
from lostgames._worker import jobs, recent
from lostgames._worker.protocol import answer
from lostgames._worker.study import advice

SIEGE = "#v=1&check=0a6278&game=siege&size=cross&win=first&moves=d5-d6.b5-a5"
WIN_IN_ONE = "#game=siege&setup=a1-2.a2-1.b4-1.e5-2"
CHAIN = "#game=take-it-away&setup=a1-1.b1-2.c2-3.f1-1.g2-1.g7-1.g6-1"
BOARDS = [game.slug for game in lostgames.games() if lostgames.new(game.slug)._history.rules.places]


def moves_of(frame):
    return lostgames.load(frame["link"]).moves


@pytest.mark.parametrize("slug", BOARDS)
def test_frames_follow_the_match(slug):
    match, random = lostgames.new(slug, seed=1), Random(1)
    frame = act("game.actions.load", link=match.link())
    while not match.outcome and len(match.moves) < 20:
        move = random.choice(frame["moves"])
        match.play(move)
        frame = act("game.actions.play", link=frame["link"], move=move)
        assert (frame["link"], frame["turn"]) == (match.link(), match.turn)
        assert (frame["moves"], frame["scene"]["piles"]) == (match.legal_moves(), match.position)
        assert frame["at"] == frame["turns"][-1]["at"] == len(match.moves)


def test_a_new_worker_gives_the_same_answer():
    act("game.actions.load", link="#game=siege&moves=d5-d6.b5-b6.b2-b1")
    warm = act("game.actions.play", link=SIEGE, move="b2-b1")
    recent._recent.clear()
    assert act("game.actions.play", link=SIEGE, move="b2-b1") == warm


def test_a_move_does_not_replay_the_game(monkeypatch):
    act("game.actions.load", link=SIEGE)
    played, play = [], History.play
    monkeypatch.setattr(History, "play", lambda self, move: played.append(move) or play(self, move))
    frame = act("game.actions.play", link=SIEGE, move="b2-b1")
    act("game.actions.play", link=frame["link"], move="a5-a6")
    assert played == ["b2-b1", "a5-a6"]


def test_the_status_names_the_last_move_and_the_player():
    status = act("game.actions.load", link=f"{SIEGE}&name1=Ann")["status"]
    assert (status["last"], status["verdict"]) == ("Black played b5-a5.", "Ann (White) to move.")


def test_an_ending_says_who_won_and_why():
    frame = act("game.actions.play", link=WIN_IN_ONE, move="b4-b1")
    assert (frame["turn"], frame["moves"]) == (None, [])
    assert frame["status"]["verdict"] == "White wins."
    assert frame["status"]["explanation"] == "Black's piece on a1 is surrounded."
    assert [seat["winner"] for seat in frame["seats"]] == [True, False]


def test_a_jumper_is_held_and_its_hops_are_listed_and_undone_as_one_turn():
    frame = act("game.actions.play", link=CHAIN, move="a1-c1")
    assert (frame["held"], [word["pick"] for word in frame["words"]]) == (["c1"], ["stop"])
    frame = act("game.actions.play", link=frame["link"], move="c1-c3")
    assert (frame["held"], frame["turns"]) == ([], [{"seat": 1, "text": "a1-c1-c3", "at": 2}])
    assert moves_of(act("game.actions.undo", link=frame["link"])) == []


@pytest.mark.parametrize(
    ("computer", "left"), [("", ["d5-d6"]), ("2", []), ("1", ["d5-d6"]), ("1.2", ["d5-d6"])]
)
def test_undo_goes_back_to_a_turn_of_a_person(computer, left):
    assert moves_of(act("game.actions.undo", link=f"{SIEGE}&computer={computer}")) == left


def test_the_first_move_of_the_computer_cannot_be_undone():
    assert act("game.actions.load", link="#game=siege&computer=1&moves=d5-d6")["undoTo"] is None


@pytest.mark.parametrize(
    ("keys", "moves"), [("", False), ("&computer=1", True), ("&computer=1&at=0", False)]
)
def test_the_computer_moves_only_when_asked_and_at_the_end_of_the_game(keys, moves):
    assert act("game.actions.load", link=SIEGE + keys)["computerToMove"] == moves


def test_looking_back_keeps_the_game_until_another_move_is_made():
    back = act("game.actions.show", link=SIEGE, **{"at": 0})
    assert back["scene"]["piles"] == lostgames.new("siege").position
    same = act("game.actions.play", back["link"], "play", move="d5-d6")
    assert (same["at"], moves_of(same)) == (1, ["d5-d6", "b5-a5"])
    other = act("game.actions.play", back["link"], "play", move="b2-b1")
    assert (other["display"]["at"], moves_of(other)) == (None, ["b2-b1"])


def test_a_new_game_takes_options_and_only_the_seats_that_it_has():
    display = {"computer": [2, 4], "names": [" Ann\n", "", "Cy", "Di"]}
    frame = act("game.actions.new", link="#game=focus", options={"players": "3"}, **display)
    seats = [(seat["name"], seat["computer"]) for seat in frame["seats"]]
    assert seats == [("Ann", False), ("", True), ("Cy", False)]


def test_a_rematch_moves_everyone_on_a_seat_and_deals_again():
    match = lostgames.new("take-it-away", players=3, seed=1)
    match.play("resign2")
    frame = act("game.actions.rematch", link=f"{match.link()}&computer=3&name1=Ann&name2=Bo")
    seats = [(seat["name"], seat["computer"]) for seat in frame["seats"]]
    assert seats == [("", True), ("Ann", False), ("Bo", False)]
    assert frame["scene"]["piles"] != match.position


@pytest.mark.parametrize(
    ("link", "cause"), [(SIEGE[:-6], "check"), ("#game=siege&moves=d5-d6.a1-a2.b2-b1", "Move 2")]
)
def test_a_damaged_link_gives_its_legal_part_and_a_warning(link, cause):
    tab = Tab().open(link).show(flip=False)
    assert cause in tab.tab["warning"]
    assert (tab.line, tab.tab["address"]) == (("d5-d6",), "")
    assert tab.play("b5-a5").answer["push"]
    assert (tab.tab["warning"], tab.line) == ("", ("d5-d6", "b5-a5"))


@pytest.mark.parametrize(
    ("op", "request_", "cause"),
    [
        ("game.actions.load", {"link": "#game=chess"}, '"chess"'),
        ("game.actions.load", {"link": f"{SIEGE}&computer=3"}, "seats from 1 to 2"),
        ("game.actions.play", {"link": SIEGE, "move": "a1-a2"}, '"a1-a2"'),
        ("game.actions.new", {"link": SIEGE, "options": {"size": "7"}}, "size"),
        ("study.advice.think", {"link": "#game=siege&moves=resign", "job": 1}, "over"),
    ],
)
def test_a_refusal_names_its_cause(op, request_, cause, capsys):
    assert cause in (ask if "job" in request_ else act)(op, **request_)["error"]
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    "request_",
    [
        "",
        "[]",
        "{}",
        '{"op":"game.actions.load"}',
        '{"op":"nothing.here"}',
        '{"op":"game.actions.Random"}',
    ],
)
def test_a_faulty_request_is_answered_and_the_worker_goes_on(request_):
    assert "on our side" in json.loads(answer(request_))["error"]
    assert act("game.actions.load", link=SIEGE)["link"] == SIEGE


def test_the_weakest_computer_takes_a_win():
    thought = work("study.advice.think", link=f"{WIN_IN_ONE}&computer=1&level=0")[0]
    assert thought["move"] == "b4-b1"


def test_other_requests_are_answered_during_a_job_and_it_can_be_cancelled():
    job = next(job_numbers)
    assert "news" in ask("study.advice.analyse", job=job, link="#game=loa")
    assert act("game.actions.load", link=SIEGE)["link"] == SIEGE
    assert "news" in ask("study.advice.analyse", job=job, link="#game=loa")
    ask("jobs.cancel", job=job)
    assert job not in jobs._running


def test_a_hint_tells_a_proof_from_an_estimate(monkeypatch):
    hint, _ = work("study.advice.hint", link=WIN_IN_ONE)
    assert (hint["text"], len(hint["shapes"])) == ("Try b4-b1. It is proven to win.", 1)
    monkeypatch.setattr(advice, "HINT_SECONDS", 0.05)
    assert "not a proof" in work("study.advice.hint", link="#game=loa")[0]["text"]


def test_analysis_has_a_verdict_for_every_move():
    link = "#game=chain-reaction&reach=slide"
    verdicts = work("study.advice.analyse", link=link)[0]["verdicts"]
    assert sorted(verdict["move"] for verdict in verdicts) == lostgames.load(link).legal_moves()
    assert [verdict["kind"] for verdict in verdicts] == ["win"] * 10 + ["loss"] * 6


def test_a_review_finds_where_a_won_game_was_thrown_away():
    link = "#game=siege&setup=a1-2.a2-1.b4-1.f6-1.f5-2.e3-2&moves=b4-c4.e3-e6"
    review, _ = work("study.advice.review", link=link)
    missed, won = review["turns"]
    assert (missed["played"], missed["mark"], missed["better"]) == ("b4-c4", "blunder", ["b4-b1"])
    assert (won["mark"], won["chance"], won["proven"]) == (None, 0, True)


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("#game=focus&players=3&computer=2.3", ["resign1"]),
        ("#game=focus&players=2v2&computer=2.4", ["resign1"]),
        ("#game=executive-decision&computer=2.3", ["resign1"]),
        ("#game=focus&players=3&computer=3", []),
    ],
)
def test_of_many_players_one_may_resign_to_the_computer(link, words):
    tab = Tab().open(link)
    assert tab.frame["declarations"] == words
    if words:
        match = lostgames.load(lostgames.load(tab.play(*words).tab["link"]).record())
        assert match.outcome == ((2, 4) if "2v2" in link else (2, 3), "resignation")
