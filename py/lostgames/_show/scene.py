"""A position as a picture in data. The canvas, the SVG export and the previews all draw this."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import pairwise
from typing import Any, NotRequired, TypedDict

from lostgames._play.history import DECLARATIONS, History, Step
from lostgames._play.referee import PASS, State
from lostgames._show.effects import lifted
from lostgames._show.narration import SHARED_REASONS
from lostgames.kit import Shape, View, box, disc, path
from lostgames.kit._geometry import Squares
from lostgames.kit.shapes import Point


class Spot(TypedDict):
    """A place as the page needs it."""

    name: str
    label: str
    cells: list[tuple[float, float, float, float]]
    """Each as its centre, width and height. A piece stands in the middle of the first."""
    carried: str
    """The top of its pile that a drag takes along."""
    angle: NotRequired[float]
    """By how many degrees its pile is turned clockwise."""


class Motion(TypedDict):
    """One move: `sprite` travels along `route` over the piles that stand meanwhile."""

    sprite: str
    route: list[Point]
    standing: dict[str, str]
    after: dict[str, str]


class Scene(TypedDict):
    width: float
    height: float
    under: list[Shape]
    lasting: NotRequired[int]
    """How many shapes at the start of `under` are the board, and not the last turn's traces."""
    round: NotRequired[bool]
    """Whether its places are points or hexagons, which a square mark would not fit."""
    faces: NotRequired[dict[str, str]]
    """On a board without rules: the colour of each pile that a letter is written straight on."""
    over: list[Shape]
    places: list[Spot]
    piles: dict[str, str]
    sprites: dict[str, list[Shape]]
    """The picture of every pile that is named anywhere in the scene."""
    motions: list[Motion]
    """The last turn, move by move."""


MARKS: dict[str, Callable[[float, float], list[Shape]]] = {
    "square": lambda x, y: [box(x, y, 1, 1, stroke="last", line=0.07, corner=0.04)],
    "spot": lambda x, y: [
        disc(x, y, 0.43, stroke="last", line=0.08),
        disc(x, y, 0.48, stroke="trail", line=0.04),
    ],
    "cross": lambda x, y: [
        path([(x - 0.13, y - slant), (x + 0.13, y + slant)], stroke="trail", line=0.06)
        for slant in (0.13, -0.13)
    ],
    "ring": lambda x, y: [disc(x, y, 0.44, stroke="spotlight", line=0.07)],
}
"""The marks that a place can bear. Links' pictures depend on their number and order.

The last turn's are outlines, so that what is printed on the board shows."""


def scene(
    history: History, *, flip: bool = False, empty: bool = False, traces: bool = True
) -> Scene:
    """The position after the history's last move or, with `empty`, its bare board."""
    view, now = history.terms.view, history.now
    # A picture with no places is a chart: it has one way up, and no moves to trace.
    board = bool(history.rules.places)
    painter = Painter(view, flip and board)
    piles = {} if empty else history.rules.position(now.state)
    turn = last_turn(history) if traces and board and not empty else []
    motions = [painter.motion(before.state, after) for before, after in turn]
    places = painter.places(now.state, piles)

    named = [*piles.values(), *(motion["sprite"] for motion in motions)]
    for motion in motions:
        named += [*motion["standing"].values(), *motion["after"].values()]
    for place in places:
        named += [place["carried"], piles.get(place["name"], "").removesuffix(place["carried"])]

    centres = centres_of(places)
    ground = painter.board(now.state, bare=empty or not history.playable)
    rings = [shape for place in ringed(history) for shape in MARKS["ring"](*centres[place])]
    marks = marked(view, motions, turn, centres)
    picture: Scene = {
        "width": round(view.width, 3),
        "height": round(view.height, 3),
        "under": ground + _traces(marks, motions, centres),
        "lasting": len(ground),
        "round": _round(view),
        "over": [] if empty else rings,
        "places": places,
        "piles": piles,
        "sprites": {pile: view.piece(pile) for pile in dict.fromkeys(named) if pile},
        "motions": motions,
    }
    if free := history.terms.free:
        picture["faces"] = free.faces
        picture["over"] = [
            s for at in marks["spot"] if at in piles for s in free.latest(*centres[at])
        ]
    return picture


def _round(view: View[Any, Any]) -> bool:
    return view.on_points or not isinstance(view._board_geometry, Squares)


def centres_of(places: Sequence[Spot]) -> dict[str, Point]:
    return {place["name"]: (place["cells"][0][0], place["cells"][0][1]) for place in places}


