"""A game's stencil as the page needs it, to draw a link's picture without Python."""

from lostgames._play.history import History
from lostgames._show import narration
from lostgames._show.annotations import arrow, mark
from lostgames._show.scene import STAMPS, Painter, scene, trail
from lostgames._show.stencil import Stencil, stencil_of
from lostgames._worker.messages.built import Cutouts, Side


def cutouts(history: History) -> Cutouts | None:
    """`history` is at the opening of one of the game's `variants`."""
    stencil = stencil_of(history.terms)
    if not stencil:
        return None
    view = stencil.view
    titles = [view.seat_name(seat) for seat in stencil.seats]
    heights = range(1, stencil.height + 1)
    line, dot = trail([(0, 0), (0, 0)])
    return {
        "name": stencil.name,
        "kinds": stencil.kinds,
        "piles": [
            {
                "shapes": shapes,
                "words": words,
                "carried": len(view.carried(stencil.kinds[0] * height)) if shapes else 0,
            }
            for height, (shapes, words) in zip(heights, map(stencil.layers, heights), strict=True)
        ],
        "seats": [
            {"title": title, "token": view.token(seat), "verdict": narration.to_move(title)}
            for seat, title in enumerate(titles, 1)
        ],
        "results": [
            narration.result([title for bit, title in enumerate(titles) if winners >> bit & 1])
            for winners in range(2 ** len(titles))
        ],
        "forms": stencil.forms,
        "sides": (_side(stencil, history, flip=False), _side(stencil, history, flip=True)),
        "stamps": [stamp(0, 0) for stamp in STAMPS.values()],
        "trail": (line, dot),
        "mark": mark(0, 0),
        "arrow": arrow((0, 0), (2, 0)),
    }


def _side(stencil: Stencil, history: History, *, flip: bool) -> Side:
    painter, bare = Painter(stencil.view, flip), scene(history, flip=flip, empty=True)
    trimmings = list(map(painter.shape, stencil.trimmings))
    return {
        "trimmings": trimmings,
        "trimmed": [index for index, shape in enumerate(bare["under"]) if shape in trimmings],
        "places": [
            [spot for spot in painter.places(state, {}) if spot not in bare["places"]]
            for state in stencil.turns
        ],
    }
