"""A board without rules, for every game that is not on the shelf. docs/any-game.md is its manual.

The browser fetches this package, and each module named `free`, only when a link asks for it.
"""

import re
from collections.abc import Mapping

from lostgames.kit import Game, Option

COLOURS = ("white", "black", "red", "blue", "green", "yellow")
"""Of the pieces 1 to 6, whoever plays them."""


def _items(text: str) -> list[str]:
    return re.findall(r"[^\s,.]+", text)


def _size(value: str, others: Mapping[str, str]) -> str:
    size = "x".join(part.strip() for part in re.split("x|by", value))
    square = size.isdigit() and others.get("cells", "").lower() != "hexagons"
    return f"{size}x{size}" if square else size


def _holes(value: str, others: Mapping[str, str]) -> str:
    return ".".join(sorted(set(_items(value))))


def _players(value: str, others: Mapping[str, str]) -> str:
    counts = {str(count): COLOURS[:count] for count in range(1, len(COLOURS) + 1)}
    return ".".join(counts.get(value) or _items(value))


def _piles(value: str, others: Mapping[str, str]) -> str:
    """Where a set-up has a pile, a piece that lands on another must not wipe it out."""
    piled = re.search("(?i)-[1-6]k?[1-6]", others.get("setup", ""))
    return "yes" if piled and value == "no" else value


GAME = Game(
    package=__name__,
    slug="board",
    title="Board without rules",
    credits="",
    year="",
    tagline="",
    goal="For any game. No move is checked, and nobody wins.",
    certainty="",
    options=(
        Option("cells", "Cells", recommended="squares"),
        Option("size", "Size", recommended="8x8", spelling=_size),
        Option("holes", "Holes", spelling=_holes),
        Option("players", "Players", recommended="white.black", spelling=_players),
        Option("piles", "Piles", recommended="no", spelling=_piles),
    ),
)
