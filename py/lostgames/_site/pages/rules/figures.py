"""Diagrams, each drawn from the position that it links to, and tables."""

from html import escape

from lostgames._errors import Error
from lostgames._links import codec
from lostgames._links.replay import Opened, open_link
from lostgames._play.notes import Note
from lostgames._show import svg
from lostgames._show.annotations import annotations
from lostgames._show.scene import scene
from lostgames._site.pages.rules.document import Diagram, PageError, Table, Text


def opened(link: Text) -> Opened:
    try:
        return open_link(link.words).undamaged()
    except Error as error:
        raise PageError(link.key, str(error)) from error


def diagram(figure: Diagram, caption: str, root: str) -> str:
    game = opened(figure.link)
    history, display = game.shown(), game.display
    given = codec.read(figure.link.words).terms
    for option in history.terms.game.options:
        if option.deal and given.keys().isdisjoint((option.name, "setup")):
            problem = f"Give {option.name} or setup, or each build would draw another position."
            raise PageError(figure.link.key, problem)

    drawn = Note(rings=figure.marks.words, arrows=figure.arrows.words)
    for text, only in (figure.marks, (drawn.rings, "")), (figure.arrows, ("", drawn.arrows)):
        try:
            annotations(scene(history, empty=True), *only)
        except Error as error:
            raise PageError(text.key, str(error)) from error
    picture = svg.diagram(history, display, drawn, themed=True)
    return (
        f'<figure class="diagram"><a href="{escape(root + game.link())}">{picture}'
        '<span class="diagram-open">Open this position</span></a>'
        f"<figcaption>{caption}</figcaption></figure>"
    )


def table(figure: Table, caption: str) -> str:
    headings, *rows = ([escape(cell) for cell in row] for row in figure.rows)
    head = "".join(f'<th scope="col">{cell}</th>' if cell else "<td></td>" for cell in headings)
    body = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
        for first, *rest in rows
    )
    return (
        f'<table class="tabled"><caption>{caption}</caption>'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    )
