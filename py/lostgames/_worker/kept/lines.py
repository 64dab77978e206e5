"""Lines of moves, compared."""

from collections.abc import Sequence

from lostgames._links.replay import Opened
from lostgames._play.history import History

Moves = tuple[str, ...]


def line_of(game: Opened) -> Moves:
    """The moves that may be kept and sent: all but those of secret sheets."""
    return tuple(game.history.moves[: game.history.revealed()])


def moves_in(link: str) -> Moves:
    """Those of a link that we wrote, without replaying them."""
    moves = link.partition("&moves=")[2].partition("&")[0]
    return tuple(moves.split(".")) if moves else ()


def same_terms(one: Opened, other: Opened) -> bool:
    return one.history.terms.pairs == other.history.terms.pairs


def same_game(one: Opened, other: Opened) -> bool:
    return same_terms(one, other) and line_of(one) == line_of(other)


def begins(line: Moves, start: Moves) -> bool:
    return line[: len(start)] == start


def leads_to(earlier: Moves, later: Moves) -> bool:
    return len(earlier) < len(later) and begins(later, earlier)


def turns_after(history: History, moves: int) -> int:
    """How many turns, whole or begun, hold a move beyond the first so many."""
    return sum(end > moves for end in {*history.turn_starts(), len(history.moves)})


def mid_turn(history: History) -> bool:
    """Whether a jump is unfinished, or an offer of a draw still lacks its move."""
    return history.turn_starts()[-1] < len(history.moves)


def latest_last(lines: Sequence[Moves]) -> tuple[Moves, ...]:
    return tuple(dict.fromkeys(reversed(lines)))[::-1]
