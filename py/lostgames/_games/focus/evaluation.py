"""Judges Focus by piles and reserves, and by the tallest pile that each side can take over."""

from collections.abc import Callable, Mapping
from functools import partial, reduce
from operator import or_
from typing import Any

from lostgames.kit import Evaluation, bitboard

from .rules import GRID, HEIGHT, PILE_MOVES, RESERVE, Focus, Move, State

WEIGHTS = {
    "tempo": -7,
    "reserve": 75,
    "any reserve": -1.8,
    "pile": 1.5,
    "own piece": 29,
    "prisoner": -7,
    "tall": 4.4,
    "own at bottom": -1,
    "central": 2.4,
    "reach": -0.9,
    "prize": 2.6,
    "prize, to move": 9,
    "unguarded prize": 1.7,
    "unguarded prize, to move": 5,
}
"""A prize counts the height of the tallest enemy pile within reach."""

FIELD = 64
BOARD = bitboard(GRID.squares)
OWN, REACH, TALL = 0, 2 * FIELD, 4 * FIELD
"""Where bitboards lie in a pile's outline: its square and its reach, each with a field for us and
one for them; then its square again, in a field for each height that it has from two up."""
CENTRAL = [min(len(PILE_MOVES[at][3]) - 8, 4) / 4 for at in GRID.squares]
look_up: Callable[..., Any] = dict.__getitem__
"""Unlike `memo[pile]`, this takes no detour through the subclass."""


class _Memo(dict[str, Any]):
    """Remembers a function of the pile on one square."""

    def __init__(self, compute: Callable[[str], Any]) -> None:
        self.compute = compute
        self[""] = 0

    def __missing__(self, pile: str) -> Any:
        self[pile] = value = self.compute(pile)
        return value


class FocusEvaluation(Evaluation[State, Move]):
    rules: Focus

    def __init__(self, rules: Focus, weights: Mapping[str, float] = WEIGHTS) -> None:
        super().__init__(rules)
        self.weights = weights
        sides = dict.fromkeys(rules.sides.values())
        self.rival_share = 1 / (len(sides) - 1)
        """Against several sides, their average counts."""
        self.worth = {side: self._memos(self._worth, side) for side in sides}
        self.outlines = {side: self._memos(self._outline, side) for side in sides}
        self.sides = [0, *rules.sides.values()]

    def value(self, state: State, seat: int) -> float:
        turn, piles, reserves = state.turn, state.piles, state.reserves
        weights, sides, share = self.weights, self.sides, self.rival_share
        side = sides[seat]
        lead: float = sum(map(look_up, self.worth[side], piles))
        outline: int = reduce(or_, map(look_up, self.outlines[side], piles))
        ours, theirs = outline >> OWN & BOARD, outline >> OWN + FIELD & BOARD
        our_reach, their_reach = outline >> REACH & BOARD, outline >> REACH + FIELD & BOARD
        lead += weights["reach"] * (our_reach.bit_count() - their_reach.bit_count() * share)

        for owner, reserve in enumerate(reserves, 1):
            if reserve:
                worth = weights["reserve"] * reserve + weights["any reserve"]
                if sides[owner] == side:
                    lead, our_reach = lead + worth, BOARD
                else:
                    lead, their_reach = lead - worth * share, BOARD

        tall = outline >> TALL
        our_move = sides[turn] == side
        lead += self._prizes(theirs & our_reach, their_reach, tall, our_move)
        return lead - self._prizes(ours & their_reach, our_reach, tall, not our_move)

    def candidates(self, state: State, moves: list[Move], depth: int) -> list[Move]:
        """Landing on tall enemy piles comes first. Near the horizon, few other moves are tried."""
        mine, piles = str(state.turn), state.piles
        takeovers, quiet = [], []
        for move in moves:
            under = piles[move[1]]
            if under and (under[-1] != mine or len(under) + move[2] > HEIGHT):
                takeovers.append(move)
            elif under or move[0] != RESERVE or depth > 2:
                quiet.append(move)
        takeovers.sort(key=lambda move: -len(piles[move[1]]) - (move[0] != RESERVE))
        return takeovers + (quiet[: 8 * depth] if depth <= 2 else quiet) or moves

    def _prizes(self, prizes: int, guarded: int, tall: int, to_move: bool) -> float:
        weights = self.weights
        unguarded = prizes & ~guarded
        height, unguarded_height = int(prizes > 0), int(unguarded > 0)
        while prizes := prizes & tall:
            height += 1
            unguarded_height += unguarded & prizes > 0
            tall >>= FIELD
        if to_move:
            return (
                weights["tempo"]
                + weights["prize, to move"] * height
                + weights["unguarded prize, to move"] * unguarded_height
            )
        return weights["prize"] * height + weights["unguarded prize"] * unguarded_height

    def _memos(self, compute: Callable[[int, int, str], float], side: int) -> list[_Memo]:
        return [_Memo(partial(compute, side, square)) for square in GRID.squares]

    def _worth(self, side: int, square: int, pile: str) -> float:
        """What a pile on a square is worth to a side."""
        weights = self.weights
        owners = [self.rules.sides[piece] for piece in pile]
        holder = owners[-1]
        own = owners.count(holder)
        worth = (
            weights["pile"]
            + weights["own piece"] * own
            + weights["prisoner"] * (len(pile) - own)
            + weights["tall"] * max(0, len(pile) - 2)
            + weights["own at bottom"] * (len(pile) > 2 and owners[0] == holder)
            + weights["central"] * CENTRAL[square]
        )
        return worth if holder == side else -worth * self.rival_share

    def _outline(self, side: int, square: int, pile: str) -> int:
        field = 0 if self.rules.sides[pile[-1]] == side else FIELD
        reach = bitboard(target for _, target, _ in PILE_MOVES[square][len(pile)])
        heights = bitboard(FIELD * level + square for level in range(len(pile) - 1))
        return 1 << square << OWN + field | reach << REACH + field | heights << TALL


EVALUATION = FocusEvaluation
