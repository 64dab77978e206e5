"""Turns what stands beside the moves into notes and side lines. What cannot be either is words."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import chain

from lostgames._errors import MoveError, NoteError, RecordError
from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._play.lines import DEEPEST, MOST_SIDE_MOVES, between_turns
from lostgames._play.notes import BLANK, MARKS, Moves, Note, Notes, joined
from lostgames._records import comments, move_list
from lostgames._records.move_list import Aside
from lostgames._records.tokens import SEQUEL, Token

_GLYPHS = {f"${number}": mark for number, mark in enumerate(MARKS, 1)}
"""PGN numbers its first six in the same order."""
_MOST_TRIES = 4 * MOST_SIDE_MOVES
_THEN = ("word", SEQUEL)


def read(
    history: History, tokens: Iterable[Token], opening: Iterable[Token] = ()
) -> tuple[Opened, int]:
    """Play the main line, and gather its notes. Also gives the line where prose follows, or 0."""
    asides, prose = move_list.read(history, chain(opening, tokens), main=True)
    opened = Opened(history)
    if not asides:
        return opened, prose
    if (last := asides[-1].token).unclosed:
        cut = f"The {last.kind} on line {last.line} is never closed. Was the record cut short?"
        # It may have swallowed moves of the game.
        damage = RecordError(cut) if any(map(str.isdigit, last.text)) else None
        opened = opened._replace(damage=damage, lost_notes="" if damage else cut)
    reader = _Reader(history)
    reader.line(asides, [stop for stop in history.turn_starts() if stop <= history.revealed()], 0)
    return fitted(opened, {path: _one(path, parts) for path, parts in reader.parts.items()}), prose


def fitted(opened: Opened, notes: Notes) -> Opened:
    """The game with as much of these notes as its link can hold, and word of what it cannot."""
    reason = ""
    for fewer, loss in _fewer(notes, tuple(opened.history.moves)):
        try:
            opened = opened.noting(fewer)
        except (NoteError, MoveError) as error:
            reason = reason or str(error)
        else:
            return opened._replace(lost_notes=f"{reason} {loss}") if reason else opened
    return opened.noting({})._replace(lost_notes=f"{reason} The notes could not be kept.")


def _fewer(notes: Notes, main: Moves) -> Iterator[tuple[Notes, str]]:
    yield notes, ""
    longest = min(max((len(note.comment) for note in notes.values()), default=0), 200_000)
    while (longest := longest * 3 // 4) >= 20:
        cut = {
            path: note._replace(comment=f"{note.comment[:longest]}\u2026")
            for path, note in notes.items()
            if len(note.comment) > longest
        }
        yield {**notes, **cut}, f"Comments of more than {longest:,} characters were cut to that."
    on_main = {path: note for path, note in notes.items() if path == main[: len(path)]}
    yield on_main, "The side lines could not be kept."


def _one(path: Moves, parts: list[Note]) -> Note:
    """A mark that is not one of ours, or is a second one, is kept as words."""
    mark = next((part.mark for part in parts if part.mark in MARKS and path), "")
    parts = [
        part if part.mark in ("", mark) else part._replace(comment=f"{part.mark} {part.comment}")
        for part in parts
    ]
    return joined(parts)._replace(mark=mark)


class _Reader:
    """One position is moved back and forth, since a copy costs as much as the game is long."""

    def __init__(self, history: History) -> None:
        self.position = history.copy()
        self.places = {place.name for place in history.terms.view.places(history.now.state)}
        self.parts: dict[Moves, list[Note]] = {}
        """A blank one keeps a side line in being."""
        self.main = tuple(history.moves)
        self.side_moves: set[Moves] = set()
        self.tries = 0

    def line(self, asides: list[Aside], stops: list[int], depth: int) -> None:
        """The line has just been played. Its `stops` are the counts of moves that end a turn."""
        moves, stops = tuple(self.position.moves), stops or [0]
        for aside in asides:
            token, index = aside.token, bisect_left(stops, aside.after)
            stop = stops[min(max(index, bool(depth)), len(stops) - 1)]
            if token.kind == "bracket":
                starts = self._starts(aside, stops[max(index - 1, 0)], depth)
                if any(self._side_line(token, moves, start, depth + 1) for start in starts):
                    continue
            note = self._note(token, of_this_turn=stop >= aside.after)
            if depth and not index and note.comment:
                # Said before a side line's first move, it is kept after it, and must still read.
                leads_in = note.comment[-1] not in ".!?)"
                move = " ".join(moves[stops[0] : stop]) if leads_in else "\n"
                note = note._replace(comment=f"{note.comment} {move}")
            self.parts.setdefault(moves[:stop], []).append(note)

    def _note(self, token: Token, *, of_this_turn: bool) -> Note:
        if token.kind == "note":
            return token.note
        if token.kind == "comment":
            return comments.read(token.text, self.places)
        if token.kind == "mark" and of_this_turn:
            return Note(mark=_GLYPHS.get(token.text, token.text))
        return Note(comments.unwrapped(token.text))

    def _starts(self, aside: Aside, turn_start: int, depth: int) -> list[int]:
        """After how many moves the bracket's line may begin, the likeliest first."""
        said = [token for token in aside.token.items if token.kind in ("word", "number")]
        if not said or depth == DEEPEST or self.position.terms.sheets:
            return []
        onward = [aside.after]
        if said[0].text.lower() == SEQUEL:
            return onward
        # Without a digit it is prose, though "resigns" could be played.
        if not any(character.isdigit() for token in said for character in token.text):
            return []
        instead = sorted({turn_start, max(turn_start, aside.after - 1)} - {aside.after})
        if aside.number and said[0].kind == "number":
            ahead, dotted = int(said[0].text.rstrip(". ")) - aside.number, "." in said[0].text
            if ahead and not depth:
                return onward if ahead == 1 else []
            if dotted and aside.seat == 1:
                return onward + instead
            if not ahead and not dotted:
                # A line that follows a whole round may go back to its first move.
                return list(dict.fromkeys([aside.numbered_at, *instead, *onward]))
        return instead + onward

    def _side_line(self, bracket: Token, moves: Moves, start: int, depth: int) -> bool:
        """Whether it holds whole turns that can follow so many of these moves, and has room."""
        if self.tries > _MOST_TRIES:
            return False
        position = self.position
        self._back_to(start)
        for move in moves[len(position.steps) - 1 : start]:
            position.play(move)
        items = [item for item in bracket.items if (item.kind, item.text.lower()) != _THEN]
        try:
            asides, _ = move_list.read(position, items, main=False)
            legal = len(position.steps) - 1 > start and between_turns(position)
        except (MoveError, RecordError):
            legal = False
        path = tuple(position.moves)
        self.tries += max(len(path) - start, 1)
        paths = (path[:count] for count in range(start + 1, len(path) + 1))
        new = {each for each in paths if each != self.main[: len(each)]} - self.side_moves
        if legal := legal and len(self.side_moves) + len(new) <= MOST_SIDE_MOVES:
            self.side_moves |= new
            self.parts.setdefault(path, []).append(BLANK)
            self.line(asides, [start, *position.turn_starts(since=start + 1)], depth)
        self._back_to(start)
        return legal

    def _back_to(self, count: int) -> None:
        while len(self.position.steps) > count + 1:
            self.position.undo()
