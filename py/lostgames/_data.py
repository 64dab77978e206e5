"""Reads the files in `data/` folders, which the browser fetches only when they are wanted."""

from functools import cache
from pathlib import Path

HOME = Path(__file__).parent
LISTING = HOME / "on-demand.txt"
"""Written by the site's build, for the browser alone: the files that the worker can fetch."""


class NotFetchedError(Exception):
    """The worker must fetch `path`, then repeat its request."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.path = path


def exists(path: Path) -> bool:
    return path in _on_demand() or path.exists()


def read(path: Path) -> bytes:
    if path in _on_demand() and not path.exists():
        raise NotFetchedError(path.relative_to(HOME).as_posix())
    return path.read_bytes()


@cache
def _on_demand() -> set[Path]:
    names = LISTING.read_bytes().decode().splitlines() if LISTING.exists() else []
    return {HOME / name for name in names}
