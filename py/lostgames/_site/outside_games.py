"""Puts the games of `--with` wheels on the shelf for the length of a build."""

import sys
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from types import ModuleType

from lostgames._catalogue import finder
from lostgames._catalogue.entry_points import GROUP, admit
from lostgames._catalogue.outside import OutsideGames, SiteEntry
from lostgames._errors import Error
from lostgames._site.errors import BuildError
from lostgames._site.wheels import Wheel
from lostgames.kit import Game, contract


def address(wheel: Wheel) -> str:
    """Where Python in the browser looks for it, and so the name it asks the worker for."""
    return f"wheels/{wheel.file_name}"


@contextmanager
def on_the_shelf(wheels: Sequence[Wheel]) -> Iterator[list[SiteEntry]]:
    """Gives the browser's list of them. Games that are merely installed here are kept off."""
    needs = _needs(wheels)
    before = finder.outside
    finder.outside = given = OutsideGames()
    listing: list[SiteEntry] = []
    try:
        with _importable(wheels):
            for wheel in wheels:
                for point in wheel.games:
                    try:
                        game = admit(point, finder.games())
                        given.games.append(game)
                        _try_out(game)
                    except Error as error:
                        where = f'The game "{point.name}" in {wheel.path}'
                        raise BuildError(f"{where} cannot go on the shelf. {error}") from error
                    listing.append(
                        {
                            "names": [game.slug, *game.aliases],
                            "target": point.value,
                            "wheels": [address(needed) for needed in needs[wheel.name]],
                        }
                    )
            yield listing
    finally:
        finder.outside = before


def _try_out(game: Game) -> None:
    """A fault is named here, rather than met as a traceback or by a visitor."""
    try:
        contract.check(game.slug, games=1, moves=0)
    except (AssertionError, Error) as fault:
        raise Error(str(fault)) from fault
    except Exception as fault:
        raise Error(f"Starting it failed: {type(fault).__name__}: {fault}") from fault


def _needs(wheels: Sequence[Wheel]) -> dict[str, list[Wheel]]:
    """For each wheel that has a game, itself and all that it requires."""
    for index, wheel in enumerate(wheels):
        for other in wheels[:index]:
            if wheel.name == other.name or wheel.modules & other.modules:
                raise BuildError(f"{other.path} and {wheel.path} hold the same package. Give one.")
    by_name = {wheel.name: wheel for wheel in wheels}
    needs = {wheel.name: [wheel] for wheel in wheels if wheel.games}
    for found in needs.values():
        for wheel in found:
            for name in (*wheel.requires, *filter(by_name.__contains__, wheel.wants)):
                if name not in (*by_name, "lostgames"):
                    raise BuildError(f"{wheel.path} requires {name}. Add its wheel with --with.")
                if name in by_name and by_name[name] not in found:
                    found.append(by_name[name])
    for wheel in wheels:
        if not any(wheel in found for found in needs.values()):
            raise BuildError(f'{wheel.path} has no game: it lacks a "{GROUP}" entry point.')
    return needs


@contextmanager
def _importable(wheels: Sequence[Wheel]) -> Iterator[None]:
    """Their code stands in for any installed copy, and leaves no trace."""
    tops = {module for wheel in wheels for module in wheel.modules}

    def unload() -> dict[str, ModuleType]:
        names = [name for name in sys.modules if name.partition(".")[0] in tops]
        return {name: sys.modules.pop(name) for name in names}

    with tempfile.TemporaryDirectory(prefix="lostgames-") as folder:
        for wheel in wheels:
            zipfile.ZipFile(BytesIO(wheel.content)).extractall(folder)
        installed = unload()
        sys.path.insert(0, folder)
        try:
            yield
        finally:
            sys.path.remove(folder)
            unload()
            sys.modules.update(installed)
