"""Every game's lesson, played as the page plays it, and the check that guards lessons."""

import asking
import pytest

import lostgames
from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames._contract.lesson import check_lesson
from lostgames._worker.study.exercise import Exercise, Lesson

SLUGS = [game.slug for game in lostgames.games()]
SIEGE = finder.find("siege")


def ask(op, slug, **request):
    return asking.ask(f"study.lessons.{op}", link=f"#game={slug}", **request)


def attempt(slug, step, turn):
    reply = ask("attempt", slug, step=step, moves=turn.split())
    return reply["verdict"], reply["frames"][-1]


VARIANTS = [f"lines-of-action&variant={name}" for name in ("black-hole", "fortresses", "turnover")]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variants_step_is_taught_only_to_its_players_and_leads_to_its_game(variant):
    usual = ask("contents", "loa", step="1")
    contents = ask("contents", f"{variant}&both=mover&moves=b1-b3", step="6")
    assert (contents["titles"][:-1], contents["step"]) == (usual["titles"], 6)
    assert (usual["link"], contents["link"]) == ("#game=lines-of-action", f"#game={variant}")
    for link in (contents["play"], ask("begin", variant, step=6)["link"]):
        assert lostgames.load(link).options == lostgames.load(f"#game={variant}").options


@pytest.mark.parametrize("slug", [*SLUGS, *VARIANTS])
def test_following_show_me_finishes_the_lesson_with_a_win(slug):
    check_lesson(Lesson.at(f"#game={slug}").game)
    titles = ask("contents", slug, step="1")["titles"]
    assert 4 <= len(titles) <= 6
    for step, title in enumerate(titles, 1):
        frame = ask("begin", slug, step=step)
        assert frame["status"]["verdict"] == f"{title}."
        assert not frame["event"]
        learner, moves, verdict = frame["turn"], [], "unfinished"
        while verdict == "unfinished":
            shown = ask("show_me", slug, step=step, moves=moves)
            assert shown["text"]
            moves.append(shown["rest"] if frame["sheets"] else shown["rest"].partition(".")[0])
            verdict, frame = attempt(slug, step, " ".join(moves))
            assert not frame["event"]
        assert verdict == "right"
    assert lostgames.load(frame["link"]).outcome.winners == (learner,)
    assert frame["status"]["verdict"] == "You win!"


@pytest.mark.parametrize("slug", sorted({*SLUGS, *VARIANTS} - {"executive-decision"}))
def test_the_last_step_can_be_got_wrong(slug):
    lesson = Lesson.at(f"#game={slug}")
    exercise = Exercise(lesson, len(lesson.steps))
    moves, verdict = [], "unfinished"
    while verdict == "unfinished":
        moves.append(min(set(exercise.after(moves).legal) - {exercise.answers[0][0]}))
        verdict = exercise.judge(moves).verdict
    assert verdict == "wrong"


@pytest.mark.parametrize(
    ("slug", "step"), [("siege", 4), ("give-and-take", 5), ("escape", 4), ("lines-of-action", 4)]
)
def test_a_step_about_a_threat_accepts_exactly_the_moves_that_meet_it(slug, step):
    exercise = Exercise(Lesson.of(finder.find(slug)), step)
    for move in exercise.opened.history.legal:
        replies = exercise.after([move]).legal
        loses = any(exercise.after([move, reply]).now.outcome for reply in replies)
        assert exercise.judge([move]).verdict == ("wrong" if loses else "right"), move


@pytest.mark.parametrize(
    ("slug", "step", "turn", "verdict"),
    [
        ("lines-of-action", 3, "f8-h6", "right"),
        ("lines-of-action", 3, "c1-c3", "wrong"),
        ("take-it-away", 3, "b2-d4", "unfinished"),
        ("take-it-away", 3, "b2-d4 stop", "wrong"),
        ("take-it-away", 5, "c4-e4 f6-d4 e4-c4", "right"),
        ("executive-decision", 1, "u2.p45.u1.p30.u0", "right"),
        ("executive-decision", 1, "u2.p32.u1.p30.u0", "wrong"),
        ("executive-decision", 3, "u0.u4.p30.u0", "wrong"),
        ("executive-decision", 4, "u0.u0.u5.p24", "wrong"),
        ("executive-decision", 5, "u5.p139.u0.u0", "right"),
        ("executive-decision", 5, "u5.p138.u0.u0", "wrong"),
        ("executive-decision", 5, "u5.p143.u0.u0", "wrong"),
    ],
)
def test_turns_of_the_learners_own_are_judged(slug, step, turn, verdict):
    assert attempt(slug, step, turn)[0] == verdict


def test_a_foreseen_mistake_has_words_of_its_own():
    assert "uncovers" in attempt("focus", 5, "g5-e5")[1]["status"]["explanation"]


def test_a_wrong_sheet_is_shown_what_came_of_it():
    assert attempt("executive-decision", 4, "u0.u0.u5.p24")[1]["sheets"]["reveal"]


def test_an_illegal_move_is_refused():
    assert "a1-a2" in ask("attempt", "siege", step=1, moves=["a1-a2"])["error"]


@pytest.mark.parametrize("step", ["0", "7", "<b>", ""])
def test_an_unknown_step_opens_the_first(step):
    contents = ask("contents", "siege", step=step)
    assert contents["step"] == 1
    assert "no step" in contents["warning"]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"answers": ("a3-a2",)}, "does not win"),
        ({"answers": ("a3-b4",)}, "a3-b4"),
        ({"answers": ()}, "no answer"),
        ({"marks": "z9"}, "not a place"),
        ({"task": "Look. " * 21}, "120 characters"),
        ({"mistakes": {"a3-d3": "No."}}, "not judged wrong"),
        ({"start": "setup=b1-7"}, "pieces are"),
    ],
)
def test_the_check_names_a_faulty_step(monkeypatch, change, fault):
    *sound, last = Parts(SIEGE).lesson
    monkeypatch.setattr(Parts, "lesson", (*sound, last._replace(**change)))
    with pytest.raises(AssertionError, match=f"Step 5 .*{fault}"):
        check_lesson(SIEGE)
