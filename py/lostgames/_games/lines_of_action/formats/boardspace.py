"""What Boardspace adds to SGF: numbered moves, its players as P0 and P1, and its own events."""

import re

from lostgames._records.sgf import Node

_EVENT = re.compile(r"(?i)(?:start|select|time|ranking|id|winontime)\b")
"""None of these changes the board."""


def wrote(nodes: list[Node]) -> bool:
    return any("P0" in node or "VV" in node for node in nodes)


def move(value: str) -> str | None:
    """The move in the value of a B or a W, if it holds one."""
    value = re.sub(r"^[0-9]+\s+(?=\S)", "", value.strip())
    if _EVENT.match(value):
        return None
    return "resign" if value.lower() == "forfeit" else value


def names(nodes: list[Node]) -> dict[str, str]:
    """By SGF's own properties. P0 is Black unless the colour map says otherwise."""
    swapped = any(node["CM"][0].strip().startswith("1") for node in nodes if "CM" in node)
    return {
        colour: found[1]
        for node in nodes
        for player, colour in zip(
            ("P0", "P1"), ("PW", "PB") if swapped else ("PB", "PW"), strict=True
        )
        for value in node.get(player, ())
        if (found := re.fullmatch(r'id "?(.*?)"?', value.strip()))
    }
