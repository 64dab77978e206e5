"""Judges Take It Away by points, the chain on offer, and whether calling now would win."""

from collections.abc import Generator, Iterable, Mapping
from functools import lru_cache
from math import sqrt

from lostgames.kit import Evaluation

from .board import springboards
from .chains import best_chain, gains, gains_in_chain
from .rules import AWAY, STOP, Move, State, TakeItAway
from .solitaire import chips_of, clear, least_left, likely_left

WEIGHTS = {
    "lead": 16,
    "chain": 6,
    "tempo": -73,
    "call wins": 108,
    "call margin": -9,
    "call looms": -14,
    "alone": 17,
}
"""For the side to move. The first three count for less while many points are left."""

FEW_JUMPERS = 6
"""With no more than this, playing the board out is quick, and much surer than guessing."""
LEFT_AT_CALL = 22
"""The points that are usually on the board when nothing more is to be gained from it."""
SAFE_LEAD = 12
"""A call is judged by one rough play-out, which the last player in often betters. Only a final
lead of this much counts as a win."""
HOPELESS = -15
"""A call that seems to lose by more than this is not searched, except near a proof."""


class TakeItAwayEvaluation(Evaluation[State, Move]):
    rules: TakeItAway
    complacency = 130  # A well-timed call beats any newcomer, however many points he has.

    def __init__(self, rules: TakeItAway, weights: Mapping[str, float] = WEIGHTS) -> None:
        super().__init__(rules)
        self.weights = weights
        self.prospects = lru_cache(maxsize=1 << 13)(self._prospects)

    def value(self, state: State, seat: int) -> float:
        turn, points, playing = state.turn, state.points, state.playing
        weights = self.weights
        on_board, alone, chain = self.prospects(state.occupied, state.values)
        if len(playing) == 1:
            lead = _lead(points, seat, playing, alone)
            if not chain:
                return 10 * lead + 250 * max(-1, min(1, lead / SAFE_LEAD))
            return weights["alone"] * lead

        # Those who stay in share what can still be gained, and the mover has first pick.
        share = max(0, on_board - LEFT_AT_CALL) / len(playing)
        lead = _lead(points, seat, playing, share)
        initiative = weights["chain"] * chain + weights["tempo"]
        if turn != seat:
            initiative /= 1 - len(playing)
        worth = (weights["lead"] * lead + initiative * (seat in playing)) / sqrt(on_board + 4)

        if len(playing) == 2 and seat in playing and turn in playing:
            other = sum(playing) - turn
            margin = _lead(points, turn, (other,), alone)
            reply = _lead(points, other, (turn,), alone)
            call = weights["call looms"] * _soft(reply - chain)
            call += weights["call wins"] * _soft(margin)
            call += weights["call margin"] * max(0, min(10, margin))
            worth += call if turn == seat else -call
        return worth

    def candidates(self, state: State, moves: list[Move], depth: int) -> list[Move]:
        """The richest chains come first, and before them a call that looks like winning."""
        turn, points, playing = state.turn, state.points, state.playing
        occupied, values = state.occupied, state.values
        if len(playing) == 1 or len(moves) == 1:
            return moves
        if state.jumper is not None:
            moves.sort(key=gains_in_chain(state.jumper, values), reverse=True)
            # One turn can branch into thousands of chains.
            if depth > 2:
                return moves
            return moves[:depth] + [STOP] * (STOP in moves[depth:] and depth > 1)
        moves.sort(key=gains(occupied, values), reverse=True)
        if len(playing) == 2 and moves[-1] == AWAY:
            _, alone, _ = self.prospects(occupied, values)
            margin = _lead(points, turn, (sum(playing) - turn,), alone)
            if margin > 0:
                return [AWAY, *moves[:-1]]
            if margin < HOPELESS and depth < 6:
                return moves[:-1]
        return moves

    def solitaire(self, state: State, effort: int) -> Generator[None, None, list[Move]]:
        if len(state.playing) > 1:
            return []
        # A beam tries about n * n / 4 jumps for each unit of its width, with n chips.
        width = max(1, 4 * effort // max(100, state.occupied.bit_count() ** 2))
        chips = chips_of(state.occupied, state.values)
        _, line = yield from clear(chips, width, forced=self.rules.forced, jumper=state.jumper)
        return [*line]

    def _prospects(self, occupied: int, values: bytes) -> tuple[int, float, int]:
        """The points on the board, what the last player in would net, and the best chain."""
        chips, springs = chips_of(occupied, values), springboards(occupied)
        on_board, able = chips.points(), springs & occupied
        if able.bit_count() <= FEW_JUMPERS and on_board < 2 * LEFT_AT_CALL:
            left: float = least_left(chips)
        else:
            left = likely_left(chips, on_board, able)
        chain = best_chain(occupied, values, springs ^ able) if able else 0
        return on_board, on_board - (self.rules.penalty + 1) * left, chain


def _lead(points: tuple[int, ...], seat: int, gainers: Iterable[int], gain: float) -> float:
    """How far the seat is ahead of the best other, once the gainers have each gained so much."""
    totals: list[float] = [*points]
    for gainer in gainers:
        totals[gainer - 1] += gain
    return totals.pop(seat - 1) - max(totals)


def _soft(margin: float) -> float:
    """From 0 to 1 as an uncertain margin turns from losing to winning."""
    return 0 if margin < -4 else 1 if margin > 4 else (margin + 4) / 8


EVALUATION = TakeItAwayEvaluation
