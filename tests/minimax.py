"""A search too plain to be wrong, against which the engine's proofs are checked."""

from functools import cache

import lostgames
from lostgames._play import referee


def minimax(rules, seat):
    """Whether the seat's side (or else all the others) can force a win in so many of its turns."""

    @cache
    def forces(state, ours, turns):
        moves = referee.judge(rules, state)
        if isinstance(moves, lostgames.Outcome):
            return bool(moves.winners) and (seat in moves.winners) == ours
        winner_moves = (rules.side(state[0]) == rules.side(seat)) == ours
        if winner_moves and turns == 0:
            return False
        afters = (referee.advance(rules, state, move) for move in moves)
        if winner_moves:
            return any(forces(at, ours, turns - (not rules.mid_turn(at))) for at in afters)
        return all(forces(at, ours, turns) for at in afters)

    return forces
