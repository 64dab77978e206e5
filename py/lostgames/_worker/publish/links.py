"""The links that Share offers."""

from lostgames._links.replay import NO_NOTES, Opened
from lostgames._play.history import History
from lostgames._show.picture.key import with_picture
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.publish import Links
from lostgames._worker.recent import open_game

__all__ = ["share"]


def share(request: About) -> Links:
    game = open_game(request["link"])
    whole = game._replace(display=game.display.for_friend())
    here = whole.display._replace(at=game.display.at, line=game.display.line)
    return {
        "all": with_picture(whole),
        "here": with_picture(game._replace(display=here)),
        "bare": with_picture(whole._replace(notes=NO_NOTES)),
        "position": position_alone(game),
    }


def position_alone(game: Opened) -> str:
    """A link with no moves, if a set-up can give the position that is shown; or ""."""
    history = game.shown()
    terms = history.terms.from_position(history.now.state)
    return with_picture(Opened(History(terms), None, game.display.for_friend())) if terms else ""
