"""The position editor."""

from lostgames._engine.budget import Work
from lostgames._errors import SetupError
from lostgames._links import codec
from lostgames._links.display import Display
from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._show.scene import Scene, scene
from lostgames._worker.edit.draft import Draft
from lostgames._worker.edit.tools import eraser, tool
from lostgames._worker.game.card import card, choices
from lostgames._worker.messages.actions import About
from lostgames._worker.messages.edit import (
    AtPlace,
    Field,
    PositionDraft,
    Putting,
    Tool,
    Values,
)
from lostgames._worker.study.modes import exits, introduction
from lostgames.kit import Choice

__all__ = ["choose", "clear", "erase", "load", "put", "puzzle", "reset"]


def load(request: About) -> PositionDraft:
    return _described(Draft(request["link"]), "")


def put(request: Putting) -> PositionDraft:
    place = request["place"]
    draft = Draft(request["link"])
    draft.put(place, request["piece"])
    return _described(draft, _contents(draft, place))


def erase(request: AtPlace) -> PositionDraft:
    place = request["place"]
    draft = Draft(request["link"])
    draft.erase(place)
    return _described(draft, _contents(draft, place))


def clear(request: About) -> PositionDraft:
    draft = Draft(request["link"])
    draft.piles = {}
    return _described(draft, "The board is cleared.")


def reset(request: About) -> PositionDraft:
    draft = Draft(request["link"])
    draft.take(draft.opening.start)
    return _described(draft, "This is the opening position.")


def choose(request: Values) -> PositionDraft:
    values = request["values"]
    draft = Draft(request["link"])
    draft.turn = int(values[0])
    draft.choose(values[1:])
    return _described(draft, "")


def puzzle(request: About) -> Work[About]:
    """The position as a puzzle, in as few turns as it can be won."""
    from lostgames._worker.study.challenge import shortest_win

    draft = Draft(request["link"])
    history = draft.game_from_here()
    turns = yield from shortest_win(history)
    link = Opened(history, None, Display(flip=draft.display.flip)).link()
    return {"link": f"{link}&x-puzzle={turns}"}


def _contents(draft: Draft, place: str) -> str:
    pile = draft.piles.get(place)
    return f"{place}: {draft.view.describe(pile) if pile else 'empty'}."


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
        "scene": _picture(draft, history),
        "news": news,
        "problem": problem,
        "warning": draft.warning,
        "exits": ways,
        "board": board if draft.opening.can["drawing"] else None,
        "tools": _tools(draft),
        "fields": _fields(draft),
    }


def _tools(draft: Draft) -> list[Tool]:
    view, stacks = draft.view, draft.editing.stacks()
    putting = "Pick a place to put this piece" + (" on top." if stacks else " there.")
    erasing = "Pick a pile to take off its top piece." if stacks else "Pick a piece to remove it."
    pieces = [
        tool(piece, view.describe(piece), view.piece(piece), putting)
        for piece in draft.editing.pieces()
    ]
    return [*pieces, eraser(erasing)]


def _fields(draft: Draft) -> list[Field]:
    seats = [Choice(str(n), draft.view.seat_name(n)) for n in range(1, draft.rules.seats + 1)]
    fields = [Field(label="To move", value=str(draft.turn), choices=choices(seats))]
    for field, value in zip(draft.editing.fields(), draft.values(), strict=True):
        fields.append(Field(label=field.label, value=value, choices=choices(field.choices)))
    return fields


def _picture(draft: Draft, history: History) -> Scene:
    """The draft's pieces on the history's bare board, since no state may be able to hold them."""
    picture, view = scene(history, flip=draft.display.flip, empty=True), draft.view
    about = {place.name: place.about for place in view.places(history.now.state)}
    picture["places"] = [spot for spot in picture["places"] if spot["name"] in draft.rules.places]
    for spot in picture["places"]:
        if pile := draft.piles.get(name := spot["name"]):
            spot["label"] = ", ".join(filter(None, (name, view.describe(pile), about[name])))
    picture["piles"] = draft.piles
    picture["sprites"] = {pile: view.piece(pile) for pile in draft.piles.values()}
    picture["over"] = []
    return picture
