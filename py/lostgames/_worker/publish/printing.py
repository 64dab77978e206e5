"""A game on paper: its board and its pieces, at sizes that fit each other."""

from random import Random
from typing import Any

from lostgames._links.display import Display
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._show import narration, svg
from lostgames._show.scene import Scene, scene
from lostgames._worker.game.card import card
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.publish import PrintedPosition, Printout, Slip, Tally
from lostgames._worker.recent import open_game
from lostgames.kit import Shape, View, box, counter, text
from lostgames.kit._geometry import Squares
from lostgames.kit.sheets import SheetView

__all__ = ["printout"]

# What both A4 and US Letter leave inside their margins, under a title.
WIDTH_MM = 180
HEIGHT_MM = 205
_LARGEST_SQUARE_MM = 32
_PIECE = 0.88
"""The side of a piece's card, in squares."""
_ON_PAPER = {"frame": "white", "label": "frame"}
"""A dark frame would take a lot of ink."""
_OTHER_BOARD = (
    "The rules were written for the usual board, and hold on yours, which has {} places. "
    "The diagrams are from a game on yours."
)
_LONGEST_EXAMPLE = 300


def printout(request: About) -> Printout:
    opened = open_game(request["link"]).undamaged()
    history = opened.shown()
    terms, view = history.terms, history.terms.view
    # A board may show the state of play, as a tray of escaped pieces does.
    fresh = History(Terms(terms.game, terms.options, Random(0)))
    square = min(WIDTH_MM / view.width, HEIGHT_MM / view.height)
    if terms.rules.supply:
        square = min(square, _LARGEST_SQUARE_MM)
    positions = [("At the start", history.until(0))]
    if history.moves:
        positions.append(("The position to play on from", history))
    needed = view.printed_pieces(terms.start)
    usual = Terms.default(terms.game)
    same_board = usual.view.bare_board(usual.start) == view.bare_board(fresh.now.state)
    other_board = bool(terms.rules.places) and not same_board and not terms.free
    sheets = terms.sheets
    return {
        "card": card(terms),
        "credits": ", ".join(filter(None, (terms.game.credits, terms.game.year))),
        "board": {
            "svg": svg.render(
                _pale(scene(fresh, empty=True), view), f"The board of {terms.game.title}"
            ),
            "mm": round(view.width * square, 2),
        },
        "pieces": [
            {
                "svg": svg.render(picture := _card(view, kind), ""),
                "mm": round(picture["width"] * square, 2),
                "name": view.describe(kind),
                "count": count,
            }
            for kind, count in (needed or terms.rules.supply).items()
            if count
        ],
        "slips": _slips(fresh.copy(), sheets) if sheets else [],
        "tallies": _tallies(history, sheets) if sheets else [],
        "options": _options(terms),
        "spellings": {
            f"{option.name}={choice.value}": f"“{option.label}: {choice.label}”"
            for option in terms.game.options
            for choice in option.choices
        },
        "caveat": _OTHER_BOARD.format(len(terms.rules.places)) if other_board else "",
        "examples": _examples(fresh.copy()) if other_board else [],
        "positions": [
            {"title": title, "svg": svg.diagram(moment, opened.display)}
            for title, moment in positions
            if moment.rules.position(moment.now.state)
        ],
    }


def _examples(history: History) -> list[PrintedPosition]:
    """From a game of random moves: an early one, the first to take a piece, and the last."""
    random, moments = Random(0), [2]
    while not history.now.outcome and len(history.moves) < _LONGEST_EXAMPLE:
        history.play(random.choice(sorted(history.legal)))
        if len(moments) == 1 and any(effect.taken for effect in narration.last_effects(history)):
            moments += [len(history.moves) - 1, len(history.moves)]
    if history.now.outcome and history.now.outcome.winners:
        moments.append(len(history.moves))
    shown = [history.until(at) for at in sorted({min(at, len(history.moves)) for at in moments})]
    words = (narration.last_move, narration.verdict, narration.explanation)
    return [
        {
            "title": " ".join(say(moment, Display()) for say in words).strip(),
            "svg": svg.diagram(moment, Display()),
        }
        for moment in shown
    ]


