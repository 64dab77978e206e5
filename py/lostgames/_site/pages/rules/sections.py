"""The parts of a rules page, in their order. One with nothing to say is left out."""

from datetime import date
from html import escape
from random import Random
from typing import NamedTuple

from lostgames._catalogue import finder
from lostgames._errors import Error
from lostgames._play.referee import MOVE_LIMIT
from lostgames._play.terms import Terms
from lostgames._site.pages.layout import Site
from lostgames._site.pages.rules import report, sample
from lostgames._site.pages.rules.document import Text
from lostgames._site.pages.rules.markup import ROOT, Writer, mark
from lostgames.kit import Choice, Game, Option

_MEANINGS = {
    "sourced": "A named source says so.",
    "reading": "The sources are silent or unclear, and we chose.",
    "house": "Added by us, to bring every game to an end.",
}
_HOUSE_RULES = {
    "passing": "If it is your turn and you have nothing to play, you pass. "
    "When that is true of everyone, the game is drawn. {house}",
    "draws": "The game is drawn when a position comes up for the third time, with the same player "
    "to move and the same choices before him. {house}\n\n"
    f"It is also drawn if {MOVE_LIMIT:,} moves bring no winner. {{house}}",
    "ties": "Players who finish level at the top win together, unless everybody is level: "
    "that is a draw. {house}",
}


class Part(NamedTuple):
    id: str
    title: str
    html: str


def parts(site: Site, game: Game, writer: Writer) -> list[Part]:
    document, replays = writer.document, sample.replays(game, ROOT)
    found = [
        Part("history", "The story", writer.blocks(document.history)),
        Part("rules", "The rules in full", _rules(game, writer)),
        Part("house-rules", "House rules", _house_rules(game, writer)),
        Part("certainty", "How certain is this?", _certainty(game, writer)),
        *(
            Part(f"section-{number}", section.title, writer.blocks(section.text))
            for number, section in enumerate(document.sections, 1)
        ),
        Part(sample.ID, "Sample games" if len(replays) > 1 else "A sample game", "".join(replays)),
        Part("known", "What is known", writer.blocks(document.known) + report.figure(game, ROOT)),
        Part("options", "Options", "".join(_option(game, o, writer) for o in game.options)),
        Part("notation", "Notation", writer.blocks(document.notation)),
        Part("sources", "Sources", _sources(writer)),
        Part("reuse", "Citing and using this page", _reuse(site, game, document.revised)),
    ]
    return [part for part in found if part.html]


def _certainty(game: Game, writer: Writer) -> str:
    html = f'<p class="verdict">{escape(game.certainty)}</p>'
    html += writer.blocks(writer.document.certainty)
    if writer.document.rules:
        key = "".join(
            f"<div><dt>{mark(kind)}</dt><dd>{meaning}</dd></div>"
            for kind, meaning in _MEANINGS.items()
        )
        html += f'<dl class="legend">{key}</dl>'
    return html


def _rules(game: Game, writer: Writer) -> str:
    if not writer.document.rules:
        return "<p>This game came with no written rules. The board shows every legal move.</p>"
    items = "\n".join(
        f'<li id="rule-{number}">{_heading(f"rule-{rule.id}", rule.title)}\n'
        f"{writer.blocks(rule.text, need_marks=True)}</li>"
        for number, rule in enumerate(writer.document.rules, 1)
    )
    return f'<ol class="rule-list">{items}</ol>'


def _heading(anchor: str, title: str) -> str:
    return f'<h3 id="{anchor}"><a href="#{anchor}">{escape(title)}</a></h3>'


def _house_rules(game: Game, writer: Writer) -> str:
    names = writer.document.house_rules
    if names is None:
        terms = Terms.default(game)
        rules = terms.rules
        possible = {
            "passing": not rules.stuck(terms.start),
            "draws": not rules.always_ends,
            "ties": rules.scores(terms.start) is not None,
        }
        names = [name for name in possible if possible[name]]
    return "\n".join(
        _heading(f"house-{name}", name.capitalize()) + writer.blocks(Text("", _HOUSE_RULES[name]))
        for name in names
    )


def _option(game: Game, option: Option, writer: Writer) -> str:
    text = writer.document.options.get(option.name)
    if not (option.choices or text):
        return ""
    html = f"<h3>{escape(option.label)} <code>{escape(option.name)}</code></h3>"
    if option.choices:
        terse = "" if any(choice.help for choice in option.choices) else " choices-terse"
        items = "".join(_choice(game, option, choice) for choice in option.offered)
        html += f'<ul class="choices{terse}">{items}</ul>'
    return html + (writer.blocks(text) if text else "")


def _choice(game: Game, option: Option, choice: Choice) -> str:
    label = escape(choice.label)
    try:
        address = ROOT + Terms(game, {option.name: choice.value}, Random(0)).invitation
        label = f'<a href="{escape(address)}">{label}</a>'
    except Error:
        pass  # The choice cannot be played until some other option is changed too.
    value = f" <code>{escape(choice.value)}</code>" if choice.value != choice.label else ""
    usual = " <i>(default)</i>" if choice.value == option.default else ""
    return f"<li>{label}{value}{usual} <span>{escape(choice.help)}</span></li>"


def _sources(writer: Writer) -> str:
    items = ""
    for key, source in writer.document.sources.items():
        addresses = "".join(
            f'<a class="address" href="{address}">{address}</a>'
            for address in map(escape, source.addresses)
        )
        items += (
            f'<div id="source-{key}"><dt>{escape(source.name)}</dt>'
            f"<dd>{writer.inline(source.text)} {addresses}</dd></div>"
        )
    return items and f'<dl class="sources">{items}</dl>'


def _reuse(site: Site, game: Game, revised: date | None) -> str:
    settings = site.settings
    when = ""
    if revised:
        when = f', revised <time datetime="{revised}">{revised.day} {revised:%B %Y}</time>'
    address = settings.base_url and escape(f"{settings.base_url}rules/{game.slug}/")
    html = (
        f'<p class="citation">“{escape(game.title)}: rules and history”, '
        f"<cite>{escape(settings.title)}</cite>{when}. "
        f'<span id="cited-address">{address}</span></p>'
        "<p>To cite one rule, follow the link in its heading, and copy that address.</p>"
    )
    if settings.contact:
        html += (
            "<p>Have you found a mistake, or seen this game? "
            f'<a href="{site.contact(f"{game.title}: a correction")}">'
            f"Send a correction or a photograph</a> to {escape(settings.contact)}.</p>"
        )
    if game not in finder.built_in():
        return html + (settings.licence and f"<p>{escape(settings.licence)}</p>")
    return (
        f"{html}<p>You may copy, print, translate or change the wording and the diagrams, for any "
        f'purpose, under the <a href="{ROOT}licence.txt">MIT licence</a>, which asks you to keep '
        "its notice with them. It does not cover the sources, and gives no right in the game or "
        "its name.</p>"
    )
