"""What Python tells the page at build time, for use before it is running."""

from typing import TypedDict

from lostgames._show.scene import Scene
from lostgames._worker.messages.frame import Card, Frame


class Listed(TypedDict):
    names: list[str]
    """The slug, then any aliases."""
    title: str
    options: dict[str, list[str]]
    """The values for which an opening was made, the implied one first."""
    positionKeys: list[str]
    """The keys of its own that change the position but not the board."""


class Catalogue(TypedDict):
    games: list[Listed]
    openingKeys: str
    """A pattern for the keys that leave a game at its opening."""
    positionKeys: str
    """One for those that may change what is shown, but not the board."""


class Opening(TypedDict):
    """A game's first position."""

    card: Card
    empty: tuple[Scene, Scene]
    """The bare board, upright and flipped."""
    frame: Frame | None
    """None where the position is dealt by chance."""
