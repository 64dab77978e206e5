"""The letter that goes out."""

import re
from urllib.parse import quote

from lostgames._errors import Error
from lostgames._links.display import Display
from lostgames._links.replay import Opened
from lostgames._play.history import OFFER
from lostgames._show import narration, text_board
from lostgames._worker.kept.envelope import outgoing
from lostgames._worker.kept.invitations import open_seat
from lostgames._worker.kept.lines import mid_turn
from lostgames._worker.messages.kept import Letter
from lostgames._worker.publish.links import position_alone

_MAILTO_LIMIT = 2000
"""Chromium on Windows silently ignores an address much longer than this."""
_HARMLESS = re.compile(r"[^=%#;:<>\[\]{}]*")


def letter(game: Opened, seat: int, site: str, may_offer: bool) -> Letter:
    history = game.history
    if mid_turn(history):
        raise Error(
            "Make your move first: an offer of a draw goes with it."
            if history.now.move == OFFER
            else "Finish the turn first: only a whole turn can be sent."
        )
    link, bare = (site + outgoing(game, seat, bare=each) for each in (False, True))
    # Whatever stands before the link is searched for one when the letter is pasted.
    names = tuple(name if _HARMLESS.fullmatch(name) else "" for name in game.display.names)
    display, title = Display(names=names), history.terms.game.title
    news = narration.last_move(history, display) or "Shall we play?"
    subject, status = f"{title}: {news}", f"{news} {narration.verdict(history, display)}"
    call = f"{_call(game, seat)} here:\n{link}\n"
    message, board = f"{status}\n\n{call}", text_board.board(history, game.display)
    # What does not fit is shed: the picture, the text board, the words, and then the names.
    unpictured = re.sub(r"&x-pic=\w+", "", call)
    bodies = [f"{call}\n{board}\n", f"{unpictured}\n{board}\n", message]
    drafts = [*((subject, body) for body in bodies), (title, link), (title, bare)]
    addresses = (_mailto(*draft) for draft in drafts)
    return {
        "link": link,
        "subject": subject,
        "status": status,
        "message": message,
        "mailto": next((each for each in addresses if len(each) < _MAILTO_LIMIT), None),
        "position": position_alone(game.latest()),
        "mayOffer": may_offer,
        "offered": OFFER in history.moves[history.latest_turn() :],
    }


def _call(game: Opened, sender: int) -> str:
    now = game.history.now
    if open_seat(game.id):
        return "Anyone may take up this game"
    if now.outcome:
        return "See the final position"
    return "See the game" if now.state[0] == sender else "Make your move"


def _mailto(subject: str, body: str) -> str:
    # RFC 6068 lets these stand as they are. It would let "+" too, but webmail reads it as a space.
    subject, body = (quote(text.replace("\n", "\r\n"), safe="():,") for text in (subject, body))
    return f"mailto:?subject={subject}&body={body}"
