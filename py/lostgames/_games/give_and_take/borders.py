"""Which regions touch which, on bitboards."""

from functools import lru_cache

from lostgames.kit import bitboard, members

from .board import Board


class Borders:
    def __init__(self, board: Board) -> None:
        self.everywhere = bitboard(range(len(board.regions)))
        self.neighbours = [bitboard(regions) for regions in board.neighbours]
        # Every move from one position leaves the opponent the same pieces.
        self.beside = lru_cache(maxsize=1 << 8)(self._beside)

    def _beside(self, pieces: int) -> int:
        """The regions that share a side with any of these."""
        regions = 0
        for region in members(pieces):
            regions |= self.neighbours[region]
        return regions
