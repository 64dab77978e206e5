"""Forgotten board games, playable from a link. docs/python.md is the manual."""

from importlib import import_module
from typing import TYPE_CHECKING

from lostgames._catalogue.finder import games
from lostgames._errors import (
    Error,
    IllegalMoveError,
    LinkError,
    MalformedMoveError,
    MoveError,
    NoteError,
    OptionError,
    RecordError,
    SetupError,
)
from lostgames.kit import Outcome

__version__ = "2.0.0"

# Imported when first used, since a page's start needs none of them.
_LATER = {
    "_analyse": ("Analysis", "Candidate", "analyse"),
    "_daily": ("Daily", "daily"),
    "_match": ("Match", "load", "load_all", "new"),
    "_play.notes": ("Note",),
    "_perft": ("perft",),
    "_report.public": ("Duel", "duel", "report"),
}

if TYPE_CHECKING:
    from lostgames._analyse import Analysis, Candidate, analyse
    from lostgames._daily import Daily, daily
    from lostgames._match import Match, load, load_all, new
    from lostgames._perft import perft
    from lostgames._play.notes import Note
    from lostgames._report.public import Duel, duel, report
else:

    def __getattr__(name: str) -> object:
        for module, names in _LATER.items():
            if name in names:
                return getattr(import_module(f"lostgames.{module}"), name)
        raise AttributeError(f"module 'lostgames' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


__all__ = [
    "Analysis",
    "Candidate",
    "Daily",
    "Duel",
    "Error",
    "IllegalMoveError",
    "LinkError",
    "MalformedMoveError",
    "Match",
    "MoveError",
    "Note",
    "NoteError",
    "OptionError",
    "Outcome",
    "RecordError",
    "SetupError",
    "analyse",
    "daily",
    "duel",
    "games",
    "load",
    "load_all",
    "new",
    "perft",
    "report",
]
