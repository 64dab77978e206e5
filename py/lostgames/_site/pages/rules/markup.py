"""The small markup of page.toml as HTML. Whatever is not markup is escaped."""

import re
from html import escape

from lostgames._catalogue import finder
from lostgames._errors import Error
from lostgames._site.pages.rules import figures
from lostgames._site.pages.rules.document import (
    WEB_ADDRESS,
    Diagram,
    Document,
    PageError,
    Text,
)
from lostgames._words import quoted

MARKS = {"sourced": "Sourced", "reading": "Our reading", "house": "House rule"}
_HOW_TO_MARK = "{sourced KEY}, {reading} or {house}"
_FIGURES = re.compile(r"\{figure ([^{}]+)\}")
_MARKED = re.compile(rf"(.*\S) ?(?<!\\)\{{({'|'.join(MARKS)})((?: [^{{}} ]+)*)\}}")
_INLINE = re.compile(
    r"""
      \\(?P<literal>[^\w\s])
    | `(?P<code>[^`]+)`
    | \*\*(?P<strong>[^*\s][^*]*)\*\*
    | \*(?P<em>[^*\s][^*]*)\*
    | \[(?P<label>[^\[\]]+)\]\((?P<address>[^()\s]+)\)
    | (?P<stray>\{[a-z][^{}]*\})
    """,
    re.VERBOSE,
)


def mark(kind: str) -> str:
    return f'<b class="mark mark-{kind}">{MARKS[kind]}</b>'


class Writer:
    """Writes one document's texts. `root` is the way from its page to the site's root."""

    def __init__(self, document: Document, root: str) -> None:
        self.document = document
        self.root = root
        self.placed: set[str] = set()

    def blocks(self, text: Text, *, need_marks: bool = False) -> str:
        paragraphs = filter(None, map(str.strip, re.split(r"\n\s*\n", text.words)))
        return "\n".join(self._block(Text(text.key, words), need_marks) for words in paragraphs)

    def inline(self, text: Text) -> str:
        words = _one_line(text.words)
        html, done = "", 0
        for found in _INLINE.finditer(words):
            html += escape(words[done : found.start()]) + self._span(found, text.key)
            done = found.end()
        return html + escape(words[done:])

    def _block(self, text: Text, need_marks: bool) -> str:
        key, words = text.key, _one_line(text.words)
        if found := _FIGURES.fullmatch(words):
            shown = "".join(self._figure(name, key) for name in found[1].split())
            return f'<div class="figures">{shown}</div>'
        if not (found := _MARKED.fullmatch(words)):
            body = self._paragraph(text)
            if need_marks:
                raise PageError(key, f"{quoted(words)} needs a mark: {_HOW_TO_MARK}.")
            return body
        kind, cited = found[2], found[3].split()
        if kind == "sourced" and not cited:
            raise PageError(key, f"{quoted(words)} must name its source: {{sourced KEY}}.")
        body = self._paragraph(Text(key, text.words.rpartition("{")[0]))
        sources = ", ".join(self._citation(name, key) for name in cited)
        return (
            f'<div class="clause clause-{kind}">{body}'
            f'<p class="warrant">{mark(kind)} <span>{sources}</span></p></div>'
        )

    def _paragraph(self, text: Text) -> str:
        if not text.words.startswith("- "):
            return f"<p>{self.inline(text)}</p>"
        items = re.split(r"^[ \t]*- ", text.words, flags=re.MULTILINE)[1:]
        return f"<ul>{''.join(f'<li>{self.inline(Text(text.key, i))}</li>' for i in items)}</ul>"

    def _span(self, found: re.Match[str], key: str) -> str:
        if found["literal"]:
            return escape(found["literal"])
        if found["code"]:
            return f"<code>{escape(found['code'])}</code>"
        if found["stray"]:
            raise PageError(
                key,
                f"{quoted(found['stray'])} is out of place. A mark ({_HOW_TO_MARK}) ends a "
                "paragraph, and {figure KEY} stands alone.",
            )
        if found["label"]:
            address = self._address(Text(key, found["address"]))
            return f'<a href="{escape(address)}">{self.inline(Text(key, found["label"]))}</a>'
        tag = "strong" if found["strong"] else "em"
        return f"<{tag}>{self.inline(Text(key, found[tag]))}</{tag}>"

    def _address(self, link: Text) -> str:
        address = link.words
        if WEB_ADDRESS.fullmatch(address):
            return address
        if address.startswith("#"):
            figures.opened(link)
            return self.root + address
        if found := re.fullmatch(r"rules/([^/]+)/", address):
            try:
                return f"{self.root}rules/{finder.find(found[1]).slug}/"
            except Error as error:
                raise PageError(link.key, str(error)) from error
        raise PageError(
            link.key, f"{quoted(address)} must be http(s)://..., #game=... or rules/SLUG/."
        )

    def _citation(self, name: str, key: str) -> str:
        if name not in self.document.sources:
            raise PageError(key, f"There is no source called {quoted(name)}.")
        return f'<a href="#source-{name}">{escape(self.document.sources[name].name)}</a>'

    def _figure(self, name: str, key: str) -> str:
        if name not in self.document.figures:
            raise PageError(key, f"There is no figure called {quoted(name)}.")
        self.placed.add(name)
        figure = self.document.figures[name]
        caption = self.inline(figure.caption)
        if isinstance(figure, Diagram):
            return figures.diagram(figure, caption, self.root)
        return figures.table(figure, caption)


def _one_line(words: str) -> str:
    """No-break spaces stay as they are."""
    return re.sub(r"[ \t\r\n]+", " ", words).strip()
