"""Boards that are not of squares. Give one to `View.__init__`."""

from collections.abc import Iterable, Mapping, Sequence
from math import cos, pi, sin

from lostgames._errors import Error
from lostgames.kit._geometry import MARGIN, Geometry, Place, Turn
from lostgames.kit.grid import FILES, square_at
from lostgames.kit.shapes import Point, Shape, box, disc, path, text

__all__ = ["Hexagons", "Points"]

_ROW = 3**0.5 / 2
"""From one rank of hexagons to the next."""
_WIDEST_TEXT = 72


class Hexagons(Geometry):
    """Hexagons named as in chess. Ranks run across, and files lean to the left as they rise.

    So a cell's neighbours lie in the `HEXAGONAL` directions. Any outline will do.
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._cells = {name: square_at(name) for name in names}
        across = [file - rank / 2 for file, rank in self._cells.values()]
        ranks = [rank for _, rank in self._cells.values()]
        self._left, self._top = min(across), max(ranks)
        width, height = max(across) - self._left, (self._top - min(ranks)) * _ROW
        self._type = max(0.3, 0.68 * MARGIN * (max(width, height) + 1))
        self._rim = 0.65 + 1.4 * self._type
        self._size = width + 2 * self._rim, height + 2 * self._rim

    def _centre(self, file: float, rank: float) -> Point:
        return self._rim + file - rank / 2 - self._left, self._rim + (self._top - rank) * _ROW

    def _tiles(self, light: str, dark: str) -> list[Shape]:
        corners = [(0.555 * sin(n * pi / 3), 0.555 * cos(n * pi / 3)) for n in range(6)]
        tiles = []
        for file, rank in self._cells.values():
            x, y = self._centre(file, rank)
            fill = light if (file + rank) % 3 else dark
            tiles.append(path([(x + dx, y + dy) for dx, dy in corners], fill))
        return tiles

    def _places(self) -> list[Place]:
        # The second rectangles cover the board like bricks, so that no tap falls between two.
        centres = {name: self._centre(*cell) for name, cell in self._cells.items()}
        return [Place(name, [(*at, _ROW, _ROW), (*at, 1, _ROW)]) for name, at in centres.items()]

    def _labels(self, turn: Turn, state: object) -> list[Shape]:
        """Each stands in line with its cells, at the end that is shown lowest or leftmost."""
        way = -1 if turn(0, 0) < turn(1, 0) else 1
        beyond = way * (0.55 + 0.7 * self._type)
        cells = sorted(self._cells.values(), reverse=way < 0)
        files, ranks = dict(cells), {rank: file for file, rank in cells}
        ends: dict[str, Point] = {
            FILES[at]: (at, rank + beyond * 1.1) for at, rank in files.items()
        }
        ends |= {str(rank + 1): (file + beyond, rank) for rank, file in ranks.items()}
        return [
            text(*turn(*self._centre(*at)), label, self._type, "label")
            for label, at in ends.items()
        ]

    def _text(self, piles: Mapping[str, str]) -> list[str]:
        half = max(2, (max(map(len, piles.values())) + 2) // 2)
        cells = sorted(self._cells.values(), reverse=True)
        words = {cell: piles.get(name, "") for name, cell in self._cells.items()}
        for file, rank in dict(cells).items():
            words[file, rank - 1] = FILES[file]
        for rank in {rank for _, rank in cells}:
            # Past any letter, and with a bracket, so that it is not taken for a piece.
            words[min(at for at, row in words if row == rank) - 1, rank] = f"{rank + 1})"
        return _typeset([(half * (2 * x - y), -y, word) for (x, y), word in words.items()])


class Points(Geometry):
    """Places with any names, each put by hand on a board of this width and height.

    A centre is `(x, y)` from the top left, and wants a unit of room. With `(x, y, degrees)` a piece
    there is turned clockwise. Each of `lines` names the places that it is drawn through.
    """

    def __init__(
        self,
        width: float,
        height: float,
        centres: Mapping[str, Sequence[float]],
        lines: Iterable[Sequence[str]] = (),
    ) -> None:
        self._size = width, height
        self._centres = {name: (at[0], at[1]) for name, at in centres.items()}
        self._angles = {name: at[2] for name, at in centres.items() if len(at) > 2}
        self._lines = [tuple(line) for line in lines]
        taken: dict[Point, str] = {}
        for name, (x, y) in self._centres.items():
            if not (0 < x < width and 0 < y < height):
                raise Error(f"{name} at ({x}, {y}) is not inside a board of {width} by {height}.")
            if taken.setdefault((x, y), name) != name:
                raise Error(f"{taken[x, y]} and {name} are both at ({x}, {y}).")
        if stray := [name for line in self._lines for name in line if name not in centres]:
            raise Error(f'A line passes through "{stray[0]}", which has no centre.')

    def _tiles(self, light: str, dark: str) -> list[Shape]:
        width, height = self._size
        rim = MARGIN * max(width, height)
        tiles = [box(width / 2, height / 2, width - rim, height - rim, light, corner=rim / 4)]
        for line in self._lines:
            tiles.append(path([self._centres[name] for name in line], stroke=dark, line=0.08))
        size = max(0.22, 0.68 * rim)
        for name, (x, y) in self._centres.items():
            tiles += [disc(x, y, 0.3, dark), text(x, y + 0.46 + size / 2, name, size, "black")]
        return tiles

    def _places(self) -> list[Place]:
        return [Place(name, [(*at, 1, 1)]) for name, at in self._centres.items()]

    def _text(self, piles: Mapping[str, str]) -> list[str]:
        """Each place is named, since no edge could label it."""
        words = [(*self._centres[name], f"{name}:{pile}") for name, pile in piles.items()]
        longest, top = max(len(word) for _, _, word in words), min(y for _, y, _ in words)
        scale = min(longest + 1, max(1, _WIDEST_TEXT - longest) / self._size[0])
        return _typeset([(round(x * scale), round(y - top), word) for x, y, word in words])


def _typeset(words: Sequence[tuple[int, int, str]]) -> list[str]:
    """Words by their column and line. One that would run into another is moved along."""
    left = min(column for column, _, _ in words)
    lines = dict.fromkeys(sorted({line for _, line, _ in words}), "")
    for column, line, word in sorted(words):
        lines[line] = lines[line].ljust(column - left) + word + " "
    return [line.rstrip() for line in lines.values()]
