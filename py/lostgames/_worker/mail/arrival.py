"""What to make of a link that comes in, given the games that are kept here."""

from contextlib import suppress
from typing import NamedTuple, get_args

from lostgames._errors import Error
from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._words import counted
from lostgames._worker.frame import plain
from lostgames._worker.messages.mail import Kept, Post, Relation
from lostgames._worker.recent import open_game

_CLOSEST_FIRST = get_args(Relation)


class Finding(NamedTuple):
    """How a link stands to one kept game."""

    game: Kept
    post: Post
    relation: Relation
    text: str
    alarm: bool = False


def closest(arrived: Opened, kept: list[Kept]) -> Finding | None:
    findings = []
    for game in kept:
        with suppress(Error):
            findings += _findings(arrived, game, game["post"]) if game["post"] else []
    return min(findings, key=lambda f: (_CLOSEST_FIRST.index(f.relation), f.alarm), default=None)


def _findings(arrived: Opened, game: Kept, post: Post) -> list[Finding]:
    now = open_game(game["link"]).history
    played = len(now.moves)
    drafted = sum(post["floor"] <= start < played for start in now.turn_starts())
    if drafted == 1 and not post["sent"] and post["received"] == plain(arrived):
        text = "You tried a reply to this link, but have not sent one."
        return [Finding(game, post, "unanswered", text)]
    # A move may be sent, taken back and sent again, and the friend may answer either link. But one
    # that the game has gone on from is only its past.
    lines = [now, *(open_game(link).history for link in post["sent"])]
    return [
        Finding(game, post, *_compared(arrived.history, line, post["seat"]))
        for line in lines
        if line is now or not any(_leads_to(line.moves, other.moves) for other in lines)
    ]


def _leads_to(earlier: list[str], later: list[str]) -> bool:
    return len(earlier) < len(later) and later[: len(earlier)] == earlier


def _compared(history: History, known: History, seat: int) -> tuple[Relation, str, bool]:
    new, old = history.moves, known.moves
    if history.terms.pairs != known.terms.pairs:
        text = "The options or the starting position were changed since the game kept here."
        return "changed", text, True
    for index, (now, was) in enumerate(zip(new, old, strict=False)):
        if now != was:
            number = sum(start <= index for start in known.turn_starts())
            text = f"Earlier moves were changed. Turn {number} was {was}, but this link has {now}."
            return "changed", text, True
    if len(new) == len(old):
        return "same", "", False
    if len(new) < len(old):
        behind = counted(len(old) - len(new), "move")
        text = f"This is an older link: the game kept here has gone on by {behind}."
        return "older", text, True
    if any(step.state[0] == seat for step in history.steps[len(old) : -1]):
        text = "This link continues your game, but has a move of yours that was not made here."
        return "continues", text, True
    return "continues", "This link continues the game that you sent.", False
