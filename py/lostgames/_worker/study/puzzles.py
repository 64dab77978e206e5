"""Puzzles on the page: the list of them, and the other side's answer to each move."""

from contextlib import suppress

from lostgames._engine.budget import Work
from lostgames._engine.puzzles import Answer, Puzzle
from lostgames._errors import Error, MoveError
from lostgames._links import codec
from lostgames._links.display import Display
from lostgames._links.replay import as_earlier, open_link
from lostgames._show import narration
from lostgames._show.scene import scene
from lostgames._words import counted
from lostgames._worker.game.card import reading
from lostgames._worker.game.frame import frame
from lostgames._worker.messages import study
from lostgames._worker.messages.advice import Hint
from lostgames._worker.messages.frame import Introduction, Status
from lostgames._worker.messages.study import (
    Answered,
    Collection,
    Listing,
    NoPuzzle,
    PuzzleEntry,
    PuzzleHint,
    PuzzleMove,
    PuzzleSet,
    Solving,
)
from lostgames._worker.recent import open_game
from lostgames._worker.study.challenge import Challenge, recital, restated, sets_of
from lostgames._worker.study.modes import frames, game_of, instruction, introduction, pointer
from lostgames._worker.study.solution import SOLUTION, Solution
from lostgames._worker.study.today import in_words

__all__ = ["attempt", "begin", "collection", "hint"]

GRADES = {1: "Easy", 2: "Medium", 3: "Hard"}


def collection(request: Listing) -> Collection:
    game, solved = game_of(request["link"]), set()
    for link in request.get("solved", []):
        with suppress(Error):  # It may be of a game that the site no longer has.
            if game_of(link) is game:
                solved.add(restated(link))
    sets, options = sets_of(game), codec.read(request["link"]).terms.items()
    chosen = sets[max((apart for apart in sets if apart <= options), key=len)]
    return {
        **introduction(game),
        **_listed(chosen, solved),
        "others": [_listed(each, solved) for each in sets.values() if each and each is not chosen],
    }


def _listed(puzzles: list[Puzzle], solved: set[str]) -> PuzzleSet:
    apart = reading(open_link(puzzles[0].link).history.terms) if puzzles else []
    return {
        "reading": " ".join(apart),
        "puzzles": [_entry(each, solved=each.link in solved) for each in puzzles],
    }


def _entry(puzzle: Puzzle, *, solved: bool) -> PuzzleEntry:
    history = open_link(puzzle.link).history
    solver = history.terms.view.seat_name(history.now.state[0])
    return {
        "link": _link(puzzle),
        "solved": solved,
        "grade": GRADES[puzzle.grade],
        "task": f"{solver}, {counted(puzzle.turns, 'turn')}",
        "label": _task(solver, puzzle.turns),
        "scene": scene(history, traces=False),
    }


def begin(request: Solving) -> Work[study.Puzzle | NoPuzzle]:
    """The puzzle after the moves played so far or, with a `problem`, just its position."""
    link, turns, played = request["link"], request["turns"], request["played"]
    about = introduction(game_of(link))
    try:
        if turns == SOLUTION:
            return _authored(link, played, about)
        challenge = Challenge(link, turns)
        if not challenge.proven and not (yield from challenge.can_win()):
            # A puzzle that was set under an earlier default still has its win there.
            if before := as_earlier(link):
                older = yield from begin({**request, "link": before})
                if "problem" not in older:
                    return older
            within = counted(challenge.turns, "turn")
            raise Error(f"{challenge.solver} cannot force a win within {within}.")
    except Error as error:
        opened = open_game(link)
        display = Display(opened.display.at, flip=opened.display.flip, line=opened.display.line)
        position = frame(opened._replace(display=display))
        return NoPuzzle(**about, frame=position, problem=f"This puzzle cannot be set. {error}")

    warning = ""
    if played and not (yield from challenge.resume(played)):
        challenge = Challenge(link, turns)
        warning = "The moves in this link do not lead to the win, so the puzzle starts afresh."
    shown = frame(challenge.opened)
    shown["status"] = _progress(challenge)
    number, ours = challenge.number, challenge.collection
    title = "Puzzle"
    if number:
        title += f" {number} of {len(ours)} · {GRADES[ours[number - 1].grade]}"
    if challenge.day:
        title = f"Puzzle of {in_words(challenge.day)}"
        shown["status"]["last"] = shown["status"]["last"] or f"{title}."
    return {
        **about,
        "day": challenge.day,
        "frame": shown,
        "title": title,
        "task": _task(challenge.solver, challenge.turns),
        "link": challenge.link,
        "key": _link(ours[number - 1]) if number else None,
        "next": _link(ours[number]) if number and number < len(ours) else None,
        "played": challenge.played,
        "solved": challenge.solved,
        "warning": warning,
        "notes": None,
    }


