"""Python's part in the snapshot of its memory that a browser keeps for a quick return visit."""

import gc
import random
from importlib import import_module
from pkgutil import walk_packages

from lostgames import _worker
from lostgames._catalogue import finder
from lostgames._links.replay import Opened, open_link
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._worker.game.frame import frame


def prepare() -> None:
    """Do now what every visit would otherwise do first. No visitor's game is involved."""
    for module in walk_packages(_worker.__path__, f"{_worker.__name__}."):
        import_module(module.name)
    for game in finder.built_in():
        frame(open_link(Opened(History(Terms.default(game))).link()))
    gc.collect()


def resume() -> None:
    """Or every visit would draw the same random numbers."""
    random.seed()
