"""What a player can do in a game by mail, besides moving."""

from itertools import zip_longest

from lostgames._errors import Error
from lostgames._links.display import Display, clean_name
from lostgames._links.replay import NO_NOTES, Opened
from lostgames._play.history import OFFER
from lostgames._worker.game.actions import fresh_id
from lostgames._worker.game.change import Change
from lostgames._worker.kept import letters
from lostgames._worker.kept.correspondence import Correspondence
from lostgames._worker.kept.invitations import answer_id, invitation_id, open_seat
from lostgames._worker.kept.lines import line_of, same_terms
from lostgames._worker.kept.post import Post
from lostgames._worker.messages.actions import Nothing
from lostgames._worker.messages.kept import Seating, Sending, Settling, StandIn

__all__ = ["begin", "explore", "send", "sent", "settle", "stand_in"]


def begin(change: Change, request: Seating) -> None:
    """Take a seat in a game that is not yet by mail, or change who plays in one that is."""
    game, mail, seat = change.game, change.mail, request["seat"]
    terms, names = game.history.terms, tuple(map(clean_name, request["names"]))
    terms.need_open_play("be played by mail")
    if not mail:
        anyone = request.get("anyone") and terms.rules.seats == 2
        if anyone:
            names = tuple(name if at == seat else "" for at, name in enumerate(names, 1))
        display = Display(flip=game.display.flip, names=names)
        game_id = invitation_id(3 - seat) if anyone else fresh_id()
        _start(change, Opened(game.history, game_id, display, notes=game.notes), seat)
        return
    if mail.question in ("line", "name"):
        return
    rows = zip_longest(names, game.display.names, mail.post.names, fillvalue="")
    own = tuple(own if name == was else name for name, was, own in rows)
    if seat != mail.post.seat and not open_seat(game.id):
        # What went out was addressed from the other seat.
        mail.post = Post(seat).taking(game.history)
    mail.post = mail.post._replace(names=own)
    change.game = game._replace(display=game.display._replace(names=names))
    _settled(mail)


def settle(change: Change, request: Settling) -> None:
    """Answer the page's question: this link is the game, and this is who plays it."""
    game, mail = change.game.latest(), change.mail
    # An answer that is given twice, or to a question that has only now come up, is none.
    if not mail or not (change.tab["mail"] and change.tab["mail"]["question"]):
        return
    if mail.question == "name":
        _take_up(change, game, clean_name(request.get("name", "")))
        return
    change.game, post = game, mail.post
    if mail.kept and not same_terms(mail.kept.game, game):
        post = Post(post.seat, names=post.names)
    mail.post = post._replace(seat=request.get("seat", post.seat))
    mail.whole_turns()
    mail.post = mail.post.taking(change.game.history)
    if game.history.now.outcome and mail.question == "line":
        # The friend may hold another line, and no further move will tell him which was chosen.
        mail.post = mail.post._replace(received=None).unsent()
    looking = mail.looking and mail.question == "line"
    _settled(mail)
    mail.looking = looking
    mail.welcome()


def explore(change: Change, request: Nothing) -> None:
    """A copy with no id, which nobody can take for a reply."""
    game = change.game
    if game.id:
        change.begin(game._replace(id=None), "new")
        change.tab["copyOf"] = game.latest()._replace(notes=NO_NOTES).link()


def stand_in(change: Change, request: StandIn) -> None:
    """For a reply that came as words, or a friend who is in the room."""
    if change.mail:
        change.game, change.mail.standing_in = change.game.latest(), request["on"]


def send(change: Change, request: Sending) -> None:
    """Write the letter, unless the player must first answer a question."""
    mail = change.mail
    if not mail or mail.question:
        return
    history = change.game.history
    may_offer = (
        history.rules.seats == 2
        and not (history.now.outcome or open_seat(change.game.id))
        and mail.post.floor <= history.latest_turn() < len(history.moves)
        and history.now.state[0] != mail.post.seat
    )
    if "offer" in request and may_offer:
        change.game, change.cause = _offering(change.game, request["offer"]), "move"
    change.letter = letters.letter(change.game, mail.post.seat, request["site"], may_offer)


def sent(change: Change, request: Nothing) -> None:
    if (mail := change.mail) and not mail.looking:
        mail.post, mail.committed = mail.post.sending(line_of(change.game)), True


def _start(change: Change, game: Opened, seat: int) -> Correspondence:
    change.begin(game, "show")
    change.mail = mail = Correspondence.seated(change, seat)
    mail.committed = True
    return mail


def _settled(mail: Correspondence) -> None:
    mail.question, mail.alarm, mail.looking, mail.committed = None, "", False, True


def _take_up(change: Change, invitation: Opened, name: str) -> None:
    if not name:
        raise Error("Give a name, so that your opponent can tell this game from the others.")
    seat, display = open_seat(invitation.id), invitation.display
    names = tuple(name if at == seat else display.name(at) for at in (1, 2))
    game = invitation._replace(id=answer_id(invitation.id or ""), display=Display(names=names))
    mail = _start(change, game, seat)
    if game.history.now.state[0] == seat:
        mail.post = mail.post.taking(game.history)


def _offering(game: Opened, offered: bool) -> Opened:
    """With an offer of a draw before the latest turn, or without."""
    start, was = game.history.latest_turn(), line_of(game)
    turn = [move for move in was[start:] if move != OFFER]
    now = (*was[:start], *[OFFER] * offered, *turn)
    # What is said of the turn stays with it. A side line may depend on the offer, so is left.
    notes = {now if path == was else path: note for path, note in game.notes.items()}
    return game._replace(history=game.history.along(now)).noting(notes)
