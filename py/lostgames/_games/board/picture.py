"""A position typed as rows of dots and letters, top rank first."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from lostgames._errors import RecordError
from lostgames._words import counted, quoted
from lostgames.kit import square_at
from lostgames.kit.grid import FILES

from .outline import LARGEST, Outline

_EMPTY = {*".+,_-\u00b7"}
_HOLE = "#"
_DIGITS = str.maketrans("ow\u25cbxb\u25cfrgy", "111222356")
_PILE = re.compile("(?:[1-6]k?)+")
_SIGNS = (
    'A place is "." if empty and "#" if a hole. Pieces are o or w, x or b, r, g, y, or 1 to 6, '
    "and k follows a king. Words go in braces."
)
_BORDER = re.compile(r"[\s|+=\u2500-\u257f-]*")
_BAR = r"[|\u2502\u2551]"
_MARGIN = re.compile(rf"^[\s>]*(?:\$\$)?|{_BAR}")
_RULE = re.compile(r"[=\u2500\u2550-]{3}|-\+-")
_BLANK_BOX = re.compile(rf"(?<={_BAR}) (?= *{_BAR})")


class _Row(NamedTuple):
    number: int
    text: str
    words: list[str]
    columns: list[int]

    def refused(self, cause: str) -> RecordError:
        return RecordError(f"Row {self.number} of the picture, {quoted(self.text)}, {cause}")

    def without(self, index: int) -> "_Row":
        kept = slice(1, None) if index == 0 else slice(-1)
        return self._replace(words=self.words[kept], columns=self.columns[kept])


def read(lines: Sequence[str], given: Mapping[str, str]) -> dict[str, str]:
    """The terms that the picture settles. `given` has those that its record states."""
    lines = [_MARGIN.sub(lambda gap: " " * len(gap[0]), line) for line in _dotted(lines)]
    drawn = [line.strip() for line in lines if not _BORDER.fullmatch(line)]
    lines = [line for line in lines if not _is_border(line.strip(), drawn)]
    lettered = [line for line in lines[:1] + lines[1:][-1:] if _is_files(line)]
    lines = [line for line in lines if line not in lettered]
    if len(lines) > LARGEST:
        raise RecordError(f"The picture has {len(lines)} rows; the limit is {LARGEST}.")
    if not lines:
        raise RecordError("The picture has no rows.")
    rows = [_row(number, line) for number, line in enumerate(lines, 1)]
    rows = _unnumbered(rows, sure=bool(lettered), size=given.get("size", ""))
    if all(len(row.words) == 1 for row in rows) and not given.get("size", "").startswith("1x"):
        rows = [row._replace(words=re.findall("(?i).k?", row.words[0])) for row in rows]

    outline = _outline(rows, given)
    _check_lean(rows, outline)
    for line in lettered:
        if not FILES.startswith("".join(line.lower().split())):
            raise RecordError(
                f"The picture's files are {quoted(line.strip())}, but here they run from a, "
                "with no letter left out. Mend that line and any moves, or delete it."
            )
    ranks = [list(names) for _, names in groupby(outline.names, lambda name: square_at(name)[1])]
    piles, holes = [], [given.get("holes", "")]
    for row, names in zip(rows, reversed(ranks), strict=True):
        for word, name in zip(row.words, names, strict=True):
            if word == _HOLE:
                holes.append(name)
            elif _PILE.fullmatch(pile := word.lower().translate(_DIGITS)):
                piles.append(f"{name}-{pile}")
            elif word not in _EMPTY:
                raise row.refused(f"has {quoted(word)}. {_SIGNS}")
    _check_case(rows)
    terms = {"cells": outline.cells, "size": outline.size, "setup": ".".join(piles)}
    return terms | ({"holes": ".".join(holes)} if any(holes) else {})


def _dotted(lines: Sequence[str]) -> Iterator[str]:
    """Where every place is ruled off as a box, an empty one may be blank."""
    ruled = [True, *(bool(_RULE.search(line)) for line in lines), True]
    for above, line, below in zip(ruled, lines, ruled[2:], strict=False):
        # Otherwise it could be a tall box's padding, or lie between two lines that join points.
        bars = len(re.findall(_BAR, line))
        if not (above and below) and bars > 2 and _BLANK_BOX.search(line):
            raise RecordError(
                f"The picture's row {quoted(line.strip())} has nothing between two bars. "
                'Write "." for each empty place, and leave out any lines that join places.'
            )
        yield (_BLANK_BOX.sub(".", line) if above and below else line).expandtabs()


def _is_border(line: str, drawn: list[str]) -> bool:
    """Dashes and crosses are empty places if they stand apart, or just as in a row with pieces."""
    alike = any(len(row) == len(line) and " " not in row and {*line} <= {*row} for row in drawn)
    return bool(_BORDER.fullmatch(line)) and not (alike or re.fullmatch(r"(?:[+-]\s+)+[+-]", line))


def _is_files(line: str) -> bool:
    return bool(re.fullmatch("a(?:b[a-z]*)?", "".join(line.lower().split())))


def _row(number: int, line: str) -> _Row:
    found = list(re.finditer(r"\S+", line))
    return _Row(number, line.strip(), [each[0] for each in found], [each.start() for each in found])


def _unnumbered(rows: list[_Row], *, sure: bool, size: str) -> list[_Row]:
    """Less the ranks' numbers on either side, which on a small board could be pieces."""
    upward = [str(rank) for rank in range(len(rows), 0, -1)]
    for side in (0, -1):
        edge = [row.words[side].rstrip(":)") if row.words[1:] else "" for row in rows]
        if edge not in (upward, upward[::-1]) or size.startswith(f"{len(rows[0].words)}x"):
            continue
        if not (sure or size or len(rows) > 6 or rows[0].words[side] != edge[0]):
            raise rows[0].refused(
                f"has a {edge[0]} that could be a piece or the rank's number. "
                'Settle it with a line like "Size: 5x4".'
            )
        if edge != upward:
            raise rows[0].refused(
                "is numbered 1, but here rank 1 is at the bottom. "
                "Number the rows upwards and mend any moves, or delete the numbers."
            )
        rows = [row.without(side) for row in rows]
    return rows


