"""The engine's answers, put into words and pictures for the page."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import TypeVar

from lostgames._engine import reviewer, thinker
from lostgames._engine.reviewer import Reviewed
from lostgames._engine.turning import turning
from lostgames._engine.verdict import Verdict, verdicts
from lostgames._play import lines, referee
from lostgames._play.history import DECLARATIONS, History
from lostgames._show import narration
from lostgames._show.annotations import annotations
from lostgames._show.scene import centres_of, scene
from lostgames._worker.game import forced
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.advice import (
    Analysis,
    Completion,
    Hint,
    Moves,
    Pointers,
    Review,
    ReviewedTurn,
    Thought,
)
from lostgames._worker.recent import open_game, remember
from lostgames._worker.study.caution import caution
from lostgames._worker.study.verdicts import AS_ONE, badge, criticism, sides, standing, story
from lostgames.kit import Shape

__all__ = ["analyse", "hint", "point", "review", "skip", "think"]

NewsT = TypeVar("NewsT")
ToldT = TypeVar("ToldT")
ResultT = TypeVar("ResultT")

HINT_SECONDS = 1.0
ANALYSIS_SECONDS = 20.0
SKIP_SECONDS = 1.0
_LONGEST_LINE = 8
_MOST_MOMENTS = 5


def relay(
    work: Generator[NewsT | None, None, ResultT], tell: Callable[[NewsT], ToldT]
) -> Generator[ToldT | None, None, ResultT]:
    """Run the engine's work, passing on its news in the page's terms."""
    while True:
        try:
            news = next(work)
        except StopIteration as done:
            result: ResultT = done.value
            return result
        yield None if news is None else tell(news)


def think(request: About) -> Generator[None, None, Thought]:
    opened = open_game(request["link"])
    history, level = opened.shown(), opened.display.level or 0
    if history.terms.sheets:
        return {"move": ".".join((yield from _whole_sheet(history, level)))}
    analysis = yield from thinker.think(history, level=level)
    words, threat = (yield from caution(opened)) or ("", [])
    shapes = _pointers(history, opened.display.flip, threat) if threat else []
    return {"move": analysis.move, "caution": words, "shapes": shapes}


def skip(request: About) -> Generator[None, None, Thought]:
    """Play the computer's solo until a person has a choice, or it is time to show how it goes."""
    opened = open_game(request["link"])
    history, deadline = opened.history, perf_counter() + SKIP_SECONDS
    start = len(history.moves)
    while not history.now.outcome and not forced.chooses(opened, at := len(history.steps) - 1):
        seat = history.now.state[0]
        if move := forced.forced_move(history, at):
            line = [move]
        else:
            line = (yield from thinker.think(history, level=opened.display.level or 0)).line
        # While nobody else moves, its plan holds and need not be thought out again.
        for move in line:
            if history.now.outcome or history.now.state[0] != seat:
                break
            history.play(move)
        yield None
        if perf_counter() > deadline:
            break
    remember(history)
    return {"move": ".".join(history.moves[start:])}


def _whole_sheet(history: History, level: int) -> Generator[None, None, list[str]]:
    """In one piece, since the time that it took line by line would tell how long it is."""
    start = history.turn_start()
    history = history.until(start)
    while len(history.steps) - 1 == start or history.rules.mid_turn(history.now.state):
        history.play((yield from thinker.think(history, level=level)).move)
        yield None
    return history.moves[start:]


def hint(request: About) -> Generator[None, None, Hint]:
    opened = open_game(request["link"])
    history = opened.shown()
    if view := history.terms.sheets:
        sheet = yield from _whole_sheet(history, level=4)
        advice = view.advice(history.now.state, sheet)
        text = f"Try {advice}. That is a guess from what is public."
        return {"text": text, "shapes": [], "typed": view.typed(sheet)}
    analysis = yield from thinker.think(history, seconds=HINT_SECONDS)
    comments = {
        "win": "It is proven to win.",
        "draw": "It is proven to hold the draw.",
        "loss": "Best play beats every move here, but this one resists.",
        None: "That is the computer's estimate, not a proof.",
    }
    if sides(history) > 2:
        comments["loss"] = "Together the others can beat every move here, but this one resists."
    # A chain that is proven to win or to hold may lose if it is finished in another way.
    whole = analysis.proven in ("win", "draw")
    moves = _rest_of_turn(history, analysis.line) if whole else [analysis.move]
    return advised(history, opened.display.flip, moves, comments[analysis.proven])


