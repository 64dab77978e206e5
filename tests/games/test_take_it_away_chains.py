"""The quick estimate of Take It Away's best chain, against trying every chain."""

from random import Random
from statistics import mean

import lostgames
from lostgames._games.take_it_away.board import springboards
from lostgames._games.take_it_away.chains import best_chain


def richest(rules, state):
    """The most that the mover can have at the end of his turn."""
    best = 0
    for move in filter(lambda move: isinstance(move, tuple), rules.moves(state)):
        after = rules.play(state, move)
        goes_on = after.jumper is not None
        best = max(best, richest(rules, after) if goes_on else after.points[state.turn - 1])
    return best


def test_the_estimate_is_never_too_high_and_seldom_too_low():
    shortfalls = []
    for seed in range(6):
        match, random = lostgames.new("take-it-away", seed=seed), Random(seed)
        while moves := [move for move in match.legal_moves() if move != "away"]:
            rules, state = match._history.rules, match._history.now.state
            if match.moves and state.jumper is None:
                stones = springboards(state.occupied) & ~state.occupied
                best = richest(rules, state) - state.points[state.turn - 1]
                shortfalls.append(best - best_chain(state.occupied, state.values, stones))
            match.play(random.choice(moves))
    assert len(shortfalls) > 150
    assert min(shortfalls) == 0
    assert mean(shortfalls) < 0.2