def last_turn(history: History) -> list[tuple[Step, Step]]:
    """The steps before and after each move of the latest turn, finished or not."""
    end = len(history.steps) - 1
    while end and history.steps[end].move in DECLARATIONS:
        end -= 1
    start = max(end - 1, 0)
    while start and history.rules.mid_turn(history.steps[start].state):
        start -= 1
    steps = history.steps[start : end + 1]
    if end and (free := history.terms.free):
        stages = free.rules.stages(steps[0].state, steps[1].move)
        steps[1:] = [steps[1]._replace(move=picks, state=state) for picks, state in stages]
    return [pair for pair in pairwise(steps) if pair[1].move not in (*DECLARATIONS, PASS)]


def ringed(history: History) -> list[str]:
    view, now = history.terms.view, history.now
    if not now.outcome:
        return view.endangered(now.state)
    return [] if now.outcome.reason in SHARED_REASONS else view.spotlight(now.state, now.outcome)


def marked(
    view: View[Any, Any],
    motions: Sequence[Motion],
    turn: Sequence[tuple[Step, Step]],
    places: Collection[str],
) -> dict[str, list[str]]:
    """The places on which the last turn leaves each of the `MARKS`."""
    lit: dict[str, str] = {}
    taken: list[str] = []
    square = not _round(view)
    for motion, (_, step) in zip(motions, turn, strict=True):
        picks = [pick for pick in step.move.split("-") if pick in places]
        if motion["route"]:
            squares = [picks[0], *(pick for pick in picks if pick in motion["after"])]
            lit |= dict.fromkeys(squares, "square" if square else "spot")
        else:
            lit |= dict.fromkeys(picks, "spot")
        taken += [place for place in motion["standing"] if place not in motion["after"]]
    marks = {mark: [at for at in lit if lit[at] == mark] for mark in ("square", "spot")}
    return marks | {"cross": taken}


def trail(route: Sequence[Point]) -> list[Shape]:
    return [path(route, stroke="trail", line=0.035), disc(*route[0], 0.07, "trail")]


def _traces(
    marks: Mapping[str, list[str]], motions: Sequence[Motion], centres: Mapping[str, Point]
) -> list[Shape]:
    """Where the last turn went and what it took, marked by shape as well as by colour."""
    squares, spots, crosses = (
        [shape for place in places for shape in MARKS[mark](*centres[place])]
        for mark, places in marks.items()
    )
    trails = [shape for motion in motions if motion["route"] for shape in trail(motion["route"])]
    return squares + spots + trails + crosses


class Painter:
    """Asks a view for its parts, and turns them half round if the board is flipped."""

    def __init__(self, view: View[Any, Any], flip: bool) -> None:
        self.view = view
        self.flip = flip

    def point(self, x: float, y: float) -> Point:
        if self.flip:
            x, y = self.view.width - x, self.view.height - y
        return round(x, 3), round(y, 3)

    def shape(self, shape: Shape) -> Shape:
        if "points" in shape:
            return shape | {"points": [self.point(*point) for point in shape["points"]]}
        return shape | dict(zip("xy", self.point(shape["x"], shape["y"]), strict=True))

    def board(self, state: State, *, bare: bool = False) -> list[Shape]:
        view = self.view
        width, height, margin = view.width, view.height, view.margin
        shapes = [box(width / 2, height / 2, width, height, "frame", corner=margin * 0.6)]
        board = view.bare_board(state) if bare else view.board(state)
        shapes += map(self.shape, board) if self.flip else board
        return shapes + view._board_geometry._labels(self.point, state)

    def places(self, state: State, piles: Mapping[str, str]) -> list[Spot]:
        spots: list[Spot] = []
        for place in self.view.places(state):
            pile = piles.get(place.name)
            vacant = "empty" if place.name in self.view.rules.places else ""
            words = (place.name, self.view.describe(pile) if pile else vacant, place.about)
            spots.append(
                {
                    "name": place.name,
                    "label": ", ".join(filter(None, words)),
                    "cells": [(*self.point(x, y), w, h) for x, y, w, h in place.cells],
                    "carried": self.view.carried(pile) if pile else "",
                }
            )
            if angle := self.view._board_geometry._angles.get(place.name):
                spots[-1]["angle"] = angle
        return spots

    def motion(self, state: State, step: Step) -> Motion:
        """Read off the two positions, so that no game has to describe its own moves."""
        position = self.view.rules.position
        standing, after = position(state), position(step.state)
        picks = step.move.split("-")
        if len(picks) == 1 or picks[0] not in standing:
            return {"sprite": "", "route": [], "standing": standing, "after": after}
        sprite = lifted(standing, picks, after)
        pile = standing.pop(picks[0])
        if left := after.get(picks[0]) or pile.removesuffix(sprite):
            standing[picks[0]] = left
        route = [self.point(*point) for point in self.view.route(state, picks)]
        return {"sprite": sprite, "route": route, "standing": standing, "after": after}
