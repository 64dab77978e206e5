"""Which places a board has."""

import re
from typing import NamedTuple

from lostgames._words import listed, quoted
from lostgames.kit import Grid, OptionError

CELLS = ("squares", "points", "hexagons")
LARGEST = 26
LONGEST_SIDE = (LARGEST + 1) // 2


class Outline(NamedTuple):
    cells: str
    files: int
    ranks: int
    side: int
    """Of a hexagon of hexagons; 0 for any other outline."""

    @classmethod
    def read(cls, cells: str, size: str) -> "Outline":
        if cells not in CELLS:
            raise OptionError(f"cells must be {listed(CELLS, 'or')}, not {quoted(cells)}.")
        found = re.fullmatch("([1-9][0-9]?)(?:x([1-9][0-9]?))?", size)
        files, ranks = map(int, found.groups("0")) if found else (0, 0)
        if 0 < files <= LARGEST and 0 < ranks <= LARGEST:
            return cls(cells, files, ranks, 0)
        if cells == "hexagons" and 0 < files <= LONGEST_SIDE and not ranks:
            return cls(cells, 2 * files - 1, 2 * files - 1, files)
        side = f", or a hexagon's side, up to {LONGEST_SIDE}" * (cells == "hexagons")
        raise OptionError(
            f"size must be files by ranks, like 9x7, up to {LARGEST} each{side}; "
            f"not {quoted(size)}."
        )

    @property
    def size(self) -> str:
        return str(self.side or f"{self.files}x{self.ranks}")

    @property
    def names(self) -> tuple[str, ...]:
        """From a1, rank by rank."""
        return (Grid.hexagon(self.side) if self.side else Grid(self.files, ranks=self.ranks)).names

    def __str__(self) -> str:
        if self.side:
            return f"hexagons, {self.side} to a side"
        return f"{self.files} by {self.ranks} {self.cells}"
