"""Turns what stands beside a list's moves into notes and side lines."""

import re
from bisect import bisect_left
from itertools import groupby

from lostgames._errors import MoveError, RecordError
from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._play.lines import between_turns
from lostgames._play.notes import BLANK, MARKS, Moves, Note
from lostgames._records import comments, gathered, move_list
from lostgames._records.gathered import Gathered
from lostgames._records.move_list import SEQUEL, Aside
from lostgames._records.tokens import Bracket, Token, scan
from lostgames.kit.sheets import SheetRules

_GLYPHS = {f"${number}": mark for number, mark in enumerate(MARKS, 1)}
"""PGN numbers its first six in the same order."""
_NUMBER = re.compile(r"\(\s*+([0-9]{1,4})(\s*+(?:\.\.|\u2026))?")


def noted(opened: Opened, asides: list[Aside], above: str = "") -> Opened:
    """Of the text `above` the headings, only a comment that begins a line is about the game."""
    comments_above = (token for token in scan(above) if token.kind == "comment")
    begin_lines = (token for token in comments_above if above[token.at - 1 : token.at] in "\n")
    asides = [*(Aside(token, 0, 0, 0, 0) for token in begin_lines), *asides]
    if not asides:
        return opened
    history = opened.history
    revealed = history.revealed()
    stops = [stop for stop in history.turn_starts() if stop <= revealed] or [0]
    return gathered.noted(opened, lambda found: _Reader(history, found).line(asides, stops, 0))


class _Reader:
    """One position is moved back and forth, since a copy costs as much as the game is long."""

    def __init__(self, history: History, found: Gathered) -> None:
        self.position = history.copy()
        self.found = found
        self.places = {place.name for place in history.terms.view.places(history.now.state)}

    def line(self, asides: list[Aside], stops: list[int], depth: int) -> None:
        """The line has just been played. Its `stops` are the counts of moves that end a turn."""
        moves = tuple(self.position.moves)
        for count, group in groupby(asides, lambda aside: aside.after):
            index = bisect_left(stops, count)
            # What precedes a side line's first move is said of that move.
            stop = stops[min(max(index, bool(depth)), len(stops) - 1)]
            path = moves[:stop]
            for aside in group:
                if isinstance(item := aside.item, Token):
                    self.found.add(path, self._note(item, of_this_turn=stop >= count))
                    continue
                starts = self._starts(aside, item, stops[max(index - 1, 0)], depth)
                if not any(self._side_line(item, moves, start, depth + 1) for start in starts):
                    self.found.add(path, Note(comments.unwrapped(item.written)))

    def _note(self, token: Token, *, of_this_turn: bool) -> Note:
        if token.kind == "comment":
            return comments.read(token.text, self.places)
        if token.kind == "mark" and of_this_turn:
            return Note(mark=_GLYPHS.get(token.text, token.text))
        return Note(token.text)

    def _starts(self, aside: Aside, bracket: Bracket, turn_start: int, depth: int) -> list[int]:
        """After how many moves the bracket's line may begin, the likeliest first."""
        said = [item for item in bracket.items if isinstance(item, Token)]
        said = [token for token in said if token.kind in ("word", "number")]
        # Without a digit it is prose, though "resigns" could be played.
        prose = not any(re.search("[0-9]", token.text) for token in said)
        if prose or isinstance(self.position.rules, SheetRules):
            return []
        onward = [aside.after]
        instead = sorted({turn_start, max(turn_start, aside.after - 1)} - {aside.after})
        if said[0].text.lower() == SEQUEL:
            return onward
        if aside.number and (number := _NUMBER.match(bracket.source, bracket.start)):
            ahead = int(number[1]) - aside.number
            if ahead not in (0, 1) and not depth:
                return []
            if ahead == 1 and not depth:
                return onward
            if number[2] and aside.seat == 1:
                return onward + instead
            if not ahead and not number[2]:
                # A line that follows a whole round may go back to its first move.
                return list(dict.fromkeys([aside.numbered_at, *instead, *onward]))
        return instead + onward

    def _side_line(self, bracket: Bracket, moves: Moves, start: int, depth: int) -> bool:
        """Whether it holds whole turns that can follow so many of these moves."""
        position = self.position
        self._back_to(start)
        for move in moves[len(position.steps) - 1 : start]:
            position.play(move)
        try:
            asides = move_list.read_side_line(position, bracket)
            played = len(position.steps) - 1 - start
            legal = played > 0 and between_turns(position)
        except (MoveError, RecordError):
            played, legal = len(position.steps) - 1 - start, False
        self.found.count(played, depth if legal else 0)
        if legal:
            self.found.add(tuple(position.moves), BLANK)
            if asides:
                self.line(asides, [start, *position.turn_starts(since=start + 1)], depth)
        self._back_to(start)
        return legal

    def _back_to(self, count: int) -> None:
        while len(self.position.steps) > count + 1:
            self.position.undo()
