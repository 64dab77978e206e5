"""Claude Soucie's move: a piece goes exactly as many squares as there are pieces on its line.

Whatever depends on one line is worked out once. The contents of all lines are packed into one
integer: sixteen bits hold a long line, or two short ones, with a digit in base three for each
square. A move changes the integer by one addition, and one `unpack` gives a key to each table.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from struct import Struct
from typing import Any, TypeVar

from lostgames._errors import Error
from lostgames._words import counted
from lostgames.kit.grid import Grid, direction, distance

_T = TypeVar("_T", float, tuple[Any, ...])
_Line = tuple[int, ...]

_LONGEST = 8
_SIDES = [bytes(key // 3**at % 3 for at in range(4)) for key in range(81)]
_look_up: Callable[..., Any] = dict.__getitem__
"""Unlike `table[key]`, this takes no detour through the subclass."""


class Lines:
    """The ranks, files and diagonals of a grid of up to 8 by 8, for sides 1 and 2.

    A state keeps the number that `pack` gives. Partners are one side: keep the moves of the seat.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        lines = [
            (first, *ray)
            for file, rank in ((1, 0), (0, 1), (1, 1), (1, -1))
            for first in grid.squares
            if not grid.ray(first, (-file, -rank)) and (ray := grid.ray(first, (file, rank)))
        ]
        if max(map(len, lines), default=0) > _LONGEST:
            raise Error(f"A line can have at most {_LONGEST} squares.")
        self._bundles = list(_bundled(lines))
        self._size = 2 * len(self._bundles)
        self._unpack = Struct(f"<{len(self._bundles)}H").unpack
        self.weights = [0] * len(grid.squares)
        """A piece on a square adds its side times this to the packed number."""
        for number, (long, short) in enumerate(self._bundles):
            for index, square in enumerate(long + short):
                self.weights[square] += 3**index << 16 * number
        self._moves = {
            side: [_Table(bundle, partial(self.along, side)) for bundle in self._bundles]
            for side in (1, 2)
        }
        self._known: dict[int, list[list[Any]]] = {
            side: [[None] * table.size for table in tables] for side, tables in self._moves.items()
        }
        """The same tables as lists, which are quicker to read, with None where not yet known."""
        self._join = {side: _joiner(lists) for side, lists in self._known.items()}

    @staticmethod
    def along(side: int, line: Sequence[int], sides: bytes) -> tuple[tuple[int, int], ...]:
        """Its moves on one line, given the side on each square: over no enemy, onto no friend."""
        return tuple([(line[origin], line[target]) for origin, target in _steps(side, sides)])

    def pack(self, sides: Mapping[str, str]) -> int:
        """One number for a position whose pieces are "1" and "2"."""
        numbers = self._grid.numbers
        return sum(int(side) * self.weights[numbers[name]] for name, side in sides.items())

    def moves(self, packed: int, side: int) -> list[tuple[int, int]]:
        """Each as the numbers of two squares. An enemy on the second is captured."""
        keys = self._unpack(packed.to_bytes(self._size, "little"))
        try:
            return self._join[side](*keys)
        except TypeError:  # An entry is still None.
            for known, table, key in zip(self._known[side], self._moves[side], keys, strict=True):
                known[key] = table[key]
            return self._join[side](*keys)

    def total(self, worth: Callable[[Sequence[int], bytes], float]) -> Callable[[int], float]:
        """For an evaluation: adds up, over a packed position's lines, what `worth` gives for a
        line's squares and the side on each (0 for none). Its answers are remembered."""
        tables = [_Table(bundle, worth) for bundle in self._bundles]
        unpack, size = self._unpack, self._size
        return lambda packed: sum(map(_look_up, tables, unpack(packed.to_bytes(size, "little"))))

    def refusal(self, sides: Mapping[str, str], picks: Sequence[str]) -> str:
        """For a view: why the piece on the first pick has no move, or none to the second."""
        if len(picks) == 1:
            return "That piece is blocked on every line."
        if not (step := direction(*picks, diagonal=True)):
            return "Pieces move in a straight line, diagonals included."
        grid = self._grid
        origin = grid.numbers[picks[0]]
        line = (origin, *grid.ray(origin, step), *grid.ray(origin, (-step[0], -step[1])))
        count = sum(grid.names[square] in sides for square in line)
        if count != distance(*picks):
            squares = counted(count, "square")
            return f"That line holds {counted(count, 'piece')}, so a move along it is {squares}."
        if sides.get(picks[1]) == sides[picks[0]]:
            return "A piece cannot land on its own side."
        return "A piece may pass over friends, but not over enemies."


@cache
def _steps(side: int, sides: bytes) -> tuple[tuple[int, int], ...]:
    """The moves on any line with these contents, counting squares from its first."""
    count = len(sides) - sides.count(0)
    return tuple(
        (origin, target)
        for origin, owner in enumerate(sides)
        if owner == side
        for target in (origin - count, origin + count)
        if 0 <= target < len(sides)
        and sides[target] != side
        and 3 - side not in sides[min(origin, target) + 1 : max(origin, target)]
    )


def _bundled(lines: list[_Line]) -> Iterator[tuple[_Line, _Line]]:
    """The lines in pairs of at most eight squares. A long line is paired with an empty one."""
    lines = sorted(lines, key=len)
    while lines:
        longest = lines.pop()
        yield longest, lines.pop(0) if lines and len(longest) + len(lines[0]) <= _LONGEST else ()


class _Table(dict[int, _T]):
    """Remembers a function of a line. What it gives for a bundle's two lines is added together."""

    def __init__(self, bundle: tuple[_Line, _Line], compute: Callable[[_Line, bytes], _T]):
        def of(line: _Line) -> Callable[[int], _T]:
            return lambda key: compute(line, (_SIDES[key % 81] + _SIDES[key // 81])[: len(line)])

        long, short = bundle
        self._long: Callable[[int], _T] = cache(of(long)) if short else of(long)
        self._short: Callable[[int], _T] = cache(of(short))
        self._split = 3 ** len(long)
        self.size = self._split * 3 ** len(short)

    def __missing__(self, key: int) -> _T:
        short, long = divmod(key, self._split)
        self[key] = value = self._long(long) + self._short(short)
        return value


def _joiner(lists: Sequence[list[Any]]) -> Callable[..., list[Any]]:
    """A function that takes an index into each list, and joins their entries.

    Written out term by term, it is twice as fast as any loop over them.
    """
    numbers = range(len(lists))
    keys, terms = (", ".join(map(form.format, numbers)) for form in ("k{}", "*t{0}[k{0}]"))
    names = {f"t{number}": lists[number] for number in numbers}
    joiner: Callable[..., list[Any]] = eval(f"lambda {keys}: [{terms}]", names)
    return joiner
