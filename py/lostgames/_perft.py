"""Counts move sequences, the usual check of one move generator against another."""

from lostgames._errors import Error
from lostgames._match import Match
from lostgames._play import referee
from lostgames._play.referee import State
from lostgames._words import quoted
from lostgames.kit import Outcome


def perft(match: Match, depth: int) -> int:
    """How many sequences of exactly `depth` moves can follow the match's position.

    >>> perft(lostgames.new("lines-of-action"), 2)
    1244
    """
    if not isinstance(match, Match):
        raise Error(f"perft takes a match, from new or load, not {quoted(match)}.")
    if not isinstance(depth, int) or depth < 0:
        raise Error(f"depth must be a whole number from 0 up, not {quoted(depth)}.")
    history = match._history
    history.terms.need_rules()
    if depth == 0:
        return 1
    if history.now.outcome:
        return 0
    rules = history.rules
    occurrences = dict(history.occurrences)
    occurrences[history.now.state] -= 1
    play, outcome, moves_of = rules.play, rules.outcome, rules.moves

    def count(state: State, depth: int, played: int) -> int:
        moves = referee.judge(rules, state)
        seen = occurrences.get(state, 0)
        if isinstance(moves, Outcome) or referee.cut_short(rules, state, seen + 1, played):
            return 0
        if depth == 1:
            return len(moves)
        occurrences[state] = seen + 1
        total = 0
        next_is_last = depth == 2 and played + 1 < referee.MOVE_LIMIT
        for move in moves:
            after = rules.skip(state) if move is referee.PASS else play(state, move)
            # Most positions are last, new and have moves, so the referee has nothing to add.
            if (
                next_is_last
                and after not in occurrences
                and not outcome(after)
                and (last := moves_of(after))
            ):
                total += len(last)
            else:
                total += count(after, depth - 1, played + 1)
        if seen:
            occurrences[state] = seen
        else:
            del occurrences[state]
        return total

    return count(history.now.state, depth, history.now.played)
