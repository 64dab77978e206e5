"""How a link that comes in stands to the game that is kept here."""

from typing import Literal, NamedTuple

from lostgames._links.replay import Opened
from lostgames._play.history import History, shared
from lostgames._words import counted
from lostgames._worker.game.frame import plain
from lostgames._worker.mail.lines import begins, leads_to, moves_of, turns_after
from lostgames._worker.mail.post import offered
from lostgames._worker.messages.mail import Post


class Finding(NamedTuple):
    relation: Literal["same", "continues", "unanswered", "older", "changed"]
    text: str = ""
    alarm: bool = False


def compared(arrived: Opened, kept: History, post: Post) -> Finding:
    history = arrived.history
    new, old = history.moves, kept.moves
    if history.terms.pairs != kept.terms.pairs:
        text = "The options or the starting position were changed since the game kept here."
        return Finding("changed", text, True)
    if new == old:
        return Finding("same")
    drafted = turns_after(kept, post["floor"]) == 1 and not post["sent"]
    if drafted and post["received"] == plain(arrived):
        return Finding("unanswered", "You tried a reply to this link, but have not sent one.")

    # A move may be sent, taken back and sent again, and the friend may answer either link. But one
    # that the game has gone on from is only its past.
    lines = [old, *map(moves_of, offered(post))]
    answerable = [
        line
        for line in lines[1:]
        if not leads_to(line, old) and turns_after(kept, shared(line, old)) <= kept.rules.seats
    ]
    answered = [len(line) for line in (old, *answerable) if leads_to(line, new)]
    if answered:
        made = max(len(line) for line in lines if begins(new, line))
        if any(step.state[0] == post["seat"] for step in history.steps[made:-1]):
            text = "This link continues your game, but has a move of yours that was not made here."
            return Finding("continues", text, True)
        return Finding("continues", "This link continues the game that you sent.")
    if leads_to(new, old):
        behind = counted(len(old) - len(new), "move")
        text = f"This is an older link: the game kept here has gone on by {behind}."
        return Finding("older", f"{text} If it has only just come, send yours again.", True)
    at = shared(new, old)
    number = sum(start <= at for start in kept.turn_starts())
    text = f"Turn {number} was {old[at]}, but this link has {new[at]}."
    if turns_after(history, at) == 1:
        return Finding("changed", f"A move was taken back. {text}", True)
    return Finding("changed", f"Earlier moves were changed. {text}", True)
