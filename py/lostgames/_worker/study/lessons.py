"""A lesson on the page: each step's board, and the teacher's answer to a move."""

from lostgames._errors import Error
from lostgames._links.replay import open_link
from lostgames._show import narration
from lostgames._show.annotations import annotations
from lostgames._show.scene import Scene
from lostgames._words import quoted
from lostgames._worker.game.frame import frame
from lostgames._worker.messages.frame import Frame, Status
from lostgames._worker.messages.study import (
    Contents,
    Judged,
    LessonLink,
    LessonMoves,
    LessonStep,
    Shown,
)
from lostgames._worker.study.exercise import Exercise, Lesson, moves_of
from lostgames._worker.study.modes import frames, instruction, introduction, pointer

__all__ = ["attempt", "begin", "contents", "show_me"]


def contents(request: LessonLink) -> Contents:
    """The titles of the steps, and the one at which the link opens."""
    step = request["step"]
    lesson = Lesson.at(request["link"])
    titles = [each.title for each in lesson.steps]
    known = step in map(str, range(1, len(titles) + 1))
    return {
        **introduction(lesson.game),
        "link": lesson.link,
        "play": open_link(lesson.link).history.terms.invitation,
        "titles": titles,
        "step": int(step) if known else 1,
        "warning": "" if known else f"The lesson has no step {quoted(step)}, so here is the first.",
    }


def begin(request: LessonStep) -> Frame:
    exercise = Exercise(Lesson.at(request["link"]), request["step"])
    shown = frame(exercise.opened)
    _ring(shown["scene"], exercise.step.marks)
    if shown["sheets"]:
        # The last reveal would stand between the task and its sheet.
        shown["sheets"]["reveal"] = None
    shown["status"] = _status("", f"{exercise.step.title}.", exercise.step.task)
    return _without_banner(shown)


def attempt(request: LessonMoves) -> Judged:
    """Judge all that has been played in this step."""
    exercise = Exercise(Lesson.at(request["link"]), request["step"])
    moves = moves_of(".".join(request["moves"]))
    verdict, reply = exercise.judge(moves)
    opened = exercise.opened._replace(history=exercise.after(moves))
    end = exercise.after([*moves, *reply])
    shown = frames(opened, reply)
    if not shown[0]["scene"]["places"]:
        # Without pieces to watch, only the result is worth showing.
        shown = shown[-1:]

    last = narration.last_move(end, opened.display)
    outcome, words = end.now.outcome, exercise.step
    if verdict == "unfinished":
        status = _status(last, "Finish your turn.", narration.explanation(end))
    elif verdict == "wrong":
        status = _status(last, "Not quite.", exercise.correction(moves))
        _ring(shown[-1]["scene"], words.marks)  # A correction may speak of them.
    else:
        won = outcome and exercise.learner in outcome.winners
        # After the opponent's move, "Good" would seem to be said of that.
        before, after = ("", last) if reply else (last, "")
        status = _status(before, "You win!" if won else "Good.", f"{words.praise} {after}".strip())
    shown[-1]["status"] = status
    return {"verdict": verdict, "frames": [_without_banner(each) for each in shown]}


def show_me(request: LessonMoves) -> Shown:
    """The next move of an answer."""
    step = request["step"]
    exercise = Exercise(Lesson.at(request["link"]), step)
    moves = moves_of(".".join(request["moves"]))
    rest = exercise.rest(moves)
    if rest is None:
        return {"rest": None, "text": "", "shapes": []}
    if not rest:
        raise Error("This step is finished.")
    opened = exercise.opened._replace(history=exercise.after(moves))
    history = opened.history
    if view := history.terms.sheets:
        sheet = view.advice(history.now.state, rest)
        return {"rest": ".".join(rest), "text": f"Try {sheet}.", "shapes": []}
    shapes = pointer(opened, rest[0].split("-"))
    return {"rest": ".".join(rest), "text": instruction(history, rest[0]), "shapes": shapes}


def _without_banner(shown: Frame) -> Frame:
    """The teacher tells of a turning point, and a phone has no room for both."""
    return {**shown, "event": ""}


def _ring(picture: Scene, marks: str) -> None:
    picture["over"] += annotations(picture, marks, "")
    for place in picture["places"]:
        if place["name"] in marks.split():
            place["label"] += ", ringed"


def _status(last: str, verdict: str, explanation: str) -> Status:
    return {"last": last, "verdict": verdict, "explanation": explanation}
