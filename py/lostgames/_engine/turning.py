"""Finds where a reviewed game was decided."""

from typing import Literal, NamedTuple

from lostgames._engine.reviewer import Reviewed
from lostgames._engine.verdict import Verdict
from lostgames._play import referee
from lostgames._play.history import History

HOPELESS = 0.4
"""A position is taken for lost when it promises less than this much of an even share."""

Kind = Literal["turned", "drifted", "from the start", "gave up", "win let go", "undecided"]


class Turning(NamedTuple):
    kind: Kind
    seat: int = 0
    """Who lost, is losing or let the win go."""
    turn: Reviewed | None = None
    """The one to blame, or else his last from a tenable position, or from a won one. If he never
    had one, the game's first that tells of it."""


def turning(history: History, turns: list[Reviewed], subject: int) -> Turning:
    """Of several losers it follows the `subject`, or else the one who held out longest."""
    rules, outcome = history.rules, history.now.outcome
    seats = range(1, rules.seats + 1)
    sides = len(referee.sides(rules))

    def lost(verdict: Verdict) -> bool:
        return verdict.proven == "loss" or verdict.chance < HOPELESS / sides

    def lost_at_the_end(seat: int) -> bool:
        if not turns or sides != 2:
            return False
        last = turns[-1]
        if rules.side(last.seat) == rules.side(seat):
            return lost(last.after)
        return 1 - last.after.chance < HOPELESS / sides

    if not outcome:
        losers = list(filter(lost_at_the_end, seats))
    elif outcome.winners:
        losers = [s for s in seats if rules.side(s) not in map(rules.side, outcome.winners)]
        if (resigner := history.resigner()) and not lost_at_the_end(resigner):
            return Turning("gave up", resigner)
    else:
        won = [turn for turn in turns if turn.before.proven == "win"]
        return Turning("win let go", won[-1].seat, won[-1]) if won else Turning("undecided")
    if not losers or not turns:
        return Turning("undecided")

    if subject in losers:
        losers = [seat for seat in losers if rules.side(seat) == rules.side(subject)]
    theirs = [turn for turn in turns if turn.seat in losers]
    if tenable := [turn for turn in theirs if not lost(turn.before)]:
        # A later slip, often a partner's, only finishes what a graver mistake began.
        even = max((turn.at for turn in tenable if turn.before.chance >= 1 / sides), default=0)
        never_undone = [
            turn
            for turn in tenable
            if turn.at >= even and turn.after.chance < 1 / sides
            if turn.mark and (turn.mark != "slip" or lost(turn.after))
        ]
        if never_undone:
            gravest = max(never_undone, key=lambda turn: (turn.cost, turn.at))
            return Turning("turned", gravest.seat, gravest)
        return Turning("drifted", tenable[-1].seat, tenable[-1])
    first = (theirs or turns)[0]
    return Turning("from the start", first.seat if theirs else losers[0], first)
