"""What can be done with a game. The page, the worker and the builder all ask here."""

from functools import lru_cache
from typing import Any, TypedDict

from lostgames import _data
from lostgames._catalogue.finder import BOARD
from lostgames._catalogue.parts import Parts
from lostgames.kit import Game, Rules
from lostgames.kit.sheets import SheetRules


class Abilities(TypedDict):
    rules: bool
    """Without them it has no list of moves, so no computer, hint, analysis, proof or result."""
    lesson: bool
    puzzles: bool
    """Whether it has a collection of its own."""
    editor: bool
    """Whether a position can be set up."""
    drawing: bool
    """Whether its board can be redrawn."""
    flip: bool
    sheets: bool
    """Whether turns are written in secret."""
    open: bool
    """Whether it has rules and no secrets, as mail, analysis and proofs need."""
    records: list[str]
    """The formats that it can be written in, "text" first."""


@lru_cache(maxsize=32)
def abilities(game: Game, rules: Rules[Any, Any]) -> Abilities:
    parts, sheets = Parts(game), isinstance(rules, SheetRules)
    return {
        "rules": game.slug != BOARD,
        "lesson": parts.has("lesson"),
        "puzzles": _data.exists(parts.puzzles),
        "editor": bool(rules.places) and (bool(rules.supply) or parts.has("editing")),
        "drawing": parts.has("drawing"),
        "flip": bool(rules.places),
        "sheets": sheets,
        "open": game.slug != BOARD and not sheets,
        "records": ["text", "sgf", "fen"] if parts.notation else ["text"],
    }
