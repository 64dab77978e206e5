"""Forgotten board games, playable from a link. docs/python.md is the manual."""

from lostgames._analyse import Analysis, analyse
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
from lostgames._match import Match, load, load_all, new
from lostgames._perft import perft
from lostgames._play.notes import Note
from lostgames.kit import Outcome

__all__ = [
    "Analysis",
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
    "games",
    "load",
    "load_all",
    "new",
    "perft",
]
