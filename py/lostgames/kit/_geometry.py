"""Where a board's places lie, and how it is labelled. What stands on them is the view's affair."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from lostgames.kit.grid import FILES, square_at, square_name
from lostgames.kit.shapes import Point, Shape, box, text

if TYPE_CHECKING:
    from lostgames.kit.view import View

Turn = Callable[[float, float], Point]
"""From a point of the upright board to where it is shown."""
MARGIN = 0.044
"""The frame's breadth, as a share of the board's."""


class Place(NamedTuple):
    """Somewhere on the board that can be picked."""

    name: str
    cells: Sequence[tuple[float, float, float, float]]
    """Rectangles as centre, width and height. A piece stands in the middle of the first."""
    about: str = ""
    """What a screen reader adds after its name and contents."""


class Geometry(ABC):
    """Only the kit's own kinds are public, and of those only how they are made."""

    _size: Point
    _angles: Mapping[str, float] = {}
    """By how many degrees a place's piece is turned clockwise."""

    @abstractmethod
    def _tiles(self, light: str, dark: str) -> list[Shape]: ...

    @abstractmethod
    def _places(self) -> list[Place]: ...

    @abstractmethod
    def _text(self, piles: Mapping[str, str]) -> list[str]:
        """`piles` has every place, with a dot for an empty one."""

    def _centre(self, file: float, rank: float) -> Point:
        raise NotImplementedError("This board has no files and ranks.")

    def _labels(self, turn: Turn, state: object) -> list[Shape]:
        """What is written on the frame."""
        return []


class Squares(Geometry):
    """The usual board, in any outline. Each measure is its view's, which may override it."""

    def __init__(self, view: "View[Any, Any]") -> None:
        self.view = view
        self._true: tuple[bool, bool] | None = None

    def _tiles(self, light: str, dark: str) -> list[Shape]:
        centre = self.view.centre
        return [
            box(*centre(file, rank), 0.97, 0.97, light if (file + rank) % 2 else dark, corner=0.04)
            for file, rank in self.view.cells()
        ]

    def _places(self) -> list[Place]:
        view = self.view
        return [Place(name, [(*view.centre(*square_at(name)), 1, 1)]) for name in view.rules.places]

    def _labels(self, turn: Turn, state: object) -> list[Shape]:
        view, margin = self.view, self.view.margin
        files, ranks = self._true = self._true or self._in_line(state)
        labels = []
        for file in view.files if files else ():
            x, _ = turn(*view.centre(file, 0))
            labels.append(text(x, view.height - margin * 0.54, FILES[file], margin * 0.68, "label"))
        for rank in view.ranks if ranks else ():
            _, y = turn(*view.centre(0, rank))
            labels.append(text(margin / 2, y, str(rank + 1), margin * 0.68, "label"))
        return labels

    def _in_line(self, state: object) -> tuple[bool, bool]:
        """Whether letters, and numbers, would be true of where the view has put its places."""
        view = self.view
        cells = {
            square_name(file, rank): (file, rank) for file in view.files for rank in view.ranks
        }
        files = ranks = True
        for place in view.places(state) if cells else ():
            if cell := cells.get(place.name):
                across, down = view.centre(cell[0], 0)[0], view.centre(0, cell[1])[1]
                files &= _spans([(x, width) for x, _, width, _ in place.cells], across)
                ranks &= _spans([(y, height) for _, y, _, height in place.cells], down)
        return files, ranks

    def _text(self, piles: Mapping[str, str]) -> list[str]:
        files, ranks = self.view.files, self.view.ranks
        unseen = dict(piles)
        width = max(map(len, piles.values()), default=0)
        rows = {
            f"{rank + 1}": [unseen.pop(square_name(file, rank), "") for file in files]
            for rank in reversed(ranks)
        }
        rows[""] = [FILES[file] for file in files]
        lines = [
            f"{label:>2}  {' '.join(cell.ljust(width) for cell in row)}".rstrip()
            for label, row in rows.items()
        ]
        # A view may have put places of its own beside the squares, or have no squares at all.
        others = [f"{name}:{pile}" for name, pile in unseen.items() if pile != "."]
        return (lines if len(unseen) < len(piles) else []) + others


def _spans(cells: Sequence[tuple[float, float]], line: float) -> bool:
    """Whether cells, each a centre and a size, reach to both sides of a line."""
    before = any(centre - size / 2 < line - 0.01 for centre, size in cells)
    return not cells or (before and any(centre + size / 2 > line + 0.01 for centre, size in cells))
