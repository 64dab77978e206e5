"""What the last player in can make of the board by himself."""

from collections.abc import Generator
from functools import lru_cache
from typing import NamedTuple

from .board import FULL, Jump, jumps

Bitboards = tuple[int, int, int]
"""The items of `Chips`, which a plain tuple carries faster."""
Trail = tuple[Jump, "Trail"] | None
"""The last jump, and those before it."""
Branch = tuple[float, tuple[int, int, int, int | None], Trail]
"""A board's untidiness, its chips with the one that must jump on, and how it was reached."""

NOT_FILE_A = 0xFEFEFEFEFEFEFEFE
NOT_FILE_H = 0x7F7F7F7F7F7F7F7F
RIM = 0xFF818181818181FF


def beside(chips: int) -> int:
    """The squares next to any of these."""
    sideways = chips << 1 & NOT_FILE_A | chips >> 1 & NOT_FILE_H
    row = chips | sideways
    return sideways | row << 8 | row >> 8


class Chips(NamedTuple):
    """The board as bitboards: chips worth at least one point, at least two, and three."""

    ones: int
    twos: int
    threes: int

    def points(self, squares: int = FULL) -> int:
        ones, twos, threes = self
        return (
            (ones & squares).bit_count()
            + (twos & squares).bit_count()
            + (threes & squares).bit_count()
        )


_TWOS, _THREES = (bytes.maketrans(b"\0\1\2\3", bits) for bits in (b"0011", b"0001"))


def chips_of(occupied: int, values: bytes) -> Chips:
    digits = values[::-1]
    return Chips(occupied, int(digits.translate(_TWOS), 2), int(digits.translate(_THREES), 2))


def likely_left(chips: Chips, points: int, able: int) -> float:
    """A quick guess at how many of the points `clear` would leave, if the `able` chips can jump."""
    live, ones = able, chips.ones
    while live != ones and (wider := (near := live | beside(live)) & ones) != live:
        live = wider
    if live == ones:
        return min(points, 1.7 * points / (1 + able.bit_count()))
    cut_off, far = chips.points(ones ^ live), chips.points(~beside(near & FULL) & ~near)
    return min(
        points, 0.35 * cut_off + 0.6 * far + 1.7 * (points - cut_off) / (1 + able.bit_count())
    )


@lru_cache(maxsize=1 << 13)  # Different boards soon come down to the same few chips.
def least_left(chips: Bitboards) -> int:
    """The points left by always making the jump that looks tidiest."""
    if not (boards := [_after(chips, move) for move in jumps(chips[0])]):
        return Chips(*chips).points()
    return least_left(boards[0] if len(boards) == 1 else min(boards, key=_untidiness))


def clear(
    start: Chips, width: int, *, forced: bool = False, jumper: int | None = None
) -> Generator[None, None, tuple[int, list[Jump]]]:
    """The fewest points found to leave, and the jumps that do it, by a beam search this wide.

    With `forced`, a chip that has jumped must go on while it can, as `jumper` must now.
    """
    fewest = start.points() + 1
    best_trail: Trail = None
    beam: list[Branch] = [(0, (*start, jumper), None)]
    while beam:
        following: dict[object, Branch] = {}
        for _, (ones, twos, threes, last), trail in beam:
            yield
            moves = jumps(ones)
            if last is not None:
                moves = [move for move in moves if move[0] == last] or moves
            if not moves and (points := Chips(ones, twos, threes).points()) < fewest:
                fewest, best_trail = points, trail
            for move in moves:
                after = _after((ones, twos, threes), move)
                key = (*after, move[1] if forced else None)
                if key not in following:
                    following[key] = _untidiness(after), key, (move, trail)
        beam = sorted(following.values(), key=lambda entry: entry[0])[:width]

    line = []
    while best_trail:
        move, best_trail = best_trail
        line.append(move)
    return fewest, line[::-1]


def _after(chips: Bitboards, move: Jump) -> Bitboards:
    (ones, twos, threes), (origin, target) = chips, move
    source, kept = 1 << origin, ~(1 << (origin + target) // 2)
    travel = source | 1 << target
    return (
        (ones ^ travel) & kept,
        (twos ^ travel if twos & source else twos) & kept,
        (threes ^ travel if threes & source else threes) & kept,
    )


def _untidiness(chips: Bitboards) -> float:
    """Lower for boards that promise to leave less: compact, with nothing dear left alone."""
    ones, twos, threes = chips
    near = beside(ones) & FULL
    lone = ones & ~near
    return (
        (near | ones).bit_count()
        + 2 * (ones & RIM).bit_count()
        + 4 * (lone.bit_count() + (lone & twos).bit_count() + (lone & threes).bit_count())
        + twos.bit_count()
        + threes.bit_count()
    )
