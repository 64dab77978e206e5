"""What becomes of a game that meets a kept one: from a link, from a tab, or from a file."""

from typing import Literal, NamedTuple

from lostgames._links.replay import Opened
from lostgames._play.history import RESIGNATIONS, History, shared
from lostgames._words import counted
from lostgames._worker.game.actions import fresh_id
from lostgames._worker.kept.lines import (
    Moves,
    begins,
    leads_to,
    line_of,
    same_game,
    same_terms,
    turns_after,
)
from lostgames._worker.kept.notes import covers
from lostgames._worker.kept.post import Post
from lostgames._worker.kept.rows import Kept, MyGames

_SEND_AGAIN = "If it has only just come, send yours again."


class Meeting(NamedTuple):
    fate: Literal["continue", "ask", "keep both"]
    text: str = ""
    alarming: bool = False


def meet(kept: Kept, game: Opened, before: Opened | None = None) -> Meeting:
    """`before` is what a tab has made the game from. A tab may change what it has seen."""
    seen = before is not None and (same_game(kept.game, before) or unanswered(kept, before))
    same = same_game(kept.game, game)
    if kept.post:
        if same or seen:
            return Meeting("continue")
        if before:
            return Meeting("ask", "This game has changed in another tab.", True)
        return _compared(kept, kept.post, game)
    onward = same_terms(kept.game, game) and begins(line_of(game), line_of(kept.game))
    # A game that was played to its end is never written over.
    open_ended = not kept.game.history.now.outcome
    follows = same or (open_ended and (seen or onward))
    return Meeting("continue" if follows and covers(game, kept.game, before) else "keep both")


def unanswered(kept: Kept, game: Opened) -> bool:
    """Whether this is the last link that came, to which a reply has been tried but not sent."""
    post = kept.post
    if not post or post.sent or post.received != line_of(game):
        return False
    return same_terms(kept.game, game) and turns_after(kept.game.history, post.floor) == 1


def same_players(one: Opened, other: Opened) -> bool:
    """As far as links can tell: a name may have been filled in since."""
    names = zip(one.display.names, other.display.names, strict=False)
    alike = all(a == b for a, b in names if a and b)
    return alike and one.display.computer == other.display.computer


def set_aside(games: MyGames, old: Kept, game: Opened, before: Opened | None = None) -> None:
    """A game by mail has one row. A copy that is given up stays as an ordinary game if it had come
    in finished, or if a note or more than a round would go with it."""
    history, line = old.game.history, line_of(old.game)
    lost = turns_after(history, shared(line, line_of(game)) if same_terms(old.game, game) else 0)
    ended = history.now.outcome and old.post and old.post.received == line
    if lost <= (0 if ended else history.rules.seats) and covers(game, old.game, before):
        return
    alike = games.find(lambda row: not row["post"] and row["plain"].endswith(".".join(line)))
    if not any(same_game(each.game, old.game) and covers(each.game, old.game) for each in alike):
        games.put(
            Kept(fresh_id(), old.game._replace(id=None), None, old.updated, old.game.id or "")
        )


def _compared(kept: Kept, post: Post, game: Opened) -> Meeting:
    """Catches accidents and clumsy cheating. Links are not signed, so it proves nothing."""
    history, here = game.history, kept.game.history
    new, old = line_of(game), line_of(kept.game)
    if not same_terms(game, kept.game):
        text = "The options or the starting position were changed since the game kept here."
        return Meeting("ask", text, True)
    if unanswered(kept, game):
        return Meeting("continue", "You tried a reply to this link, but have not sent one.")

    # A move may be sent, taken back and sent again, and the friend may answer either link. But one
    # that the game has gone on from is only its past.
    offered = [old, *post.tried, *post.sent]
    at = shared(new, old)
    answered = any(
        leads_to(line, new)
        and not leads_to(line, old)
        and turns_after(here, shared(line, old)) <= here.rules.seats
        for line in offered
    )
    if answered or (_crossed(history, at) and turns_after(here, at) == 1 and not here.now.outcome):
        made = max((len(line) for line in offered if begins(new, line)), default=at)
        if any(history.mover(index) == post.seat for index in range(made, len(new))):
            text = "This link continues your game, but has a move of yours that was not made here."
            return Meeting("continue", text, True)
        return Meeting("continue", "This link continues the game that you sent." * bool(post.seat))
    return Meeting("ask", _difference(history, here, new, old), True)


def _crossed(history: History, at: int) -> bool:
    """Whether all that follows is a resignation out of turn, which may have crossed a reply."""
    return len(history.moves) == at + 1 and history.now.move in RESIGNATIONS


def _difference(history: History, here: History, new: Moves, old: Moves) -> str:
    at = shared(new, old)
    if leads_to(new, old):
        behind = counted(len(old) - len(new), "move")
        return f"This is an older link: the game kept here has gone on by {behind}. {_SEND_AGAIN}"
    if _crossed(here, at):
        return f"This link knows nothing of the resignation in the game kept here. {_SEND_AGAIN}"
    number = sum(start <= at for start in here.turn_starts())
    what = (
        "A move was taken back" if turns_after(history, at) == 1 else "Earlier moves were changed"
    )
    return f"{what}. Turn {number} was {old[at]}, but this link has {new[at]}."
