"""One player's side of a game by mail: what has come in, what has gone out, and what is owed."""

from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._worker.game.frame import plain
from lostgames._worker.mail.lines import begins, moves_of
from lostgames._worker.messages.frame import Standing
from lostgames._worker.messages.mail import Post

_MOST_TRIED = 8


def blank(game_id: str, seat: int, floor: int = 0) -> Post:
    return {"id": game_id, "seat": seat, "received": "", "floor": floor, "sent": []}


def standing(opened: Opened, post: Post) -> Standing:
    history, now = opened.history, opened.history.now
    if not now.outcome and now.state[0] == post["seat"]:
        return "yours"
    # An earlier link does not count: the friend has been told since that it was taken back.
    known = post["sent"][-1] if post["sent"] else post["received"]
    if not (known and moves_of(known) == history.moves) and not mid_turn(history):
        return "unsent"
    return "over" if now.outcome else "waiting"


def mid_turn(history: History) -> bool:
    """Whether a jump is unfinished, or an offer of a draw still lacks its move."""
    return history.turn_starts()[-1] < len(history.moves)


def whole_turns(opened: Opened, seat: int) -> Opened:
    """Without half a turn of another player's, as a cut link may end. He may never finish it."""
    history = opened.history
    if history.now.state[0] == seat:
        return opened
    return opened._replace(history=history.until(history.turn_starts()[-1]))


def taken_up(post: Post, opened: Opened, addressee: int = 0) -> Post:
    """With this link as the game. A player never waits on a link that may be his own, unsent."""
    history, seat = opened.history, post["seat"]
    latest = history.latest_turn()
    mine = history.steps[latest].state[0] == seat
    to_move = not history.now.outcome and history.now.state[0] == seat
    # The friend may hand back a move that this player has since replaced with another.
    withdrawn = mine and post["sent"][-1:] not in ([], [plain(opened)])
    theirs = to_move or (addressee == seat and not withdrawn) or bool(history.moves and not mine)
    floor = history.turn_starts()[-1] if theirs or not mine else latest
    ahead = _beyond(post, floor)
    if not theirs:
        return {**ahead, "received": ""}
    # What went out on another line may still be answered, but is no longer the last word.
    replies = [link for link in ahead["sent"] if to_move and begins(moves_of(link), history.moves)]
    replies = replies if replies[-1:] == post["sent"][-1:] else []
    others = (link for link in ahead["sent"] if link not in replies)
    return with_tried({**ahead, "received": plain(opened), "sent": replies}, *others)


def with_sent(post: Post, link: str) -> Post:
    return {**post, "sent": _latest_last([*post["sent"], link])}


def with_tried(post: Post, *links: str) -> Post:
    tried = _latest_last([*post.get("tried", []), *links])[-_MOST_TRIED:]
    return {**post, "tried": tried} if tried else post


def unsent(post: Post) -> Post:
    """What has gone out may still be answered, but cannot be counted on to have arrived."""
    return with_tried({**post, "sent": []}, *post["sent"])


def joined(post: Post, other: Post) -> Post:
    """With what another tab or browser knows to have gone out."""
    ahead = _beyond(other, post["floor"])
    if other["received"] == post["received"]:
        post = {**post, "sent": _latest_last([*ahead["sent"], *post["sent"]])}
    if "names" in other and "names" not in post:
        post = {**post, "names": other["names"]}
    known = [*post["sent"], *post.get("tried", [])]
    others = [each for each in offered(ahead) if each not in known]
    return with_tried({**post, "tried": others}, *post.get("tried", [])) if others else post


def offered(post: Post) -> list[str]:
    """The links that an honest reply may go on from."""
    return [*post.get("tried", []), *post["sent"]]


def _beyond(post: Post, floor: int) -> Post:
    sent, tried = (
        [link for link in links if len(moves_of(link)) > floor]
        for links in (post["sent"], post.get("tried", []))
    )
    ahead: Post = {**post, "floor": floor, "sent": sent, "tried": tried}
    # Dropping the last word must not make an earlier link the last word again.
    return ahead if sent[-1:] == post["sent"][-1:] else unsent(ahead)


def _latest_last(links: list[str]) -> list[str]:
    return list(dict.fromkeys(reversed(links)))[::-1]
