"""Rings, arrows and letters on a position, written `c3 d4`, `c3-e5 b2-d4-f6` and `c3:A`."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from math import hypot

from lostgames._errors import Error
from lostgames._play.history import History
from lostgames._play.notes import drawings
from lostgames._show.scene import Painter, Scene, centres_of
from lostgames._words import quoted
from lostgames.kit import Shape, box, disc, path, text
from lostgames.kit.shapes import Point

Aim = Callable[[str], Mapping[str, Point]]
"""Where the places are for one arrow."""


def aimed(history: History, *, flip: bool) -> Aim:
    """A place beside the board, such as a way out, is that of the side whose arrow it is."""
    view, state = history.terms.view, history.now.state
    piles = history.rules.position(state)

    def centres(arrow: str) -> Mapping[str, Point]:
        pile = piles.get(arrow.partition("-")[0])
        if history.now.move == arrow and arrow not in history.legal:
            seat = history.steps[-2].state[0]
        else:
            seat = (pile and view.owner(pile)) or state[0]
        theirs = tuple.__new__(type(state), (seat, *state[1:]))
        return centres_of(Painter(view, flip).places(theirs, piles))

    return centres


def annotations(
    scene: Scene, marks: str, arrows: str, aim: Aim | None = None, letters: str = ""
) -> list[Shape]:
    marks, arrows, letters = drawings(marks, arrows, letters)
    centres = centres_of(scene["places"])

    def centre(place: str) -> Point:
        if place not in centres:
            raise Error(f"{quoted(place)} cannot be marked: it is not a place on this board.")
        return centres[place]

    shapes = []
    for place in marks.split():
        shapes += mark(*centre(place))
    for item in arrows.split():
        hops = pairwise(item.split("-"))
        centres |= aim(item) if aim else {}
        shapes += [arrow(centre(origin), centre(target)) for origin, target in hops]
    if arrows:
        shapes += _values(scene, [shape for shape in shapes if shape["kind"] == "path"])
    for item in letters.split():
        place, _, name = item.partition(":")
        x, y = centre(place)
        pile, size = scene["piles"].get(place), (0.6, 0.53, 0.41)[len(name) - 1]
        if "faces" in scene and not pile:
            shapes += [box(x, y, 0.74, 0.74, "yellow", corner=0.1), text(x, y, name, size, "black")]
        elif face := scene.get("faces", {}).get(pile or ""):
            shapes += [disc(x, y, 0.37, face), text(x, y, name, size, f"{face}-mark")]
        else:
            aside = 0.3 if "faces" in scene or _written(scene, place) else 0
            shapes += letter(x - aside, y - aside, name)
    return shapes


def _written(scene: Scene, place: str) -> list[Shape]:
    """What is written on the piece there, such as a chip's value, each on a spot of its ground."""
    shapes, ground = [], None
    for shape in scene["sprites"].get(scene["piles"].get(place, ""), ()):
        if shape["kind"] == "text":
            size = shape["size"]
            radii = (0.2 + 0.32 * len(shape["text"])) * size, 0.52 * size
            shapes += [disc(shape["x"], shape["y"], radii, ground), shape]
        elif shape["kind"] == "box" and max(abs(shape["x"]), abs(shape["y"])) < 0.2:
            ground = shape.get("fill", ground)
    return shapes


def _values(scene: Scene, arrows: list[Shape]) -> list[Shape]:
    """The writing that arrows may hide, to be drawn again over them."""
    spans = [[*zip(*arrow["points"], strict=True)] for arrow in arrows]
    return [
        shape | {"x": round(shape["x"] + x, 3), "y": round(shape["y"] + y, 3)}
        for place, (x, y) in centres_of(scene["places"]).items()
        if any(
            min(xs) < x + 0.2 and x - 0.2 < max(xs) and min(ys) < y + 0.2 and y - 0.2 < max(ys)
            for xs, ys in spans
        )
        for shape in _written(scene, place)
    ]


def annotations_in_words(marks: str, arrows: str, letters: str = "") -> str:
    marks, arrows, letters = drawings(marks, arrows, letters)
    lists = {
        "Ringed": marks.split(),
        "Arrows": [item.replace("-", " to ") for item in arrows.split()],
        "Letters": [" on ".join(reversed(item.split(":"))) for item in letters.split()],
    }
    return "".join(f" {title}: {', '.join(items)}." for title, items in lists.items() if items)


def mark(x: float, y: float) -> list[Shape]:
    """Light on dark, so that it stands out from any piece and any square, in grey too."""
    return [
        disc(x, y, 0.47, stroke="black", line=0.15),
        disc(x, y, 0.47, stroke="yellow", line=0.085),
    ]


def letter(x: float, y: float, name: str) -> list[Shape]:
    """Small enough to leave the colour of a piece beneath it in sight."""
    return [
        disc(x, y, 0.24, "yellow", "black", 0.03),
        text(x, y, name, (0.34, 0.26, 0.21)[len(name) - 1], "black"),
    ]


def arrow(start: Point, end: Point) -> Shape:
    """One polygon, so that a translucent arrow has no darker overlap."""
    length = hypot(end[0] - start[0], end[1] - start[1])
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    half = [(0.2, 0.06), (length - 0.45, 0.06), (length - 0.45, 0.2)]
    outline = [*half, (length - 0.12, 0), *((along, -out) for along, out in reversed(half))]
    points = [(start[0] + dx * a - dy * b, start[1] + dy * a + dx * b) for a, b in outline]
    return path(points, "arrow", "white", 0.02)
