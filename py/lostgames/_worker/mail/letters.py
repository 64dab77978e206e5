"""The letter that goes out."""

import re
from urllib.parse import quote

from lostgames._errors import Error
from lostgames._links.display import Display
from lostgames._links.replay import Opened
from lostgames._play.history import OFFER, History
from lostgames._show import narration, text_board
from lostgames._show.picture.key import with_picture
from lostgames._worker.game.frame import frame
from lostgames._worker.mail.envelope import outgoing
from lostgames._worker.mail.post import mid_turn
from lostgames._worker.mail.state import UNSETTLED
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.frame import Frame
from lostgames._worker.messages.mail import Addressed, Letter, Offer, PositionLink
from lostgames._worker.recent import open_game

__all__ = ["letter", "offer", "position"]

_MAILTO_LIMIT = 2000
"""Chromium on Windows silently ignores an address much longer than this."""
_HARMLESS = re.compile(r"[^=%#;:<>\[\]{}]*")


def offer(request: Offer) -> Frame:
    """Put an offer of a draw before the latest turn, or take it away."""
    opened = open_game(request["link"])
    start = opened.history.latest_turn()
    history = opened.history.until(start)
    turn = [move for move in opened.history.moves[start:] if move != OFFER]
    for move in [OFFER] * request["offered"] + turn:
        history.play(move)
    # What is said of the turn stays with it. A side line may depend on the offer, so is left.
    was, now = tuple(opened.history.moves), tuple(history.moves)
    notes = {now if path == was else path: note for path, note in opened.notes.items()}
    return frame(opened._replace(history=history).noting(notes))


def letter(request: Addressed) -> Letter:
    opened, mail = open_game(request["link"]), request["mail"]
    history, seat = opened.history, mail["post"]["seat"]
    if mail["question"]:
        raise Error(UNSETTLED[mail["question"]])
    if mid_turn(history):
        offering = history.now.move == OFFER
        raise Error(
            "Make your move first: an offer of a draw goes with it."
            if offering
            else "Finish the turn first: only a whole turn can be sent."
        )
    link, bare = (request["site"] + outgoing(opened, seat, bare=each) for each in (False, True))
    # Whatever stands before the link is searched for one when the letter is pasted.
    names = tuple(name if _HARMLESS.fullmatch(name) else "" for name in opened.display.names)
    display, title = Display(names=names), history.terms.game.title
    news = narration.last_move(history, display) or "Shall we play?"
    subject, status = f"{title}: {news}", f"{news} {narration.verdict(history, display)}"
    message = f"{status}\n\n{_invitation(history, seat)} here:\n{link}\n"
    board = text_board.board(history, opened.display)
    drafts = [(subject, f"{message}\n{board}\n"), (subject, message), (title, link), (title, bare)]
    addresses = (_mailto(*draft) for draft in drafts)
    return {
        "link": link,
        "subject": subject,
        "status": status,
        "message": message,
        "mailto": next((each for each in addresses if len(each) < _MAILTO_LIMIT), None),
        "mayOffer": history.rules.seats == 2 and not history.now.outcome,
        "offered": OFFER in history.moves[history.latest_turn() :],
    }


def position(request: About) -> PositionLink:
    """A link with no moves, if a set-up can give this position."""
    opened = open_game(request["link"])
    history = opened.shown()
    terms = history.terms.from_position(history.now.state)
    if terms is None:
        return {"link": None}
    return {"link": with_picture(Opened(History(terms), None, opened.display.for_friend()))}


def _invitation(history: History, sender: int) -> str:
    if history.now.outcome:
        return "See the final position"
    return "See the game" if history.now.state[0] == sender else "Make your move"


def _mailto(subject: str, body: str) -> str:
    lines = body.replace("\n", "\r\n")
    return f"mailto:?subject={quote(subject, safe='')}&body={quote(lines, safe='')}"
