"""The keys of a link that say how a game is shown, and leave the game itself alone."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from lostgames._errors import LinkError
from lostgames._links.codec import NAME_KEYS
from lostgames._links.repair import SIDE_LINE
from lostgames._words import listed, quoted

LEVEL_NAMES = ("Newcomer", "Beginner", "Casual", "Strong", "Master")
"""Of the computer at each level, from 0."""
LONGEST_NAME = 40
_VALUES = {
    "level": tuple(map(str, range(len(LEVEL_NAMES)))),
    "flip": ("0", "1"),
    "embed": ("play", "replay", "diagram", "puzzle", "lesson"),
}


class Display(NamedTuple):
    at: int | None = None
    """How many moves are shown; None for all."""
    computer: tuple[int, ...] = ()
    level: int | None = None
    """None leaves it to the page, which knows the visitor's own."""
    flip: bool = False
    embed: str | None = None
    names: tuple[str, ...] = ()
    """By seat, "" for a player with none."""
    line: tuple[str, ...] = ()
    """The moves of a side line that are shown after those of `at`, which is then never None."""

    def name(self, seat: int) -> str:
        return self.names[seat - 1] if seat <= len(self.names) else ""

    def for_friend(self) -> "Display":
        """Without what would make a friend's page move by itself or hide the last moves."""
        return Display(flip=self.flip, names=self.names)

    def pairs(self) -> dict[str, str]:
        pairs = {
            "at": "" if self.at is None else str(self.at),
            "computer": ".".join(map(str, self.computer)),
            "level": "" if self.level is None else str(self.level),
            "flip": "1" if self.flip else "",
            "embed": self.embed or "",
            **dict(zip(NAME_KEYS, self.names, strict=False)),
            SIDE_LINE: ".".join(self.line),
        }
        return {key: value for key, value in pairs.items() if value}


def read(pairs: Mapping[str, str], seats: int) -> Display:
    for key, values in _VALUES.items():
        if key in pairs and pairs[key].lower() not in values:
            raise LinkError(f"{key} must be {listed(values, 'or')}, not {quoted(pairs[key])}.")
    if "at" in pairs and not re.fullmatch("[0-9]{1,9}", pairs["at"]):
        raise LinkError(f"at must be a number of moves, not {quoted(pairs['at'])}.")
    computer = pairs["computer"].split(".") if pairs.get("computer") else []
    if not set(computer) <= {str(seat) for seat in range(1, seats + 1)}:
        raise LinkError(
            f"computer must be seats from 1 to {seats} joined by dots, "
            f"not {quoted(pairs['computer'])}."
        )
    return Display(
        at=int(pairs["at"]) if "at" in pairs else None,
        computer=tuple(sorted(set(map(int, computer)))),
        level=int(pairs["level"]) if "level" in pairs else None,
        flip=pairs.get("flip") == "1",
        embed=pairs.get("embed", "").lower() or None,
        names=tuple(clean_name(pairs.get(key, "")) for key in NAME_KEYS[:seats]),
    )


def clean_name(name: str) -> str:
    """One short line, without the invisible characters that could reorder the text around it."""
    shown = "".join(c for c in name if c.isprintable() or c.isspace() or c in "\u200c\u200d")
    return " ".join(shown.split())[:LONGEST_NAME].strip()
