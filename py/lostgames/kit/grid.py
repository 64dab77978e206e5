"""Boards of files and ranks: the names of their cells and the lines between them."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence

from lostgames._errors import Error

Direction = tuple[int, int]
"""A step in files and ranks."""

ORTHOGONAL: tuple[Direction, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL: tuple[Direction, ...] = ((1, 1), (1, -1), (-1, -1), (-1, 1))
HEXAGONAL: tuple[Direction, ...] = ((0, 1), (1, 1), (1, 0), (0, -1), (-1, -1), (-1, 0))
FILES = "abcdefghijklmnopqrstuvwxyz"


def square_name(file: int, rank: int) -> str:
    """The chess name of a square, with files and ranks counted from 0."""
    return f"{FILES[file]}{rank + 1}"


def square_at(name: str) -> tuple[int, int]:
    """The file and rank of a named square, counted from 0."""
    try:
        return FILES.index(name[0]), int(name[1:]) - 1
    except ValueError:
        raise Error(f'"{name}" is not a letter and a number, like c3.') from None


def distance(origin: str, target: str) -> int:
    """How many king's moves lie between two named squares."""
    return max(abs(a - b) for a, b in zip(square_at(origin), square_at(target), strict=True))


def direction(origin: str, target: str, *, diagonal: bool) -> Direction | None:
    """The step that leads straight from one named square to another, if there is one."""
    (file, rank), steps = square_at(origin), distance(origin, target)
    for step in ORTHOGONAL + DIAGONAL if diagonal else ORTHOGONAL:
        if steps and (file + step[0] * steps, rank + step[1] * steps) == square_at(target):
            return step
    return None


def members(bitboard: int) -> Iterator[int]:
    """The numbers of a bitboard's squares, lowest first."""
    while bitboard:
        lowest = bitboard & -bitboard
        yield lowest.bit_length() - 1
        bitboard ^= lowest


def bitboard(squares: Iterable[int]) -> int:
    """A set of squares as an integer, square n being bit n."""
    return sum(1 << square for square in squares)


def _require_among(squares: Container[str], names: Iterable[str], subject: str) -> None:
    for name in names:
        if name not in squares:
            raise Error(f'{subject} "{name}", which is not a square of this grid.')


class Grid:
    """A board whose squares are numbered from a1, rank by rank."""

    _leans = False
    """True of a hexagon, each of whose ranks is centred half a file to the right of the last."""

    def __init__(self, size: int, without: Sequence[str] = (), *, ranks: int | None = None) -> None:
        """`size` files, and as many ranks unless they are given."""
        if size > len(FILES):
            raise Error(f"A grid has at most {len(FILES)} files, a to z, not {size}.")
        self.size = size
        self._ranks = ranks = size if ranks is None else ranks
        every = [square_name(file, rank) for rank in range(ranks) for file in range(size)]
        without = without.replace(",", " ").split() if isinstance(without, str) else without
        _require_among(every, without, "`without` names")
        self.names = tuple(name for name in every if name not in without)
        self.numbers = {name: square for square, name in enumerate(self.names)}
        self.squares = range(len(self.names))
        self._cells = [square_at(name) for name in self.names]
        self._squares = {cell: square for square, cell in enumerate(self._cells)}

    @staticmethod
    def hexagon(side: int) -> "Grid":
        """A hexagon of hexagons, so many to a side. Its lines run in the `HEXAGONAL` directions."""
        whole = Grid(2 * side - 1)
        cells = zip(whole.names, whole._cells, strict=True)
        grid = Grid(whole.size, [name for name, (file, rank) in cells if abs(file - rank) >= side])
        grid._leans = True
        return grid

    def ray(self, square: int, direction: Direction) -> tuple[int, ...]:
        """The squares from this one to the edge, nearest first."""
        file, rank = self._cells[square]
        ray = []
        while (cell := (file + direction[0], rank + direction[1])) in self._squares:
            ray.append(self._squares[cell])
            file, rank = cell
        return tuple(ray)

    def rays(self, square: int, directions: Iterable[Direction]) -> list[tuple[int, ...]]:
        """The square's rays in those of the directions that do not leave the board at once."""
        return [ray for direction in directions if (ray := self.ray(square, direction))]

    def neighbours(self, square: int, directions: Iterable[Direction]) -> tuple[int, ...]:
        return tuple(ray[0] for ray in self.rays(square, directions))

    def diagram(self, text: str) -> dict[str, str]:
        """Read rows of single pieces and dots, top rank first, centred on the board.

        Each word is a row. If every word of several lines is one character, each line is a row.
        """
        rows, lines = text.split(), text.strip().splitlines()
        if len(lines) > 1 and all(len(row) == 1 for row in rows):
            rows = ["".join(line.split()) for line in lines if line.strip()]
        if len(rows) > self._ranks or any(len(row) > self.size for row in rows):
            size = f"{max(map(len, rows))} by {len(rows)}"
            raise Error(f"The diagram is {size}, and the grid {self.size} by {self._ranks}.")
        top = (self._ranks + len(rows)) // 2 - 1
        position = {}
        for down, row in enumerate(rows):
            rank = top - down
            lean = rank - self.size // 2 if self._leans else 0
            for file, piece in enumerate(row, (self.size - len(row) + lean) // 2):
                if piece == ".":
                    continue
                if (file, rank) not in self._squares:
                    raise Error(
                        f'Row {down + 1} of the diagram, "{row}", has a piece off the grid.'
                    )
                position[square_name(file, rank)] = piece
        return position

    def piles(self, position: Mapping[str, str]) -> tuple[str, ...]:
        """A position as the pile on every square, "" where there is none."""
        _require_among(self.numbers, position, "The position has a piece on")
        return tuple(position.get(name, "") for name in self.names)

    def bitboard(self, position: Mapping[str, str], piece: str) -> int:
        """The squares of a position that hold this piece."""
        _require_among(self.numbers, position, "The position has a piece on")
        return bitboard(self.numbers[name] for name, pile in position.items() if pile == piece)

    def position(self, piles: Iterable[str]) -> dict[str, str]:
        """The inverse of `piles`."""
        return {name: pile for name, pile in zip(self.names, piles, strict=True) if pile}

    def position_of(self, *bitboards: int) -> dict[str, str]:
        """The position with piece "1" on the first bitboard, "2" on the second, and so on."""
        return {
            self.names[square]: str(piece)
            for piece, squares in enumerate(bitboards, 1)
            for square in members(squares)
        }

    def path(self, *squares: int) -> str:
        """The name of a move through these squares."""
        return "-".join([self.names[square] for square in squares])
