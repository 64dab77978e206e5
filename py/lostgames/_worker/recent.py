"""Opens the link that comes with every request, without replaying a long game each time."""

from lostgames._links.replay import Opened, open_link, open_unplayable
from lostgames._play.history import History, shared
from lostgames._play.terms import Terms

_KEPT = 24
_recent: dict[str, History] = {}


def open_game(link: str) -> Opened:
    if "embed=diagram" in link and (diagram := open_unplayable(link)):
        return diagram
    opened = open_link(link, _resume)
    remember(opened.history)
    return opened


def open_diagram(link: str) -> Opened:
    return open_unplayable(link) or open_game(link)


def remember(history: History) -> None:
    key = str(history.terms.pairs)
    _recent.pop(key, None)
    _recent[key] = history.copy()
    if len(_recent) > _KEPT:
        del _recent[next(iter(_recent))]


def _resume(terms: Terms, moves: list[str]) -> History:
    known = _recent.get(str(terms.pairs))
    if known is None:
        return History(terms)
    return known.until(shared(known.moves, moves))
