"""What the page says to a player by mail about whose turn it is."""

from lostgames._links.replay import Opened
from lostgames._worker.messages.kept import Mail

RETRACTED = (
    "If that move has gone out, a different one will show as a change to whoever opened it. "
    "Redo puts it back."
)
_FIRST = {
    "seat": "First say which side you play.",
    "name": "First take up the invitation.",
    "line": "First choose between this link and the game kept here.",
}


def welcome(game: Opened, seat: int, *, looking: bool) -> str:
    history = game.history
    if history.now.outcome or not seat:
        return ""
    colour = history.terms.view.seat_name(seat)
    if history.now.state[0] == seat:
        return f"By mail: you are {colour}. Move, then send the link."
    return f"By mail: {'this link is for' if looking else 'you are'} {colour}."


def lock(game: Opened, mail: Mail) -> str:
    """One turn is made and no more, so that no line of thought rides along with the reply."""
    if mail["question"]:
        return _FIRST[mail["question"]]
    if game.history.now.outcome:
        return ""
    if game.display.at is not None:
        return "To try moves from an earlier position, choose More, then Explore privately."
    why = not mail["standingIn"] and waiting(game, mail, undoable=False)
    return f"It is not your turn. {why}" if why else ""


def waiting(game: Opened, mail: Mail, *, undoable: bool) -> str:
    """What there is to say while it is another player's turn."""
    turn = game.history.now.state[0]
    if game.history.now.outcome or turn == mail["seat"]:
        return ""
    mover = game.display.name(turn) or game.history.terms.view.seat_name(turn)
    if mail["standingIn"]:
        return f"You are moving for {mover}. Make their move on the board."
    if mail["standing"] == "unsent":
        return "Not sent yet." + " You can still undo it." * undoable
    if mail["invitation"]:
        return "Waiting for answers. Each will be a game of its own."
    return f"Waiting for a link from {mover}."
