"""What stays the same through a game."""

from collections.abc import Iterable

from lostgames import kit
from lostgames._links.display import LEVEL_NAMES
from lostgames._play.terms import Terms
from lostgames._worker.messages.frame import Card, Choice, Option


def card(terms: Terms) -> Card:
    game = terms.game
    options = (_option(each, terms) for each in game.options)
    return {
        "slug": game.slug,
        "title": game.title,
        "goal": game.goal,
        "note": " ".join([terms.view.note, *reading(terms)]).strip(),
        "wordy": type(terms.view).word is not kit.View.word,
        "options": [option for option in options if option["choices"]],
        "can": terms.can,
        "levels": LEVEL_NAMES,
    }


def choices(offered: Iterable[kit.Choice]) -> list[Choice]:
    return [{"value": each.value, "label": each.label, "help": each.help} for each in offered]


def reading(terms: Terms) -> list[str]:
    """A sentence for each option that is not at its default. The seats show how many play."""
    return [
        f"{option.label}: {terms.choice(option).label}."
        for option in terms.game.options
        if option.choices and option.name != "players"
        if terms.choice(option).value != option.default
    ]


def _option(option: kit.Option, terms: Terms) -> Option:
    value, offered = terms.chosen.get(option.name, ""), option.offered
    if option.choices:
        choice = terms.choice(option)
        value = choice.value if choice in offered else str(option.default)
    elif value:
        offered = [kit.Choice(value, "The one in this link"), kit.Choice("", "The usual one")]
    return {"name": option.name, "label": option.label, "value": value, "choices": choices(offered)}
