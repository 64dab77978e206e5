"""One kept game, as it is stored."""

from lostgames._errors import Error
from lostgames._links.replay import Opened
from lostgames._worker.game.frame import plain
from lostgames._worker.messages.frame import Summary
from lostgames._worker.messages.mail import Kept, Post
from lostgames._worker.messages.my_games import Admitted
from lostgames._worker.recent import open_game

UNTOUCHED: Admitted = {"frame": None, "entry": None, "instead": "", "write": [], "remove": []}


def row(key: str, opened: Opened, summary: Summary, post: Post | None, updated: int) -> Kept:
    return {
        "version": 1,
        "key": key,
        "link": opened.link(),
        "plain": plain(opened),
        "post": post,
        "updated": updated,
        **summary,
    }


def opens(game: Kept) -> bool:
    """One that does not, such as a game that this site lacks, is left as it is."""
    try:
        return not open_game(game["link"]).damage
    except Error:
        return False


def same_players(game: Kept, opened: Opened) -> bool:
    """As far as links can tell: a name may have been filled in since."""
    kept, shown = open_game(game["link"]).display, opened.display
    names = zip(kept.names, shown.names, strict=False)
    return kept.computer == shown.computer and all(a == b for a, b in names if a and b)
