"""A sketch as a scene in which every square of the grid can be picked."""

from lostgames._show.scene import Scene, Spot
from lostgames.kit import ORTHOGONAL, Shape, box, disc, path, text
from lostgames.kit.grid import FILES, square_name
from lostgames.kit.shapes import Point
from lostgames.kit.sketch import Cell, Drawing, Patch, Sketch


def sketch_scene(sketch: Sketch, drawing: Drawing, held: Patch | None) -> Scene:
    margin = 0.044 * max(sketch.width, sketch.height)
    width, height = sketch.width + 2 * margin, sketch.height + 2 * margin
    owners = sketch.cells()

    def centre(file: float, rank: float) -> Point:
        return round(margin + file + 0.5, 3), round(height - margin - rank - 0.5, 3)

    def border(patch: Patch, role: str, line: float) -> list[Shape]:
        edges = []
        for file, rank in patch.cells:
            for x, y in ORTHOGONAL:
                if owners.get((file + x, rank + y)) is not patch:
                    ends = [centre(file + x / 2 + y * d, rank + y / 2 + x * d) for d in (-0.5, 0.5)]
                    edges.append(path(ends, stroke=role, line=line))
        return edges

    grid = [(file, rank) for rank in range(sketch.height) for file in range(sketch.width)]
    shapes = [box(width / 2, height / 2, width, height, "frame", corner=margin * 0.6)]
    shapes += [box(*centre(*cell), 0.93, 0.93, "tray") for cell in grid if cell not in owners]
    # Squares overlap a little, so that no seam shows inside a region.
    shapes += [box(*centre(*at), 1.03, 1.03, drawing.fills[p.light]) for at, p in owners.items()]
    for patch in sketch.patches:
        shapes += [
            *border(patch, "frame", 0.07),
            disc(*centre(*drawing.stand(patch)), 0.29, drawing.spot),
        ]
    size = margin * 0.68
    for file in range(sketch.width):
        shapes.append(text(centre(file, 0)[0], height - margin * 0.54, FILES[file], size, "label"))
    for rank in range(sketch.height):
        shapes.append(text(margin / 2, centre(0, rank)[1], str(rank + 1), size, "label"))

    def spot(cell: Cell) -> Spot:
        patch = owners.get(cell)
        contents = region_name(patch) if patch else "blank"
        label = f"{square_name(*cell)}, {contents}{', open' if patch and patch == held else ''}"
        cells = [(*centre(*cell), 1.0, 1.0)]
        return {"name": square_name(*cell), "label": label, "cells": cells, "carried": ""}

    return {
        "width": round(width, 3),
        "height": round(height, 3),
        "under": shapes,
        "over": border(held, "spotlight", 0.13) if held else [],
        "places": [spot(cell) for cell in grid],
        "piles": {},
        "sprites": {},
        "motions": [],
    }


def region_name(patch: Patch) -> str:
    return f"{'light' if patch.light else 'dark'} region {square_name(*patch.cells[0])}"
