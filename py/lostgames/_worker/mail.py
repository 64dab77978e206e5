"""Playing by link: the letter that goes out, and what to make of the link that comes back."""

from contextlib import suppress

from lostgames._errors import Error
from lostgames._links.display import Display, clean_name
from lostgames._links.replay import Opened
from lostgames._play.history import OFFER, History
from lostgames._show import narration, text_board
from lostgames._words import counted
from lostgames._worker import Json
from lostgames._worker.actions import fresh_id
from lostgames._worker.frame import frame, plain
from lostgames._worker.recent import open_game, shown

__all__ = ["arrival", "begin", "explore", "letter", "offer", "position"]

_CLOSEST_FIRST = ("same", "continues", "unanswered", "older", "changed")


def begin(link: str, names: list[str]) -> Json:
    opened = open_game(link)
    history = opened.history
    if history.rules.hidden:
        raise Error(f"{history.terms.game.title} cannot be played by mail: its sheets are secret.")
    display = Display(flip=opened.display.flip, names=tuple(map(clean_name, names)))
    return frame(Opened(history, fresh_id(), display))


def explore(link: str) -> Json:
    """A copy with no id, which nobody can take for a reply."""
    return frame(open_game(link)._replace(id=None))


def offer(link: str, offered: bool) -> Json:
    """Put an offer of a draw before the latest turn, or take it away."""
    opened = open_game(link)
    start = opened.history.latest_turn()
    history = opened.history.until(start)
    turn = [move for move in opened.history.moves[start:] if move != OFFER]
    for move in [OFFER] * offered + turn:
        history.play(move)
    return frame(opened._replace(history=history))


def letter(link: str, site: str) -> Json:
    opened = open_game(link)
    history = opened.history
    # How the board is turned is each player's own affair.
    display = Display(names=opened.display.names)
    address = site + opened._replace(display=display).link()
    news = narration.last_move(history, display) or "Shall we play?"
    status = f"{news} {narration.verdict(history, display)}"
    invitation = "See the final position" if history.now.outcome else "Make your move"
    board = text_board.board(history, display)
    return {
        "link": address,
        "subject": f"{history.terms.game.title}: {news}",
        "status": status,
        "body": f"{status}\n\n{invitation} here:\n{address}\n\n{board}\n",
        "mayOffer": history.rules.seats == 2 and not history.now.outcome,
        "offered": OFFER in history.moves[history.latest_turn() :],
    }


def position(link: str) -> Json:
    """A link with no moves, if a set-up can give this position."""
    opened = open_game(link)
    history = shown(opened)
    terms = history.terms.from_position(history.now.state)
    return {"link": terms and Opened(History(terms), None, opened.display.for_friend()).link()}


def arrival(link: str, kept: list[Json]) -> Json:
    """How a link stands to the closest of the kept games that have its id.

    Each is a `Post` of web/static/kept/kept.d.ts, with the game's `link`.
    """
    arrived = open_game(link)
    findings = []
    for index, game in enumerate(kept):
        with suppress(Error):
            findings += [each | {"index": index} for each in _findings(arrived, game)]
    fallback = {"relation": "unknown", "text": "", "alarm": False}
    findings.sort(key=lambda one: (_CLOSEST_FIRST.index(one["relation"]), one["alarm"]))
    now = arrived.history.now
    return (findings[0] if findings else fallback) | {"turn": None if now.outcome else now.state[0]}


def _findings(arrived: Opened, game: Json) -> list[Json]:
    now = open_game(game["link"]).history
    played = len(now.moves)
    drafted = sum(game["floor"] <= start < played for start in now.turn_starts())
    if drafted == 1 and not game["sent"] and game["received"] == plain(arrived):
        text = "You tried a reply to this link, but have not sent one."
        return [{"relation": "unanswered", "text": text, "alarm": False}]
    # A move may be sent, taken back and sent again, and the friend may answer either link. But one
    # that the game has gone on from is only its past.
    lines = [now, *(open_game(link).history for link in game["sent"])]
    return [
        _compared(arrived, line, game["seat"])
        for line in lines
        if line is now or not any(_leads_to(line.moves, other.moves) for other in lines)
    ]


def _leads_to(earlier: list[str], later: list[str]) -> bool:
    return len(earlier) < len(later) and later[: len(earlier)] == earlier


def _compared(arrived: Opened, known: History, seat: int | None) -> Json:
    history = arrived.history
    new, old = history.moves, known.moves

    def finding(relation: str, text: str, *, alarm: bool = False) -> Json:
        return {"relation": relation, "text": text, "alarm": alarm}

    if history.terms.pairs != known.terms.pairs:
        text = "The options or the starting position were changed since the game kept here."
        return finding("changed", text, alarm=True)
    for index, (now, was) in enumerate(zip(new, old, strict=False)):
        if now != was:
            number = sum(start <= index for start in known.turn_starts())
            text = f"Earlier moves were changed. Turn {number} was {was}, but this link has {now}."
            return finding("changed", text, alarm=True)
    if len(new) == len(old):
        return finding("same", "")
    if len(new) < len(old):
        behind = counted(len(old) - len(new), "move")
        text = f"This is an older link: the game kept here has gone on by {behind}."
        return finding("older", text, alarm=True)
    if any(step.state[0] == seat for step in history.steps[len(old) : -1]):
        text = "This link continues your game, but has a move of yours that was not made here."
        return finding("continues", text, alarm=True)
    return finding("continues", "This link continues the game that you sent.")
