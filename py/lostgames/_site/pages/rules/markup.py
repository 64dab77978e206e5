"""The text of page.toml as HTML: a little Markdown, with marks and figures. It allows no HTML."""

import re
from html import escape

from markdown_it import MarkdownIt

from lostgames._catalogue import finder
from lostgames._errors import Error
from lostgames._site.pages.rules import figures
from lostgames._site.pages.rules.document import Diagram, Document, PageError, Text
from lostgames._site.settings import WEB_ADDRESS
from lostgames._words import quoted

ROOT = "../../"
"""The way from a rules page to the site's root."""
MARKS = {"sourced": "Sourced", "reading": "Our reading", "house": "House rule"}
_HOW_TO_MARK = "{sourced KEY}, {reading} or {house}"
_FIGURES = re.compile(r"\{figure\s([^{}]+)\}")
_MARKED = re.compile(rf"(.*\S)\s*(?<!\\)\{{({'|'.join(MARKS)})((?:\s+[^{{}}\s]+)*)\}}", re.DOTALL)
_STRAY = re.compile(r"\\.|`[^`]+`|(\{[a-z][^{}]*\})")
_MARKDOWN = MarkdownIt("zero").enable(["backticks", "emphasis", "escape", "link", "list"])
# Every address is judged by Writer, which can say what is wrong with it.
vars(_MARKDOWN).update(validateLink=lambda address: True, normalizeLink=lambda address: address)


def mark(kind: str) -> str:
    return f'<b class="mark mark-{kind}">{MARKS[kind]}</b>'


class Writer:
    """Writes one document's texts. It links only to the games of `slugs`, which the site has."""

    def __init__(self, document: Document, slugs: list[str]) -> None:
        self.document = document
        self.slugs = slugs
        self.placed: set[str] = set()

    def blocks(self, text: Text, *, need_marks: bool = False) -> str:
        paragraphs = filter(None, map(str.strip, re.split(r"\n\s*\n", text.words)))
        return "\n".join(self._block(Text(text.key, words), need_marks) for words in paragraphs)

    def inline(self, text: Text, *, as_list: bool = False) -> str:
        for stray in filter(None, _STRAY.findall(text.words)):
            raise PageError(
                text.key,
                f"{quoted(stray)} is out of place. A mark ({_HOW_TO_MARK}) ends a "
                "paragraph, and {figure KEY} stands alone.",
            )
        # Only "- " begins an item: a line that runs on may well begin with a year and a full stop.
        words = re.sub(r"[ \t]*\n[ \t]*(- )?", lambda m: "\n- " if m[1] else " ", text.words)
        tokens = (_MARKDOWN.parse if as_list else _MARKDOWN.parseInline)(words)
        for token in (child for parent in tokens for child in parent.children or ()):
            if token.type == "link_open":
                address = self._address(Text(text.key, str(token.attrs.pop("href"))))
                token.attrs |= {"href": address} if address else {}
        html: str = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
        return re.sub(r"<a>(.*?)</a>", r"\1", html.replace(">\n", ">"))

    def _block(self, text: Text, need_marks: bool) -> str:
        key, words = text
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
        sources = ", ".join(self._citation(name, key) for name in cited)
        return (
            f'<div class="clause clause-{kind}">{self._paragraph(Text(key, found[1]))}'
            f'<p class="warrant">{mark(kind)} <span>{sources}</span></p></div>'
        )

    def _paragraph(self, text: Text) -> str:
        if text.words.startswith("- "):
            return self.inline(text, as_list=True)
        return f"<p>{self.inline(text)}</p>"

    def _address(self, link: Text) -> str:
        """Empty for a game that this site leaves out."""
        key, address = link
        if WEB_ADDRESS.fullmatch(address):
            return address
        if address.startswith("#"):
            slug = figures.opened(link).history.terms.game.slug
        elif found := re.fullmatch(r"rules/([^/]+)/", address):
            try:
                slug = finder.find(found[1]).slug
            except Error as error:
                raise PageError(key, str(error)) from error
            address = f"rules/{slug}/"
        else:
            wanted = "http(s)://..., #game=... or rules/SLUG/"
            raise PageError(key, f"{quoted(address)} must be {wanted}.")
        return ROOT + address if slug in self.slugs else ""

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
            return figures.diagram(figure, caption, ROOT)
        return figures.table(figure, caption)
