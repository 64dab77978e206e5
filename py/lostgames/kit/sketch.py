"""A board that is being drawn: a grid whose squares are grouped into regions."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import NamedTuple

Cell = tuple[int, int]
"""File and rank, from 0."""


class Patch(NamedTuple):
    cells: tuple[Cell, ...]
    """The first names the region."""
    light: bool


class Sketch(NamedTuple):
    width: int
    height: int
    patches: tuple[Patch, ...] = ()

    def at(self, cell: Cell | None) -> Patch | None:
        return next((patch for patch in self.patches if cell in patch.cells), None)

    def erased(self, cells: Collection[Cell]) -> "Sketch":
        """What is left of a patch may be in pieces, until the sketch is written and read again."""
        left = (
            patch._replace(cells=tuple(cell for cell in patch.cells if cell not in cells))
            for patch in self.patches
        )
        return self._replace(patches=tuple(patch for patch in left if patch.cells))

    def painted(self, patch: Patch) -> "Sketch":
        return self._replace(patches=(*self.erased(patch.cells).patches, patch))

    def resized(self, width: int, height: int) -> "Sketch":
        outside = {cell for cell in self.cells() if cell[0] >= width or cell[1] >= height}
        return self.erased(outside)._replace(width=width, height=height)

    def trimmed(self) -> "Sketch":
        """Without its empty margins."""
        if not self.patches:
            return self
        files, ranks = zip(*self.cells(), strict=True)
        left, bottom = min(files), min(ranks)
        patches = tuple(
            patch._replace(cells=tuple((file - left, rank - bottom) for file, rank in patch.cells))
            for patch in self.patches
        )
        return Sketch(max(files) - left + 1, max(ranks) - bottom + 1, patches)

    def cells(self) -> dict[Cell, Patch]:
        return {cell: patch for patch in self.patches for cell in patch.cells}


class Drawing(ABC):
    """The `DRAWING` of a game whose board can be drawn: how its options hold a sketch."""

    largest: int
    fills: tuple[str, str]
    """The colour roles of a dark region and of a light one."""
    spot: str
    """The role of the circle on which a piece stands."""
    versions: tuple[str, ...]
    """What each game that can be played on a board is called."""

    @abstractmethod
    def stand(self, patch: Patch) -> tuple[float, float]:
        """The file and rank of its circle, which may lie between squares."""

    @abstractmethod
    def read(self, options: Mapping[str, str]) -> Sketch:
        """The board that these options mean, playable or not, each patch in one piece."""

    @abstractmethod
    def version(self, options: Mapping[str, str]) -> str:
        """Which of the `versions` these options mean."""

    @abstractmethod
    def write(self, sketch: Sketch, version: str) -> dict[str, str]:
        """The options that mean one of the `versions` on this board."""

    @abstractmethod
    def problem(self, sketch: Sketch, version: str) -> str | None:
        """Why one of the `versions` cannot be played on this board."""
