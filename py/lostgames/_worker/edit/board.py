"""The board editor, for a game with a `drawing.py`. The drawing travels as the game's options.

`held` names a square of the open region: the one that is being drawn a square at a time.
"""

from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames._errors import Error
from lostgames._links import codec, display
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._words import counted
from lostgames._worker.edit.sketch_scene import region_name, sketch_scene
from lostgames._worker.edit.tools import eraser, tool
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.edit import BoardDraft, Size, Stroke, Tool, Version, VersionChoice
from lostgames._worker.study.modes import exits, introduction, preferences
from lostgames.kit import disc, path, square_at
from lostgames.kit.grid import square_name
from lostgames.kit.sketch import Cell, Drawing, Patch, Sketch

__all__ = ["choose", "clear", "load", "reset", "resize", "stroke"]


def load(request: About) -> BoardDraft:
    link = request["link"]
    easel = _Easel(link)
    damage = "" if easel.intact else "The link was cut short or changed. Check the board."
    return {**easel.draft(easel.sketch, ""), "warning": damage}


def choose(request: VersionChoice) -> BoardDraft:
    easel = _Easel(request["link"])
    easel.version = easel.drawing.versions[request["version"]]
    return easel.draft(easel.sketch, "")


def clear(request: About) -> BoardDraft:
    easel = _Easel(request["link"])
    return easel.draft(easel.sketch._replace(patches=()), "The board is cleared.")


def reset(request: About) -> BoardDraft:
    easel = _Easel(request["link"])
    return easel.draft(
        easel.drawing.read(Terms.default(easel.game).options), "This is the usual board."
    )


def resize(request: Size) -> BoardDraft:
    width, height = request["width"], request["height"]
    easel = _Easel(request["link"])
    sketch, news = easel.sketch.resized(width, height), f"The grid is {width} by {height}."
    if lost := len(easel.sketch.cells()) - len(sketch.cells()):
        news += f" That cuts off {counted(lost, 'square')}, which Undo brings back."
    return easel.draft(sketch, news)


def stroke(request: Stroke) -> BoardDraft:
    """Use a tool on one square, or on those that a drag has crossed."""
    tool, held = request["tool"], request["held"]
    easel = _Easel(request["link"])
    sketch, cells = easel.sketch, _joined([square_at(name) for name in request["squares"]])
    if tool == "erase":
        return easel.draft(sketch.erased(cells), f"{counted(len(cells), 'square')} erased.")
    if tool == "light":
        patches = list(dict.fromkeys(filter(None, map(sketch.at, cells))))
        if not patches:
            raise Error("That square is blank. Draw a region there first.")
        for patch in patches:
            sketch = sketch.painted(patch._replace(light=not patches[0].light))
        return easel.draft(sketch, "", about=patches[-1].cells[0])

    here, opened = sketch.at(cells[0]), sketch.at(square_at(held) if held else None)
    if len(cells) > 1:
        begun = opened if opened and opened == here else Patch((), False)
        whole = begun._replace(cells=tuple(dict.fromkeys([*begun.cells, *cells])))
        return easel.draft(sketch.painted(whole), "", about=cells[0])
    (cell,) = cells
    if opened and opened == here:
        return easel.draft(sketch, "Finished.", about=cell)
    if opened and any(abs(cell[0] - f) + abs(cell[1] - r) == 1 for f, r in opened.cells):
        sketch = sketch.painted(opened._replace(cells=(*opened.cells, cell)))
    elif not here:
        sketch = sketch.painted(Patch((cell,), False))
    return easel.draft(sketch, "", about=cell, held=cell)


def _joined(cells: list[Cell]) -> list[Cell]:
    """A quick drag skips squares and cuts corners, but what it draws must hold together."""
    route = cells[:1]
    for cell in cells[1:]:
        while (at := route[-1]) != cell:
            across, up = cell[0] - at[0], cell[1] - at[1]
            sideways = abs(across) >= abs(up)
            step = (across // abs(across), 0) if sideways else (0, up // abs(up))
            route.append((at[0] + step[0], at[1] + step[1]))
    return list(dict.fromkeys(route))


def _tools(drawing: Drawing, *, drawing_one: bool) -> list[Tool]:
    corner = [(-0.4, -0.4), (0, -0.4), (0, 0), (0.4, 0), (0.4, 0.4), (-0.4, 0.4), (-0.4, -0.4)]
    dark, light = (
        [path(corner, fill, "frame", 0.05), disc(-0.2, 0.2, 0.12, drawing.spot)]
        for fill in drawing.fills
    )
    how = (
        "Pick a square beside the outlined region to add it, or one inside to finish."
        if drawing_one
        else "Drag across squares to make them one region, or pick them one by one."
    )
    return [
        tool("draw", "Draw", dark, how),
        tool("light", "Light or dark", light, "Pick a region to make it light, or dark again."),
        eraser("Pick or drag across squares to erase them."),
    ]


class _Easel:
    def __init__(self, text: str) -> None:
        link = codec.read(text)
        self.game, self.intact = finder.find(link.game), link.intact
        if not (kind := Parts(self.game).drawing):
            raise Error(f"{self.game.title} has no board that can be redrawn.")
        self.drawing = kind()
        self.sketch = self.drawing.read(link.terms)
        self.listed = {option.name for option in self.game.options if option.choices}
        self.options = {key: value for key, value in link.terms.items() if key in self.listed}
        seats = Terms(self.game, self.options, None).rules.seats
        self.version = self.drawing.version(self.options)
        self.display = preferences(display.read(link.display, seats))

    def draft(
        self, sketch: Sketch, news: str, about: Cell | None = None, held: Cell | None = None
    ) -> BoardDraft:
        drawing = self.drawing
        written = drawing.write(sketch, self.version)
        sketch = drawing.read(written)
        if patch := sketch.at(about):
            size = counted(len(patch.cells), "square")
            news = f"{news} {region_name(patch).capitalize()}: {size}.".strip()
        lights = sum(patch.light for patch in sketch.patches)
        about_game = introduction(self.game)
        named = written.keys() <= self.listed
        about_game["card"]["note"] = Terms(self.game, written, None).view.note if named else ""
        return {
            **about_game,
            "link": codec.write(
                {"game": self.game.slug, **self.options, **written}, display=self.display.pairs()
            ),
            "scene": sketch_scene(sketch, drawing, sketch.at(held)),
            "news": news,
            "warning": "",
            "summary": f"{counted(len(sketch.patches), 'region')}, {lights} light.",
            "held": square_name(*held) if held else None,
            "size": (sketch.width, sketch.height),
            "largest": drawing.largest,
            "tools": _tools(drawing, drawing_one=held is not None),
            "versions": [self._version(name, sketch) for name in drawing.versions],
            "version": drawing.versions.index(self.version),
        }

    def _version(self, name: str, sketch: Sketch) -> Version:
        if problem := self.drawing.problem(sketch, name):
            return {"name": name, "problem": problem, "exits": None}
        terms = Terms(self.game, self.options | self.drawing.write(sketch.trimmed(), name), None)
        return {"name": name, "problem": "", "exits": exits(History(terms), self.display)}
