"""The engine's answers, put into words and pictures for the page."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import TypeVar

from lostgames._engine import reviewer, thinker
from lostgames._engine.reviewer import Reviewed
from lostgames._engine.verdict import Verdict, verdicts
from lostgames._errors import Error
from lostgames._play.history import DECLARATIONS, History
from lostgames._show import narration
from lostgames._show.annotations import annotations
from lostgames._show.scene import centres_of, scene
from lostgames._words import counted
from lostgames._worker import chores
from lostgames._worker.frame import frame
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.advice import (
    Analysis,
    Badge,
    Hint,
    Moves,
    Pointers,
    Progress,
    Review,
    ReviewedTurn,
    Thought,
)
from lostgames._worker.messages.frame import Frame
from lostgames._worker.recent import open_game, remember
from lostgames.kit import Shape
from lostgames.kit._sheets import SheetView

__all__ = ["analyse", "hint", "point", "review", "skip", "think"]

NewsT = TypeVar("NewsT")
ToldT = TypeVar("ToldT")
ResultT = TypeVar("ResultT")

HINT_SECONDS = 1.0
ANALYSIS_SECONDS = 20.0
SKIP_SECONDS = 1.0
_LONGEST_LINE = 8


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
    history, level = opened.shown(), opened.display.level
    if isinstance(history.terms.view, SheetView):
        return {"move": ".".join((yield from _whole_sheet(history, level)))}
    analysis = yield from thinker.think(history, level=level)
    return {"move": analysis.move}


def skip(request: About) -> Generator[None, None, Frame]:
    """Play the computer's solo until a person has a choice, or it is time to show how it goes."""
    opened = open_game(request["link"])
    history, deadline = opened.history, perf_counter() + SKIP_SECONDS
    while not history.now.outcome and not chores.chooses(opened, at := len(history.steps) - 1):
        seat = history.now.state[0]
        if move := chores.forced_move(history, at):
            line = [move]
        else:
            line = (yield from thinker.think(history, level=opened.display.level)).line
        # While nobody else moves, its plan holds and need not be thought out again.
        for move in line:
            if history.now.outcome or history.now.state[0] != seat:
                break
            history.play(move)
        yield None
        if perf_counter() > deadline:
            break
    remember(history)
    return frame(opened)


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
    if isinstance(view := history.terms.view, SheetView):
        sheet = yield from _whole_sheet(history, level=4)
        advice = view.advice(history.now.state, sheet)
        return {"text": f"Try {advice}. That is a guess from what is public.", "shapes": []}
    analysis = yield from thinker.think(history, seconds=HINT_SECONDS)
    comments = {
        "win": "It is proven to win.",
        "draw": "It is proven to hold the draw.",
        "loss": "Best play beats every move here, but this one resists.",
        None: "That is the computer's estimate, not a proof.",
    }
    # A chain that is proven to win may lose if it is finished in another way.
    moves = _rest_of_turn(history, analysis.line) if analysis.proven == "win" else [analysis.move]
    return advised(history, opened.display.flip, moves, comments[analysis.proven])


def _rest_of_turn(history: History, line: list[str]) -> list[str]:
    history = history.copy()
    for count, move in enumerate(line, 1):
        history.play(move)
        if not history.rules.mid_turn(history.now.state):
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
    _require_analysis(history)

    def tell(verdicts: list[Verdict]) -> Analysis:
        best = verdicts[0]
        mover = narration.player(history, opened.display, history.now.state[0])
        return {
            "summary": f"{mover}: {_in_words(best)}.",
            "line": narration.spoken(history, best.line[:_LONGEST_LINE]),
            "verdicts": list(map(_badge, verdicts)),
        }

    return tell((yield from relay(verdicts(history, seconds=ANALYSIS_SECONDS), tell)))


def review(request: About) -> Generator[Progress | None, None, Review]:
    opened = open_game(request["link"])
    history = opened.history
    _require_analysis(history)
    turns = yield from relay(reviewer.review(history), lambda done: Progress(progress=done))
    ends = sorted({*history.turn_starts(), len(history.steps) - 1})
    # With two sides one curve tells all. With more, follow the first seat that a person holds.
    people = [n for n in range(1, history.rules.seats + 1) if n not in opened.display.computer]
    subject = people[0] if people else 1
    sides = len({history.rules.side(seat) for seat in range(1, history.rules.seats + 1)})

    def entry(turn: Reviewed) -> ReviewedTurn:
        end = next(index for index in ends if index > turn.at)
        played = [move for move in history.moves[turn.at : end] if move not in DECLARATIONS]
        ours = history.rules.side(turn.seat) == history.rules.side(subject)
        chance = turn.after.chance if ours else 1 - turn.after.chance if sides == 2 else None
        return {
            "at": turn.at,
            "number": sum(index <= turn.at for index in ends),
            "player": narration.player(history, opened.display, turn.seat),
            "played": narration.spoken(history, played),
            "deed": narration.deed(history, played),
            "better": turn.better,
            "betterText": narration.spoken(history, turn.better),
            "mark": turn.mark,
            "loss": turn.before.chance - turn.after.chance,
            "before": _in_words(turn.before),
            "after": _in_words(turn.after),
            "chance": chance,
            "proven": bool(turn.after.proven),
        }

    return {
        "subject": narration.player(history, opened.display, subject),
        "turns": [entry(turn) for turn in turns],
    }


def _require_analysis(history: History) -> None:
    if not history.terms.can["analysis"]:
        raise Error(f"{history.terms.game.title} cannot be analysed: its sheets are secret.")


def _in_words(verdict: Verdict) -> str:
    if not verdict.proven:
        return f"an estimated {_percent(verdict)} chance"
    within = verdict.turns and verdict.proven != "draw"
    return f"a proven {verdict.proven}" + (
        f" within {counted(verdict.turns or 0, 'turn')}" if within else ""
    )


def _badge(verdict: Verdict) -> Badge:
    if verdict.proven:
        turns = "" if verdict.proven == "draw" else verdict.turns or ""
        text = f"{verdict.proven[0].upper()}{turns}"
    else:
        text = _percent(verdict)
    return {
        "move": verdict.move,
        "kind": verdict.proven or "estimate",
        "text": text,
        "words": _in_words(verdict),
    }


def _percent(verdict: Verdict) -> str:
    """Never 0 or 100, which would read as certainty."""
    return f"{min(max(round(100 * verdict.chance), 1), 99)}%"
