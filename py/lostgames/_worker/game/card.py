"""What stays the same through a game."""

from collections.abc import Iterable

from lostgames import kit
from lostgames._links.display import DEFAULT_LEVEL
from lostgames._play.terms import Terms
from lostgames._worker.messages.frame import Card, Choice, Option, Retired


def card(terms: Terms, level: int = DEFAULT_LEVEL) -> Card:
    game, renewed = terms.game, terms.renewed()
    unasked = terms.reviving(terms.values)
    options = (_option(each, terms, renewed) for each in game.options if each.name not in unasked)
    return {
        "slug": game.slug,
        "title": game.title,
        "goal": game.goal,
        "note": terms.view.note,
        "retired": _retired(renewed, level) if terms.retired else None,
        "wordy": type(terms.view).word is not kit.View.word,
        "options": [option for option in options if option["choices"]],
        "can": terms.can,
    }


def choices(offered: Iterable[kit.Choice]) -> list[Choice]:
    return [{"value": each.value, "label": each.label, "help": each.help} for each in offered]


def _option(option: kit.Option, terms: Terms, renewed: Terms) -> Option:
    value, known, offered = terms.values.get(option.name, ""), option.choices, terms.offered(option)
    if value and not known and not option.deal:
        known = (kit.Choice(value, "The one in this link"), kit.Choice("", "The usual one"))
        offered = list(known)
    if option.retired_unless in terms.values:
        known, offered = (
            tuple(_revived(option, each) for each in known),
            [_revived(option, each) for each in offered],
        )
    offered = [
        each._replace(help=f"Recommended. {each.help}".strip())
        if each.value == option.recommended
        else each
        for each in offered
    ]
    return {
        "name": option.name,
        "label": option.label,
        "chosen": next((each.label for each in known if each.value == value), ""),
        "value": renewed.values.get(option.name, ""),
        "choices": choices(offered),
    }


def _revived(option: kit.Option, choice: kit.Choice) -> kit.Choice:
    """Out of retirement, a value no longer means what its label says."""
    label = f"Your own {option.retired_unless}, {choice.value}"
    return choice._replace(label=label) if choice.value in option.retired else choice


def _retired(renewed: Terms, level: int) -> Retired:
    text = "This version has been retired."
    link = renewed.invitation + f"&level={level}" * (level != DEFAULT_LEVEL)
    return {"text": text, "label": "Play the recommended one", "link": link}
