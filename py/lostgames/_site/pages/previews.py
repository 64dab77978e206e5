"""Pictures for link previews: a game's board beside its label, as in a museum."""

from collections.abc import Sequence
from functools import cache
from html import escape
from typing import NamedTuple

from lostgames._show import svg
from lostgames._show.png import png, width_of
from lostgames._show.scene import Scene
from lostgames._site.archives import Files
from lostgames._site.pages.exhibits import exhibit
from lostgames._site.settings import Settings
from lostgames.kit import Game

WIDTH, HEIGHT = 1200, 630
_MARGIN = 60
_BOARD = HEIGHT - 2 * _MARGIN
_LABEL_LEFT = _BOARD + 2 * _MARGIN + 4
_LABEL_WIDTH = WIDTH - _LABEL_LEFT - _MARGIN
_SHELF_COLUMNS = 3
_SHELF_GAP = 21
# The light theme of base.css.
_PAPER, _INK, _MUTED, _RULE, _ACCENT = "#f7f1e4", "#2b2118", "#66584a", "#d9cdb6", "#9a3a1f"
_REGULAR, _ITALIC, _SEMIBOLD = 'font-weight="400"', 'font-style="italic"', 'font-weight="600"'
_MEASURING_SIZE = 50


class _Paragraph(NamedTuple):
    words: str
    style: str
    size: int
    colour: str
    most_lines: int
    space_after: int = 0


def files(games: Sequence[Game], settings: Settings) -> Files:
    pictures = {game.slug: _game(game, exhibit(game), settings.title) for game in games}
    pictures["shelf"] = _shelf([exhibit(game) for game in games], settings)
    return {f"previews/{name}.png": png(_on_paper(markup)) for name, markup in pictures.items()}


def _on_paper(markup: str) -> str:
    size = f'width="{WIDTH}" height="{HEIGHT}"'
    paper = f'<rect {size} fill="{_PAPER}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{paper}{markup}</svg>'


def _game(game: Game, board: Scene, site: str) -> str:
    label = [
        _Paragraph(game.title, _SEMIBOLD, 76, _INK, 2, 10),
        _Paragraph(f"{game.credits}, {game.year}", _ITALIC, 30, _MUTED, 2, 26),
        _Paragraph(game.tagline, _REGULAR, 36, _INK, 3),
    ]
    return _laid(board, _MARGIN, _MARGIN, _BOARD) + _label(label, site)


def _shelf(boards: Sequence[Scene], settings: Settings) -> str:
    pitch = (_BOARD + _SHELF_GAP) // _SHELF_COLUMNS
    markup = ""
    for index, board in enumerate(boards[: _SHELF_COLUMNS**2]):
        row, column = divmod(index, _SHELF_COLUMNS)
        markup += _laid(board, _MARGIN + column * pitch, _MARGIN + row * pitch, pitch - _SHELF_GAP)
    label = [
        _Paragraph(settings.title, _SEMIBOLD, 92, _INK, 2, 18),
        _Paragraph(settings.tagline, _REGULAR, 40, _INK, 3),
    ]
    return markup + _label(label, "No account, no download")


def _laid(board: Scene, left: int, top: int, side: int) -> str:
    """A board in the middle of a square of the paper."""
    height = svg.PIXELS * board["height"] / board["width"]
    return (
        f'<svg x="{left}" y="{top}" width="{side}" height="{side}" '
        f'viewBox="0 0 {svg.PIXELS} {height:.0f}">{svg.render(board, "")}</svg>'
    )


def _label(paragraphs: Sequence[_Paragraph], foot: str) -> str:
    baseline = HEIGHT - _MARGIN - 4
    rule = baseline - 48
    foot_size, [foot] = _fitted(_Paragraph(foot, _SEMIBOLD, 30, _ACCENT, 1))
    lines, height = "", 0
    for paragraph in paragraphs:
        size, wrapped = _fitted(paragraph)
        for line in wrapped:
            lines += _text(line, paragraph.style, size, height + size, paragraph.colour)
            height += round(size * 1.05) + 8
        height += paragraph.space_after
    top = (_MARGIN + rule - height) // 2 - 12
    return (
        f'<g transform="translate({_LABEL_LEFT})"><g transform="translate(0 {top})">{lines}</g>'
        f'<rect y="{rule}" width="{_LABEL_WIDTH}" height="2" fill="{_RULE}"/>'
        f"{_text(foot, _SEMIBOLD, foot_size, baseline, _ACCENT)}</g>"
    )


def _text(words: str, style: str, size: int, baseline: int, colour: str = _INK) -> str:
    shown = escape(svg.printable(words))
    return f'<text y="{baseline}" font-size="{size}" {style} fill="{colour}">{shown}</text>'


def _fitted(paragraph: _Paragraph) -> tuple[int, list[str]]:
    """The largest type in which the words fit; failing that, as many of them as do."""

    def fits(line: str, size: int) -> bool:
        return _ems(line, paragraph.style) * size <= _LABEL_WIDTH

    for size in range(paragraph.size, paragraph.size // 2, -2):
        lines: list[str] = []
        for word in paragraph.words.split():
            if lines and fits(f"{lines[-1]} {word}", size):
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        if len(lines) <= paragraph.most_lines and all(fits(line, size) for line in lines):
            return size, lines
    if len(lines) > paragraph.most_lines:
        lines[paragraph.most_lines - 1 :] = [lines[paragraph.most_lines - 1] + "…"]
    for index in range(len(lines)):
        while not fits(lines[index], size):
            lines[index] = lines[index][:-2] + "…"
    return size, lines


@cache
def _ems(line: str, style: str) -> float:
    return width_of(_text(line, style, _MEASURING_SIZE, 0)) / _MEASURING_SIZE
