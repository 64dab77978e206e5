"""A game with its notes, as a reader meets it: turns in order, each with its side lines."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lostgames._errors import NoteError
from lostgames._play.history import OFFER, History, Step, shared
from lostgames._play.notes import BLANK, Moves, Note, Notes
from lostgames.kit.sheets import SheetRules

DEEPEST = 8
"""How many side lines may stand one within another."""
MOST_SIDE_MOVES = 2_000

_MID_TURN = "A note stands after a whole turn, and a side line ends with one."
_Tree = dict[str, "_Tree"]
_Played = tuple[Moves, History]
"""A turn's moves, and the game after them."""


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


class Commentary(NamedTuple):
    opening: Note
    turns: list[Turn]
    sequels: list[list[Turn]]
    """Side lines that go on from where the main line stops."""


def commentary(history: History, notes: Notes) -> Commentary:
    """Refuses a side line that is illegal, too deep or too long, and a note in mid-turn."""
    main = tuple(history.moves)
    tree = _tree(main, notes)
    starts, revealed = set(history.turn_starts()), history.revealed()
    for path in notes:
        if path == main[: len(path)]:
            if len(path) not in starts or len(path) > revealed:
                raise NoteError(_MID_TURN)
        elif isinstance(history.rules, SheetRules):
            raise NoteError("A game of secret sheets can have comments, but no side lines.")

    turns: list[Turn] = []
    forks = []
    ends = sorted({*starts, len(main)} - {0})
    for start, end in zip([0, *ends], ends, strict=False):
        moves = main[start:end]
        before = turns[-1] if turns else None
        turns.append(_turn(history.steps, moves, before, notes))
        if _forks(tree, moves) or (end not in starts and _after(tree, moves)):
            forks.append((turns[-1], before, tree))
        tree = _after(tree, moves)
    sequels = []
    if tree and len(main) in starts:
        sequels = _side_lines(history, tree, notes, turns[-1] if turns else None, 1)
    # From the end, so that each move is taken back only once.
    for turn, before, tree in reversed(forks):
        history = history.until(len(turn.before))
        turn.side_lines.extend(_side_lines(history, tree, notes, before, 1, but=turn.moves))
    return Commentary(notes.get((), BLANK), turns, sequels)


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


def ranked(lines: list[list[Turn]]) -> Iterator[Turn]:
    """Every turn, in an order of adding that gives these same lines again."""
    for line in lines:
        yield from line
        for turn in line:
            yield from ranked(turn.side_lines)


def between_turns(position: History) -> bool:
    now = position.now
    return bool(now.outcome) or not (now.move == OFFER or position.rules.mid_turn(now.state))


def without(notes: Notes, path: Moves) -> Notes:
    """Less the note at the end of these moves, and all that follows from them."""
    return {key: note for key, note in notes.items() if key[: len(path)] != path}


def _tree(main: Moves, notes: Notes) -> _Tree:
    root: _Tree = {}
    room = len(main) + MOST_SIDE_MOVES
    branches = [root]
    for previous, path in pairwise([(), main, *notes]):
        del branches[shared(previous, path) + 1 :]
        for move in path[len(branches) - 1 :]:
            room -= move not in branches[-1]
            branches.append(branches[-1].setdefault(move, {}))
        if room < 0:
            raise NoteError(f"The side lines have more than {MOST_SIDE_MOVES:,} moves in all.")
    return root


def _after(tree: _Tree, moves: Moves) -> _Tree:
    for move in moves:
        tree = tree[move]
    return tree


def _forks(tree: _Tree, moves: Moves) -> bool:
    return any(len(_after(tree, moves[:count])) > 1 for count in range(len(moves)))


def _side_lines(
    position: History, tree: _Tree, notes: Notes, before: Turn | None, depth: int, but: Moves = ()
) -> list[list[Turn]]:
    """Those that begin at this position, but for the line that begins with the turn `but`."""
    firsts = list(_whole_turns(position, tree, notes, but))
    if firsts and depth > DEEPEST:
        raise NoteError(f"Side lines stand more than {DEEPEST} deep.")
    return [_line(first, tree, notes, before, depth) for first in firsts]


def _line(first: _Played, tree: _Tree, notes: Notes, before: Turn | None, depth: int) -> list[Turn]:
    turns: list[Turn] = []
    moves, position = first
    others: list[list[Turn]] = []
    while True:
        before = _turn(position.steps, moves, before, notes)
        before.side_lines.extend(others)
        turns.append(before)
        tree = _after(tree, moves)
        if not (onward := next(_whole_turns(position, tree, notes), None)):
            return turns
        others = []
        if _forks(tree, onward[0]):
            others = _side_lines(position, tree, notes, before, depth + 1, but=onward[0])
        moves, position = onward


def _whole_turns(
    position: History, tree: _Tree, notes: Notes, but: Moves = ()
) -> Iterator[_Played]:
    """The turns in the tree that begin here."""
    for move, onward in tree.items():
        rest = but[1:] if but[:1] == (move,) else ()
        after = position.copy()
        after.play(move)
        if between_turns(after):
            yield from [] if but == (move,) else [((move,), after)]
        elif tuple(after.moves) in notes:
            raise NoteError(_MID_TURN)
        else:
            for hops, end in _whole_turns(after, onward, notes, rest):
                yield (move, *hops), end


def _turn(steps: list[Step], moves: Moves, before: Turn | None, notes: Notes) -> Turn:
    path = before.path + moves if before else moves
    seat = steps[len(path) - len(moves)].state[0]
    number = before.round + (seat <= before.seat) if before else 1
    opens = not before or number > before.round
    return Turn(seat, number, opens, moves, path, steps[len(path)], notes.get(path, BLANK), [])
