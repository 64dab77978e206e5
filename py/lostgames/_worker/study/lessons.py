"""A lesson on the page: each step's board, and the teacher's answer to a move."""

from lostgames._errors import Error
from lostgames._show import narration
from lostgames._show.annotations import annotations
from lostgames._show.scene import Scene
from lostgames._words import quoted
from lostgames._worker import Json
from lostgames._worker.frame import frame
from lostgames._worker.modes import frames, game_of, instruction, introduction, pointer
from lostgames._worker.sheets import sheet_view
from lostgames._worker.study.exercise import Exercise, moves_of, steps_of

__all__ = ["attempt", "begin", "contents", "show_me"]


def contents(link: str, step: str) -> Json:
    """The titles of the steps, and the one at which the link opens."""
    game = game_of(link)
    titles = [each.title for each in steps_of(game)]
    known = step in map(str, range(1, len(titles) + 1))
    return {
        **introduction(game),
        "titles": titles,
        "step": int(step) if known else 1,
        "warning": "" if known else f"The lesson has no step {quoted(step)}, so here is the first.",
    }


def begin(link: str, step: int) -> Json:
    exercise = Exercise(game_of(link), step)
    shown = frame(exercise.opened)
    _ring(shown["scene"], exercise.step.marks)
    if shown["desk"]:
        # The last reveal would stand between the task and its sheet.
        shown["desk"]["reveal"] = None
    shown["status"] = _status("", f"{exercise.step.title}.", exercise.step.task)
    return {"frame": shown}


def attempt(link: str, step: int, moves: list[str]) -> Json:
    """Judge all that has been played in this step. The frames begin just after the last of it."""
    exercise = Exercise(game_of(link), step)
    moves = moves_of(".".join(moves))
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
        status = _status(last, "Go on.", narration.explanation(end))
    elif verdict == "wrong":
        status = _status(last, "Not quite.", exercise.correction(moves))
        _ring(shown[-1]["scene"], words.marks)  # A correction may speak of them.
    else:
        won = outcome and exercise.learner in outcome.winners
        # After the opponent's move, "Good" would seem to be said of that.
        before, after = ("", last) if reply else (last, "")
        status = _status(before, "You win!" if won else "Good.", f"{words.praise} {after}".strip())
    shown[-1]["status"] = status
    return {"verdict": verdict, "frames": shown}


def show_me(link: str, step: int, moves: list[str]) -> Json:
    """The next move of an answer. `rest` is all that is left of it, None if none begins so."""
    exercise = Exercise(game_of(link), step)
    moves = moves_of(".".join(moves))
    rest = exercise.rest(moves)
    if rest is None:
        return {"rest": None}
    if not rest:
        raise Error("This step is finished.")
    opened = exercise.opened._replace(history=exercise.after(moves))
    history = opened.history
    if history.rules.hidden:
        sheet = sheet_view(history).advice(history.now.state, rest)
        return {"rest": ".".join(rest), "text": f"Try {sheet}.", "shapes": []}
    shapes = pointer(opened, rest[0].split("-"))
    return {"rest": ".".join(rest), "text": instruction(history, rest[0]), "shapes": shapes}


def _ring(picture: Scene, marks: str) -> None:
    picture["over"] += annotations(picture, marks, "")
    for place in picture["places"]:
        if place["name"] in marks.split():
            place["label"] += ", ringed"


def _status(last: str, verdict: str, explanation: str) -> Json:
    return {"last": last, "verdict": verdict, "explanation": explanation}
