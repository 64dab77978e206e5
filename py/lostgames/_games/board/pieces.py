"""Pieces of six colours. Beyond white and black, each has a sign or pips of its own."""

from math import cos, pi, sin

from lostgames.kit import Shape, counter, disc, path, stack, text
from lostgames.kit.shapes import Point

from . import COLOURS
from .rules import CROWN, colour_of


def _star(*radii: float) -> list[Point]:
    turn = 2 * pi / len(radii)
    return [(r * sin(n * turn), -r * cos(n * turn)) for n, r in enumerate(radii)]


_ARM = [(-0.24, -0.24), (-0.24, -0.8), (0.24, -0.8)]
_SIGNS = {
    "red": _star(1, 1, 1),
    "blue": [(-0.62, -0.62), (0.62, -0.62), (0.62, 0.62), (-0.62, 0.62)],
    "green": [
        p
        for way in ((1, 0), (0, 1), (-1, 0), (0, -1))
        for p in ((x * way[0] - y * way[1], x * way[1] + y * way[0]) for x, y in _ARM)
    ],
    "yellow": _star(*[1.05, 0.45] * 5),
}
_CROWN = [(-0.8, 0.6), (-1, -0.45), (-0.42, 0), (0, -0.8), (0.42, 0), (1, -0.45), (0.8, 0.6)]
_COUNTABLE = 4
"""A taller pile has its height written beside it."""


def flat(piece: str, *, stone: bool) -> list[Shape]:
    """Seen from above. A stone fills its point, as in Go."""
    colour, king = colour_of(piece), piece.endswith(CROWN)
    sign, ink = _SIGNS.get(colour), f"{colour}-mark"
    if stone:
        shapes = [disc(0.02, 0.04, 0.47, "shadow"), disc(0, 0, 0.465, colour, f"{colour}-edge")]
    else:
        shapes = counter(colour)[: 2 if sign or king else None]
    if king:
        shapes.append(_drawn(_CROWN, -0.11 if sign else 0, 0.2 if sign else 0.24, ink))
    if sign:
        shapes.append(_drawn(sign, 0.19 if king else 0, 0.13 if king else 0.24, ink))
    return shapes


def piled(pieces: list[str]) -> list[Shape]:
    """Seen from the side. A king within a pile has a small crown beside its layer."""
    colours = list(map(colour_of, pieces))
    shapes = stack(colours, [max(COLOURS.index(colour) - 1, 0) for colour in colours])
    layers = [shape["y"] for shape in shapes if shape.get("fill", "").endswith("-side")]
    for piece, y in zip(pieces[:-1], layers, strict=False):
        if piece.endswith(CROWN):
            shapes.append(path(_scaled(_CROWN, -0.37, y + 0.06, 0.1), "yellow", "black", 0.018))
    if pieces[-1].endswith(CROWN):
        top = layers[-1] - (0.19 if colours[-1] in _SIGNS else 0.09)
        shapes.append(path(_scaled(_CROWN, 0, top, 0.16), "yellow", "black", 0.022))
    if len(pieces) > _COUNTABLE:
        shapes.append(disc(0.29, -0.29, 0.2, "white", "white-edge"))
        shapes.append(
            text(0.29, -0.29, str(len(pieces)), 0.3 if len(pieces) < 10 else 0.25, "black")
        )
    return shapes


def crown() -> list[Shape]:
    return [path(_scaled(_CROWN, 0, 0.03, 0.36), "yellow", "black", 0.03)]


def _drawn(outline: list[Point], y: float, size: float, ink: str) -> Shape:
    return path(_scaled(outline, 0, y, size), ink)


def _scaled(outline: list[Point], x: float, y: float, size: float) -> list[Point]:
    return [(x + across * size, y + down * size) for across, down in outline]
