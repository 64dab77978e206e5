"""Invitations that anyone can take up. The id says so, since it goes wherever the game does."""

import re

from lostgames._worker.game.actions import fresh_id

_INVITATION = re.compile(r"open([12])-[0-9a-f]{10}")


def invitation_id(seat: int) -> str:
    """For one that leaves this seat open."""
    return f"open{seat}-{fresh_id()}"


def open_seat(game_id: str | None) -> int:
    """0 if the game is no invitation."""
    found = _INVITATION.fullmatch(game_id or "")
    return int(found[1]) if found else 0


def answer_id(invitation: str) -> str:
    return f"{invitation.partition('-')[2]}-{fresh_id()}"


def answers(game_id: str, invitation: str) -> bool:
    return bool(open_seat(invitation)) and game_id.startswith(f"{invitation.partition('-')[2]}-")
