"""A puzzle that follows its author's solution: the main line, from the position that is shown.

Nothing here is proven, so a try is only ever said to be the author's or not.
"""

from itertools import takewhile

from lostgames._errors import Error, MoveError
from lostgames._links.display import Display
from lostgames._links.replay import Opened
from lostgames._play import lines
from lostgames._play.history import DECLARATIONS
from lostgames._play.notes import BLANK, Note
from lostgames._show import narration
from lostgames._worker.game.frame import frame
from lostgames._worker.messages.frame import Frame, Status
from lostgames._worker.messages.study import Answered
from lostgames._worker.recent import open_game
from lostgames._worker.study import commentary
from lostgames._worker.study.challenge import check_start, recital

SOLUTION = "solution"
"""Stands in `x-puzzle` in place of a number of turns."""


def _without_answer(note: Note, move: str) -> Note:
    """Less its arrows, and any ring or letter on the place where the next move ends."""
    end = move.rpartition("-")[2]
    rings, letters = (
        " ".join(item for item in items.split() if item.partition(":")[0] != end)
        for items in (note.rings, note.letters)
    )
    return note._replace(rings=rings, arrows="", letters=letters)


class Solution:
    def __init__(self, link: str) -> None:
        opened = open_game(link).undamaged()
        if opened.lost_notes:
            raise Error(opened.lost_notes)
        if opened.display.line:
            raise Error("A solution is the main line, so it cannot begin in a side line.")
        self.history = opened.shown()
        check_start(self.history)
        self.start = len(self.history.moves)
        rest = opened.history.moves[self.start :]
        self.line = list(takewhile(lambda move: move not in DECLARATIONS, rest))
        if not self.line:
            raise Error("No moves follow this position, so it has no solution. Play it first.")
        self.display = Display(flip=opened.display.flip)
        shown = self.display._replace(at=self.start)
        self.whole = Opened(opened.history, None, shown, notes=opened.notes)
        notes, main = dict(opened.notes), tuple(opened.history.moves)
        for at in range(self.start, self.start + len(self.line)):
            if note := notes.get(main[:at]):
                notes[main[:at]] = _without_answer(note, self._picks(at))
        self.posed = self.whole._replace(notes=notes)
        """With the notes as a solver sees them."""
        self.link = f"{self.whole.link()}&x-puzzle={SOLUTION}"
        self.seat: int = self.history.now.state[0]
        solver = self.history.terms.view.seat_name(self.seat)
        if free := self.history.terms.free:
            solver = free.hand.mover(self.history.now.state, self.line[0])
        self.task = f"{solver} to move. Find the author's solution."

    @property
    def played(self) -> list[str]:
        return self.history.moves[self.start :]

    @property
    def opened(self) -> Opened:
        return Opened(self.history, None, self.display)

    @property
    def solved(self) -> bool:
        outcome = self.history.now.outcome
        return self.played == self.line or bool(outcome and self.seat in outcome.winners)

    @property
    def _on_line(self) -> bool:
        return self.played == self.line[: len(self.played)]

    @property
    def _asking(self) -> bool:
        return bool(self.history.now.state[0] == self.seat)

    def resume(self, moves: list[str]) -> bool:
        """Play moves from a link, and say whether a solver could have come this way."""
        try:
            for move in moves:
                if not self._on_line:
                    return False
                self._play(move)
        except MoveError:
            return False
        return self.solved or (self._on_line and self._asking)

    def next_move(self) -> str | None:
        return None if self.solved else self._picks(len(self.history.moves))

    def _picks(self, at: int) -> str:
        """What the solver must pick after so many moves. Without rules, that only begins a turn."""
        (before, step), free = self.whole.history.steps[at : at + 2], self.history.terms.free
        return free.hand.opening(before.state, step.move) if free else step.move

    def _meant(self, move: str) -> str:
        """The author's turn, of the solution or of a side line, that these picks begin."""
        if not (free := self.history.terms.free):
            return move
        path, state = tuple(self.history.moves), self.history.now.state
        known = [tuple(self.whole.history.moves), *self.whole.notes]
        turns = (each[len(path)] for each in known if each[: len(path)] == path != each)
        return next((turn for turn in turns if free.hand.begins(state, turn, move)), move)

    def attempt(self, move: str) -> Answered:
        before, tried = self.played, len(self.history.moves)
        self._play(self._meant(move))
        shown = [self._frame()]
        right = self._on_line or self.solved
        for reply in self._replies() if right else self._answer():
            self.history.play(reply)
            shown.append(self._frame())
        if right:
            shown[-1]["status"] = self._progress(tried + 1)
            return {
                "verdict": "solved" if self.solved else "right",
                "frames": shown,
                "played": self.played,
            }
        said = [recital(self.history, tried), *self._comments(tried + 1)]
        shown[-1]["status"] = {
            "last": "",
            "verdict": "That is not the author's solution.",
            "explanation": "\n".join(said),
        }
        return {"verdict": "wrong", "frames": shown, "played": before}

    def standing(self) -> Frame:
        shown = self._frame()
        shown["status"] = self._progress(len(self.history.moves))
        return shown

    def _play(self, move: str) -> None:
        if move in DECLARATIONS:
            raise MoveError(f'"{move}" has no place in a puzzle.')
        self.history.play(move)

    def _replies(self) -> list[str]:
        """The solution's moves until it is the solver's turn again."""
        steps, at = self.whole.history.steps, len(self.history.moves)
        rest = enumerate(self.line[len(self.played) :] if self._on_line else [], at)
        return [m for _, m in takewhile(lambda step: steps[step[0]].state[0] != self.seat, rest)]

    def _answer(self) -> list[str]:
        """The rest of the side line that begins with the move just tried, if there is one."""
        told = lines.commentary(self.whole.history, self.whole.notes)
        path = tuple(self.history.moves)
        for line in (line for turn in told.turns for line in turn.side_lines):
            if line[0].path[: len(path)] == path:
                return list(line[-1].path[len(path) :])
        return []

    def _frame(self) -> Frame:
        """With the author's drawings, but none of the moves to come."""
        shown = frame(self.opened)
        shown["scene"]["over"] += commentary.drawn(self.posed, self.history, shown["scene"])
        return shown

    def _comments(self, since: int) -> list[str]:
        moves, notes = tuple(self.history.moves), self.whole.notes
        said = (notes.get(moves[:at], BLANK).comment for at in range(since, len(moves) + 1))
        return list(filter(None, said))

    def _progress(self, since: int) -> Status:
        history = self.history
        # Once it is solved, nobody needs telling how to make the next move.
        idle = self.solved and not history.now.outcome
        said = self._comments(since) or ["" if idle else narration.explanation(history)]
        if not self.played:
            verdict = self.task
        elif not self.solved:
            verdict = "Right so far."
        else:
            verdict = "Solved!"
            if not self._on_line:
                said = ["That wins, though the author's solution is another.", *said]
        last = narration.last_move(history, self.display)
        return {"last": last, "verdict": verdict, "explanation": "\n".join(said).strip()}
