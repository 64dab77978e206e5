"""A position that is being set up. Unlike a game's, it may be impossible for a while."""

from random import Random
from typing import Any

from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames._errors import Error, SetupError
from lostgames._links import codec, display
from lostgames._links.replay import meant, open_link
from lostgames._play import setups
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._show import narration
from lostgames._show.scene import Scene, scene
from lostgames._words import counted, quoted
from lostgames._worker.edit.tools import eraser, tool
from lostgames._worker.game.card import choices
from lostgames._worker.messages.edit import Field, Tool
from lostgames._worker.study.modes import preferences
from lostgames.kit import Choice


class Draft:
    """Read from any link, and written as the link of its set-up."""

    def __init__(self, text: str) -> None:
        link = codec.read(text)
        self.game = game = finder.find(link.game)
        stated = {key: link.terms.get(key) for key in ("setup", "turn", *game.setup_keys)}
        options = {key: value for key, value in meant(game, link).items() if key not in stated}
        self.opening = Terms(game, options, Random(0))
        self.rules, self.view = self.opening.rules, self.opening.view
        if not self.opening.can["editor"]:
            lacks = "pieces with" if self.rules.places else "board on"
            raise Error(f"{game.title} has no {lacks} which to set up a position.")
        self.editing = Parts(game).editing(self.view)
        self.display = preferences(display.read(link.display, self.rules.seats))
        self.warning = ""

        if stated["setup"] is not None and link.intact and not link.moves:
            self.take(self.opening.start)
            self._read({key: value.lower() for key, value in stated.items() if value is not None})
        else:
            opened = open_link(text)
            self.take(opened.shown().now.state)
            self.warning = str(opened.damage or "")

    def take(self, state: Any) -> None:
        """Copy a position of the game."""
        self.piles: dict[str, str] = self.rules.position(state)
        self.turn: int = state[0]
        self.extras: dict[str, str] = self.rules.setup_extras(state) or {}

    def _read(self, stated: dict[str, str]) -> None:
        """Each place is checked alone: too many pieces are a problem, not a reason to refuse."""
        items = stated.pop("setup")
        self.piles = {}
        for item in items.split(".") if items else ():
            place = item.partition("-")[0]
            twice = f".{item}" if place in self.piles else ""
            self.piles |= setups.read({"setup": item + twice}, self.rules).piles
        self.turn = setups.read({"setup": "", "turn": stated.pop("turn", "1")}, self.rules).turn
        self.extras = stated

    def values(self) -> list[str]:
        """What each of the editing's fields is set to."""
        fields = self.editing.fields()
        keys = [field.key for field in fields]
        values = []
        for index, field in enumerate(fields):
            text = self.extras.get(field.key, "")
            parts = text.split(".") if keys.count(field.key) > 1 else [text]
            position = keys[:index].count(field.key)
            given = parts[position] if position < len(parts) else ""
            offered = [choice.value for choice in field.choices]
            values.append(given if given in offered else offered[0])
        return values

    def choose(self, values: list[str]) -> None:
        fields = self.editing.fields()
        for key in {field.key for field in fields}:
            chosen = (v for field, v in zip(fields, values, strict=True) if field.key == key)
            self.extras[key] = ".".join(chosen)

    def settle(self, values: list[str]) -> str:
        """Takes a value for each of its `fields`, and tells of any other change that this makes."""
        self.turn = int(values[0])
        self.choose(values[1:])
        return ""

    def put(self, place: str, piece: str) -> None:
        """Where pieces do not pile up, putting the same one again takes it away."""
        if place not in self.rules.places or piece not in self.editing.pieces():
            raise SetupError(f"{quoted(piece)} cannot be put on {quoted(place)}.")
        pile = self.piles.get(place, "")
        if not self.editing.stacks():
            self._set(place, "" if pile == piece else piece)
        elif len(pile + piece) > self.rules.height:
            most = counted(self.rules.height, "piece")
            raise SetupError(f"A pile holds at most {most}. The eraser takes off the top one.")
        else:
            self._set(place, pile + piece)

    def erase(self, place: str) -> None:
        self._set(place, self.piles.get(place, "")[:-1] if self.editing.stacks() else "")

    def _set(self, place: str, pile: str) -> None:
        self.piles = {at: there for at, there in (self.piles | {place: pile}).items() if there}

    @property
    def pairs(self) -> dict[str, str]:
        setup = {"setup": setups.write_piles(self.piles), "turn": str(self.turn)}
        return self.opening.chosen | setup | dict(sorted(self.extras.items()))

    @property
    def link(self) -> str:
        return codec.write({"game": self.game.slug, **self.pairs}, display=self.display.pairs())

    def game_from_here(self) -> History:
        """Raise `SetupError` if there is no game to be played."""
        pieces = "".join(self.piles.values())
        for piece, supply in self.rules.supply.items():
            if (spare := pieces.count(piece) - supply) > 0:
                kind = self.view.describe(piece)
                raise SetupError(
                    f"Too many of one kind ({kind}): the game has {supply}. Take {spare} off."
                )
        history = History(Terms(self.game, self.pairs, None))
        if history.now.outcome:
            why = narration.explanation(history)
            raise SetupError(f"A game would be over before it began. {why}")
        return history

    def contents(self, place: str) -> str:
        pile = self.piles.get(place)
        return f"{place}: {self.view.describe(pile) if pile else 'empty'}."

    def tools(self) -> list[Tool]:
        view, stacks = self.view, self.editing.stacks()
        putting = "Pick a place to put this piece" + (" on top." if stacks else " there.")
        erasing = (
            "Pick a pile to take off its top piece." if stacks else "Pick a piece to remove it."
        )
        pieces = [
            tool(piece, view.describe(piece), view.piece(piece), putting)
            for piece in self.editing.pieces()
        ]
        return [*pieces, eraser(erasing)]

    def fields(self) -> list[Field]:
        seats = [Choice(str(n), self.view.seat_name(n)) for n in range(1, self.rules.seats + 1)]
        fields = [Field(label="To move", value=str(self.turn), choices=choices(seats))]
        for field, value in zip(self.editing.fields(), self.values(), strict=True):
            fields.append(Field(label=field.label, value=value, choices=choices(field.choices)))
        return fields

    def picture(self, history: History) -> Scene:
        """Its pieces on the history's bare board, since no state may be able to hold them."""
        picture, view = scene(history, flip=self.display.flip, empty=True), self.view
        about = {place.name: place.about for place in view.places(history.now.state)}
        picture["places"] = [
            spot for spot in picture["places"] if spot["name"] in self.rules.places
        ]
        for spot in picture["places"]:
            if pile := self.piles.get(name := spot["name"]):
                spot["label"] = ", ".join(filter(None, (name, view.describe(pile), about[name])))
        picture["piles"] = self.piles
        picture["sprites"] = {pile: view.piece(pile) for pile in self.piles.values()}
        picture["over"] = []
        return picture
