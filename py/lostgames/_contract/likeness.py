"""Notices a lasting part of a position that a player cannot see, or cannot be told."""

from collections.abc import Callable, Iterator
from itertools import combinations
from random import Random

from lostgames._play import referee
from lostgames._play.history import History
from lostgames._show.scene import Painter

_MOVES_COMPARED = 8
_CURE = (
    "Let `position` give whatever is put on the board, as pieces on places; or draw it in the "
    "view's `board` and tell it in `Place.about`, `text`, `detail` or `prompt`."
)


def check_likeness(history: History) -> None:
    """Two moves may lead to states that seem alike, as long as it makes no lasting difference.

    So counters that allow the same moves pass, and so do bans that last for one round, and rights
    such as castling, which a move loses only by visibly moving a piece.
    """
    if history.terms.sheets:
        return
    for first, second in _with_the_same_pieces(history):
        pair = [_after(history, first), _after(history, second)]
        alike = [verb for verb, sense in _SENSES.items() if sense(pair[0]) == sense(pair[1])]
        if alike and _stay_apart(*pair):
            alike = [verb for verb in alike if _SENSES[verb](pair[0]) == _SENSES[verb](pair[1])]
            if alike:
                raise AssertionError(
                    f"after {first} and after {second} the game allows different moves, yet the "
                    f"two positions {' and '.join(alike)} the same. {_CURE}"
                )


def _with_the_same_pieces(history: History) -> Iterator[tuple[str, str]]:
    """Among a few moves that are listed together, since those are the most alike."""
    rules, state, names = history.rules, history.now.state, list(history.legal)
    start = Random(len(history.steps)).randint(0, max(0, len(names) - _MOVES_COMPARED))
    afters = {
        name: referee.advance(rules, state, history.legal[name])
        for name in names[start : start + _MOVES_COMPARED]
    }
    piles = {name: rules.position(after) for name, after in afters.items()}
    for first, second in combinations(afters, 2):
        if afters[first] != afters[second] and piles[first] == piles[second]:
            yield first, second


def _after(history: History, move: str) -> History:
    after = history.copy()
    after.play(move)
    return after


def _stay_apart(one: History, other: History) -> bool:
    """Plays the same moves in both, for more than a round. Do they still allow different ones?"""
    for _ in range(one.rules.seats + 1):
        common = [move for move in one.legal if move in other.legal]
        if not common:
            return False
        one.play(common[-1])
        other.play(common[-1])
    return bool(one.legal and other.legal) and one.legal.keys() != other.legal.keys()


def _beside_the_board(history: History) -> object:
    view, state = history.terms.view, history.now.state
    details = [view.detail(state, seat) for seat in range(1, history.rules.seats + 1)]
    prompted = not history.now.outcome and referee.PASS not in history.legal
    return state[0], history.now.outcome, details, prompted and view.prompt(state)


def _look(history: History) -> object:
    view, state = history.terms.view, history.now.state
    rings = history.now.outcome or view.endangered(state)
    return view.board(state), history.rules.position(state), rings, _beside_the_board(history)


def _reading(history: History) -> object:
    view, state = history.terms.view, history.now.state
    spots = Painter(view, flip=False).places(state, history.rules.position(state))
    return view.text(state), [spot["label"] for spot in spots], _beside_the_board(history)


_SENSES: dict[str, Callable[[History], object]] = {"look": _look, "read": _reading}
