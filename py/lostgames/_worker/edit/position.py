"""The position editor."""

from lostgames._engine.budget import Work
from lostgames._errors import SetupError
from lostgames._links import codec
from lostgames._links.display import Display
from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._worker.edit.draft import Draft
from lostgames._worker.game.card import card
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.edit import (
    AtPlace,
    PositionDraft,
    Putting,
    Values,
)
from lostgames._worker.study.modes import exits, introduction

__all__ = ["choose", "clear", "erase", "load", "put", "puzzle", "reset"]


def load(request: About) -> PositionDraft:
    return _described(_opened(request), "")


def put(request: Putting) -> PositionDraft:
    place = request["place"]
    draft = _opened(request)
    draft.put(place, request["piece"])
    return _described(draft, draft.contents(place))


def erase(request: AtPlace) -> PositionDraft:
    place = request["place"]
    draft = _opened(request)
    draft.erase(place)
    return _described(draft, draft.contents(place))


def clear(request: About) -> PositionDraft:
    draft = _opened(request)
    draft.piles = {}
    return _described(draft, "The board is cleared.")


def reset(request: About) -> PositionDraft:
    draft = _opened(request)
    draft.take(draft.opening.start)
    return _described(draft, "This is the opening position.")


def choose(request: Values) -> PositionDraft:
    draft = _opened(request)
    return _described(draft, draft.settle(request["values"]))


def puzzle(request: About) -> Work[About]:
    """The position as a puzzle, in as few turns as it can be won."""
    from lostgames._worker.study.challenge import shortest_win

    draft = _opened(request)
    history = draft.game_from_here()
    turns = yield from shortest_win(history)
    link = Opened(history, None, Display(flip=draft.display.flip)).link()
    return {"link": f"{link}&x-puzzle={turns}"}


def _opened(request: About) -> Draft:
    draft = Draft(request["link"])
    if draft.opening.free:
        from lostgames._worker.edit.free import FreeDraft

        return FreeDraft(request["link"])
    return draft


def _described(draft: Draft, news: str) -> PositionDraft:
    # The link must say what the fields show, whatever it was opened with.
    draft.choose(draft.values())
    problem, ways = "", None
    try:
        history = draft.game_from_here()
    except SetupError as error:
        problem, history = str(error), History(draft.opening)
    else:
        ways = exits(history, draft.display)

    board = codec.write(
        {"game": draft.game.slug, **draft.opening.options}, display=draft.display.pairs()
    )
    return {
        **introduction(draft.game),
        "card": card(draft.opening),
        "link": draft.link,
        "scene": draft.picture(history),
        "news": news,
        "problem": problem,
        "warning": draft.warning,
        "exits": ways,
        "board": board if draft.opening.can["drawing"] else None,
        "tools": draft.tools(),
        "fields": draft.fields(),
    }
