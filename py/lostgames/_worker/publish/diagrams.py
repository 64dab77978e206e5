"""A position made ready for someone else's page: as a diagram, and as markup to paste."""

from random import Random

from lostgames._links.display import Display
from lostgames._links.replay import NO_NOTES, Opened
from lostgames._play.history import History
from lostgames._play.notes import Note
from lostgames._play.terms import Terms
from lostgames._show import svg
from lostgames._show.annotations import aimed, annotations
from lostgames._show.scene import scene
from lostgames._worker.messages.publish import Annotations, Embedding, Marking, Snippets
from lostgames._worker.publish.markup import Embed, script
from lostgames._worker.recent import open_game
from lostgames._worker.study.modes import against_computer
from lostgames._worker.study.solution import SOLUTION

__all__ = ["annotate", "snippets"]


def annotate(request: Marking) -> Annotations:
    marks, arrows = request["marks"], request["arrows"]
    opened = open_game(request["link"])
    history, display = opened.shown(), opened.display
    board = scene(history, flip=display.flip)
    return {
        "shapes": annotations(board, marks, arrows, aimed(history, flip=display.flip)),
        "alt": svg.alt_text(history, display, Note(rings=marks, arrows=arrows)),
    }


def snippets(request: Embedding) -> Snippets:
    site, embed = request["site"], _embed(request)
    return {
        "script": script(site),
        "block": embed.block(site),
        "element": f"{script(site)}\n{embed.element(site, inline=request.get('inline', False))}",
        "iframe": embed.iframe(site),
        "svg": embed.picture(preview=True),
        "words": embed.note().comment if embed.turns else "",
    }


def _embed(request: Embedding) -> Embed:
    """Without secrets, names, or the id that would pass a reader's moves off as a player's."""
    mode, at, game = request["mode"], request["at"], open_game(request["link"])
    given = request.get("caption", ""), request.get("marks", ""), request.get("arrows", "")
    caption, marks, arrows = (" ".join(svg.printable(text).split()) for text in given)
    if mode == "lesson":
        start = History(Terms(game.history.terms.game, {}, Random(0)))
        return Embed(Opened(start), mode, caption)

    was, turns = game.display, request.get("turns", SOLUTION) if mode == "puzzle" else ""
    line = was.line if at == was.at and not turns else ()
    display = Display(0 if mode == "replay" and at is None else at, flip=was.flip, line=line)
    public = game.history.until(game.history.revealed())
    opened = Opened(public, None, display, notes=NO_NOTES if game.id else game.notes)
    whole = Embed(opened, mode, caption, marks, arrows, turns)
    if mode == "replay" or turns == SOLUTION:
        return whole

    # The position alone, with what is drawn on it. Only letters have no attribute.
    history, note = opened.shown(), Note() if turns else whole.note()
    display = Display(flip=was.flip)
    if request["computer"]:
        display = against_computer(history, display._replace(level=was.level))
    lettered = {tuple(history.moves): Note(letters=note.letters)} if note.letters else NO_NOTES
    return whole._replace(
        opened=Opened(history, None, display).noting(lettered),
        marks=f"{note.rings} {marks}".strip(),
        arrows=f"{note.arrows} {arrows}".strip(),
    )
