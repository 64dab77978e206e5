"""A map of letters, read as regions."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from lostgames.kit import ORTHOGONAL, OptionError
from lostgames.kit.grid import square_name

T = TypeVar("T")
Cell = tuple[int, int]
"""File and rank, from 0."""

# As Sid Sackson drew it in his diary on 22 August 1983.
DIARY = "_".join(
    [
        "aabcaa00",
        "abcbca00",
        "bcAABCAA",
        "cbADDBCA",
        "acBDDABC",
        "aaCBAACB",
        "00ACBCBA",
        "00AACBAA",
    ]
)
# Our own, from the patent's words. With no `map`, `full` and `short` mean this board for ever.
RECONSTRUCTION = "_".join(
    [
        "aabbdaa00",
        "aCbCCBa00",
        "bCCBCDDaa",
        "aDEAAADBa",
        "cBBAAABBd",
        "aBDAAADAc",
        "aaDDCBCCb",
        "00aBCCbCa",
        "00aadbbaa",
    ]
)
BOARDS = {DIARY: ("1983", "1983-short"), RECONSTRUCTION: ("full", "short")}
"""The values of `board` for the whole of each, and for its light regions alone."""
LARGEST = 16


class Region(NamedTuple):
    name: str
    cells: tuple[Cell, ...]
    """The cell that names it comes first."""
    light: bool


class Board:
    """All the regions of a map, and which of those in play share a side."""

    def __init__(self, text: str, *, light_only: bool) -> None:
        rows = rows_of(text)
        self.width, self.height = len(rows[0]), len(rows)
        self.all_regions = regions_of(rows)
        self.regions = [region for region in self.all_regions if region.light or not light_only]
        if not self.regions:
            wanted = "light region (capital letters)" if light_only else "region"
            raise OptionError(f"The map has no {wanted} to play on.")

        owner = {cell: n for n, region in enumerate(self.regions) for cell in region.cells}
        self.neighbours = [
            sorted({owner.get(side, n) for cell in region.cells for side in sides(cell)} - {n})
            for n, region in enumerate(self.regions)
        ]
        reached = flood(0, self.neighbours.__getitem__)
        for n, region in enumerate(self.regions):
            if n not in reached:
                raise OptionError(
                    "The map's regions in play must be connected, but there is no way "
                    f"from {self.regions[0].name} to {region.name}."
                )


def map_of(options: Mapping[str, str]) -> str:
    """The letters of the board that these options mean."""
    reconstructed = options.get("board", "").lower() in BOARDS[RECONSTRUCTION]
    return options.get("map", RECONSTRUCTION if reconstructed else DIARY)


def circle(cells: Sequence[Cell]) -> tuple[float, float]:
    """Where a region's piece stands: in the middle of a rectangle, else in its first cell."""
    files, ranks = ({cell[axis] for cell in cells} for axis in (0, 1))
    if len(files) * len(ranks) == len(cells):
        return sum(files) / len(files), sum(ranks) / len(ranks)
    return cells[0]


def sides(cell: Cell) -> list[Cell]:
    return [(cell[0] + file, cell[1] + rank) for file, rank in ORTHOGONAL]


def rows_of(text: str) -> list[str]:
    rows = text.split("_")
    if not all(re.fullmatch("[a-zA-Z0]+", row) for row in rows):
        raise OptionError("A map is rows of letters, with 0 for no cell, joined by _.")
    if len(rows) > LARGEST or len(rows[0]) > LARGEST:
        raise OptionError(f"A map can be at most {LARGEST} by {LARGEST}.")
    if any(len(row) != len(rows[0]) for row in rows):
        raise OptionError("The map's rows must be equally long: fill them out with 0.")
    return rows


def regions_of(rows: list[str]) -> list[Region]:
    letters = {
        (file, rank): letter
        for rank, row in enumerate(reversed(rows))
        for file, letter in enumerate(row)
        if letter != "0"
    }

    def joined(cell: Cell) -> list[Cell]:
        return [side for side in sides(cell) if letters.get(side) == letters[cell]]

    regions = []
    seen: set[Cell] = set()
    for first, letter in letters.items():
        if first not in seen:
            cells = sorted(flood(first, joined), key=lambda at: (-len(joined(at)), at[1], at[0]))
            seen.update(cells)
            regions.append(Region(square_name(*cells[0]), tuple(cells), letter.isupper()))
    return regions


def flood(first: T, onward: Callable[[T], Iterable[T]]) -> set[T]:
    reached, waiting = {first}, [first]
    while waiting:
        new = set(onward(waiting.pop())) - reached
        reached |= new
        waiting += new
    return reached
