"""A Python-Markdown extension that puts each `lost-game` block's picture in the page.

markdown.markdown(text, extensions=["lostgames.markdown"])
"""

import re
from collections.abc import Iterator
from html import escape

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from lostgames._errors import Error
from lostgames._words import listed, quoted
from lostgames._worker.publish.markup import Embed, element
from lostgames._worker.study.exhibits import exhibit, has_solution
from lostgames._worker.study.solution import SOLUTION

__all__ = ["LostGames", "makeExtension"]

_FENCE = re.compile(r"([ >]*)(`{3,}(?!.*`)|~{3,}) *(\S*).*")
_HEADING = re.compile(r"\s*(\w[\w ]*):(.*)")
_ATTRIBUTES = ("id", "mode", "caption", "marks", "arrows", "at")
"""They may stand among the record's own headings. embed.js reads a block in the same way."""
_MODES = ("play", "replay", "diagram", "puzzle", "lesson")
_ROOM = "display:block;max-width:max(20.8rem,416px);height:auto;margin:auto"
"""What the element will give the picture, so that nothing moves when the script arrives."""
_VIEW_BOX = re.compile(r'viewBox="0 0 (\S+) (\S+)"')
_UNTIL_SEEN = r"content-visibility:auto;aspect-ratio:\1/\2"
"""Spares the browser the shapes of pictures that are off the screen, and keeps their room."""


class LostGames(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # After white space is tidied (30), and before other fences are taken (25).
        md.preprocessors.register(_Blocks(md), "lost_game", 27)


def makeExtension() -> LostGames:
    return LostGames()


class _Blocks(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return list(self._replaced(iter(lines)))

    def _replaced(self, lines: Iterator[str]) -> Iterator[str]:
        for line in lines:
            if not (opening := _FENCE.fullmatch(line)):
                yield line
                continue
            margin, fence, language = opening.groups()
            inside = []
            for closing in lines:
                if re.fullmatch(rf"[ >]*{fence}+ *", closing):
                    break
                inside.append(closing)
            else:
                yield from (line, *inside)
                return
            if language != "lost-game":
                yield from (line, *inside, closing)
                continue
            text = "\n".join(re.sub(f"^[ >]{{0,{len(margin)}}}", "", row) for row in inside)
            gap = margin.rstrip()
            yield from (gap, margin + self.md.htmlStash.store(_board(text.strip())), gap)


def _board(block: str) -> str:
    attributes, own, rest = {}, "", block
    while line := _HEADING.match(rest):
        rest = rest[line.end() :]
        if line[1].lower() in _ATTRIBUTES:
            attributes[line[1].lower()] = line[2].strip()
        else:
            own += line[0]
    try:
        return _element(attributes, (own + rest).strip())
    except Error as error:
        raise Error(f"A lost-game block cannot be drawn. {error}\n\n{block[:300]}") from None


def _element(attributes: dict[str, str], game: str) -> str:
    mode = attributes.get("mode", "").lower() or "play"
    if mode not in _MODES:
        raise Error(f"Its mode must be {listed(_MODES, 'or')}, not {quoted(mode)}.")
    link, record = (game, "") if re.fullmatch(r"\S*game=\S*", game) else ("", f"{game}\n")
    turns = "".join(re.findall(r"x-puzzle=(\w+)", link)[:1])
    opened = exhibit(link, record, mode, attributes.get("at", ""), turns)
    if mode == "puzzle" and not turns and has_solution(opened):
        turns = SOLUTION
    marks, arrows = attributes.get("marks", ""), attributes.get("arrows", "")
    embed = Embed(opened, mode, marks=marks, arrows=arrows, turns=turns * (mode == "puzzle"))
    inside = _VIEW_BOX.sub(rf'\g<0> style="{_ROOM};{_UNTIL_SEEN}"', embed.picture(), count=1)
    if link or mode == "diagram":
        # A diagram's record would only repeat its picture.
        return element({**attributes, "src": link or opened.link()}, inside)
    text = f"<pre>{escape(record, quote=False)}</pre>"
    if mode == "puzzle":
        text = f"<details><summary>Solution</summary>{text}</details>"
    return element(attributes, inside + text)
