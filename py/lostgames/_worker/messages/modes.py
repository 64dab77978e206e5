"""What lessons, puzzles and editors have in common."""

from typing import TypedDict

from lostgames._worker.messages.frame import Card


class Introduction(TypedDict):
    card: Card
    play: str
    """The link that starts a game against the computer."""
