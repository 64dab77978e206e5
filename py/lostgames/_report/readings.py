"""What a report weighs: a game's options, and the position from which it is played."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from lostgames._catalogue import finder
from lostgames._errors import Error, LinkError
from lostgames._links import codec, repair
from lostgames._links.replay import Opened, open_link
from lostgames._match import Match
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._words import counted, quoted
from lostgames.kit import Option


class Reading(NamedTuple):
    """Plain text, so that it can be sent to another process."""

    game: str
    given: dict[str, str]
    """Options and set-up, less whatever is dealt afresh for each game."""
    moves: list[str]

    @property
    def link(self) -> str:
        return codec.write({"game": self.game, **self.given}, self.moves)

    def terms(self, deal: str = "") -> Terms:
        return Terms(finder.find(self.game), self.given, Random(deal))

    def start(self, deal: str) -> Match:
        history = History(self.terms(deal))
        for move in self.moves:
            history.play(move)
        return Match(Opened(history))


def read(link: str) -> Reading:
    if not repair.looks_like_link(link):
        raise LinkError(f'{quoted(link)} is not a link. Give one like "#game=siege", in quotes.')
    opened = open_link(link).undamaged()
    history = opened.shown()
    history.terms.need_rules()
    if history.now.outcome:
        raise Error("There is nothing to play: the link's game is over.")
    terms, stated = history.terms, codec.read(link).terms
    options = {
        name: value
        for name, value in terms.options.items()
        if name in terms.chosen or name in stated
    }
    return Reading(terms.game.slug, options | terms.setup, history.moves)


def described(reading: Reading, among: Sequence[Reading]) -> list[str]:
    """Phrases, in a player's words, that tell it from the other readings of its game."""
    terms = reading.terms()
    others = [other for other in among if other.game == reading.game]
    if all(other == reading for other in others):
        others = [Reading(reading.game, {}, [])]

    def value(each: Reading, option: Option) -> str | None:
        return each.given.get(option.name, option.default)

    phrases = []
    for option in terms.game.options:
        own = value(reading, option)
        if own is not None and any(value(other, option) != own for other in others):
            labels = {choice.value: choice.label for choice in option.choices}
            phrases.append(f"{option.label}: {labels.get(own, 'as in its link')}")
    if terms.setup:
        phrases.append("From a set-up position")
    if reading.moves:
        phrases.append(f"After {counted(len(reading.moves), 'move')}")
    return phrases
