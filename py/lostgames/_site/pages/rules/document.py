"""A game's page.toml, read and checked. docs/rules-pages.md describes the format."""

import re
import tomllib
from collections.abc import Collection
from datetime import date
from typing import Any, NamedTuple

from lostgames._catalogue.parts import Parts
from lostgames._site.settings import WEB_ADDRESS
from lostgames._words import listed, quoted
from lostgames.kit import Game

HOUSE_RULES = ("passing", "draws", "ties")
_KEY = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_PROSE = ("introduction", "certainty", "notation", "history", "known")
_NAMED = ("options", "sources", "figures")


class PageError(Exception):
    """What is wrong with the file, and at which key."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{key}: {problem}" if key else problem)


class Text(NamedTuple):
    key: str
    words: str


class Section(NamedTuple):
    title: str
    id: str
    text: Text


class Source(NamedTuple):
    name: str
    text: Text
    addresses: list[str]


class Diagram(NamedTuple):
    caption: Text
    link: Text
    marks: Text
    arrows: Text


class Table(NamedTuple):
    caption: Text
    rows: list[list[str]]


class Document(NamedTuple):
    revised: date | None
    introduction: Text
    certainty: Text
    notation: Text
    history: Text
    known: Text
    rules: list[Section]
    sections: list[Section]
    house_rules: list[str] | None
    options: dict[str, Text]
    sources: dict[str, Source]
    figures: dict[str, Diagram | Table]


def read(game: Game) -> Document:
    """A game with no file has an empty document."""
    file = Parts(game).page
    try:
        content = tomllib.loads(file.read_bytes().decode("utf-8-sig")) if file.is_file() else {}
    except UnicodeDecodeError as error:
        raise PageError("", "The file is not in UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise PageError("", f"{error}.") from error

    top = _Entry("", content)
    top.allow([*_PROSE, "revised", "rules", "sections", "house-rules", *_NAMED])
    revised = content.get("revised")
    if revised is not None and not isinstance(revised, date):
        raise PageError("revised", "This must be a date with no quotes, like 2026-12-31.")
    options = top.table("options")
    options.allow([option.name for option in game.options])
    return Document(
        **{name: top.text(name, required=False) for name in _PROSE},
        revised=revised,
        rules=_sections(top, "rules"),
        sections=_sections(top, "sections"),
        house_rules=_house_rules(top),
        options={name: options.text(name) for name in options.content},
        sources={key: _source(entry) for key, entry in top.named("sources").items()},
        figures={key: _figure(entry) for key, entry in top.named("figures").items()},
    )


class _Entry:
    """A TOML table that knows its own key, so that every complaint can name it."""

    def __init__(self, key: str, content: object) -> None:
        if not isinstance(content, dict):
            raise PageError(key, "This must be a table.")
        self.key = key
        self.content: dict[str, Any] = content

    def at(self, name: str) -> str:
        return f"{self.key}.{name}" if self.key else name

    def allow(self, names: Collection[str]) -> None:
        for name in self.content:
            if name not in names:
                known = f"The keys here are {listed(names)}" if names else "There are none here"
                raise PageError(self.at(name), f"There is no such key. {known}.")

    def text(self, name: str, *, required: bool = True) -> Text:
        words = self.content.get(name, "")
        if not isinstance(words, str):
            raise PageError(self.at(name), "This must be text, in quotes.")
        if required and not words.strip():
            raise PageError(self.at(name), "This is missing or empty.")
        return Text(self.at(name), words.strip())

    def texts(self, name: str) -> list[str]:
        return _texts(self.at(name), self.content.get(name, []))

    def table(self, name: str) -> "_Entry":
        return _Entry(self.at(name), self.content.get(name, {}))

    def tables(self, name: str) -> list["_Entry"]:
        items = self.content.get(name, [])
        if not isinstance(items, list):
            raise PageError(name, f"Begin each one with [[{name}]].")
        return [_Entry(f"{name}[{number}]", item) for number, item in enumerate(items, 1)]

    def named(self, name: str) -> dict[str, "_Entry"]:
        group = self.table(name)
        for key in group.content:
            if not _KEY.fullmatch(key):
                raise PageError(name, f"{quoted(key)} must be small letters, digits and dashes.")
        return {key: group.table(key) for key in group.content}


def _texts(key: str, items: object) -> list[str]:
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise PageError(key, 'This must be a list of texts, like ["one", "two"].')
    return items


def _sections(top: _Entry, name: str) -> list[Section]:
    """An `id` follows from the title, and not from the order, so that it outlasts new rules."""
    found: list[Section] = []
    for entry in top.tables(name):
        entry.allow(["title", "text", "id"])
        title = entry.text("title").words
        words = entry.text("id", required=False).words or title
        anchor = "-".join(re.findall(r"\w+", words.lower()))
        # Numbers alone are the anchors that go by the order.
        while not anchor or anchor.isdigit() or anchor in (section.id for section in found):
            anchor += "_"
        found.append(Section(title, anchor, entry.text("text")))
    return found


def _house_rules(top: _Entry) -> list[str] | None:
    names = top.texts("house-rules")
    for name in names:
        if name not in HOUSE_RULES:
            raise PageError("house-rules", f"{quoted(name)} is not {listed(HOUSE_RULES, 'or')}.")
    return names if "house-rules" in top.content else None


def _source(entry: _Entry) -> Source:
    entry.allow(["name", "text", "addresses"])
    addresses = entry.texts("addresses")
    for address in addresses:
        if not WEB_ADDRESS.fullmatch(address):
            problem = f"{quoted(address)} is not an http or https address."
            raise PageError(entry.at("addresses"), problem)
    return Source(entry.text("name").words, entry.text("text"), addresses)


def _figure(entry: _Entry) -> Diagram | Table:
    if "rows" not in entry.content:
        entry.allow(["link", "caption", "marks", "arrows"])
        marks, arrows = (entry.text(name, required=False) for name in ("marks", "arrows"))
        return Diagram(entry.text("caption"), entry.text("link"), marks, arrows)
    entry.allow(["rows", "caption"])
    key, given = entry.at("rows"), entry.content["rows"]
    rows = [_texts(key, row) for row in given] if isinstance(given, list) else []
    if len(rows) < 2 or not all(row and len(row) == len(rows[0]) for row in rows):
        raise PageError(key, "A table needs two rows or more, all of the same length.")
    return Table(entry.text("caption"), rows)
