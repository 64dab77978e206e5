"""Links that carry their picture, which picture/key.js reads. docs/links.md has the format."""

import zlib
from collections.abc import Collection, Sequence
from typing import Any

from lostgames._links import codec
from lostgames._links.repair import NOTES
from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._show.picture.parts import NUMBER, PictureParts, form, parts_of
from lostgames._show.scene import MARKS, Painter, centres_of, last_turn, marked, ringed
from lostgames.kit.shapes import Point

UNSEALED = (*(key for key in codec.DISPLAY_KEYS if key != "at"), NOTES)
"""The keys that may be changed without spoiling a picture."""

_VERSION = "1"
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_SEAL_DIGITS = 6
_LONGEST = 120 - len(f"&{codec.PICTURE}={_VERSION}") - _SEAL_DIGITS
"""Digits of a drawing with up to two seats. With more, piles have more colours."""
_LONGEST_OF_ALL = 400
_THOUSANDTHS = 32_768
_MOST_PICKS = 7


def with_picture(opened: Opened, drawing: str | None = None) -> str:
    """The game's link, with its picture if it can have one. `drawing` saves working that out."""
    drawing = picture_of(opened.shown()) if drawing is None else drawing
    link, parts = opened.link(), parts_of(opened.history.terms)
    if not drawing or not parts:
        return link
    # The page cannot replay a link, so the seal covers all that says what is shown.
    pairs = sorted(pair for pair in link[1:].split("&") if pair.partition("=")[0] not in UNSEALED)
    seal = zlib.crc32("&".join([*pairs, parts.name, drawing]).encode())
    # Like a display key it never stands last, so that every cut still breaks the check.
    head, _, last = link.rpartition("&")
    return f"{head}&{codec.PICTURE}={_VERSION}{_spelled(seal):0>{_SEAL_DIGITS}}{drawing}&{last}"


def picture_of(history: History) -> str:
    """The position as digits; empty if the parts cannot show it truly, or briefly."""
    parts = parts_of(history.terms)
    if not parts or not history.playable:
        return ""
    view, state, outcome = history.terms.view, history.now.state, history.now.outcome
    piles, board = history.rules.position(state), view.board(state)
    trimmings = parts.trimmings_of(board)
    painter = Painter(view, flip=False)
    centres = centres_of(painter.places(state, {}))
    turn = last_turn(history)
    motions = [painter.motion(before.state, after) for before, after in turn]
    routes = [motion["route"] for motion in motions if motion["route"]]
    if not (
        state[0] in parts.seats
        and list(centres) == parts.names
        and view.places(state) == parts.places[state[0] - 1]
        and [shape for shape in board if shape not in trimmings] == parts.ground
        and all(shape in parts.trimmings for shape in trimmings)
        and all(parts.composes(p, view.piece(p), view.describe(p)) for p in {*piles.values()})
        and all(0 <= n * 1000 < _THOUSANDTHS for route in routes for point in route for n in point)
    ):
        return ""

    number = _Number()
    number.put(state[0] - 1, len(parts.seats))
    if number.flag(bool(outcome)):
        number.subset(outcome.winners if outcome else (), parts.seats)
    else:
        picks = (sum(pick in centres for pick in move.split("-")) for move in history.legal)
        # A picture does not tell of an offer of a draw, which any move would decline.
        most = 0 if history.now.offer else max(picks, default=0)
        number.put(min(most, _MOST_PICKS), _MOST_PICKS + 1)
    for name in parts.names:
        pile = piles.get(name, "")
        for piece in [*pile, ""][: parts.height]:
            number.put(["", *parts.kinds].index(piece), len(parts.kinds) + 1)
    for seat in parts.seats:
        _put_detail(number, parts, view.detail(state, seat))
    number.subset(trimmings, parts.trimmings)
    marks = marked(view, motions, turn, centres) | {"ring": ringed(history)}
    for mark in MARKS:
        number.subset(marks[mark], parts.names)
    # A number that ends here has no routes. The marked squares still tell the last turn.
    brief = number.value
    _put_routes(number, routes, list(centres.values()))
    longest = _LONGEST if len(parts.seats) <= 2 else _LONGEST_OF_ALL
    return next((d for d in map(_spelled, (number.value, brief)) if len(d) <= longest), "")


class _Number:
    """Choices written as one number, the first in its lowest place."""

    def __init__(self) -> None:
        self.value, self._place = 0, 1

    def put(self, choice: int, choices: int) -> None:
        self.value += choice * self._place
        self._place *= choices

    def flag(self, truth: bool) -> bool:
        self.put(truth, 2)
        return truth

    def subset(self, chosen: Collection[Any], among: Sequence[Any]) -> None:
        """A flag for each of many, or a list of a few."""
        if self.flag((2 * len(among)) ** len(chosen) > 2 ** len(among)):
            for each in among:
                self.flag(each in chosen)
            return
        for each in chosen:
            self.flag(True)
            self.put(among.index(each), len(among))
        self.flag(False)


def _put_detail(number: _Number, parts: PictureParts, detail: str) -> None:
    """Words that the parts lack are left out until Python says them."""
    if not form(detail) or form(detail) not in parts.forms:
        detail = ""
    number.put(parts.forms.index(form(detail)), len(parts.forms))
    for figure in NUMBER.findall(detail):
        number.flag(figure.startswith("-"))
        number.put(len(figure.lstrip("-")) - 1, 5)
        number.put(abs(int(figure)), 10 ** len(figure.lstrip("-")))


def _put_routes(number: _Number, routes: list[list[Point]], centres: list[Point]) -> None:
    end = None
    for route in routes:
        number.flag(True)
        # Each hop of a multiple jump starts where the last one ended.
        points = route[1:] if number.flag(len(route) > 1 and route[0] == end) else route
        for count, point in enumerate(points, 1):
            number.put(centres.index(point) + 1 if point in centres else 0, len(centres) + 1)
            for coordinate in () if point in centres else point:
                number.put(round(coordinate * 1000), _THOUSANDTHS)
            number.flag(count < len(points))
        end = route[-1]
    number.flag(False)


def _spelled(value: int) -> str:
    digits = ""
    while value or not digits:
        value, digit = divmod(value, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return digits
