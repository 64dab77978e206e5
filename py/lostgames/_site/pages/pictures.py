"""The files from which the page draws a link's picture while Python is still loading."""

import json
from collections.abc import Sequence
from itertools import product
from random import Random

from lostgames._links.codec import DISPLAY_KEYS, PICTURE
from lostgames._links.display import LEVEL_NAMES
from lostgames._links.migration import earlier
from lostgames._links.repair import SIDE_LINE, TRACKING
from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._show import narration
from lostgames._show.annotations import arrow, mark
from lostgames._show.picture.key import UNSEALED
from lostgames._show.picture.parts import PictureParts, parts_of, variants
from lostgames._show.scene import MARKS, Painter, scene, trail
from lostgames._site.archives import Files
from lostgames._worker.game.frame import frame
from lostgames._worker.messages.built import Catalogue, Listed, PictureFile, SentParts, Side
from lostgames.kit import Game

_POSITION_KEYS = ("check", "moves", "setup", "turn", "at", "flip", "x-.*")
_OPENING_KEYS = (
    "v",
    "game",
    "id",
    PICTURE,
    TRACKING,
    *(k for k in DISPLAY_KEYS if k not in _POSITION_KEYS),
)


def catalogue(games: Sequence[Game]) -> Catalogue:
    """What the page needs to find a link's `PictureFile` without understanding the game."""
    return {
        "levels": list(LEVEL_NAMES),
        "games": list(map(_listed, games)),
        "openingKeys": f"^({'|'.join(_OPENING_KEYS)})$",
        "positionKeys": f"^({'|'.join(_POSITION_KEYS)})$",
        "unsealedKeys": f"^({'|'.join([*UNSEALED, TRACKING, f'(?!{SIDE_LINE}$)x-.*'])})$",
    }


def _listed(game: Game) -> Listed:
    return {
        "names": [game.slug, *game.aliases],
        "title": game.title,
        "options": variants(game),
        "migrated": list(earlier(game)),
        "positionKeys": [*game.setup_keys, *(each.name for each in game.options if each.deal)],
    }


def files(games: Sequence[Game]) -> Files:
    written = {"catalogue.json": json.dumps(catalogue(games), separators=(",", ":")).encode()}
    for game in games:
        values = variants(game)
        for chosen in product(*values.values()):
            # The seed only makes the build repeatable: a dealt position is never shown.
            history = History(Terms(game, dict(zip(values, chosen, strict=True)), Random(0)))
            opening = frame(Opened(history))
            dealt = any(option.deal for option in game.options)
            content: PictureFile = {
                "card": opening["card"],
                "empty": (scene(history, empty=True), scene(history, flip=True, empty=True)),
                "frame": None if dealt else opening,
                "parts": _parts(history),
            }
            name = f"pictures/{'.'.join([game.slug, *chosen])}.json"
            written[name] = json.dumps(content, separators=(",", ":")).encode()
    return written


def _parts(history: History) -> SentParts | None:
    """`history` is at the opening of one of the game's `variants`."""
    parts = parts_of(history.terms)
    if not parts:
        return None
    view = parts.view
    titles = [view.seat_name(seat) for seat in parts.seats]
    heights = range(1, parts.height + 1)
    line, dot = trail([(0, 0), (0, 0)])
    return {
        "name": parts.name,
        "kinds": parts.kinds,
        "piles": [
            {
                "shapes": shapes,
                "words": words,
                "carried": len(view.carried(parts.kinds[0] * height)) if shapes else 0,
            }
            for height, (shapes, words) in zip(heights, map(parts.layers, heights), strict=True)
        ],
        "seats": [
            {"title": title, "token": view.token(seat), "verdict": narration.to_move(title)}
            for seat, title in enumerate(titles, 1)
        ],
        "results": [
            narration.result([title for bit, title in enumerate(titles) if winners >> bit & 1])
            for winners in range(2 ** len(titles))
        ],
        "forms": parts.forms,
        "sides": (_side(parts, history, flip=False), _side(parts, history, flip=True)),
        "marks": [draw(0, 0) for draw in MARKS.values()],
        "trail": (line, dot),
        "ring": mark(0, 0),
        "arrow": arrow((0, 0), (2, 0)),
    }


def _side(parts: PictureParts, history: History, *, flip: bool) -> Side:
    painter, bare = Painter(parts.view, flip), scene(history, flip=flip, empty=True)
    trimmings = list(map(painter.shape, parts.trimmings))
    return {
        "trimmings": trimmings,
        "trimmed": [index for index, shape in enumerate(bare["under"]) if shape in trimmings],
        "places": [
            [spot for spot in painter.places(state, {}) if spot not in bare["places"]]
            for state in parts.turns
        ],
    }
