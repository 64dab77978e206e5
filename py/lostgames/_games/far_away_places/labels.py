"""The marked squares, as luggage labels. Soucie meant them to carry travel pictures.

Ours are emblems that look the same from both sides, since the board can be turned round.
"""

from collections.abc import Callable, Sequence
from math import cos, sin, tau

from lostgames.kit import Shape, box, disc, path


def _around(x: float, y: float, radii: Sequence[float]) -> list[tuple[float, float]]:
    """Points at these distances, evenly spaced round a centre, from the top."""
    step = tau / len(radii)
    return [(x + far * sin(at * step), y - far * cos(at * step)) for at, far in enumerate(radii)]


def _compass(x: float, y: float) -> list[Shape]:
    return [
        disc(x, y, 0.21, stroke="wood-dark", line=0.03),
        path(_around(x, y, (0.35, 0.1) * 4), "wood-dark"),
    ]


def _sun(x: float, y: float) -> list[Shape]:
    return [path(_around(x, y, (0.32, 0.17) * 8), "clay"), disc(x, y, 0.15, "yellow")]


def _snowflake(x: float, y: float) -> list[Shape]:
    tips = _around(x, y, (0.3,) * 6)
    return [
        *(path(tips[at::3], stroke="circle", line=0.04) for at in range(3)),
        path(_around(x, y, (0.2, 0.115) * 6), "white", "circle", 0.035),
    ]


def _globe(x: float, y: float) -> list[Shape]:
    return [
        disc(x, y, 0.26, stroke="felt", line=0.04),
        disc(x, y, (0.11, 0.26), stroke="felt", line=0.03),
        path([(x - 0.26, y), (x + 0.26, y)], stroke="felt", line=0.03),
    ]


EMBLEMS: dict[str, Callable[[float, float], list[Shape]]] = {
    place: emblem
    for emblem, places in (
        (_compass, "d5 e5 e4 d4"),
        (_globe, "d6 f5 e3 c4"),
        (_sun, "b6 f7 g3 c2"),
        (_snowflake, "d8 h5 e1 a4"),
    )
    for place in places.split()
}


def label(place: str, x: float, y: float) -> list[Shape]:
    """Its pale card and border still show round a piece that hides the emblem."""
    return [box(x, y, 0.91, 0.91, "white", "circle", 0.06, corner=0.04), *EMBLEMS[place](x, y)]
