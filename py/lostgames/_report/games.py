"""One seeded game of a report, and what is measured in it."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from lostgames._catalogue.parts import evaluation_of
from lostgames._match import Match
from lostgames._play import referee
from lostgames._play.history import History
from lostgames._play.referee import sides
from lostgames._report.players import (
    Function,
    Player,
    at_level,
    at_random,
    own,
    play,
    seated,
    share,
)
from lostgames._report.readings import Reading
from lostgames.kit import Evaluation, Outcome

LEAD = 40
"""The value from which a side leads: its odds are then half as good again as even ones."""


class Plan(NamedTuple):
    """One reading at one level. With a game's number, it settles every move of that game."""

    reading: Reading
    level: int
    nodes: int
    longest: int | None
    seed: int
    games: int
    deeper_games: int
    player: Function | None = None
    """Plays in place of the level, and then meets it."""


class Played(NamedTuple):
    link: str
    outcome: Outcome | None
    scores: list[int] | None
    turns: int
    choices: float | None
    lead_changes: int | None


def self_play(plan: Plan, number: int) -> Played:
    seats = plan.reading.terms().rules.seats
    players = [_subject(plan)] * seats
    match = _played(plan, players, f"game {number}", f"deal {number}")
    return measured(match, len(plan.reading.moves))


def deeper_play(plan: Plan, number: int) -> float:
    """The level's share of a game against the level below, or a program's against the level."""
    if plan.player:
        lower = at_level(plan.level, plan.nodes)
    else:
        lower = at_level(plan.level - 1, plan.nodes, steady=True) if plan.level else at_random
    return contest(plan, number, _subject(plan), lower)[0]


def _subject(plan: Plan) -> Player:
    """A player whose skill came and went would blur what a report says of the game."""
    return own(plan.player) if plan.player else at_level(plan.level, plan.nodes, steady=True)


def contest(plan: Plan, number: int, player: Player, rival: Player) -> tuple[float, Match]:
    """The player's share of a game, and the game. He takes each side of a deal in turn."""
    rules = plan.reading.terms().rules
    deal, side = divmod(number, len(sides(rules)))
    seat = sides(rules)[side][0]

    def game(players: Sequence[Player]) -> Match:
        return _played(plan, players, f"deeper game {number}", f"deeper deal {deal}")

    if len(sides(rules)) > 1:
        match = game(seated(rules, seat, player, rival))
        return share(match, seat), match
    # With nobody to play against, each plays the deal alone.
    ours, theirs = (game([each] * rules.seats) for each in (player, rival))
    return 0.5 if _merit(ours) == _merit(theirs) else float(_merit(ours) > _merit(theirs)), ours


def measured(match: Match, skipped: int) -> Played:
    """Of the game after its first `skipped` moves."""
    history = match._history
    last = len(history.steps) - 1
    starts = [skipped, *(at for at in history.turn_starts() if skipped < at < last)]
    states = [history.steps[at].state for at in starts]
    # A sheet is filled in a figure at a time, and the first of them is no measure of the rest.
    sheets = history.terms.sheets
    choices = None if sheets else fmean(_choices(history, state) for state in states)
    leaders = _leaders(history, states)
    changes = None if leaders is None else changes_of(leaders)
    return Played(match.link(), match.outcome, match.scores, len(starts), choices, changes)


def changes_of(leaders: Iterable[int | None]) -> int:
    """A lead lasts through spells in which nobody has one, and the first is no change."""
    return max(0, len(list(groupby(side for side in leaders if side is not None))) - 1)


def _played(plan: Plan, players: Sequence[Player], game: str, deal: str) -> Match:
    match = plan.reading.start(f"{plan.seed} {deal}")
    return play(match, players, Random(f"{plan.seed} {game}"), plan.longest)


def _merit(match: Match) -> tuple[bool, int]:
    return bool(match.outcome and match.outcome.winners), sum(match.scores or ())


def _leaders(history: History, states: Sequence[Any]) -> list[int | None] | None:
    """Who leads after each round, and then who won. None where there is no way to tell."""
    rules = history.rules
    evaluation = evaluation_of(history.terms.game, rules)
    blind = type(evaluation).value is Evaluation.value and rules.scores(states[0]) is None
    if blind or len(sides(rules)) == 1:
        return None

    def leader(state: Any) -> int | None:
        values = {rules.side(seat): evaluation.value(state, seat) for seat, *_ in sides(rules)}
        best = [side for side, value in values.items() if value == max(values.values()) >= LEAD]
        return best[0] if len(best) == 1 else None

    # Read after every turn, a capture and its reply would pass for two changes.
    leaders = [leader(state) for state in states[:: rules.seats] if not rules.mid_turn(state)]
    outcome = history.now.outcome
    winners = {rules.side(seat) for seat in outcome.winners} if outcome else set()
    return [*leaders, winners.pop() if len(winners) == 1 else None]


def _choices(history: History, state: Any) -> int:
    moves = referee.judge(history.rules, state)
    assert not isinstance(moves, Outcome), "A turn was played from here."
    return len(moves)
