"""What a format provides. A game names its own in its `formats` package."""

import re
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from lostgames._links.replay import Opened


class Format(NamedTuple):
    signature: re.Pattern[str]
    """Finds where a record in this format begins."""
    read: Callable[[str], Opened]
    """Takes text in which the signature was found."""
    write: Callable[[Opened], str]


def date_of(opened: Opened) -> str:
    """The date that the game was read with, or else today's."""
    return opened.date or date.today().isoformat()