def _options(terms: Terms) -> list[str]:
    """Those with no choices, a map or a deal, are on the page as pictures."""
    chosen = ((each, terms.choice(each)) for each in terms.game.options if each.choices)
    return [f"{option.label}: {choice.label}. {choice.help}".strip() for option, choice in chosen]


def _tallies(history: History, view: SheetView[Any, Any]) -> list[Tally]:
    """The game's tables with all the rows that they come to have, found by playing it out."""
    history = history.until(history.revealed())
    so_far = view.tables(history.now.state)
    while not history.now.outcome:
        for move in view.form(history.now.state, {}).moves:
            history.play(move)
    tallies = []
    for first, last in zip(so_far, view.tables(history.now.state), strict=True):
        known = {head: [cell.text for cell in cells] for head, cells in first.rows}
        rows = [
            [
                head if isinstance(head, str) else view.seat_name(head),
                *known.get(head, [""] * len(cells)),
            ]
            for head, cells in last.rows
        ]
        tallies.append(Tally(title=first.title, headings=first.headings, rows=rows))
    return tallies


def _slips(history: History, view: SheetView[Any, Any]) -> list[Slip]:
    """Each kind of secret sheet, found by handing in blank ones until a kind comes round again."""
    slips: list[Slip] = []
    while not history.now.outcome:
        form = view.form(history.now.state, {})
        if not history.rules.sealed(history.now.state):
            slip = Slip(headings=form.headings, lines=[entry.label for entry in form.entries])
            if slip in slips:
                break
            slips.append(slip)
        for move in form.moves:
            history.play(move)
    return slips


def _pale(board: Scene, view: View[Any, Any]) -> Scene:
    paled: list[Shape] = [
        shape | {"fill": _ON_PAPER[shape["fill"]]} if shape.get("fill") in _ON_PAPER else shape
        for shape in board["under"]
    ]
    frame, *rest = paled
    edge = {"w": frame["w"] - 0.04, "h": frame["h"] - 0.04, "stroke": "frame", "line": 0.02}
    tiles = ("box",) if isinstance(view._board_geometry, Squares) else ("box", "path")
    ruled = [
        shape | {"stroke": "frame", "line": 0.012}
        if shape["kind"] in tiles and "stroke" not in shape
        else shape
        for shape in rest
    ]
    return {**board, "under": [frame | edge, *ruled]}


def _card(view: View[Any, Any], kind: str) -> Scene:
    """One piece from above, in a square to cut along."""
    shapes = view.piece(kind)
    sideways = any(shape.get("fill", "").endswith("-side") for shape in shapes)
    if len(kind) == 1 and view.rules.height > 1 and sideways:
        # Pieces that pile up are drawn from the side on the screen.
        colour = view.colours[int(kind) - 1]
        shapes = counter(colour)
        if max(view.rules.seats, int(kind)) > 2:
            shapes.append(text(0, 0, kind, 0.26, f"{colour}-mark"))
    side = max([_PIECE, *(round(2 * _reach(shape), 3) for shape in shapes)])
    middle = side / 2
    return {
        "width": side,
        "height": side,
        "under": [box(middle, middle, side, side, stroke="black-edge", line=0.012)],
        "over": [_moved(shape, middle) for shape in shapes if shape.get("fill") != "shadow"],
        "places": [],
        "piles": {},
        "sprites": {},
        "motions": [],
    }


def _reach(shape: Shape) -> float:
    """How far it extends from its piece's centre. A line between two dots outgrows a square."""
    if shape.get("fill") == "shadow" or shape["kind"] == "text":
        return 0
    if "points" in shape:
        return float(max((abs(n) for point in shape["points"] for n in point), default=0))
    return float(max(abs(shape["x"]) + shape["w"] / 2, abs(shape["y"]) + shape["h"] / 2))


def _moved(shape: Shape, by: float) -> Shape:
    if "points" in shape:
        return shape | {"points": [(x + by, y + by) for x, y in shape["points"]]}
    return shape | {"x": shape["x"] + by, "y": shape["y"] + by}
