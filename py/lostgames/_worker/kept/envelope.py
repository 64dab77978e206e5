"""The link that goes to the other player, and whom it is for."""

import re
from contextlib import suppress
from urllib.parse import unquote

from lostgames._errors import Error
from lostgames._links import codec
from lostgames._links.display import Display
from lostgames._links.replay import Opened
from lostgames._show.picture.key import with_picture

_KEY = "x-for"


def outgoing(opened: Opened, sender: int, *, bare: bool = False) -> str:
    """The only maker of links that go by mail. Built up from the moves, so nothing private goes.

    A bare one has no names and no picture.
    """
    display = Display(names=() if bare else opened.display.names)
    public = Opened(opened.history, opened.id, display)
    return addressed(public.link() if bare else with_picture(public), recipient(opened, sender))


def recipient(opened: Opened, sender: int) -> int:
    """0 if it could be any of several."""
    now = opened.history.now
    if sender and opened.history.rules.seats == 2:
        return 3 - sender
    return 0 if now.outcome or now.state[0] == sender else int(now.state[0])


def addressed(link: str, seat: int) -> str:
    # It never stands last, so that every cut still breaks the check.
    head, _, last = link.rpartition("&")
    return f"{head}&{_KEY}={seat}-{check_of(link)}&{last}" if seat else link


def addressee(text: str, opened: Opened) -> int:
    """The seat that the game's link in this text is for; 0 if it does not say.

    The key repeats the link's check, so it says nothing of a link that has been cut, or has had a
    reply added by hand, nor of another link in the same text.
    """
    closed = re.sub(r"[\s>]+", "", unquote(unquote(text))).lower()
    check = check_of(opened.link())
    # A link that is older than one of its game's options has another check than we would write.
    with suppress(Error):
        link = codec.read(text)
        check = link.check if link.moves == opened.history.moves else check
    seats = set(re.findall(rf"{_KEY}=([1-6])-{check}", closed))
    seat = int(seats.pop()) if len(seats) == 1 else 0
    return seat if seat <= opened.history.rules.seats else 0


def check_of(link: str) -> str:
    return link.partition("check=")[2].partition("&")[0]
