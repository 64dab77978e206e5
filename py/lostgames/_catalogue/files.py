"""Games that a command is given as Python files, with no package to build or install."""

import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path
from types import ModuleType

from lostgames._catalogue import finder
from lostgames._catalogue.entry_points import GROUP, admit
from lostgames._catalogue.outside import OutsideGames
from lostgames._errors import Error
from lostgames.kit import Game


@contextmanager
def on_the_shelf(files: Sequence[Path]) -> Iterator[list[Game]]:
    """They are run, and can be found beside all other games for a while."""
    finder.games()
    before = finder.outside
    try:
        yield add(files)
    finally:
        finder.outside = before


def add(files: Sequence[Path]) -> list[Game]:
    known, shelf = finder.games(), OutsideGames()
    added: list[Game] = []
    for number, file in enumerate(dict.fromkeys(files)):
        added.append(_game_in(file, f"_lostgames_file_{number}", [*known, *added]))
    assert finder.outside, "Listing the games has looked for them."
    shelf.games, shelf.problems = [*finder.outside.games, *added], finder.outside.problems
    finder.outside = shelf
    return added


def blamed(fault: BaseException, files: Sequence[Path]) -> str:
    """The fault in words, with the last line of these files that it came through."""
    names = set(map(str, files))
    lines = [at for at in traceback.extract_tb(fault.__traceback__) if at.filename in names]
    where = f" ({lines[-1].filename}, line {lines[-1].lineno})" if lines else ""
    kind = "" if isinstance(fault, Error | AssertionError) else f"{type(fault).__name__}: "
    return " ".join([f"{kind}{fault}{where}", *getattr(fault, "__notes__", ())])


def _game_in(file: Path, name: str, others: Sequence[Game]) -> Game:
    if file.suffix != ".py" or not file.is_file():
        raise Error(f"{file} is not a Python file. A game in a wheel needs only to be installed.")
    # Under a name of our own, so that a file called random.py shadows nothing.
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    try:
        exec(compile(file.read_bytes(), file, "exec"), vars(module))
    except (Exception, SystemExit) as fault:
        raise Error(f"Running {file} failed: {blamed(fault, [file])}") from fault
    if not getattr(getattr(module, "GAME", None), "derived", None):
        raise Error(f"{file} must set GAME to what `derive` returns.")
    try:
        return admit(metadata.EntryPoint(file.stem, f"{name}:GAME", GROUP), others)
    except Error as error:
        raise Error(f"{file}: {error}") from error
