"""Pyodide: fetched with npm, checked against a pinned hash, and cut down for the site."""

import base64
import io
import json
import tarfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lostgames._site import stdlib
from lostgames._site.archives import Files, packed, unzipped
from lostgames._site.compiler import Compiler
from lostgames._site.stand_ins import STAND_INS
from lostgames._site.tools import npm, pinned

VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
TARBALL = f"pyodide-{VERSION}.tgz"

LOADER = "pyodide.js"
GLUE = "pyodide.asm.js"
STOCK_SCRIPTS = {LOADER: "pyodide.mjs", GLUE: "pyodide.asm.mjs"}
"""Renamed, since many hosts know no type for .mjs, and a browser runs no module without one."""
WASM = "pyodide.asm.wasm"
STOCK_LIBRARY = "python_stdlib.zip"
LIBRARY = "python_stdlib.pack"
LOCK = "pyodide-lock.json"

LICENCES = Path(__file__).parent / "licences"
NOTICE = f"""\
This folder holds Pyodide {VERSION}, from the npm package "pyodide".

Pyodide is under the Mozilla Public License 2.0: see LICENSE.txt.
Its source is at https://github.com/pyodide/pyodide/tree/{VERSION}

It contains CPython, under the Python Software Foundation License: see LICENSE-python.txt.
CPython's source is at https://github.com/python/cpython

The package's .mjs files are here under names that end in .js.
One file differs from the package. {LIBRARY} is {STOCK_LIBRARY}, the standard
library, trimmed to the modules this site uses and compressed with zlib. It may be byte-compiled
without its docstrings and assertions. These of its modules are replaced by small stand-ins:
{", ".join(STAND_INS)}.
"""


def runtime_files(release: Files, compiler: Compiler | None) -> Files:
    library = stdlib.trimmed(unzipped(release[STOCK_LIBRARY]))
    return {
        **{name: release[stock] for name, stock in STOCK_SCRIPTS.items()},
        WASM: release[WASM],
        LIBRARY: packed_library(library, compiler),
        "LICENSE.txt": (LICENCES / "pyodide.txt").read_bytes(),
        "LICENSE-python.txt": (LICENCES / "python.txt").read_bytes(),
        "NOTICE.txt": NOTICE.encode(),
    }


def packed_library(library: Files, compiler: Compiler | None) -> bytes:
    if compiler:
        # Pyodide reads its own docstrings while it starts. Nothing reads the others.
        own = {name: code for name, code in library.items() if name.startswith("_pyodide/")}
        others = {name: code for name, code in library.items() if name not in own}
        library = compiler.compile_once(own) | compiler.compile_once(others, lean=True)
    return packed(library)


def empty_lock(release: Files) -> dict[str, object]:
    """A lock file that offers no packages, which spares the browser the real one."""
    return {"info": json.loads(release[LOCK])["info"], "packages": {}}


def fetch_release(cache: Path, report: Callable[[str], None]) -> Files:
    """The files of the pinned release that the build needs, as published."""
    download = partial(npm, ["pack"], f"pyodide@{VERSION}", report=report)
    tarball = pinned(cache / TARBALL, "sha512", base64.b64decode(SHA512), download)
    files = {}
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            needed = name in (*STOCK_SCRIPTS.values(), WASM, STOCK_LIBRARY, LOCK)
            if needed and (stream := archive.extractfile(member)):
                files[name] = stream.read()
    return files
