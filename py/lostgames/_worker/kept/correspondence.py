"""A game by mail on the table: whose seat it is, what is kept of it, and what the tab is told."""

from lostgames._links.replay import NO_NOTES
from lostgames._worker.game.change import Change
from lostgames._worker.kept import prompts
from lostgames._worker.kept.invitations import open_seat
from lostgames._worker.kept.lines import line_of, mid_turn, same_game
from lostgames._worker.kept.meeting import meet, set_aside, unanswered
from lostgames._worker.kept.notes import covers, gathered
from lostgames._worker.kept.post import Post
from lostgames._worker.kept.rows import MyGames
from lostgames._worker.messages.frame import Frame
from lostgames._worker.messages.kept import Mail, Question


class Correspondence:
    """It lasts for one action. Between two, the tab holds it as a `Mail`."""

    question: Question | None = None
    alarm = ""
    news = ""
    """Said once, with this action's frame."""
    standing_in = False
    committed = False
    """Whether this action makes the game worth keeping."""

    def __init__(self, change: Change, seat: int, *, looking: bool) -> None:
        """A seat that is kept in this browser overrules the one that is given."""
        self.change, game = change, change.game
        # One browser may have kept both seats of a game. The row that was pressed tells which.
        self.kept = max(
            MyGames(change.context["kept"]).by_mail(game.id),
            key=lambda kept: (kept.key == change.tab["key"], kept.game.link() == game.link()),
            default=None,
        )
        if self.kept and self.kept.post and self.kept.post.seat:
            self.post, self.looking = self.kept.post, False
        else:
            self.post = Post(seat).taking(game.history, seat if looking else 0)
            self.looking = looking

    @classmethod
    def resumed(cls, change: Change, known: Mail) -> "Correspondence":
        """As the tab left it, unless another tab has changed the game since."""
        mail = cls(change, known["seat"], looking=known["looking"])
        mail.question, mail.alarm = known["question"], known["alarm"]
        mail.standing_in = known["standingIn"]
        if mail.kept and not mail.question:
            fate, text, _ = meet(mail.kept, change.game, change.game)
            if fate == "ask":
                mail.question, mail.alarm = "line", text
        return mail

    @classmethod
    def seated(cls, change: Change, seat: int) -> "Correspondence":
        """For a game that begins here, and so has yet to be sent."""
        mail = cls(change, seat, looking=False)
        mail.post = Post(seat, change.game.history.turn_starts()[-1])
        mail.welcome()
        return mail

    def welcome(self) -> None:
        self.news = prompts.welcome(self.change.game, self.post.seat, looking=self.looking)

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

    def acted(self) -> None:
        change = self.change
        if change.cause == "move" and not same_game(change.game, change.before):
            self.looking, self.committed, self.alarm = False, True, ""
            if not mid_turn(change.game.history):
                self.post = self.post.trying(line_of(change.game))
        elif change.cause == "undo" and line_of(change.before) in self.post.sent:
            self.alarm = prompts.RETRACTED

    def store(self, games: MyGames) -> None:
        """A link that is only looked at is not kept, nor does it take a seat."""
        change, kept = self.change, self.kept
        game, before = change.game, None if change.arrival else change.before
        noted = game.notes and (change.cause == "note" or not game.history.now.outcome)
        if kept:
            game = change.game = gathered(game, kept.game, before)
            if unanswered(kept, game) and not (self.committed or change.cause == "undo"):
                # The reply that was tried stays until another is made.
                game = kept.game._replace(notes=NO_NOTES).noting(game.notes)
            set_aside(games, kept, game, before)
        else:
            self._drop_original(games)
        if kept or self.committed or noted:
            post = self.post._replace(seat=0) if self.looking else self.post
            change.tab["key"] = games.keep(game, post, kept if kept and kept.key else None)

    def tell_tab(self) -> None:
        tab, game = self.change.tab, self.change.game
        now = game.history.now
        if now.outcome or now.state[0] == self.post.seat:
            self.standing_in = False
        tab["mail"] = mail = self._told()
        tab["floor"], tab["locked"] = self.post.floor, prompts.lock(game, mail)
        tab["private"] = mail["standing"] != "over" or bool(self.question)

    def limit(self, shown: Frame) -> None:
        """Say in the frame how the game stands for this player."""
        game, status, seat = self.change.game, shown["status"], self.post.seat
        if self.question:
            status["explanation"], shown["undoTo"] = "", None
        elif game.display.at is None:
            undoable = shown["undoTo"] is not None and shown["undoTo"] >= self.post.floor
            waiting = prompts.waiting(game, self._told(), undoable=undoable)
            status["explanation"] = f"{self.news} {waiting or status['explanation']}".strip()
        if self.may_resign(seat):
            shown["declarations"] = [f"resign{seat}"]

    def _drop_original(self, games: MyGames) -> None:
        """The ordinary game that this was made from goes, unless the computer plays in it."""
        game, was = self.change.game, games.get(self.change.origin)
        held = was and same_game(was.game, game) and covers(game, was.game)
        if was and held and not was.game.display.computer:
            del games.rows[was.key]

    def _told(self) -> Mail:
        return {
            "seat": self.post.seat,
            "looking": self.looking,
            "question": self.question,
            "alarm": self.alarm,
            "standingIn": self.standing_in,
            "standing": self.post.standing(self.change.game.history),
            "invitation": bool(open_seat(self.change.game.id)),
        }
