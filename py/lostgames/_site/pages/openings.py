"""Each game's first position, ready for the page to draw while Python is still loading."""

import json
from collections.abc import Sequence
from itertools import product
from random import Random

from lostgames._links.codec import DISPLAY_KEYS, PICTURE
from lostgames._links.repair import SIDE_LINE, TRACKING
from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._show.pictured import UNSEALED
from lostgames._show.scene import scene
from lostgames._show.stencil import variants
from lostgames._site.archives import Files
from lostgames._site.pages.stencils import cutouts
from lostgames._worker.game.frame import frame
from lostgames._worker.messages.built import Catalogue, Listed, Opening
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
    """What the page needs to find a link's file of openings without understanding the game."""
    return {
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
            content: Opening = {
                "card": opening["card"],
                "empty": (scene(history, empty=True), scene(history, flip=True, empty=True)),
                "frame": None if dealt else opening,
                "cutouts": cutouts(history),
            }
            name = f"openings/{'.'.join([game.slug, *chosen])}.json"
            written[name] = json.dumps(content, separators=(",", ":")).encode()
    return written
