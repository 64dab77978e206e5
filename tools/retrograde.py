"""Solves a small game for two by listing every position and working back from its endings."""

from collections.abc import Callable, Hashable
from typing import Any

from lostgames._play import referee
from lostgames._play.referee import State
from lostgames.kit import Outcome, Rules
from lostgames.kit.solutions import DRAWN, Solved, decided_in, turn_ends


def solve(rules: Rules[Any, Any], key: Callable[[State], Hashable]) -> dict[State, Solved]:
    """The verdict on each position of play between turns, counting those with one key as one.

    The players must alternate, and a game that is not drawn must be won by its last turn.
    """
    states = [rules.start()]
    numbers = {key(states[0]): 0}
    parents: list[list[int]] = [[]]
    ways_out: list[int] = []
    turns_left: dict[int, int] = {}
    for number, state in enumerate(states):
        moves = referee.judge(rules, state)
        if isinstance(moves, Outcome):
            if moves.winners:
                turns_left[number] = 0
            moves = ()
        begun = (referee.advance(rules, state, move) for move in moves)
        afters = [end for each in begun for _, end in turn_ends(rules, each)]
        ways_out.append(len(afters))
        for after in afters:
            child = numbers.setdefault(key(after), len(states))
            if child == len(states):
                states.append(after)
                parents.append([])
            parents[child].append(number)

    # Nearest the end first, so a win takes its shortest way and a loss its longest.
    decided = list(turns_left)
    for child in decided:
        lost = turns_left[child] % 2 == 0
        for parent in parents[child]:
            ways_out[parent] -= 1
            if parent not in turns_left and (lost or not ways_out[parent]):
                turns_left[parent] = turns_left[child] + 1
                decided.append(parent)
    return {
        state: decided_in(turns_left[number]) if number in turns_left else DRAWN
        for number, state in enumerate(states)
    }
