"""The build's cache, and the outside programs that fill it.

Builds may share a cache at the same time without a lock: an entry is finished under a name of its
own and then renamed into place, so it is either whole or absent.
"""

import hashlib
import os
import shutil
import subprocess
import tempfile
import uuid
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from platformdirs import user_cache_dir

from lostgames._site.errors import BuildError

TIMEOUT_SECONDS = 600


def cache_folder() -> Path:
    folder = Path(os.environ.get("LOSTGAMES_CACHE") or user_cache_dir("lostgames", False))
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BuildError(
            f"Cannot make the cache folder {folder}: {error.strerror}. "
            "Set LOSTGAMES_CACHE to a folder you can write to."
        ) from error
    return folder


def write_atomically(path: Path, content: bytes) -> None:
    partial = path.with_name(f"{path.name}.{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def pinned(cached: Path, kind: str, digest: bytes, download: Callable[[Path], object]) -> bytes:
    """A file with this hash. If need be, `download` puts it in the folder that it is given."""
    content = cached.read_bytes() if cached.is_file() else b""
    if hashlib.new(kind, content).digest() != digest:
        with tempfile.TemporaryDirectory() as folder:
            download(Path(folder))
            content = Path(folder, cached.name).read_bytes()
        if hashlib.new(kind, content).digest() != digest:
            raise BuildError(f"The {cached.name} that was fetched lacks the pinned hash.")
        write_atomically(cached, content)
    return content


def npm(command: list[str], package: str, folder: Path, report: Callable[[str], None]) -> None:
    program = shutil.which("npm")
    if program is None:
        raise BuildError(f"npm is needed to fetch {package}, and comes with Node.js.")
    report(f"Fetching {package} with npm...")
    try:
        run([program, *command, package, "--ignore-scripts"], folder=folder)
    except BuildError as error:
        raise BuildError(f"Could not fetch {package}: {error}") from error


def run(
    command: Sequence[str | Path],
    *,
    folder: Path | None = None,
    settings: Mapping[str, str] | None = None,
) -> str:
    """Return a program's output, or raise with the last lines of its complaint."""
    # Settings meant for this Python (PYTHONPATH, PYTHONOPTIMIZE) must not reach another one.
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    name = Path(command[0]).name
    try:
        result = subprocess.run(
            command,
            cwd=folder,
            env=environment | dict(settings or {}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise BuildError(f"{name} did not finish in {TIMEOUT_SECONDS} seconds.") from error
    except OSError as error:
        raise BuildError(f"{name} could not be run: {error.strerror}.") from error
    if result.returncode:
        complaint = (result.stderr.strip() or result.stdout.strip()).splitlines()[-8:]
        raise BuildError("\n  ".join([f"{name} failed (status {result.returncode}):", *complaint]))
    return result.stdout
