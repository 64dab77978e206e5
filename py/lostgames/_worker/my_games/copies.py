"""A game by mail has one row. Here two copies become one, and no note or long line is lost."""

from lostgames._play.history import shared
from lostgames._worker.game.actions import fresh_id
from lostgames._worker.game.frame import frame, plain
from lostgames._worker.mail.lines import begins, moves_of, terms_of, turns_after
from lostgames._worker.mail.post import joined, standing
from lostgames._worker.messages.mail import Kept, Post
from lostgames._worker.my_games.noted import covers, gathered
from lostgames._worker.my_games.rows import opens, row
from lostgames._worker.recent import open_game


def copies(kept: list[Kept], game_id: str) -> list[Kept]:
    """The latest first. The first release could keep several."""
    found = [game for game in kept if game["post"] and game["post"]["id"] == game_id]
    return sorted(filter(opens, found), key=lambda game: -game["updated"])


def post_of(game: Kept) -> Post:
    assert game["post"]
    return game["post"]


def merged(one: Kept, other: Kept) -> Kept:
    """The copy that has heard or sent more, under the first one's key and seat.

    Dates decide only between copies that disagree or tie: an old link may have been opened lately.
    """
    first, second = (moves_of(game["link"])[: post_of(game)["floor"]] for game in (one, other))
    agree = begins(first, second) or begins(second, first)
    ahead = max(one, other, key=lambda game: (_progress(game) if agree else (), game["updated"]))
    behind = other if ahead is one else one
    post = joined(post_of(ahead), post_of(behind))
    post = {**post, "seat": post_of(one)["seat"]}
    opened = open_game(ahead["link"])
    both = gathered(opened, behind["link"])
    link = ahead["link"] if both.notes == opened.notes else both.link()
    stands = standing(opened, post)
    return {**ahead, "key": one["key"], "link": link, "post": post, "standing": stands}


def set_aside(old: Kept, new: Kept, kept: list[Kept], seen: str = "") -> list[Kept]:
    """The copy that is given up, as an ordinary game, if a note or more than a round would go."""
    opened, successor = open_game(old["link"]), open_game(new["link"])
    history = opened.history
    same_terms = terms_of(plain(opened)) == terms_of(plain(successor))
    lost = turns_after(history, shared(history.moves, moves_of(new["link"])) * same_terms)
    ended = history.now.outcome and post_of(old)["received"] == old["plain"]
    copy = opened._replace(id=None)
    if lost <= (0 if ended else history.rules.seats) and covers(successor, old["link"], seen):
        return []
    alike = (
        open_game(game["link"]) for game in kept if game["plain"] == plain(copy) and opens(game)
    )
    if any(covers(each, old["link"]) for each in alike):
        return []
    return [row(fresh_id(), copy, frame(copy)["summary"], None, old["updated"])]


def _progress(game: Kept) -> tuple[int, ...]:
    post, moves = post_of(game), moves_of(game["link"])
    # A copy that has gone back still remembers what it once sent, but no longer holds it.
    reach = max([post["floor"], *(shared(moves, moves_of(link)) for link in post["sent"])])
    return reach, post["floor"], len(post["sent"])
