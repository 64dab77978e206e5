"""Compares the moves of links that we wrote, without replaying them."""

from lostgames._play.history import History


def moves_of(link: str) -> list[str]:
    moves = link.partition("&moves=")[2].partition("&")[0]
    return moves.split(".") if moves else []


def terms_of(plain: str) -> str:
    return plain.partition("game=")[2].partition("&moves=")[0]


def begins(line: list[str], start: list[str]) -> bool:
    return line[: len(start)] == start


def leads_to(earlier: list[str], later: list[str]) -> bool:
    return len(earlier) < len(later) and begins(later, earlier)


def turns_after(history: History, moves: int) -> int:
    """How many turns, whole or begun, hold a move beyond the first so many."""
    return sum(end > moves for end in {*history.turn_starts(), len(history.moves)})
