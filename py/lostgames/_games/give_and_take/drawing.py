"""Give & Take boards that visitors draw, as the letters of `map`."""

from collections.abc import Mapping
from string import ascii_lowercase

from lostgames.kit.grid import square_name
from lostgames.kit.sketch import Cell, Drawing, Patch, Sketch

from .board import BOARDS, LARGEST, circle, flood, map_of, regions_of, rows_of, sides


class GiveAndTakeDrawing(Drawing):
    largest = LARGEST
    fills = ("clay", "ivory")
    spot = "circle"
    versions = ("Full", "Short")

    def stand(self, patch: Patch) -> tuple[float, float]:
        return circle(patch.cells)

    def read(self, options: Mapping[str, str]) -> Sketch:
        rows = rows_of(map_of(options))
        patches = tuple(Patch(region.cells, region.light) for region in regions_of(rows))
        return Sketch(len(rows[0]), len(rows), patches)

    def version(self, options: Mapping[str, str]) -> str:
        return "Short" if options.get("board", "").lower().endswith("short") else "Full"

    def write(self, sketch: Sketch, version: str) -> dict[str, str]:
        letters, short = _lettered(sketch), version == "Short"
        # A board that has a name keeps it, and so its note of where it came from.
        for known, values in BOARDS.items():
            if letters == _lettered(self.read({"map": known})):
                return {"board": values[short]}
        return {"board": "short" if short else "full", "map": letters}

    def problem(self, sketch: Sketch, version: str) -> str | None:
        short = version == "Short"
        in_play = [patch for patch in sketch.patches if patch.light or not short]
        if not in_play:
            return (
                "The short game needs light regions." if short else "The board has no regions yet."
            )
        cells = {cell for patch in in_play for cell in patch.cells}
        first = in_play[0].cells[0]
        reached = flood(first, lambda cell: cells.intersection(sides(cell)))
        for patch in in_play:
            if patch.cells[0] not in reached:
                return (
                    f"The {'light ' if short else ''}regions must all join up by their sides, but "
                    f"there is no way from {square_name(*first)} to {square_name(*patch.cells[0])}."
                )
        return None


def _lettered(sketch: Sketch) -> str:
    """Each region takes the first letter of its case that no neighbour has."""
    letters: dict[Cell, str] = {}
    for patch in sorted(sketch.patches, key=lambda patch: min(patch.cells)):
        taken = {letters.get(side) for cell in patch.cells for side in sides(cell)}
        alphabet = ascii_lowercase.upper() if patch.light else ascii_lowercase
        letters |= dict.fromkeys(patch.cells, next(c for c in alphabet if c not in taken))
    return "_".join(
        "".join(letters.get((file, rank), "0") for file in range(sketch.width))
        for rank in reversed(range(sketch.height))
    )


DRAWING = GiveAndTakeDrawing
