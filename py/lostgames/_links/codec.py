"""A link's pairs, sorted into what they are for, and written back with their check."""

import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from lostgames._errors import LinkError
from lostgames._links import repair
from lostgames._words import quoted

VERSION = "1"
NAME_KEYS = tuple(f"name{seat}" for seat in range(1, 7))
DISPLAY_KEYS = ("at", "computer", "level", "flip", "embed", *NAME_KEYS)
RESERVED_KEYS = ("v", "check", "game", "id", "moves", "setup", "turn", "seed", *DISPLAY_KEYS)
"""No game may call an option one of these."""
PICTURE = "x-pic"
"""Only the page reads it, so to Python it is one of the keys that are ignored."""

_UNCHECKED = (*DISPLAY_KEYS, *repair.COMMENTARY_KEYS)
_ID = re.compile(r"[a-z0-9_-]{1,64}")


class Link(NamedTuple):
    """What a link says, before any of it is put to a game."""

    game: str
    terms: dict[str, str]
    """Options and set-up, and any key that we do not know: the game refuses those by name."""
    id: str | None
    moves: list[str]
    display: dict[str, str]
    """With the notes, and the side line that is shown."""
    intact: bool
    """False if the link has a check and fails it."""
    check: str
    """The one that its pairs give, as they are stated."""


def read(text: str) -> Link:
    pairs: dict[str, str] = {}
    for key, value in _best_reading(text):
        if value is None:
            raise LinkError(f"{quoted(key)} in the link has no value. Was it cut short?")
        if key in pairs and key not in repair.COMMENTARY_KEYS:
            raise LinkError(f"The link gives {quoted(key)} twice.")
        pairs[key] = value

    if (version := pairs.pop("v", VERSION)) != VERSION:
        raise LinkError(
            f"The link is in format version {quoted(version)}; this release reads {VERSION}."
        )
    check = pairs.pop("check", None)
    display = {key: pairs.pop(key) for key in _UNCHECKED if key in pairs}
    due = checksum(pairs)
    intact = check is None or check.lower() == due
    if "game" not in pairs:
        raise LinkError("The link stops before it names a game. It was probably cut short.")
    game = pairs.pop("game")
    moves = pairs.pop("moves", "").lower()
    game_id = checked_id(pairs.pop("id")) if "id" in pairs else None
    return Link(game, pairs, game_id, moves.split(".") if moves else [], display, intact, due)


def checked_id(text: str) -> str:
    if not _ID.fullmatch(text.lower()):
        raise LinkError(f"The game's id {quoted(text)} must be 1 to 64 letters and digits.")
    return text.lower()


def write(
    terms: Mapping[str, str],
    moves: Sequence[str] = (),
    game_id: str | None = None,
    display: Mapping[str, str] | None = None,
) -> str:
    """The fragment, "#" included. `terms` begins with `game`."""
    # The id goes early: it alone may end in a dash, which a chat program would leave behind.
    pairs = {"game": terms["game"], **({"id": game_id} if game_id else {}), **terms}
    if moves:
        pairs["moves"] = ".".join(moves)
    elif len(terms) == 1 and game_id and not game_id[-1].isalnum():
        pairs = {"id": game_id, **terms}  # With no options, only the game can stand after it.
    # Display keys are outside the check, so they never stand last: every cut then breaks the check.
    *head, last = pairs.items()
    shown = [(key, _escaped(display[key], key)) for key in _UNCHECKED if display and key in display]
    return "#" + _joined([("v", VERSION), ("check", checksum(pairs)), *head, *shown, last])


def checksum(pairs: Mapping[str, str]) -> str:
    lowered = {key: value if key == "map" else value.lower() for key, value in pairs.items()}
    text = _joined(sorted(lowered.items()))
    return f"{zlib.crc32(text.encode(errors='replace')) & 0xFFFFFF:06x}"


def _best_reading(text: str) -> repair.Pairs:
    """The likeliest reading of the text, unless only another one passes its check."""
    readings = repair.readings(text)
    likeliest = next(readings)
    if "check" not in dict(likeliest) or _passes(likeliest):
        return likeliest
    return next(filter(_passes, readings), likeliest)


def _passes(reading: repair.Pairs) -> bool:
    pairs = {key: value or "" for key, value in reading if key not in ("v", *_UNCHECKED)}
    return pairs.pop("check", "").lower() == checksum(pairs)


def _joined(pairs: Iterable[tuple[str, str]]) -> str:
    return "&".join(f"{key}={value}" for key, value in pairs)


def _escaped(value: str, key: str) -> str:
    """A name keeps only letters and digits as they are, so that nothing in it can end the link."""
    if key not in NAME_KEYS:
        return value
    data = value.encode(errors="replace")
    return "".join(chr(byte) if bytes([byte]).isalnum() else f"%{byte:02X}" for byte in data)
