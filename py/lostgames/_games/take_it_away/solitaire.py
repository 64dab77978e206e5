"""What one player can make of the board by himself: in one turn, or as the last one in."""

from collections.abc import Generator
from typing import NamedTuple

from lostgames.kit import DIAGONAL, ORTHOGONAL

from .board import FULL, GRID, Jump, jumps

Bitboards = tuple[int, int, int]
"""The items of `Chips`, which a plain tuple carries faster."""
Trail = tuple[Jump, "Trail"] | None
"""The last jump, and those before it."""
Branch = tuple[float, tuple[int, int, int, int | None], Trail]
"""A board's untidiness, its chips with the one that must jump on, and how it was reached."""

HOPS = [
    [
        (1 << ray[0], 1 << ray[0] | 1 << ray[1], ray[0], ray[1])
        for ray in GRID.rays(square, ORTHOGONAL + DIAGONAL)
        if len(ray) > 1
    ]
    for square in GRID.squares
]
"""From each square: the bit jumped over, that with the bit landed on, and the same as squares."""
NOT_FILE_A = 0xFEFEFEFEFEFEFEFE
NOT_FILE_H = 0x7F7F7F7F7F7F7F7F
RIM = 0xFF818181818181FF
CHAIN_EFFORT = 24
"""The hops tried for one chip, after which each branch is followed only one way."""


def beside(chips: int) -> int:
    """The squares next to any of these."""
    sideways = chips << 1 & NOT_FILE_A | chips >> 1 & NOT_FILE_H
    row = chips | sideways
    return sideways | row << 8 | row >> 8


def chain(origin: int, occupied: int, values: bytes) -> int:
    """The most points found for one turn of the chip on this square."""
    best, effort = 0, CHAIN_EFFORT
    branches = [(origin, occupied & ~(1 << origin), 0)]
    while branches:
        square, others, points = branches.pop()
        if points > best:
            best = points
        for over, both, jumped, landing in HOPS[square]:
            if others & both == over:
                branches.append((landing, others ^ over, points + values[jumped]))
                effort -= 1
                if effort < 0:
                    break
    return best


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


_AT_LEAST = [bytes(b"01"[value >= least] for value in range(256)) for least in (2, 3)]


def chips_of(occupied: int, values: bytes) -> Chips:
    twos, threes = (int(values.translate(digits)[::-1], 2) for digits in _AT_LEAST)
    return Chips(occupied, twos, threes)


def likely_left(chips: Chips, able: int) -> float:
    """A quick guess at the points that `clear` would leave, when the `able` chips can jump."""
    live = able
    while (wider := (live | beside(live)) & chips.ones) != live:
        live = wider
    near = live | beside(live) & FULL
    points, cut_off = chips.points(), chips.points(~live)
    far = chips.points(~(near | beside(near)))
    return min(
        points, 0.35 * cut_off + 0.6 * far + 1.7 * (points - cut_off) / (1 + able.bit_count())
    )


def least_left(chips: Chips) -> int:
    """The points left by always making the jump that looks tidiest."""
    bitboards: Bitboards = chips
    while moves := jumps(bitboards[0], bitboards[0]):
        boards = [_after(bitboards, move) for move in moves]
        bitboards = boards[0] if len(boards) == 1 else min(boards, key=_untidiness)
    return Chips(*bitboards).points()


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
            onward = jumps(1 << last, ones) if last is not None else None
            moves = onward or jumps(ones, ones)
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
