"""What a browser needs before it can install an outside game: micropip, and the whole library."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from lostgames._site import runtime
from lostgames._site.archives import Files, packed, unzipped
from lostgames._site.compiler import PYTHON, Compiler
from lostgames._site.errors import BuildError
from lostgames._site.tools import pinned, run

VERSION = "0.11.1"
SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
WHEEL = f"micropip-{VERSION}-py3-none-any.whl"

INSTALLER = "micropip.pack"
LIBRARY = "whole_stdlib.pack"
NOTICE = f"""\
{INSTALLER} is micropip {VERSION}, under the Mozilla Public License 2.0: see LICENSE.txt.
Its source is at https://github.com/pyodide/micropip/tree/{VERSION}

{LIBRARY} is the standard library of Pyodide {runtime.VERSION}: see LICENSE-python.txt.
Its source is at https://github.com/pyodide/pyodide/tree/{runtime.VERSION}

Both are zip archives compressed with zlib, and may be byte-compiled.
"""


def installer_files(release: Files, wheel: bytes, compiler: Compiler | None) -> Files:
    micropip = unzipped(wheel)
    return {
        INSTALLER: packed(compiler.compile_once(micropip) if compiler else micropip),
        LIBRARY: runtime.packed_library(unzipped(release[runtime.STOCK_LIBRARY]), compiler),
        "LICENSE.txt": (runtime.LICENCES / "pyodide.txt").read_bytes(),
        "LICENSE-python.txt": (runtime.LICENCES / "python.txt").read_bytes(),
        "NOTICE.txt": NOTICE.encode(),
    }


def fetch_wheel(cache: Path, report: Callable[[str], None]) -> bytes:
    def download(folder: Path) -> None:
        report(f"Fetching micropip {VERSION} with pip...")
        wanted = ["--no-deps", f"--python-version={PYTHON}", "--only-binary=:all:"]
        try:
            run([*_pip(), "download", *wanted, f"micropip=={VERSION}"], folder=folder)
        except BuildError as error:
            raise BuildError(f"Could not fetch micropip {VERSION}: {error}") from error

    return pinned(cache / WHEEL, "sha256", bytes.fromhex(SHA256), download)


def _pip() -> list[str]:
    # An environment made by uv or pipx has no pip of its own.
    for python in filter(None, [sys.executable, shutil.which("python3"), shutil.which("python")]):
        try:
            run([python, "-m", "pip", "--version"])
        except BuildError:
            continue
        return [python, "-m", "pip"]
    raise BuildError("pip is needed, and no Python on PATH has it.")
