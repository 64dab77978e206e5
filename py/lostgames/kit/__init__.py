"""The interface for writing a game. docs/adding-a-game.md is its manual.

What few games need is not imported here, so that the others start sooner.
"""

from lostgames._errors import OptionError, SetupError
from lostgames._words import counted, listed
from lostgames.kit.editing import Editing, Field
from lostgames.kit.evaluation import Evaluation
from lostgames.kit.game import Choice, Game, Option
from lostgames.kit.grid import (
    DIAGONAL,
    HEXAGONAL,
    ORTHOGONAL,
    Grid,
    bitboard,
    direction,
    distance,
    members,
    square_at,
)
from lostgames.kit.lesson import Attempt, Step
from lostgames.kit.lines import Lines
from lostgames.kit.pieces import counter, stack
from lostgames.kit.rules import Outcome, Rules, Setup, most_points
from lostgames.kit.shapes import Shape, box, disc, path, text
from lostgames.kit.speed import Memo, maker
from lostgames.kit.view import Place, View

VERSION = 3
"""Rises when something is added that a game may want to depend on."""

__all__ = [
    "DIAGONAL",
    "HEXAGONAL",
    "ORTHOGONAL",
    "VERSION",
    "Attempt",
    "Choice",
    "Editing",
    "Evaluation",
    "Field",
    "Game",
    "Grid",
    "Lines",
    "Memo",
    "Option",
    "OptionError",
    "Outcome",
    "Place",
    "Rules",
    "Setup",
    "SetupError",
    "Shape",
    "Step",
    "View",
    "bitboard",
    "box",
    "counted",
    "counter",
    "direction",
    "disc",
    "distance",
    "listed",
    "maker",
    "members",
    "most_points",
    "path",
    "square_at",
    "stack",
    "text",
]
