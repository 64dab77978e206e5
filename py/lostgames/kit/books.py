"""Tables of solved positions, packed small and read a page at a time.

A book gives a number below 256 for each of its 64-bit keys. The file holds the number of pages,
each page's first key, where each page ends, and then the pages. A page holds the gaps between its
sorted keys a byte at a time, all the lowest bytes first, and then its numbers: that deflates well.
"""

import struct
import zlib
from abc import abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Generator, Mapping
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

from lostgames import _data
from lostgames.kit.rules import MoveT, StateT
from lostgames.kit.solutions import Solution, Solved, decided_in

PAGE = 2048
KEY_BYTES = 8


class Book:
    """Opens at once: a page is unpacked when a key on it is first wanted."""

    def __init__(self, data: bytes) -> None:
        (pages,) = struct.unpack_from("<Q", data)
        index = struct.unpack_from(f"<{2 * pages}Q", data, KEY_BYTES)
        self._firsts, self._ends = index[:pages], (0, *index[pages:])
        self._packed = memoryview(data)[KEY_BYTES * (1 + 2 * pages) :]
        self._pages: dict[int, tuple[list[int], bytes]] = {}

    def get(self, key: int) -> int | None:
        page = bisect_right(self._firsts, key) - 1
        if page < 0:
            return None
        keys, numbers = self._page(page)
        place = bisect_left(keys, key)
        return numbers[place] if place < len(keys) and keys[place] == key else None

    def _page(self, page: int) -> tuple[list[int], bytes]:
        if page not in self._pages:
            planes = zlib.decompress(self._packed[self._ends[page] : self._ends[page + 1]])
            count = len(planes) // (KEY_BYTES + 1)
            gaps = bytearray(KEY_BYTES * count)
            for byte in range(KEY_BYTES):
                gaps[byte::KEY_BYTES] = planes[byte * count : (byte + 1) * count]
            keys = list(accumulate(struct.unpack(f"<{count}Q", gaps)))
            self._pages[page] = keys, planes[-count:]
        return self._pages[page]


@cache
def open_book(path: Path) -> Book:
    return Book(_data.read(path))


class BookOfLosses(Solution[StateT, MoveT]):
    """A solution that is one book, of lost positions and how long each loser can hold out."""

    omits_wins = True
    path: Path

    @abstractmethod
    def key(self, state: StateT) -> int:
        """Where the book keeps this position."""

    def verdict(self, state: StateT) -> Generator[None, None, Solved | None]:
        yield from ()
        number = open_book(self.path).get(self.key(state))
        return None if number is None else decided_in(number)


def pack(entries: Mapping[int, int]) -> bytes:
    """The file for a `Book` of these entries."""
    keys = sorted(entries)
    pages = []
    for first in range(0, len(keys), PAGE):
        page = keys[first : first + PAGE]
        gaps = struct.pack(f"<{len(page)}Q", *(high - low for low, high in pairwise([0, *page])))
        planes = [gaps[byte::KEY_BYTES] for byte in range(KEY_BYTES)]
        pages.append(zlib.compress(b"".join(planes) + bytes(entries[key] for key in page), 9))
    index = [len(pages), *keys[::PAGE], *accumulate(map(len, pages))]
    return struct.pack(f"<{len(index)}Q", *index) + b"".join(pages)
