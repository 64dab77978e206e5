"""One game's part of a text, and what the readers of every format do with it."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import cache
from typing import NamedTuple

from lostgames._catalogue import finder
from lostgames._catalogue.parts import Notation, Parts
from lostgames._errors import Error, RecordError
from lostgames._links.migration import Play, migrated
from lostgames._links.replay import Opened
from lostgames._play.history import RESIGN, History
from lostgames._play.notes import BLANK
from lostgames._play.terms import Terms
from lostgames._records import annotations, titles
from lostgames._records.tokens import COMMENT, comments_in, scan
from lostgames.kit import Game


class Record(NamedTuple):
    format: str
    above: str
    head: str
    """Its headings, tags, FEN or game tree."""
    rest: str
    line: int
    """Where `above` begins in the whole text."""
    lines: Sequence[str] = ()
    """Those of the whole text, with the indents that a picture needs."""

    @property
    def head_line(self) -> int:
        return self.line + self.above.count("\n")

    @property
    def rest_line(self) -> int:
        return self.head_line + self.head.count("\n")

    def play(self, history: History, *, titled: bool = True, settled: bool = False) -> Opened:
        """The moves and notes of `rest`, which may be `titled`. `titles.check` has `settled`."""
        begin = titles.end_of(self.rest, history) if titled else 0
        title, moves = self.rest[:begin], self.rest[begin:]
        titles.check(title, self.rest_line, history, settled=settled)
        line = self.rest_line + title.count("\n")
        # Above the head, braces in mid-line are more often a mail's style sheet than a comment.
        above = "".join(found[0] for found in re.finditer(f"(?m)^(?:{COMMENT})", self.above))
        opened, prose = annotations.read(history, scan(moves, line), comments_in(above + title))
        titles.check(self.above, self.line, history, settled=settled)
        if prose:
            titles.check(moves.split("\n", prose - line)[-1], prose, history, settled=settled)
        return opened


@cache
def notations() -> dict[Game, Notation]:
    return {game: known for game in finder.built_in() if (known := Parts(game).notation)}


def layout_called(name: str) -> tuple[Game, str] | None:
    """The game and the value of its option `layout` that another program calls so."""
    for game, notation in notations().items():
        for layout, names in notation["layouts"].items():
            if titles.letters(name) in map(titles.letters, names):
                return game, layout
    return None


def start_of(game: Game, layout: str) -> dict[str, str]:
    terms = Terms(game, {"layout": layout}, None)
    return dict(terms.rules.position(terms.start))


def date_of(opened: Opened) -> str:
    """The date that the game was read with, or else today's."""
    return opened.date or date.today().isoformat()


def played(game: Game, given: Mapping[str, str], play: Play) -> Opened:
    """`play` makes the moves, and may be tried under what a left-out option once meant."""
    return play(History(Terms(game, migrated(game, given, play), None)))


def won_by(
    winner: int, opened: Opened, given: Mapping[str, str], play: Play, *, resigned: bool
) -> Opened:
    """The game under the options, of those not `given`, that end it so. It may stay unfinished."""
    history, terms = opened.history, opened.history.terms
    outcome = history.now.outcome
    if outcome and outcome.winners == (winner,):
        return opened
    if resigned and not outcome and history.now.state[0] != winner:
        history.play(RESIGN)
        return annotations.fitted(opened, opened.notes)
    position = history.rules.position(history.now.state)
    for option in terms.game.options:
        for choice in () if option.name in given else option.choices:
            with suppress(Error):
                other = played(terms.game, {**given, option.name: choice.value}, play)
                end = other.history.now
                alike = other.history.rules.position(end.state) == position
                if alike and end.outcome and end.outcome.winners == (winner,):
                    return other
    if outcome:
        name = terms.view.seat_name
        ending = f"a win for {name(outcome.winners[0])}" if outcome.winners else "a draw"
        raise RecordError(
            f"The record says that {name(winner)} won, but its moves end in {ending}. "
            "If it was played by our rules, delete its result."
        )
    return opened


def with_result(opened: Opened, result: str) -> Opened:
    """A game cannot hold a loss on time, or a draw that nobody offered, so a comment does."""
    history = opened.history
    if history.now.outcome or not result:
        return opened
    end = tuple(history.moves[: history.turn_starts()[-1]])
    note = opened.notes.get(end, BLANK)
    note = note._replace(comment=f"{note.comment}\nResult: {result}")
    return annotations.fitted(opened, {**opened.notes, end: note})
