"""A game by mail on the table: whose seat it is, what may be done in it, and what is said."""

from itertools import zip_longest

from lostgames._links.replay import NO_NOTES, Opened
from lostgames._show import narration
from lostgames._worker.game.change import Change
from lostgames._worker.kept.envelope import addressee
from lostgames._worker.kept.invitations import answers, open_seat
from lostgames._worker.kept.lines import line_of, mid_turn, same_game
from lostgames._worker.kept.meeting import meet, set_aside, unanswered
from lostgames._worker.kept.notes import gathered
from lostgames._worker.kept.post import Post
from lostgames._worker.kept.rows import Kept, MyGames
from lostgames._worker.messages.frame import Frame
from lostgames._worker.messages.kept import Mail

_FIRST = {
    "seat": "First say which side you play.",
    "name": "First take up the invitation.",
    "line": "First choose between this link and the game kept here.",
}
_RETRACTED = (
    "If that move has gone out, a different one will show as a change to whoever opened it. "
    "Redo puts it back."
)


class Correspondence:
    def __init__(self, change: Change, known: Mail | None = None) -> None:
        """`known` is what the tab has been told of this game, if it has been told anything."""
        self.change, self.news = change, ""
        self.games = MyGames(change.context["kept"])
        game = change.game
        # One browser may have kept both seats of a game. The row that was pressed tells which.
        self.kept = max(
            self.games.by_mail(game.id),
            key=lambda kept: (kept.key == change.tab["key"], kept.game.link() == game.link()),
            default=None,
        )
        self.question = known["question"] if known else None
        self.alarm = known["alarm"] if known else ""
        self.standing_in = bool(known and known["standingIn"])
        self.committed = False
        """Whether the player has done something that makes the game worth keeping."""
        self.meant = addressee(change.arrival, game)
        kept_post = self.kept and self.kept.post
        if kept_post and kept_post.seat:
            self.post, self.looking = kept_post, False
        else:
            seat = known["seat"] if known else self.meant
            self.looking = known["looking"] if known else True
            self.post = Post(seat).taking(game.history, seat if self.looking else 0)
        if self.kept and known and not self.question:
            fate, text, _ = meet(self.kept, game, game)
            if fate == "ask":
                self.question, self.alarm = "line", text

    @classmethod
    def seated(cls, change: Change, seat: int) -> "Correspondence":
        """For a game that begins here, and so has yet to be sent."""
        mail = cls(change)
        mail.post, mail.looking = Post(seat, change.game.history.turn_starts()[-1]), False
        mail.news = mail.welcome()
        return mail

    def welcome(self) -> str:
        history, seat = self.change.game.history, self.post.seat
        if history.now.outcome or not seat:
            return ""
        colour = history.terms.view.seat_name(seat)
        if history.now.state[0] == seat:
            return f"By mail: you are {colour}. Move, then send the link."
        return f"By mail: {'this link is for' if self.looking else 'you are'} {colour}."

    def may_resign(self, seat: int) -> bool:
        """Whether that player may do so out of turn."""
        game = self.change.game
        waiting = game.history.now.state[0] != seat and not game.history.now.outcome
        settled = not (self.question or self.standing_in or open_seat(game.id))
        two = game.history.rules.seats == 2 and game.display.at is None
        return seat == self.post.seat and waiting and settled and two

    def whole_turns(self) -> None:
        """Drop half a turn of another player's, as a cut link may end. He may never finish it."""
        game = self.change.game
        if game.history.now.state[0] != self.post.seat:
            history = game.history.until(game.history.turn_starts()[-1])
            self.change.game = game._replace(history=history)

    def follow(self, games: MyGames) -> None:
        change = self.change
        if change.cause == "open":
            self._arrived()
        elif not self.question:
            self._acted()
        if self.kept and not self.question:
            before = None if change.arrival else change.before
            change.game = gathered(change.game, self.kept.game, before)
        self._store(games)
        self._tell_tab()

    def limit(self, shown: Frame) -> None:
        """Say in the frame how the game stands for this player."""
        game, status = self.change.game, shown["status"]
        if self.question:
            status["explanation"], shown["undoTo"] = "", None
        elif game.display.at is None:
            undoable = shown["undoTo"] is not None and shown["undoTo"] >= self.post.floor
            explanation = self._waiting(undoable) or status["explanation"]
            status["explanation"] = f"{self.news} {explanation}".strip()
        if self.change.tab["locked"]:
            seat = self.post.seat
            shown["declarations"] = [f"resign{seat}"] if self.may_resign(seat) else []

    def _arrived(self) -> None:
        """The seat is the one kept here, or else the one that the link is for: never a guess."""
        game = self.change.game
        self.question, self.alarm = None, ""
        if not self.kept:
            self._take_as_answer()
        if open_seat(game.id) and self.looking:
            host = narration.player(game.history, game.display, 3 - open_seat(game.id))
            colour = game.history.terms.view.seat_name(open_seat(game.id))
            self.question, self.alarm = "name", f"{host} invites anyone to play {colour}, by mail."
        elif not self.post.seat and not game.history.now.outcome:
            self.question, self.alarm = (
                "seat",
                "This game is played by mail. Which side do you play?",
            )
        elif self.kept:
            self._arrived_at(self.kept)
        else:
            self.news = self.welcome()

    def _take_as_answer(self) -> None:
        """If the link answers an invitation that is kept here, it goes on from a copy of that."""
        game = self.change.game
        for kept in self.games.find(
            lambda r: r["post"] and answers(game.id or "", r["post"]["id"])
        ):
            if kept.post and kept.post.seat and meet(kept, game).fate == "continue":
                self.kept = kept._replace(key="", game=kept.game._replace(id=game.id))
                self.post, self.looking = kept.post, False

    def _arrived_at(self, kept: Kept) -> None:
        change, seat = self.change, self.post.seat
        fate, text, alarming = meet(kept, change.game)
        same = same_game(kept.game, change.game)
        onward = fate == "continue" and not same and not unanswered(kept, change.game)
        if onward:
            self.whole_turns()
        game, now = change.game, change.game.history.now
        sources = (game, kept.game) if onward or not kept.key else (kept.game, game)
        names = zip_longest(self.post.names, *(each.display.names for each in sources))
        change.game = game._replace(
            display=game.display._replace(
                flip=kept.game.display.flip,
                computer=(),
                names=tuple(next(filter(None, known), "") for known in names),
            )
        )
        if onward or (same and seat and self.meant == seat and not now.outcome):
            self.post = self.post.taking(game.history, self.meant)
            # A friend who asks again for a move has not had it.
            if not now.outcome and now.state[0] == seat:
                self.post = self.post.unsent()
        if not kept.key:
            guest = narration.player(game.history, game.display, 3 - seat)
            text = text if alarming else f"{guest} has taken up your invitation."
        self.question = "line" if fate == "ask" else None
        self.alarm, self.news = (text, "") if alarming else ("", text)

    def _acted(self) -> None:
        change = self.change
        if change.cause == "move" and not same_game(change.game, change.before):
            self.looking, self.committed, self.alarm = False, True, ""
            if not mid_turn(change.game.history):
                self.post = self.post.trying(line_of(change.game))
        elif change.cause == "undo" and line_of(change.before) in self.post.sent:
            self.alarm = _RETRACTED

    def _store(self, games: MyGames) -> None:
        """A link that is only looked at is not kept, nor does it take a seat."""
        change, kept = self.change, self.kept
        game, before = change.game, None if change.arrival else change.before
        noted = game.notes and (change.cause == "note" or not game.history.now.outcome)
        if self.question or not (kept or self.committed or noted):
            return
        if kept and unanswered(kept, game) and not (self.committed or change.cause == "undo"):
            # The reply that was tried stays until another is made.
            game = kept.game._replace(notes=NO_NOTES).noting(game.notes)
        if kept:
            set_aside(games, kept, game, before)
        post = self.post._replace(seat=0) if self.looking else self.post
        change.tab["key"] = games.keep(game, post, kept if kept and kept.key else None)

    def _tell_tab(self) -> None:
        tab, game, seat = self.change.tab, self.change.game, self.post.seat
        now = game.history.now
        if now.outcome or now.state[0] == seat:
            self.standing_in = False
        standing = self.post.standing(game.history)
        tab["mail"] = {
            "seat": seat,
            "looking": self.looking,
            "question": self.question,
            "alarm": self.alarm,
            "standingIn": self.standing_in,
            "standing": standing,
            "invitation": bool(open_seat(game.id)),
        }
        tab["floor"], tab["private"] = self.post.floor, standing != "over" or bool(self.question)
        tab["locked"], tab["instead"] = self._lock(), ""
        if self.question == "line":
            tab["instead"] = way_to(self.kept)
        elif self.question == "name":
            own = self.games.find(lambda r: r["post"] and answers(r["post"]["id"], game.id or ""))
            tab["instead"] = way_to(next(own, None))

    def _lock(self) -> str:
        """One turn is made and no more, so that no line of thought rides along with the reply."""
        game = self.change.game
        if self.question:
            return _FIRST[self.question]
        if game.history.now.outcome:
            return ""
        if game.display.at is not None:
            return "To try moves from an earlier position, choose More, then Explore privately."
        waiting = not self.standing_in and self._waiting(undoable=False)
        return f"It is not your turn. {waiting}" if waiting else ""

    def _waiting(self, undoable: bool) -> str:
        """What there is to say while it is another player's turn."""
        game = self.change.game
        turn = game.history.now.state[0]
        if game.history.now.outcome or turn == self.post.seat:
            return ""
        mover = game.display.name(turn) or game.history.terms.view.seat_name(turn)
        if self.standing_in:
            return f"You are moving for {mover}. Make their move on the board."
        if self.post.standing(game.history) == "unsent":
            return "Not sent yet." + " You can still undo it." * undoable
        if open_seat(game.id):
            return "Waiting for answers. Each will be a game of its own."
        return f"Waiting for a link from {mover}."


def way_to(kept: Kept | None) -> str:
    """A link that opens a kept game. One by mail finds its own notes."""
    if not kept:
        return ""
    game: Opened = kept.game._replace(notes=NO_NOTES) if kept.post else kept.game
    return game.link()
