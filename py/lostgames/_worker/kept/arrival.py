"""A game by mail is opened: the page seats the player, asks him something, or takes the news."""

from itertools import zip_longest

from lostgames._show import narration
from lostgames._worker.game.change import Change
from lostgames._worker.kept.correspondence import Correspondence
from lostgames._worker.kept.envelope import addressee
from lostgames._worker.kept.invitations import answers, open_seat
from lostgames._worker.kept.lines import same_game
from lostgames._worker.kept.meeting import meet, unanswered
from lostgames._worker.kept.rows import Kept, MyGames


def arrive(change: Change, games: MyGames) -> Correspondence:
    """The seat is the one kept here, or else the one that the link is for: never a guess."""
    game = change.game
    meant = addressee(change.arrival, game)
    mail = change.mail or Correspondence(change, meant, looking=True)
    mail.question, mail.alarm = None, ""
    if not mail.kept:
        _as_answer(mail, games)
    if (seat := open_seat(game.id)) and mail.looking:
        host = narration.player(game.history, game.display, 3 - seat)
        colour = game.history.terms.view.seat_name(seat)
        mail.question, mail.alarm = "name", f"{host} invites anyone to play {colour}, by mail."
    elif not mail.post.seat and not game.history.now.outcome:
        mail.question, mail.alarm = "seat", "This game is played by mail. Which side do you play?"
    elif mail.kept:
        _at_kept(mail, mail.kept, meant)
    else:
        mail.welcome()
    return mail


def _as_answer(mail: Correspondence, games: MyGames) -> None:
    """An answer to an invitation that is kept here goes on from a copy of that, without a key."""
    game = mail.change.game
    for kept in games.find(lambda row: row["post"] and answers(game.id or "", row["post"]["id"])):
        if kept.post and kept.post.seat and meet(kept, game).fate == "continue":
            mail.kept = kept._replace(key="", game=kept.game._replace(id=game.id))
            mail.post, mail.looking = kept.post, False


def _at_kept(mail: Correspondence, kept: Kept, meant: int) -> None:
    change, seat = mail.change, mail.post.seat
    fate, text, alarming = meet(kept, change.game)
    same = same_game(kept.game, change.game)
    onward = fate == "continue" and not same and not unanswered(kept, change.game)
    if onward:
        mail.whole_turns()
    game, now = change.game, change.game.history.now
    sources = (game, kept.game) if onward or not kept.key else (kept.game, game)
    by_seat = zip_longest(mail.post.names, *(each.display.names for each in sources))
    names = tuple(next(filter(None, known), "") for known in by_seat)
    display = game.display._replace(flip=kept.game.display.flip, computer=(), names=names)
    change.game = game._replace(display=display)
    if onward or (same and seat and meant == seat and not now.outcome):
        mail.post = mail.post.taking(game.history, meant)
        # A friend who asks again for a move has not had it.
        if not now.outcome and now.state[0] == seat:
            mail.post = mail.post.unsent()
    if not (kept.key or alarming):
        guest = narration.player(game.history, game.display, 3 - seat)
        text = f"{guest} has taken up your invitation."
    mail.question = "line" if fate == "ask" else None
    mail.alarm, mail.news = (text, "") if alarming else ("", text)
