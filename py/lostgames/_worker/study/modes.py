"""What lessons, puzzles and editors have in common."""

from collections.abc import Iterable, Sequence

from lostgames._catalogue import finder
from lostgames._links import codec
from lostgames._links.display import Display
from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._show.annotations import annotations
from lostgames._show.scene import centres_of, scene
from lostgames._worker.game.card import card
from lostgames._worker.game.frame import frame
from lostgames._worker.messages.edit import Exits
from lostgames._worker.messages.frame import Frame, Introduction
from lostgames.kit import Game, Shape


def game_of(link: str) -> Game:
    return finder.find(codec.read(link).game)


def introduction(game: Game) -> Introduction:
    """A game's card, and the link that starts it against the computer."""
    terms = Terms.default(game)
    return {"card": card(terms), "play": terms.invitation}


def preferences(display: Display) -> Display:
    """What a visitor has chosen that outlasts one game, and so goes through an editor."""
    return Display(level=display.level, flip=display.flip, names=display.names)


def against_computer(history: History, display: Display) -> Display:
    """Whoever is to move is the one person at the table, and the only one to keep a name."""
    seats, person = range(1, history.rules.seats + 1), history.now.state[0]
    return display._replace(
        computer=tuple(seat for seat in seats if seat != person),
        names=tuple(display.name(seat) if seat == person else "" for seat in seats),
    )


def exits(history: History, display: Display) -> Exits:
    """The links that start this game from an editor."""
    return {
        "person": Opened(history, None, display).link(),
        "computer": Opened(history, None, against_computer(history, display)).link(),
    }


def frames(opened: Opened, moves: Iterable[str]) -> list[Frame]:
    """The game as it stands, and after each of these moves."""
    opened = opened._replace(history=opened.history.copy())
    shown = [frame(opened)]
    for move in moves:
        opened.history.play(move)
        shown.append(frame(opened))
    return shown


def pointer(opened: Opened, picks: Sequence[str]) -> list[Shape]:
    """A ring round the one place among the picks, or an arrow from the first to the last."""
    picture = scene(opened.history, flip=opened.display.flip)
    route = [pick for pick in picks if pick in centres_of(picture["places"])]
    if len(route) < 2:
        return annotations(picture, " ".join(route), "")
    return annotations(picture, "", f"{route[0]}-{route[-1]}")


def instruction(history: History, move: str) -> str:
    """How to make a move: "Pick d5, then d6."."""
    view = history.terms.view
    places = {place.name for place in view.places(history.now.state)}
    picks = [pick if pick in places else f"“{view.word(pick)}”" for pick in move.split("-")]
    return f"Pick {', then '.join(picks)}."
