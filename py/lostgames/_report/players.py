"""Computer players that never look at a clock, and a game between them."""

from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import Any

from lostgames._engine.budget import finish
from lostgames._engine.thinker import think
from lostgames._match import Match
from lostgames.kit import Rules

Player = Callable[[Match, Random], str]
Function = Callable[[Match], str]
"""A program's own player."""


def own(function: Function) -> Player:
    """It gets a copy, on which it may try moves."""
    return lambda match, random: function(match.copy())


def at_random(match: Match, random: Random) -> str:
    return random.choice(match.legal_moves())


def at_level(level: int, nodes: int | None = None, *, steady: bool = False) -> Player:
    """The page's opponent, held to its own number of nodes or to fewer."""

    def player(match: Match, random: Random) -> str:
        moves = match.legal_moves()
        if len(moves) == 1:
            return moves[0]
        seed = random.getrandbits(32)
        work = think(match._history, level=level, nodes=nodes or 10**9, seed=seed, steady=steady)
        return finish(work).move

    return player


def play(match: Match, players: Sequence[Player], random: Random, longest: int | None) -> Match:
    """Play on to the end, or for `longest` more moves."""
    for _ in count() if longest is None else range(longest):
        if not (seat := match.turn):
            break
        match.play(players[seat - 1](match, random))
    return match


def seated(rules: Rules[Any, Any], seat: int, player: Player, rival: Player) -> list[Player]:
    """The player takes this seat and its partners', and the rival all others."""
    ours = rules.side(seat)
    return [player if rules.side(other + 1) == ours else rival for other in range(rules.seats)]


def share(match: Match, seat: int) -> float:
    """The share of a game's point that goes to the seat's side. An unfinished game is drawn."""
    rules = match._history.rules
    seats = match.outcome.winners if match.outcome else ()
    sharing = {rules.side(winner) for winner in seats or range(1, rules.seats + 1)}
    return (rules.side(seat) in sharing) / len(sharing)
