"""A game with its notes, as a reader meets it: turns in order, each with its side lines."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from lostgames._errors import NoteError
from lostgames._play.history import History, Step, shared
from lostgames._play.notes import BLANK, Moves, Note, Notes

DEEPEST = 8
"""How many side lines may stand one within another."""
MOST_SIDE_MOVES = 2_000

_MID_TURN = "A note stands after a whole turn, and a side line ends with one."
_Line = tuple[tuple[int, int], ...]
"""A side line's name: that of the line which it leaves, then where it begins and a serial number.

The main line is (). Sorted by name, lines are in an order of adding that gives them again.
"""


class Turn(NamedTuple):
    seat: int
    round: int
    """Counted from 1, as a record numbers it."""
    opens_round: bool
    moves: Moves
    path: Moves
    """All the moves from the start of the game to the end of this turn."""
    end: Step
    note: Note
    side_lines: "list[list[Turn]]"
    """What might have been played instead."""

    @property
    def before(self) -> Moves:
        return self.path[: -len(self.moves)]

    def number(self, dots: str = "...") -> str:
        return f"{self.round}{'.' if self.opens_round else dots}"


class Commentary(NamedTuple):
    opening: Note
    turns: list[Turn]
    sequels: list[list[Turn]]
    """Side lines that go on from where the main line stops."""


class Node:
    """The position after one move of a side line."""

    def __init__(self, step: Step) -> None:
        self.step = step
        self.onward: dict[str, Node] = {}
        self.line: _Line = ()
        """That of the turn which ends here, if one does."""


class Position(NamedTuple):
    """Where a note stands."""

    line: _Line
    fork: int
    """How many moves of the main line lead there."""
    aside: Moves
    """The moves after those."""
    node: Node


class Tree:
    """A game's side lines. Adding one plays only its new moves. After a refusal it is spoilt."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.forks: dict[int, dict[str, Node]] = {}
        self._lines: dict[_Line, list[Position]] = {}
        self._side_moves = 0

    def add(self, path: Moves) -> Position:
        """Refuses a side line that is illegal, too deep or too long, and a path in mid-turn."""
        history = self.history
        fork = shared(history.moves, path)
        if fork < len(path):
            return self._add_side_line(fork, path[fork:])
        if not history.ends_turn(history.steps[fork]) or fork > history.revealed():
            raise NoteError(_MID_TURN)
        return Position((), fork, (), Node(history.steps[fork]))

    def _add_side_line(self, fork: int, aside: Moves) -> Position:
        history = self.history
        if history.terms.sheets:
            raise NoteError("A game of secret sheets can have comments, but no side lines.")
        steps, onward = history.steps[: fork + 1], self.forks.setdefault(fork, {})
        start = next((at for at in range(fork, 0, -1) if history.ends_turn(steps[at])), 0)
        playing = before = None
        for count, move in enumerate(aside, 1):
            if not (node := onward.get(move)):
                playing = playing or history.through(steps)
                node = onward[move] = self._play(playing, move)
                if between_turns(playing):
                    node.line = self._line_after(before, start)
                    ending = Position(node.line, fork, aside[:count], node)
                    self._lines.setdefault(node.line, []).append(ending)
            steps.append(node.step)
            onward = node.onward
            if node.line:
                before, start = node, fork + count
        if not before or before is not node:
            raise NoteError(_MID_TURN)
        return Position(before.line, fork, aside, before)

    def _play(self, position: History, move: str) -> Node:
        self._side_moves += 1
        if self._side_moves > MOST_SIDE_MOVES:
            raise NoteError(f"The side lines have more than {MOST_SIDE_MOVES:,} moves in all.")
        position.play(move)
        return Node(position.now)

    def _line_after(self, before: Node | None, start: int) -> _Line:
        """The first turn added after a side line's last goes on with it. Others branch off."""
        line = before.line if before else ()
        if line and self._lines[line][-1].node is before:
            return line
        if len(line) == DEEPEST:
            raise NoteError(f"Side lines stand more than {DEEPEST} deep.")
        return (*line, (start, len(self._lines)))

    def commentary(self, notes: Notes) -> Commentary:
        history, main = self.history, tuple(self.history.moves)

        def turns_of(before: Turn | None, ends: list[tuple[Moves, Step]]) -> Iterator[Turn]:
            for path, end in ends:
                seat = (before.end if before else history.steps[0]).state[0]
                number = before.round + (seat <= before.seat) if before else 1
                opens = not before or number > before.round
                moves = path[len(before.path) :] if before else path
                before = Turn(seat, number, opens, moves, path, end, notes.get(path, BLANK), [])
                yield before

        stops = sorted({*history.turn_starts(), len(main)} - {0})
        game = list(turns_of(None, [(main[:at], history.steps[at]) for at in stops]))
        told = Commentary(notes.get((), BLANK), game, [])
        lines: dict[_Line, list[Turn]] = {(): game}
        for name, positions in sorted(self._lines.items()):
            left, (start, _) = lines[name[:-1]], name[-1]
            shares = bisect_right(left, start, key=lambda turn: len(turn.path))
            ends = [(main[:fork] + aside, node.step) for _, fork, aside, node in positions]
            lines[name] = list(turns_of(left[shares - 1] if shares else None, ends))
            (left[shares].side_lines if shares < len(left) else told.sequels).append(lines[name])
        return told


def commentary(history: History, notes: Notes) -> Commentary:
    tree = Tree(history)
    for path in notes:
        tree.add(path)
    return tree.commentary(notes)


def side_lines_after(commented: Commentary, path: Moves) -> list[list[Turn]]:
    """Those that leave the line on which these moves end, where they end."""
    if path == (commented.turns[-1].path if commented.turns else ()):
        return commented.sequels
    turns = every_turn([commented.turns, *commented.sequels])
    return [line for turn in turns if turn.before == path for line in turn.side_lines]


def every_turn(lines: list[list[Turn]]) -> Iterator[Turn]:
    """In the order of reading."""
    for line in lines:
        for turn in line:
            yield turn
            yield from every_turn(turn.side_lines)


def every_side_line(lines: list[list[Turn]]) -> Iterator[list[Turn]]:
    return (line for turn in every_turn(lines) for line in turn.side_lines)


def between_turns(position: History) -> bool:
    return position.ends_turn(position.now)


def without(notes: Notes, path: Moves) -> Notes:
    """Less the note at the end of these moves, and all that follows from them."""
    return {key: note for key, note in notes.items() if key[: len(path)] != path}
