"""The links that Share offers."""

from lostgames._links.display import Display
from lostgames._links.replay import NO_NOTES, Opened
from lostgames._play.history import History
from lostgames._show.picture.key import with_picture
from lostgames._worker.game import ladder
from lostgames._worker.messages.publish import Challenge, Links, Sharing
from lostgames._worker.recent import open_game
from lostgames._worker.study.today import in_words

__all__ = ["share"]


def share(request: Sharing) -> Links:
    game = open_game(request["link"])
    whole = game._replace(display=game.display.for_friend())
    at = game.history.revealed() if game.display.at is None else game.display.at
    here = whole.display._replace(at=at, line=game.display.line)
    return {
        "challenge": _challenge(game, request) if ladder.visitor(game) else None,
        "all": with_picture(whole.showing(()) if game.is_told() else whole),
        "here": with_picture(game._replace(display=here)),
        "bare": with_picture(whole._replace(notes=NO_NOTES)),
        "position": position_alone(game),
    }


def position_alone(game: Opened) -> str:
    """A link with no moves, if a set-up can give the position that is shown; or ""."""
    history = game.shown()
    terms = history.terms.from_position(history.now.state)
    return with_picture(Opened(History(terms), None, game.display.for_friend())) if terms else ""


def _challenge(game: Opened, request: Sharing) -> Challenge:
    """This position against this opponent or, at the end, the result and the same start."""
    shown, was = game.shown(), game.display
    if shown.now.outcome:
        shown = game.history  # The end of a side line is nobody's result.
    display = Display(computer=was.computer, level=was.level, flip=was.flip)
    if not shown.now.outcome:
        link = with_picture(Opened(shown, None, display))
        return {"label": "Try this against the computer", "text": request["site"] + link}
    level, day, title = request["level"], request["daily"], shown.terms.game.title
    head, _, last = with_picture(
        Opened(shown.until(0), None, display._replace(level=level))
    ).rpartition("&")
    if day:
        title, head = f"{title}, the deal of {in_words(day)}", f"{head}&x-daily={day}"
    result = ladder.result(game, level)
    text = f"{title}: {result} Can you do better?\n{request['site']}{head}&{last}"
    return {"label": "Your result, with a link to the same start", "text": text}