def _outline(rows: list[_Row], given: Mapping[str, str]) -> Outline:
    lengths, side = [len(row.words) for row in rows], (len(rows) + 1) // 2
    hexagon = [*range(side, 2 * side), *range(2 * side - 2, side - 1, -1)]
    cells = given.get("cells", "hexagons" if side > 2 and lengths == hexagon else "squares")
    usual = max(lengths, key=lengths.count)
    drawn = f"{usual}x{len(rows)}"
    like_hexagon = sum(a == b for a, b in zip(lengths, hexagon, strict=False))
    if cells == "hexagons" and like_hexagon > lengths.count(usual):
        drawn = str(side)
    if max(lengths) > LARGEST:
        raise rows[lengths.index(max(lengths))].refused(f"has more than {LARGEST} places.")
    outline = Outline.read(cells, given.get("size", drawn))
    if len(rows) != outline.ranks:
        raise RecordError(
            f"The picture has {counted(len(rows), 'row')}, "
            f"but a board of {outline} has {outline.ranks}."
        )
    wanted = hexagon if outline.side else [outline.files] * len(rows)
    for row, length in zip(rows, wanted, strict=True):
        if len(row.words) != length:
            raise row.refused(
                f"has {counted(len(row.words), 'place')}, but on a board of {outline} it needs "
                f'{length}. Put spaces between all places or none, and write "#" for a hole.'
            )
    return outline


def _check_lean(rows: list[_Row], outline: Outline) -> None:
    """Which hexagons touch depends on it. Rows that are all flush may have lost their indents."""
    steps = [below.columns[0] - above.columns[0] for above, below in pairwise(rows)]
    if outline.cells != "hexagons":
        if len(steps) > 1 and (min(steps) > 0 or max(steps) < 0):
            raise rows[1].refused('is out of line with row 1. For hexagons, add "Cells: hexagons".')
        zigzag = len(steps) > 2 and all(one * other < 0 for one, other in pairwise(steps))
        if zigzag and all(len(row.words[0].lower().rstrip("k")) == 1 for row in rows):
            raise rows[1].refused('is out of line with row 1. Write "." for light squares too.')
    elif any(steps) and not outline.side:
        for row, step in zip(rows[1:], steps, strict=True):
            if step <= 0:
                raise row.refused("must begin to the right of the row above, as in Hex.")


def _check_case(rows: list[_Row]) -> None:
    """Some write every piece as a capital, and others only a king."""
    seen: set[bool] = set()
    for row in rows:
        letters = re.findall("(?i)[owxbrgy]", "".join(row.words))
        seen |= {letter.isupper() for letter in letters}
        if len(seen) > 1:
            raise row.refused(
                "mixes capitals and small letters, which mean the same. Write a king as xk or ok."
            )
