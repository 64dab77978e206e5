"""Judges Give & Take by how far each side's pieces are from merging into one."""

from collections.abc import Mapping
from functools import lru_cache
from operator import or_

from lostgames.kit import Evaluation, members

from .rules import GiveAndTake, Move, State

WEIGHTS = {
    # While placing, in phase one.
    "placed": -12,
    "placed apart": -1.7,
    "room": -0.4,
    "placing, to move": -6.6,
    # While merging, in phase two.
    "piece": -29,
    "apart": 6.0,
    "widest gap": -3.9,
    "nearly": 727,
    "move": -2.4,
    "merge": 4.3,
    "best merge": 28,
    "merging, to move": 22,
    "best merge, to move": 22,
    "last merge": 94,
    "last merge, to move": 673,
}
"""Pieces are "apart" by the steps that would join them all up. A merge removes two or more."""
HOME_MADE_WEIGHTS = {
    "placed": -26,
    "placed apart": -1,
    "room": -2.6,
    "placing, to move": -10,
    "piece": 3.7,
    "apart": -23,
    "widest gap": 27,
    "nearly": 515,
    "move": -2,
    "merge": -1.4,
    "best merge": 4.8,
    "merging, to move": 24,
    "best merge, to move": 0.5,
    "last merge": 214,
    "last merge, to move": 637,
}
"""Fitted on the reconstruction, and used on drawn maps too."""
FARTHEST = 7
"""Wider gaps are not told apart."""


class GiveAndTakeEvaluation(Evaluation[State, Move]):
    complacency = 110  # A few careful moves outweigh a whole game of aimless ones here.

    def __init__(self, rules: GiveAndTake, weights: Mapping[str, float] | None = None) -> None:
        super().__init__(rules)
        self.weights = weights or (WEIGHTS if rules.from_diary else HOME_MADE_WEIGHTS)
        self.borders = rules.borders
        # A search meets the same arrangement of one side against many of the other.
        self.shape = lru_cache(maxsize=1 << 14)(self._shape)
        self.rings = lru_cache(maxsize=None)(self._rings)

    def value(self, state: State, seat: int) -> float:
        mine, theirs = state.mine, state.theirs
        empty = self.borders.everywhere ^ mine ^ theirs
        lead = self._worth(mine, empty, state.my_phase, True)
        lead -= self._worth(theirs, empty, state.their_phase, False)
        return lead if seat == state.turn else -lead

    def _worth(self, pieces: int, empty: int, phase: int, to_move: bool) -> float:
        weights = self.weights
        placing, merging, one, two, three, every = self.shape(pieces)
        if phase == 1:
            room = (empty & ~one).bit_count()
            return placing + weights["room"] * room + weights["placing, to move"] * to_move
        worth = merging + weights["move"] * (one & empty).bit_count()
        if to_move:
            worth += weights["merging, to move"]
        if merges := two & empty:
            best = 2 if three & empty else 1
            worth += weights["merge"] * merges.bit_count()
            worth += weights["best merge, to move" if to_move else "best merge"] * best
        if every & empty:
            worth += weights["last merge, to move" if to_move else "last merge"]
        return worth

    def _shape(self, pieces: int) -> tuple[float, float, int, int, int, int]:
        """Its worth in each phase; the regions beside one, two, three and all of the pieces."""
        one = two = three = 0
        every = self.borders.everywhere
        for region in members(pieces):
            beside = self.borders.neighbours[region]
            three |= two & beside
            two |= one & beside
            one |= beside
            every &= beside
        weights, count, gaps = self.weights, pieces.bit_count(), self._gaps(pieces)
        apart = sum(gaps)
        placing = weights["placed"] * count + weights["placed apart"] * apart
        merging = (
            weights["piece"] * count
            + weights["apart"] * apart
            + weights["widest gap"] * max(gaps, default=0)
            + weights["nearly"] * 2 / (2 + apart)
        )
        return placing, merging, one, two, three, every

    def _gaps(self, pieces: int) -> list[int]:
        """The regions between pieces along each branch of the shortest tree that joins them."""
        if not pieces:
            return []
        gaps = []
        joined = pieces & -pieces
        within = self.rings(joined)
        while pieces := pieces ^ joined:
            gap = 0
            while not (nearest := within[gap] & pieces):
                gap += 1
            gaps.append(gap)
            joined = nearest & -nearest
            within = [*map(or_, within, self.rings(joined))]
        return gaps

    def _rings(self, piece: int) -> list[int]:
        """The regions within one step of a piece, within two, and so on. The last is all."""
        rings = []
        for _ in range(FARTHEST):
            piece |= self.borders.beside(piece)
            rings.append(piece)
        return [*rings, self.borders.everywhere]


EVALUATION = GiveAndTakeEvaluation
