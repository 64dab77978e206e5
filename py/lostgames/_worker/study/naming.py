"""Finds the position that a page names, in `at` or in a link of its prose."""

import re
from collections import defaultdict
from collections.abc import Iterator

from lostgames._errors import MoveError
from lostgames._links import notes
from lostgames._links.replay import Opened
from lostgames._play import lines
from lostgames._play.lines import Turn
from lostgames._play.notes import Moves
from lostgames._show.narration import turn_text
from lostgames._words import counted, listed, quoted

_COUNTED = re.compile(r"([0-9]{1,9})(?::([\w.,:-]+))?")
_NUMBER = re.compile(r"(?<![\w-])([0-9]{1,9}) ?(\.+|…)")
_PICK = re.compile(r"[a-z0-9]+")
_CAPTURE = re.compile(r"(?<=[0-9])x(?=[a-z][0-9])")


class AmbiguousError(MoveError):
    """A name fits two positions."""


def position(opened: Opened, name: str) -> Moves:
    """The moves that lead to it. A name that could mean two positions is refused."""
    name = " ".join(name.lower().split())
    main = tuple(opened.history.moves[: opened.history.revealed()])
    if name == "end":
        return main
    if found := _COUNTED.fullmatch(name):
        if int(found[1]) > len(main):
            raise MoveError(f"The game has {counted(len(main), 'move')}, not {found[1]}.")
        path = (*main[: int(found[1])], *(found[2].split(".") if found[2] else ()))
        opened.history.along(path)
        return path

    told = notes.commentary(opened.history.until(len(main)), opened.notes)
    turns = list(lines.every_turn([told.turns, *told.sequels]))
    runs = _runs(turns, name) or _runs(turns, name, brief=True)
    runs = [run for run in runs if run[-1].path == main[: len(run[-1].path)]] or runs
    if not runs:
        raise MoveError(f"This game and its side lines have no {quoted(name)}.")
    if len(runs) > 1:
        numbers = [f'"{turn.number()} {turn_text(turn.moves)}"' for turn, *_ in runs]
        numbers = list(dict.fromkeys(numbers))
        cure = f"Write {listed(numbers[:4], 'or')}." if len(numbers) > 1 else ""
        raise AmbiguousError(
            f"{quoted(name)} is played more than once. {cure or 'Put the move before it first.'}"
        )
    return runs[0][-1].path


def _runs(turns: list[Turn], name: str, *, brief: bool = False) -> list[list[Turn]]:
    """Every row of turns that is written so: if `brief`, without captures, as prose has them."""
    following = defaultdict(list)
    for turn in turns:
        following[turn.before].append(turn)

    def from_here(turn: Turn, picks: list[str]) -> Iterator[list[Turn]]:
        text = turn_text(turn.moves)
        own = _PICK.findall(_CAPTURE.sub("-", text.partition(",")[0] if brief else text))
        if picks == own:
            yield [turn]
        elif picks[: len(own)] == own:
            for later in following[turn.path]:
                yield from ([turn, *run] for run in from_here(later, picks[len(own) :]))

    number = _NUMBER.match(name)
    picks = _PICK.findall(_CAPTURE.sub("-", _NUMBER.sub(" ", name)))
    runs = [run for turn in turns for run in from_here(turn, picks)]
    if number:
        runs = [run for run in runs if run[0].round == int(number[1])]
        # Many write "3." for any move of the round, so the dots only settle a doubt.
        runs = [run for run in runs if run[0].opens_round == (number[2] == ".")] or runs
    return runs
