"""Finds a game's lesson, and judges what a learner plays in it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames._errors import MoveError
from lostgames._links import codec
from lostgames._links.replay import Opened, open_link
from lostgames._play.history import History
from lostgames.kit import Attempt, Game, Step


class Judgement(NamedTuple):
    verdict: Literal["right", "wrong", "unfinished"]
    reply: list[str]
    """The other players' moves that follow."""


def moves_of(turn: str) -> list[str]:
    return turn.split(".") if turn else []


class Lesson(NamedTuple):
    game: Game
    steps: list[Step]

    @classmethod
    def of(cls, game: Game, *pairs: str) -> "Lesson":
        """For a learner who plays with these options."""
        return cls(game, [step for step in Parts(game).lesson if step.only in ("", *pairs)])

    @classmethod
    def at(cls, link: str) -> "Lesson":
        read = codec.read(link)
        pairs = (f"{name}={value.lower()}" for name, value in read.terms.items())
        return cls.of(finder.find(read.game), *pairs)

    @property
    def link(self) -> str:
        """With just the options that its steps depend on."""
        pairs = dict.fromkeys(step.only for step in self.steps if step.only)
        return "&".join([f"#game={self.game.slug}", *pairs])


class Exercise:
    """One step of a lesson, counted from 1, on its board."""

    def __init__(self, lesson: Lesson, number: int) -> None:
        game, steps = lesson
        self.step = steps[number - 1]
        self.last = number == len(steps)
        self.answers = [moves_of(answer) for answer in self.step.answers]
        if self.step.start is None and number > 1:
            before = Exercise(lesson, number - 1)
            history = before.after([*before.answers[0], *moves_of(before.step.reply)])
            self.opened: Opened = before.opened._replace(history=history)
        else:
            pairs = [pair for pair in (*(self.step.start or "").split("&"), self.step.only) if pair]
            stated = [pair.partition("=")[0] for pair in pairs]
            # Left out beside a set-up, an option could be taken for its earlier value.
            unstated = (o for o in game.options if o.default and o.name not in stated)
            pairs += [f"{option.name}={option.default}" for option in unstated]
            self.opened = open_link("&".join([f"#game={game.slug}", *pairs])).undamaged()
        self.learner: int = self.opened.history.now.state[0]

    def after(self, moves: Sequence[str]) -> History:
        history = self.opened.history.copy()
        for move in moves:
            history.play(move)
        return history

    def rest(self, moves: list[str]) -> list[str] | None:
        """What is left of the first answer that begins with these moves."""
        begun = (answer for answer in self.answers if answer[: len(moves)] == moves)
        return next((answer[len(moves) :] for answer in begun), None)

    def judge(self, moves: list[str]) -> Judgement:
        """Raise `MoveError` if the moves are not legal."""
        history, step = self.after(moves), self.step
        rules, now = history.rules, history.now
        if moves in self.answers:
            return Judgement("right", [] if now.outcome else moves_of(step.reply))
        goes_on = not now.outcome and now.state[0] == self.learner
        if self.rest(moves) or (goes_on and (self.last or step.accept)):
            return Judgement("unfinished", [])

        reply = [] if now.outcome else moves_of(step.reply)
        try:
            end = self.after([*moves, *reply]).now
        except MoveError:
            return Judgement("wrong", [])
        won = self.last and end.outcome and self.learner in end.outcome.winners
        before = rules.position(self.opened.history.now.state)
        attempt = Attempt(tuple(moves), before, rules.position(end.state), end.state)
        if won or (step.accept and step.accept(attempt)):
            return Judgement("right", reply)
        # A secret move shows nothing, not even what was wrong with it, until the others are in.
        return Judgement("wrong", reply if rules.sealed(now.state) else [])

    def correction(self, moves: list[str]) -> str:
        return self.step.mistakes.get(".".join(moves), self.step.correction)
