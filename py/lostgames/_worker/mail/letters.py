"""The letter that goes out."""

from lostgames._links.display import Display
from lostgames._links.replay import Opened
from lostgames._play.history import OFFER, History
from lostgames._show import narration, text_board
from lostgames._show.pictured import pictured
from lostgames._worker.frame import frame
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.frame import Frame
from lostgames._worker.messages.mail import Addressed, Letter, Offer, PositionLink
from lostgames._worker.recent import open_game

__all__ = ["letter", "offer", "position"]


def offer(request: Offer) -> Frame:
    """Put an offer of a draw before the latest turn, or take it away."""
    opened = open_game(request["link"])
    start = opened.history.latest_turn()
    history = opened.history.until(start)
    turn = [move for move in opened.history.moves[start:] if move != OFFER]
    for move in [OFFER] * request["offered"] + turn:
        history.play(move)
    return frame(opened._replace(history=history))


def letter(request: Addressed) -> Letter:
    opened = open_game(request["link"])
    history = opened.history
    # How the board is turned is each player's own affair.
    display = Display(names=opened.display.names)
    address = request["site"] + pictured(opened._replace(display=display))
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


def position(request: About) -> PositionLink:
    """A link with no moves, if a set-up can give this position."""
    opened = open_game(request["link"])
    history = opened.shown()
    terms = history.terms.from_position(history.now.state)
    if terms is None:
        return {"link": None}
    return {"link": pictured(Opened(History(terms), None, opened.display.for_friend()))}
