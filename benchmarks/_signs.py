"""For each game, the things that might tell who is winning."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lostgames.kit import Rules

State = Any
"""Each game has its own, with its own fields."""
Measure = Callable[[Rules[Any, Any], State, int], float]
"""How much of something a seat has."""
Moment = Callable[[Rules[Any, Any], State], bool]


class Sign(NamedTuple):
    words: str
    measure: Measure
    moment: Moment | None = None
    """It is read when this first holds, or else halfway through the game."""


def _cells(rules: Rules[Any, Any], state: State, seat: int) -> set[tuple[int, int]]:
    """The file and rank, from 0, of each pile that the seat tops."""
    piles = rules.position(state).items()
    return {(ord(at[0]) - ord("a"), int(at[1:]) - 1) for at, pile in piles if pile[-1] == str(seat)}


def piles(rules: Rules[Any, Any], state: State, seat: int) -> int:
    return len(_cells(rules, state, seat))


def pieces(rules: Rules[Any, Any], state: State, seat: int) -> int:
    return "".join(rules.position(state).values()).count(str(seat))


def buried(rules: Rules[Any, Any], state: State, seat: int) -> int:
    """Under an opponent."""
    owner = str(seat)
    return sum(pile.count(owner) for pile in rules.position(state).values() if pile[-1] != owner)


def moves(rules: Rules[Any, Any], state: State, seat: int) -> int:
    return len(rules.moves(state if state.turn == seat else rules.skip(state)))


def to_move(rules: Rules[Any, Any], state: State, seat: int) -> int:
    return bool(state.turn == seat)


def spread(rules: Rules[Any, Any], state: State, seat: int) -> float:
    """The mean distance between two of his pieces."""
    cells = _cells(rules, state, seat)
    return sum(abs(a - c) + abs(b - d) for a, b in cells for c, d in cells) / len(cells) ** 2


def lone(rules: Rules[Any, Any], state: State, seat: int) -> int:
    cells = _cells(rules, state, seat)
    return sum(not cells & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} for x, y in cells)


def within(low: int, high: int) -> Measure:
    """His piles whose file and rank both lie between these."""
    return lambda rules, state, seat: sum(
        low <= min(cell) and max(cell) <= high for cell in _cells(rules, state, seat)
    )


def fewer(measure: Measure) -> Measure:
    return lambda rules, state, seat: -measure(rules, state, seat)


def first(words: str, measure: Measure) -> Sign:
    return Sign(
        words, measure, lambda rules, state: measure(rules, state, 1) != measure(rules, state, 2)
    )


def _phase_two(rules: Any, state: State) -> bool:
    return bool(state.my_phase == 2)


SIGNS = {
    "give-and-take": [
        Sign("opens phase two", to_move, _phase_two),
        Sign("lies closer together as phase two opens", fewer(spread), _phase_two),
        Sign("has fewer pieces halfway", fewer(pieces)),
        Sign("lies closer together halfway", fewer(spread)),
    ],
    "take-it-away": [
        first("calls", lambda rules, state, seat: seat not in state.playing),
        Sign("has more points halfway", lambda rules, state, seat: state.points[seat - 1]),
        Sign(
            "has more points at the call",
            lambda rules, state, seat: state.points[seat - 1],
            lambda rules, state: len(state.playing) == 1,
        ),
    ],
    "escape": [
        first("takes the first piece off", fewer(pieces)),
        Sign("has more pieces off halfway", fewer(pieces)),
        Sign("has fewer pieces buried halfway", fewer(buried)),
    ],
    "siege": [
        Sign("has fewer lone pieces halfway", fewer(lone)),
        Sign("has fewer pieces at the edge halfway", within(1, 4)),
        Sign("has more moves halfway", moves),
    ],
    "chain-reaction": [
        Sign("has more moves halfway", moves),
        Sign("tops more piles halfway", piles),
    ],
    "lines-of-action": [
        Sign("has more pieces in the middle sixteen squares halfway", within(2, 5)),
        Sign("lies closer together halfway", fewer(spread)),
        Sign("has more pieces halfway", pieces),
    ],
    "focus": [
        first("gains the first reserve", lambda rules, state, seat: state.reserves[seat - 1]),
        Sign("has more in reserve halfway", lambda rules, state, seat: state.reserves[seat - 1]),
        Sign("tops more piles halfway", piles),
    ],
    "elis-give-and-take": [
        first("crowns first", lambda rules, state, seat: bool(state.kings & state.pieces(seat))),
        Sign("has more pieces halfway", piles),
        first("captures first", piles),
    ],
}
