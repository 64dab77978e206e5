"""Which regions touch which, on bitboards."""

from functools import lru_cache

from lostgames.kit import bitboard, members

from .board import Board

_SEARCHED = 40
"""Among more regions than this, an exact count could take too long."""


class Borders:
    def __init__(self, board: Board) -> None:
        self.everywhere = bitboard(range(len(board.regions)))
        self.neighbours = [bitboard(regions) for regions in board.neighbours]
        # Every move from one position leaves the opponent the same pieces.
        self.beside = lru_cache(maxsize=1 << 8)(self._beside)

    def most_apart(self, regions: int) -> int:
        """The most of these of which no two touch. For a large map, a number no smaller."""
        if not regions:
            return 0
        loneliest = min(members(regions), key=lambda n: (self.neighbours[n] & regions).bit_count())
        around = self.neighbours[loneliest] & regions
        if regions.bit_count() > _SEARCHED:
            # Of it and one neighbour, at most one is held.
            return 1 + self.most_apart(regions & ~(1 << loneliest | around & -around))
        # A largest set holds it or a neighbour, and it will do as well as an only neighbour.
        choices = [loneliest, *members(around)] if around.bit_count() > 1 else [loneliest]
        return 1 + max(self.most_apart(regions & ~(1 << n | self.neighbours[n])) for n in choices)

    def _beside(self, pieces: int) -> int:
        """The regions that share a side with any of these."""
        regions = 0
        for region in members(pieces):
            regions |= self.neighbours[region]
        return regions
