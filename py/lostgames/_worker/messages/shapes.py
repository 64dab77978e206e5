"""What `kit.Shape` holds. Colours are roles of the palette; lengths are in squares of the board."""

from typing import Literal, NotRequired, TypedDict

from lostgames.kit.shapes import Point


class Painted(TypedDict):
    fill: NotRequired[str]
    stroke: NotRequired[str]
    line: NotRequired[float]


class Box(Painted):
    kind: Literal["box"]
    x: float
    y: float
    w: float
    h: float
    rx: float
    ry: float


class Path(Painted):
    kind: Literal["path"]
    points: list[Point]


class Text(Painted):
    kind: Literal["text"]
    x: float
    y: float
    size: float
    text: str


AnyShape = Box | Path | Text
