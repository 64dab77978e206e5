"""Scenes as Pillow images, in the light theme."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO
from itertools import pairwise
from math import ceil, cos, floor, hypot, pi, sin

from PIL import Image, ImageColor, ImageDraw, ImageFont

from lostgames._show.palette import PALETTE
from lostgames._show.scene import Scene, centres_of
from lostgames._show.svg import BASELINE
from lostgames.kit import Shape
from lostgames.kit.shapes import Point

_OVERSAMPLING = 3
"""Pillow's edges are jagged, so everything is drawn larger and then reduced."""
_CORNER_STEPS = 12


@cache
def font(style: str, size: float) -> ImageFont.FreeTypeFont:
    """Source Serif: "Regular", "It" or "Semibold". No machine's own fonts are used."""
    file = files("font_source_serif_pro") / "files" / f"SourceSerifPro-{style}.otf"
    # The other layout engine is there only if the system has a library for it.
    basic = ImageFont.Layout.BASIC
    return ImageFont.truetype(BytesIO(file.read_bytes()), size, layout_engine=basic)


def paint(scene: Scene, pixels: int) -> Image.Image:
    """The scene on a transparent ground, with its longer side so many pixels long."""
    size = scene["width"], scene["height"]
    canvas = _Canvas(size, pixels / max(size))
    canvas.draw(scene["under"])
    centres = centres_of(scene["places"])
    for place, pile in scene["piles"].items():
        canvas.draw(scene["sprites"][pile], centres[place])
    canvas.draw(scene["over"])
    return canvas.finished()


def paint_shapes(shapes: Iterable[Shape], size: Point, scale: float) -> Image.Image:
    """`size` is in the shapes' units, and `scale` is pixels to a unit."""
    canvas = _Canvas(size, scale)
    canvas.draw(shapes)
    return canvas.finished()


class _Canvas:
    def __init__(self, size: Point, scale: float) -> None:
        self.scale = scale * _OVERSAMPLING
        width, height = (max(round(side * scale), 1) * _OVERSAMPLING for side in size)
        # Pasting through a mask is true compositing only when alpha is premultiplied.
        self.image = Image.new("RGBa", (width, height))

    def finished(self) -> Image.Image:
        return self.image.reduce(_OVERSAMPLING).convert("RGBA")

    def draw(self, shapes: Iterable[Shape], origin: Point = (0, 0)) -> None:
        for shape in shapes:
            if shape["kind"] == "text":
                self._text(shape, origin)
                continue
            is_box = shape["kind"] == "box"
            outline = _rounded(shape, 0) if is_box else shape["points"]
            if "fill" in shape:
                self._fill(shape["fill"], origin, [outline])
            if "stroke" in shape:
                half = shape["line"] / 2
                if is_box:
                    outer, inner = _rounded(shape, half), _rounded(shape, -half)
                    self._fill(shape["stroke"], origin, [outer], hole=inner)
                else:
                    points = [*outline, *outline[:1]] if "fill" in shape else outline
                    self._fill(shape["stroke"], origin, _thickened(points, half))

    def _fill(
        self,
        role: str,
        origin: Point,
        polygons: Sequence[Sequence[Point]],
        hole: Sequence[Point] = (),
    ) -> None:
        """All through one mask, so that a translucent colour has no darker overlaps."""
        *solids, gap = (
            [((x + origin[0]) * self.scale, (y + origin[1]) * self.scale) for x, y in polygon]
            for polygon in (*polygons, hole)
        )
        solids = [polygon for polygon in solids if len(polygon) > 2]
        if not solids:
            return
        xs, ys = zip(*(point for polygon in solids for point in polygon), strict=True)
        left, top = floor(min(xs)), floor(min(ys))
        mask = Image.new("L", (ceil(max(xs)) - left + 1, ceil(max(ys)) - top + 1))
        pen = ImageDraw.Draw(mask)
        colour, opacity = _colour(role)
        for polygon in solids:
            pen.polygon([(x - left, y - top) for x, y in polygon], opacity)
        if gap:
            pen.polygon([(x - left, y - top) for x, y in gap], 0)
        self.image.paste(colour, (left, top), mask)

    def _text(self, shape: Shape, origin: Point) -> None:
        face = font("Semibold", max(round(shape["size"] * self.scale), 1))
        words = " ".join(shape["text"].split())
        left, top, right, bottom = map(int, face.getbbox(words, anchor="ms"))
        mask = Image.new("L", (right - left, bottom - top))
        colour, opacity = _colour(shape["fill"])
        ImageDraw.Draw(mask).text((-left, -top), words, opacity, face, anchor="ms")
        x = round((origin[0] + shape["x"]) * self.scale)
        y = round((origin[1] + shape["y"] + shape["size"] * BASELINE) * self.scale)
        self.image.paste(colour, (x + left, y + top), mask)


@cache
def _colour(role: str) -> tuple[tuple[int, ...], int]:
    """The colour as if opaque, and its opacity."""
    code = PALETTE[role][0]
    return (*ImageColor.getrgb(code[:7]), 255), int(code[7:] or "ff", 16)


def _rounded(box: Shape, grown: float) -> list[Point]:
    """The outline of a box, moved outwards by `grown`."""
    width, height = box["w"] / 2 + grown, box["h"] / 2 + grown
    if width <= 0 or height <= 0:
        return []
    rx, ry = min(max(box["rx"] + grown, 0), width), min(max(box["ry"] + grown, 0), height)
    points = []
    for quarter, (across, down) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        x, y = box["x"] + across * (width - rx), box["y"] + down * (height - ry)
        for step in range(_CORNER_STEPS + 1):
            angle = (quarter + step / _CORNER_STEPS) * pi / 2
            points.append((x + rx * cos(angle), y + ry * sin(angle)))
    return points


def _thickened(points: Sequence[Point], half: float) -> list[list[Point]]:
    """A line with round ends and joints, as polygons."""
    ring = [(half * cos(step * pi / 6), half * sin(step * pi / 6)) for step in range(12)]
    polygons = [[(x + dx, y + dy) for dx, dy in ring] for x, y in points]
    for (x1, y1), (x2, y2) in pairwise(points):
        if length := hypot(x2 - x1, y2 - y1):
            dx, dy = (y1 - y2) * half / length, (x2 - x1) * half / length
            polygons.append(
                [(x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)]
            )
    return polygons
