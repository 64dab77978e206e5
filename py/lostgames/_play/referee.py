"""The house rules that all games share: passing, and the draws that make every game end."""

from collections.abc import Sequence
from typing import Any

from lostgames.kit import Outcome, Rules

State = tuple[Any, ...]

PASS = "pass"
REPETITIONS = 3
MOVE_LIMIT = 1000
_ONLY_PASS = (PASS,)


def judge(rules: Rules[Any, Any], state: State) -> Outcome | Sequence[Any]:
    """How the game has ended or else its legal moves, from the position alone."""
    return rules.outcome(state) or rules.moves(state) or without_moves(rules, state)


def without_moves(rules: Rules[Any, Any], state: State) -> Outcome | Sequence[Any]:
    """A player with no move passes, unless the game says otherwise or nobody can move."""
    if outcome := rules.stuck(state):
        return outcome
    for _ in range(rules.seats):
        state = rules.skip(state)
        if rules.moves(state):
            return _ONLY_PASS
    return Outcome((), "deadlock")


def cut_short(
    rules: Rules[Any, Any], state: State, occurrences: int, played: int
) -> Outcome | None:
    """The end, if any, that repetition or length makes of an otherwise unfinished game."""
    if rules.always_ends:
        return None
    if occurrences >= REPETITIONS:
        return rules.repeated(state)
    return Outcome((), "move-limit") if played >= MOVE_LIMIT else None


def advance(rules: Rules[Any, Any], state: State, move: Any) -> State:
    """The state after one of the moves that `judge` gave."""
    after: State = rules.skip(state) if move is PASS else rules.play(state, move)
    return after


def sides(rules: Rules[Any, Any]) -> list[list[int]]:
    """The seats, with partners together."""
    found: dict[int, list[int]] = {}
    for seat in range(1, rules.seats + 1):
        found.setdefault(rules.side(seat), []).append(seat)
    return list(found.values())


def name(rules: Rules[Any, Any], move: Any) -> str:
    return PASS if move is PASS else rules.name(move)