def _authored(link: str, played: list[str], about: Introduction) -> study.Puzzle:
    solution, warning = Solution(link), ""
    if not solution.resume(played):
        solution = Solution(link)
        warning = "The moves in this link are not the solution's, so the puzzle starts afresh."
    return {
        **about,
        "day": "",
        "frame": solution.standing(),
        "title": "Puzzle",
        "task": solution.task,
        "link": solution.link,
        "key": None,
        "next": None,
        "played": solution.played,
        "solved": solution.solved,
        "warning": warning,
        "notes": solution.whole.link() if solution.whole.notes else None,
    }


def _resumed(request: Solving) -> Solution:
    solution = Solution(request["link"])
    if not solution.resume(request["played"]):
        raise MoveError("Those moves are not the solution's.")
    return solution


def attempt(request: PuzzleMove) -> Work[Answered]:
    if request["turns"] == SOLUTION:
        return _resumed(request).attempt(request["move"])
    played = request["played"]
    challenge = Challenge(request["link"], request["turns"])
    challenge.play([*played, request["move"]])
    answer = yield from challenge.answer()
    shown = frames(challenge.opened, answer.line)
    challenge.play(answer.line)
    if not answer.wins:
        shown[-1]["status"] = _refutation(challenge, answer)
        return {"verdict": "wrong", "frames": shown, "played": played}
    shown[-1]["status"] = _progress(challenge)
    return {
        "verdict": "solved" if challenge.solved else "right",
        "frames": shown,
        "played": challenge.played,
    }


def hint(request: PuzzleHint) -> Work[Hint]:
    """First where the move begins, and then, if that is not enough, the whole of it."""
    whole = request["whole"]
    challenge: Challenge | Solution
    if request["turns"] == SOLUTION:
        challenge = _resumed(request)
        move = challenge.next_move()
    else:
        challenge = Challenge(request["link"], request["turns"])
        challenge.play(request["played"])
        move = yield from challenge.hint()
    if move is None:
        raise MoveError("There is no winning move here.")
    history, picks = challenge.history, move.split("-")
    # In mid-chain the piece is no secret.
    obvious = history.legal and all(legal.startswith(f"{picks[0]}-") for legal in history.legal)
    if whole or obvious or len(picks) == 1 or picks[0] not in history.rules.places:
        return {"text": instruction(history, move), "shapes": pointer(challenge.opened, picks)}
    text = f"Look at the piece on {picks[0]}. Ask again for the whole move."
    return {"text": text, "shapes": pointer(challenge.opened, picks[:1])}


def _progress(challenge: Challenge) -> Status:
    history = challenge.history
    last = narration.last_move(history, challenge.display)
    explanation = narration.explanation(history)
    if challenge.solved:
        verdict = "Solved!"
    elif not challenge.played:
        verdict = _task(challenge.solver, challenge.turns)
    elif history.rules.mid_turn(history.now.state):
        verdict = "Right so far."
    else:
        within = "this turn" if challenge.left == 1 else f"within {counted(challenge.left, 'turn')}"
        verdict = f"Right so far. Now win {within}."
    return {"last": last, "verdict": verdict, "explanation": explanation}


def _refutation(challenge: Challenge, answer: Answer) -> Status:
    history = challenge.history
    if history.now.outcome:
        result = f"{narration.verdict(history, Display())} {narration.explanation(history)}"
    elif challenge.left:
        left = "one turn" if challenge.left == 1 else f"{challenge.left} turns"
        result = f"Now there is no forced win in the {left} left."
    else:
        result = "That was the last turn, and the game goes on."
    tried = len(history.steps) - len(answer.line) - 2
    return {
        "last": "",
        "verdict": "That move loses." if answer.loses else "That move lets the win go.",
        "explanation": f"{recital(history, tried)} {result}",
    }


def _task(solver: str, turns: int) -> str:
    within = "this turn" if turns == 1 else f"within {turns} turns"
    return f"{solver} to move and win {within}."


def _link(puzzle: Puzzle) -> str:
    return f"{puzzle.link}&x-puzzle={puzzle.turns}"
