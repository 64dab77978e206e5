"""How Give & Take looks and speaks."""

from collections.abc import Sequence

from lostgames.kit import Outcome, Place, Shape, View, counted, disc, listed, members, path
from lostgames.kit.grid import FILES

from .board import Cell, Region, circle
from .outline import area, outlines
from .rules import GiveAndTake, State


class GiveAndTakeView(View[GiveAndTake, State]):
    colours = ("black", "white")

    def __init__(self, rules: GiveAndTake) -> None:
        self.regions = rules.board.regions
        super().__init__(rules)
        if rules.from_diary:
            self.note = "The board is as Sid Sackson drew it in 1983."
        elif rules.reconstructed:
            self.note = "This board is a reconstruction, not the original."
        else:
            self.note = "This board was drawn by whoever made the link."
        self.tiles = self._tiles()

    def cells(self) -> list[Cell]:
        return [cell for region in self.regions for cell in region.cells]

    def _tiles(self) -> list[Shape]:
        loops = [(loop, region) for region in self.regions for loop in outlines(region.cells)]
        # Largest first, so that whatever lies in a region's hole is painted over it.
        loops.sort(key=lambda pair: (-abs(area(pair[0])), area(pair[0])))
        tiles = []
        for loop, region in loops:
            fill = "frame" if area(loop) < 0 else "ivory" if region.light else "clay"
            corners = [self.centre(file - 0.5, rank - 0.5) for file, rank in loop]
            tiles.append(path(corners, fill, "frame", 0.07))
        circles = (self.centre(*circle(region.cells)) for region in self.regions)
        return tiles + [disc(*centre, 0.29, "circle") for centre in circles]

    def board(self, state: State) -> list[Shape]:
        return self.tiles

    def places(self, state: State) -> list[Place]:
        return [
            Place(
                region.name,
                self._cover(region),
                about=f"borders {listed(self.regions[n].name for n in beside)}" if beside else "",
            )
            for region, beside in zip(self.regions, self.rules.board.neighbours, strict=True)
        ]

    def _cover(self, region: Region) -> list[tuple[float, float, float, float]]:
        """Rectangles that fill the region, beginning with the square in which its piece stands."""
        middle = circle(region.cells)
        if middle == region.cells[0]:
            return [(*self.centre(*cell), 1, 1) for cell in region.cells]
        # The region is a rectangle, so four strips frame that square.
        x, y = self.centre(*middle)
        left, bottom = min(region.cells)
        across, up = middle[0] - left, middle[1] - bottom
        strips = [(x + way * (across + 1) / 2, y, across, 1.0) for way in (-1, 1) if across]
        strips += [(x, y + way * (up + 1) / 2, 2 * across + 1, up) for way in (-1, 1) if up]
        return [(x, y, 1, 1), *strips]

    def detail(self, state: State, seat: int) -> str:
        return counted(state.pieces(seat).bit_count(), "piece")

    def unseen(self, state: State) -> str:
        gathering = [self.seat_name(seat) for seat in (1, 2) if state.phase(seat) == 2]
        return f"Phase two for {listed(gathering)}." if gathering else ""

    def printed_pieces(self, state: State) -> dict[str, int]:
        """A side grows only in phase one, by pieces that touch none of its own."""
        borders, box = self.rules.borders, {}
        for seat in (1, 2):
            held = state.pieces(seat)
            room = self.rules.open_regions(held, 0, 1) if state.phase(seat) == 1 else 0
            box[str(seat)] = held.bit_count() + borders.most_apart(room)
        return box

    def prompt(self, state: State) -> str:
        if state.my_phase == 1:
            who = "someone" if self.rules.switch_together else "you"
            return f"Phase one: place away from your own pieces, until {who} cannot."
        return "Phase two: place beside your own pieces to remove them."

    def turning_point(self, before: State, after: State) -> str:
        waiting = 3 - before.turn
        if after.phase(waiting) == before.phase(waiting):
            return ""
        name = self.seat_name(waiting)
        if self.rules.switch_together:
            return f"{name} ran out of room: phase two begins for both."
        return f"{name} ran out of room, and is now in phase two."

    def refusal(self, state: State, picks: Sequence[str]) -> str:
        if picks[0] in self.rules.position(state):
            return "That region is taken. Pieces never move: pick an empty region."
        if state.my_phase == 2:
            return "In phase two a piece must share a side with one of your own."
        around = self.rules.borders.neighbours[self.rules.places.index(picks[0])]
        friends = members(around & state.mine)
        names = listed(self.rules.places[region] for region in friends)
        return f"In phase one your pieces may not share a side, and you have {names}."

    def ending(self, state: State, outcome: Outcome) -> str:
        return f"{self.seat_name(outcome.winners[0])} is down to a single piece."

    def spotlight(self, state: State, outcome: Outcome) -> list[str]:
        pieces = self.rules.position(state)
        return [place for place, seat in pieces.items() if int(seat) in outcome.winners]

    def text(self, state: State) -> list[str]:
        """Narrow, so that it fits the address of an e-mail."""
        region = {cell: each.name for each in self.regions for cell in each.cells}
        pieces = self.rules.position(state)
        lines = []
        for rank in range(self.ranks.stop - 1, self.ranks.start - 2, -1):
            border, row = "   ", f"{rank + 1:>2} "
            for file in range(self.files.start, self.files.stop + 1):
                here, left, above, corner = (
                    region.get((file - x, rank + y)) for x, y in ((0, 0), (1, 0), (0, 1), (1, 1))
                )
                border += " " if here == left == above == corner else "+"
                border += "  " if here == above else "--"
                row += "   " if here == left else "|  "
            lines += [list(border), list(row)]
        for each in self.regions:
            x, y = circle(each.cells)
            line, column = 2 * (self.ranks.stop - y) - 1, 3 * (x - self.files.start) + 4
            lines[int(line)][int(column)] = pieces.get(each.name, ".")
        letters = "    " + "  ".join(FILES[file] for file in self.files)
        return [*("".join(line).rstrip() for line in lines[:-1]), letters]


VIEW = GiveAndTakeView
