"""What one action does to the game on the table."""

from typing import TYPE_CHECKING

from lostgames._links.replay import Opened
from lostgames._worker.messages.actions import Cause, Context, Mode, Tab
from lostgames._worker.recent import open_game

if TYPE_CHECKING:
    from lostgames._worker.kept.correspondence import Correspondence
    from lostgames._worker.messages.kept import Letter


class Change:
    """An action sets `game` and `cause`, and whatever else it bears on."""

    before: Opened
    """The game as the tab had it. For a link that has just been opened, that link's."""
    game: Opened

    def __init__(self, context: Context) -> None:
        self.context = context
        # The browser's history may hand back a tab that another release wrote.
        self.tab = new_tab(context["mode"])
        self.tab.update(context["tab"] or self.tab)
        if self.tab["link"]:
            self.before = self.game = open_game(self.tab["link"])
        self.origin = self.tab["key"]
        """The row in My games that was on the table, even if another game is made from it."""
        self.cause: Cause = "show"
        self.push = bool(self.tab["link"] and not self.tab["address"])
        self.arrival = ""
        """The text of the link, if it has just come from outside."""
        self.mail: Correspondence | None = None
        self.letter: Letter | None = None

    def begin(self, game: Opened, cause: Cause) -> None:
        """Another game takes the table."""
        self.tab = new_tab(self.tab["mode"])
        self.before = self.game = game
        self.cause, self.mail = cause, None
        if cause == "new":
            self.push = self.tab["played"] = True


def new_tab(mode: Mode) -> Tab:
    return {
        "mode": mode,
        "link": "",
        "address": "",
        "private": False,
        "warning": "",
        "locked": "",
        "floor": 0,
        "undone": [],
        "played": False,
        "key": "",
        "instead": "",
        "copyOf": "",
        "mail": None,
        "level": 0,
        "ranked": False,
        "daily": "",
    }
