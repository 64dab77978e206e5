"""Plays out positions in which one player has all the moves left, too many for the search."""

from collections.abc import Sequence
from typing import Any

from lostgames._engine.budget import SpentError, Work
from lostgames._engine.root import Choice, Root
from lostgames._engine.scores import SURE
from lostgames._play import referee
from lostgames._play.referee import State
from lostgames.kit import Outcome

LEAST_EFFORT = 100


def play_out(root: Root, most: int, *, each: bool = False) -> Work[None]:
    """Score the choices that lead to a solitaire, trying harder each time round.

    If the mover is already alone, only the best choice gets a score, unless `each` is asked for.
    """
    effort = LEAST_EFFORT
    while effort <= most and root.proven != "win":
        if line := (yield from _solitaire(root, root.state, effort)):
            for choice in root.choices:
                if choice.moves == line[: len(choice.moves)]:
                    _adopt(root, choice, line)
                elif not (choice.played_out or choice.settled):
                    choice.score, choice.played_out = -SURE, True
        share = effort // len(root.choices) if line else effort
        for choice in root.choices[:] if each or not line else ():
            if choice.settled or choice.proven:
                continue
            if rest := (yield from _solitaire(root, choice.state, share)):
                _adopt(root, choice, choice.moves + rest)
        if not any(choice.played_out for choice in root.choices):
            return
        root.sort()
        effort *= 4


def _solitaire(root: Root, state: State, effort: int) -> Work[list[Any]]:
    budget = root.budget
    # Effort beyond its share of the nodes would be taken from the search, which alone proves much.
    if effort > LEAST_EFFORT and budget.nodes + effort > budget.allowance:
        raise SpentError
    if budget.pause_due():
        yield from budget.breathe()
    line = list((yield from budget.timed(root.evaluation.solitaire(state, effort))))
    budget.nodes += effort if line else 0
    return line


def _adopt(root: Root, choice: Choice, line: Sequence[Any]) -> None:
    """Score a choice by a line to the end of the game, unless its player knows a better one."""
    rules, search = root.rules, root.search
    state, players, turns = choice.state, set(), [0, 0]
    turns[0] += not rules.mid_turn(state)
    seen = {root.state}
    for made, move in enumerate(line[len(choice.moves) :], len(choice.moves)):
        legal = referee.judge(rules, state)
        if isinstance(legal, Outcome) or move not in legal:
            return
        if state in seen or root.draws(state, made):
            return
        seen.add(state)
        sign = search.signs[state[0]]
        players.add(sign)
        state = referee.advance(rules, state, move)
        turns[sign < 0] += not rules.mid_turn(state)
    outcome = referee.judge(rules, state)
    if choice.settled or choice.proven or len(players) != 1 or not isinstance(outcome, Outcome):
        return

    (player,) = players
    final = search.final(state, outcome, 1, *turns)
    if player * final > 0 and not search.margins:
        # Nobody can turn him from this line, so it is a proof.
        choice.settle(final, proven=True)
    elif choice.line is choice.moves or player * search.estimate(state) > player * choice.score:
        choice.score = search.estimate(state)
    else:
        return
    choice.played_out, choice.line = True, list(line)