def _rest_of_turn(history: History, line: list[str]) -> list[str]:
    history = history.copy()
    for count, move in enumerate(line, 1):
        history.play(move)
        if history.now.outcome or not history.rules.mid_turn(history.now.state):
            return line[:count]
    return line


def advised(history: History, flip: bool, moves: list[str], comment: str) -> Hint:
    text = f"Try {narration.spoken(history, moves)}. {comment}".strip()
    return {"text": text, "shapes": _pointers(history, flip, moves)}


def point(request: Moves) -> Pointers:
    """Arrows and rings for moves in the link's position."""
    opened = open_game(request["link"])
    return {"shapes": _pointers(opened.shown(), opened.display.flip, request["moves"])}


def _pointers(history: History, flip: bool, moves: list[str]) -> list[Shape]:
    picture = scene(history, flip=flip)
    places = centres_of(picture["places"])
    routes = [[pick for pick in move.split("-") if pick in places] for move in moves]
    marks = " ".join(route[0] for route in routes if len(route) == 1)
    return annotations(picture, marks, " ".join("-".join(r) for r in routes if len(r) == 2))


def analyse(request: About) -> Generator[Analysis | None, None, Analysis]:
    opened = open_game(request["link"])
    history = opened.shown()
    history.terms.need_open_play("be analysed")

    def tell(verdicts: list[Verdict]) -> Analysis:
        best = verdicts[0]
        mover = narration.player(history, opened.display, history.now.state[0])
        proviso = f" {AS_ONE}" if sides(history) > 2 and best.proven in ("loss", "draw") else ""
        return {
            "summary": f"{mover}: {standing(verdicts)}.{proviso}",
            "line": narration.spoken(history, best.line[:_LONGEST_LINE]),
            "verdicts": list(map(badge, verdicts)),
        }

    return tell((yield from relay(verdicts(history, seconds=ANALYSIS_SECONDS), tell)))


def review(request: About) -> Generator[Completion | None, None, Review]:
    opened = open_game(request["link"])
    history = opened.history
    history.terms.need_open_play("be analysed")
    turns = yield from relay(reviewer.review(history), lambda done: Completion(progress=done))
    ends = sorted({*history.turn_starts(), len(history.steps) - 1})
    # With two sides one curve tells all. With more, follow the first seat that a person holds.
    people = [n for n in range(1, history.rules.seats + 1) if n not in opened.display.computer]
    subject = people[0] if people else 1
    two_sides = sides(history) == 2
    found = turning(history, turns, subject)
    decisive = found.turn if found.kind == "turned" else None
    # People learn from their own mistakes. Of equal ones, the last was never undone.
    worst = sorted(
        (turn for turn in turns if turn.mark),
        key=lambda turn: (turn is not found.turn, turn.seat not in people, -turn.cost, -turn.at),
    )[:_MOST_MOMENTS]
    listed = lines.commentary(history, {}).turns

    def name(seat: int) -> str:
        return narration.player(history, opened.display, seat)

    def side(seat: int) -> str:
        return " and ".join(map(name, next(s for s in referee.sides(history.rules) if seat in s)))

    def number(turn: Reviewed) -> int:
        """As the move list has it, which counts rounds."""
        count = sum(index <= turn.at for index in ends)
        return listed[count - 1].round

    def finding(turn: Reviewed, better: str) -> str:
        proviso = f" {AS_ONE}" if sides(history) > 2 and turn.after.proven else ""
        return criticism(turn, better) + proviso

    def entry(turn: Reviewed) -> ReviewedTurn:
        end = next(index for index in ends if index > turn.at)
        played = [move for move in history.moves[turn.at : end] if move not in DECLARATIONS]
        ours = history.rules.side(turn.seat) == history.rules.side(subject)
        chance = turn.after.chance if ours else 1 - turn.after.chance if two_sides else None
        deed = f"{name(turn.seat)} {narration.deed(history, played)}"
        better = narration.spoken(history, turn.better)
        return {
            "at": turn.at,
            "heading": f"{'Where it turned: move' if turn is decisive else 'Move'} {number(turn)}.",
            "text": f"{deed}: {criticism(turn, better)}" if turn.mark else f"{deed}.",
            "finding": finding(turn, better) if turn.mark else "",
            "played": narration.spoken(history, played),
            "better": turn.better,
            "betterText": better,
            "mark": turn.mark,
            "moment": turn in worst,
            "chance": chance,
            "proven": chance is not None and bool(turn.after.proven),
        }

    return {
        "subject": side(subject),
        "story": story(history, found, side, number),
        "turning": next((turn.at for turn in (found.turn, *worst) if turn and turn.mark), None),
        "turns": [entry(turn) for turn in turns],
    }
