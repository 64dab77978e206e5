"""What Python tells the page at build time, for use before it is running."""

from typing import TypedDict

from lostgames._show.scene import Scene, Spot
from lostgames._worker.messages.frame import Card, Frame
from lostgames.kit import Shape


class Listed(TypedDict):
    names: list[str]
    """The slug, then any aliases."""
    title: str
    options: dict[str, list[str]]
    """The values that have a `PictureFile`, the default first."""
    migrated: list[str]
    """The options that a link with moves or a set-up must state for its board to be known."""
    positionKeys: list[str]
    """The keys of its own that change the position but not the board."""


class Catalogue(TypedDict):
    levels: list[str]
    games: list[Listed]
    openingKeys: str
    """A pattern for the keys that leave a game at its opening."""
    positionKeys: str
    """One for those that may change what is shown, but not the board."""
    unsealedKeys: str
    """One for those that a link's picture is not bound to."""


class Layers(TypedDict):
    """The piles of one height. Each layer holds what a piece of each kind adds there."""

    shapes: list[dict[str, list[Shape]]]
    """Bottom first. Empty if such piles cannot be put together."""
    words: list[dict[str, str]]
    """Top first."""
    carried: int


class Sitter(TypedDict):
    title: str
    token: list[Shape]
    verdict: str
    """When it is his turn."""


class Side(TypedDict):
    """How a board may differ from the bare one of its opening, seen from one side."""

    trimmings: list[Shape]
    trimmed: list[int]
    """Which shapes of the bare board are trimmings."""
    places: list[list[Spot]]
    """Those that differ with each seat to move."""


class SentParts(TypedDict):
    """All the shapes and words that a link's picture can choose from."""

    name: str
    kinds: list[str]
    piles: list[Layers]
    seats: list[Sitter]
    results: list[str]
    """For each set of winners, read as bits."""
    forms: list[str]
    sides: tuple[Side, Side]
    """Upright and flipped."""
    marks: list[list[Shape]]
    trail: tuple[Shape, Shape]
    """A route's line, and the dot at its start."""
    ring: list[Shape]
    arrow: Shape
    """It points two squares to the right."""


class PictureFile(TypedDict):
    """What the page draws a picture from, for one choice of a game's options."""

    card: Card
    empty: tuple[Scene, Scene]
    """The bare board, upright and flipped."""
    frame: Frame | None
    """The opening. None where the position is dealt by chance."""
    parts: SentParts | None
