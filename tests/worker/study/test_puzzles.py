"""What the puzzle pages ask of the worker."""

from urllib.parse import parse_qs

import asking
import pytest

import lostgames

BOARDS = [game.slug for game in lostgames.games() if game.slug != "executive-decision"]
FORK = "#game=siege&size=6&moves=e5-f5.e2-f2.d5-d6.e4-e6"


def work(op, link, turns, played=(), **request):
    return asking.work(f"study.puzzles.{op}", link=link, turns=turns, played=played, **request)[0]


VARIANTS = {"black-hole": "Black Hole", "fortresses": "Fortresses", "turnover": "Turnover"}


@pytest.mark.parametrize("variant", ["none", *VARIANTS])
def test_the_list_leads_with_the_puzzles_of_the_links_variant(variant):
    link = f"#game=loa&layout=scrambled&variant={variant}"
    listed = asking.ask("study.puzzles.collection", link=link)
    readings = {"none": ""} | {key: f"Variant: {name}." for key, name in VARIANTS.items()}
    assert listed["reading"] == readings.pop(variant)
    assert [each["reading"] for each in listed["others"]] == list(readings.values())
    assert all(f"variant={variant}" in each["link"] for each in listed["puzzles"])


@pytest.mark.parametrize("slug", [*BOARDS, *(f"loa&variant={name}" for name in VARIANTS)])
def test_a_listed_puzzle_is_solved_by_its_hints(slug):
    first, second, *_ = asking.ask("study.puzzles.collection", link=f"#game={slug}")["puzzles"]
    link, turns = first["link"], parse_qs(first["link"])["x-puzzle"][0]
    puzzle = work("begin", link, turns)
    assert (puzzle["key"], puzzle["next"]) == (link, second["link"])
    frame, played, verdict = puzzle["frame"], [], "right"
    while verdict == "right":
        text = work("hint", link, turns, played, whole=True)["text"]
        for word in frame["words"]:
            text = text.replace(f"“{word['label']}”", word["pick"])
        move = text.removeprefix("Pick ").rstrip(".").replace(", then ", "-")
        reply = work("attempt", link, turns, played, move=move)
        frame, played, verdict = reply["frames"][-1], reply["played"], reply["verdict"]
    assert verdict == "solved"
    assert puzzle["frame"]["turn"] in lostgames.load(frame["link"]).outcome.winners
    assert work("begin", link, turns, played)["solved"]


def test_every_winning_move_is_accepted_and_no_other():
    link = "#game=siege&setup=a1-2.a2-1.b5-1.e1-1.f6-2"
    verdicts = {
        move: work("attempt", link, "1", move=move)["verdict"]
        for move in lostgames.load(link).legal_moves()
    }
    assert {move for move in verdicts if verdicts[move] != "wrong"} == {"b5-b1", "e1-b1"}


def test_a_wrong_move_is_shown_its_refutation_and_not_kept():
    reply = work("attempt", FORK, "2", move="b2-b1")
    assert (reply["verdict"], reply["played"]) == ("wrong", [])
    tried, answered = lostgames.load(reply["frames"][-1]["link"]).moves[4:]
    assert f"White: {tried}. Black: {answered}." in reply["frames"][-1]["status"]["explanation"]


@pytest.mark.parametrize("played", [["b2-b1", "f2-f1"], ["e3-e5"], ["z9"], ["resign"]])
def test_moves_in_a_link_that_lose_the_thread_are_dropped(played):
    puzzle = work("begin", FORK, "2", played)
    assert (puzzle["played"], puzzle["solved"]) == ([], False)
    assert "starts afresh" in puzzle["warning"]


@pytest.mark.parametrize(
    ("link", "turns", "problem"),
    [
        (FORK, "1", "cannot force a win"),
        (FORK, "0", "from 1 to 20"),
        (FORK, "<b>", "from 1 to 20"),
        (f"{FORK}.a1-a2", "2", "a1-a2"),
        ("#game=siege&setup=a1-2.a2-1.b1-1", "1", "already over"),
        ("#game=executive-decision", "1", "its sheets are secret"),
    ],
)
def test_a_link_that_is_no_puzzle_says_why(link, turns, problem):
    assert problem in work("begin", link, turns)["problem"]
