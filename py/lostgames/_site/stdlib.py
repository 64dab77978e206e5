"""The part of Python's standard library that is sent to the browser.

A name keeps that one module, and a name ending in ".*" keeps a whole package. Modules that are
built or frozen into the interpreter (math, zlib, os and the like) cost nothing and need no entry.
To use another module in the browser, add it to FOR_GAMES with whatever it imports.
"""

from lostgames._records.plain import ENCODINGS
from lostgames._site.archives import Files

# What Pyodide imports while it starts and while it unpacks an archive.
FOR_PYODIDE = """
    __future__ _colorize _opcode_metadata _py_warnings _pyodide.* _ssl _weakrefset annotationlib ast
    asyncio asyncio.base_events asyncio.base_futures asyncio.base_subprocess asyncio.base_tasks
    asyncio.constants asyncio.coroutines asyncio.events asyncio.exceptions asyncio.format_helpers
    asyncio.futures asyncio.graph asyncio.locks asyncio.log asyncio.mixins asyncio.protocols
    asyncio.queues asyncio.runners asyncio.selector_events asyncio.sslproto asyncio.staggered
    asyncio.streams asyncio.subprocess asyncio.taskgroups asyncio.tasks asyncio.threads
    asyncio.timeouts asyncio.transports asyncio.trsock asyncio.unix_events
    codeop concurrent concurrent.futures concurrent.futures._base contextlib contextvars copy
    copyreg dis encodings encodings.aliases encodings.cp437 encodings.utf_8 fnmatch glob
    importlib._abc importlib.abc inspect keyword linecache locale logging opcode
    pyodide pyodide._package_loader pyodide._state pyodide.code pyodide.common pyodide.ffi
    pyodide.webloop reprlib selectors shutil signal socket ssl subprocess tempfile threading token
    tokenize traceback types warnings weakref zipfile zipfile._path.*
"""

FOR_GAMES = """
    _ast_unparse base64 bisect collections dataclasses datetime encodings.ascii encodings.latin_1
    encodings.unicode_escape enum functools heapq html html.entities importlib
    ipaddress json json.decoder json.encoder json.scanner operator pathlib pathlib._os pkgutil
    random re.* string struct textwrap typing urllib urllib.parse
"""

_CODECS = {*ENCODINGS, "utf_8_sig", "cp1252"} - {"utf_8"}
FOR_FILES = frozenset(f"encodings.{name}" for name in _CODECS)
"""These come with charset-normalizer, when a file is opened."""

KEPT = frozenset((FOR_PYODIDE + FOR_GAMES).split())


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_kept(module: str) -> bool:
    packages = (name.removesuffix("*") for name in KEPT if name.endswith(".*"))
    return module in KEPT or f"{module}.".startswith(tuple(packages))


def trimmed(library: Files) -> Files:
    return {
        path: content
        for path, content in library.items()
        if path.endswith(".py") and is_kept(module_name(path))
    }
