"""Judges Escape by what lies in each pile, and by whose way out is open."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from operator import getitem

from lostgames.kit import Evaluation

from .rules import GRID, Escape, Move, State

WEIGHTS = {
    "tempo": -89,
    "tempo, few left": 319,
    "advance": 28,
    "buried advance": -12,
    "at side": -2.4,
    "way out": 6,
    "any way out": -27,
    "any way out, to move": -20,
    "target": 5,
    "any target": -55,
    "any target, to move": 119,
    # Each pile that White owns, bottom piece first.
    "1": -60,
    "11": -100,
    "21": 58,
    "111": -150,
    "121": -137,
    "211": 0,
    "221": 80,
    "1111": -200,
    "1121": -70,
    "1211": -50,
    "1221": 30,
    "2111": -30,
    "2121": 117,
    "2211": 60,
    "2221": 130,
}
"""For the side that owns the pile or has the move, where pieces cross empty squares."""

STONES_WEIGHTS = {
    "tempo": 11,
    "tempo, few left": -19,
    "advance": 3.7,
    "buried advance": 4.1,
    "at side": -1.2,
    "way out": -3.2,
    "any way out": 0.1,
    "any way out, to move": -9.7,
    "target": 0.4,
    "any target": 6,
    "any target, to move": 2.7,
    "gap ahead": -3,
    "friend ahead": 5.9,
    "friend beside": 0.6,
    "on the far file": -4.8,
    "1": -35,
    "21": 25,
    "121": -77,
    "2121": 41,
    # Only a set-up position can hold the rest.
    "11": -70,
    "111": -105,
    "211": -10,
    "221": 85,
    "1111": -140,
    "1121": -112,
    "1211": -112,
    "1221": -17,
    "2111": -45,
    "2211": 50,
    "2221": 145,
}
"""Where only friends carry a piece on. A piece on the board costs more here than a fit to self-play
says: by the fit it is never worth leaving, and both sides shuffle to a draw."""

PILES = ["".join(pieces) for height in range(1, 5) for pieces in product("12", repeat=height)]
SWAP = str.maketrans("12", "21")
BOARD, FILE_A, FILE_D = 0xFFFF, 0x1111, 0x8888


def _outline(pile: str, square: int) -> int:
    """Three bitboards in one number: White's piles, Black's, and those that are full."""
    return ((1 if pile[-1] == "1" else 1 << 16) | (len(pile) == Escape.height) << 32) << square


def _step(squares: int, forward: int) -> int:
    ahead = (squares & ~FILE_D) << 1 if forward > 0 else (squares & ~FILE_A) >> 1
    return (squares | ahead | squares << 4 | squares >> 4) & BOARD


def _spread(squares: int, barred: int, forward: int) -> int:
    while (wider := _step(squares, forward) & ~barred) != squares:
        squares = wider
    return squares


class EscapeEvaluation(Evaluation[State, Move]):
    def __init__(self, rules: Escape, weights: Mapping[str, float] | None = None) -> None:
        super().__init__(rules)
        self.crosses_empty = rules.crosses_empty
        self.weights = weights or (WEIGHTS if rules.crosses_empty else STONES_WEIGHTS)
        self.worth = [{"": 0.0} | {p: self._worth(p, at) for p in PILES} for at in GRID.squares]
        self.outlines = [{"": 0} | {p: _outline(p, at) for p in PILES} for at in GRID.squares]
        self.paths = lru_cache(maxsize=1 << 13)(self._paths)
        self.freedom = lru_cache(maxsize=1 << 14)(self._freedom)

    def value(self, state: State, seat: int) -> float:
        turn, piles = state.turn, state.piles
        outline = sum(map(getitem, self.outlines, piles))
        lead: float = sum(map(getitem, self.worth, piles)) + self.freedom(outline)[turn - 1]
        return lead if seat == 1 else -lead

    def _worth(self, pile: str, square: int) -> float:
        """What a pile is worth to White."""
        weights = self.weights
        rank, file = divmod(square, GRID.size)
        sign = 1
        if pile[-1] == "2":
            pile, file, sign = pile.translate(SWAP), GRID.size - 1 - file, -1
        return sign * (
            weights[pile]
            + weights["advance"] * file
            + weights["buried advance"] * file * pile.count("2")
            + weights["at side"] * (rank in (0, GRID.size - 1))
        )

    def _freedom(self, outline: int) -> tuple[float, float]:
        """White's lead in ways to move, with White to move and with Black."""
        weights = self.weights
        white, black, full = outline & BOARD, outline >> 16 & BOARD, outline >> 32
        tempo = weights["tempo"] + weights["tempo, few left"] / ((white | black).bit_count() + 1)
        worth, on_move = [], []
        for mine, theirs, goal, forward in ((white, black, FILE_D, 1), (black, white, FILE_A, -1)):
            barred = theirs if self.crosses_empty else ~mine
            ways_out = (mine & _spread(goal & ~barred, barred, -forward)).bit_count()
            reached = _step(_spread(mine, barred, forward), forward)
            targets = (reached & theirs & ~full).bit_count()
            worth.append(
                weights["way out"] * ways_out
                + weights["any way out"] * bool(ways_out)
                + weights["target"] * targets
                + weights["any target"] * bool(targets)
                + (0 if self.crosses_empty else self.paths(mine, forward))
            )
            on_move.append(
                tempo
                + weights["any way out, to move"] * bool(ways_out)
                + weights["any target, to move"] * bool(targets)
            )
        lead = worth[0] - worth[1]
        return lead + on_move[0], lead - on_move[1]

    def _paths(self, mine: int, forward: int) -> float:
        """What one side's piles are worth to each other as stepping stones."""
        weights = self.weights
        files = [(mine & FILE_A << file).bit_count() for file in range(GRID.size)][::forward]
        # A file that holds no friend costs an extra move to every pile behind it.
        gaps = sum(sum(files[:file]) for file, count in enumerate(files) if not count)
        return (
            weights["gap ahead"] * gaps
            + weights["friend ahead"] * ((mine & ~FILE_D) << 1 & mine).bit_count()
            + weights["friend beside"] * (mine << 4 & mine).bit_count()
            + weights["on the far file"] * files[-1]
        )


EVALUATION = EscapeEvaluation
