"""Plays a game's lesson, to show that it can be finished as it is written."""

from lostgames._catalogue.parts import Parts
from lostgames._errors import Error
from lostgames._worker.study.exercise import Exercise, Lesson, moves_of
from lostgames.kit import Game

STEPS = range(4, 7)
LONGEST_SAYING = 120


def check_lesson(game: Game) -> None:
    """Raise `AssertionError` at the first fault. A game need not have a lesson."""
    for pair in dict.fromkeys(["", *(step.only for step in Parts(game).lesson)]):
        _check(Lesson.of(game, pair))


def _check(lesson: Lesson) -> None:
    game, steps = lesson
    if steps and len(steps) not in STEPS:
        raise AssertionError(f"The lesson of {game.slug} has {len(steps)} steps, not four to six.")
    for number in range(1, len(steps) + 1):
        try:
            fault = _fault(Exercise(lesson, number))
        except Error as error:
            fault = str(error)
        if fault:
            raise AssertionError(f"Step {number} of the lesson of {game.slug}: {fault}")


def _fault(exercise: Exercise) -> str | None:
    step, start = exercise.step, exercise.opened.history
    for saying in (step.task, step.praise, step.correction, *step.mistakes.values()):
        if not 0 < len(saying) <= LONGEST_SAYING:
            return f"{saying!r} must have 1 to {LONGEST_SAYING} characters."
    places = {place.name for place in start.terms.view.places(start.now.state)}
    if strange := set(step.marks.split()) - places:
        return f"{min(strange)} is marked, but is not a place."
    if not step.answers:
        return "It has no answer."
    for answer in exercise.answers:
        turn = ".".join(answer)
        if start.rules.mid_turn(exercise.after(answer).now.state):
            return f"{turn} is not a whole turn."
        outcome = exercise.after([*answer, *exercise.judge(answer).reply]).now.outcome
        if exercise.last and not (outcome and exercise.learner in outcome.winners):
            return f"{turn} does not win, and this is the last step."
    for turn in step.mistakes:
        if exercise.judge(moves_of(turn)).verdict != "wrong":
            return f"{turn} has a correction, but is not judged wrong."
    return None
