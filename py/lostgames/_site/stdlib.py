"""The part of Python's standard library that is sent to the browser.

A name keeps that one module, and a name ending in ".*" keeps a whole package. Modules that are
built or frozen into the interpreter (math, zlib, os and the like) cost nothing and need no entry.
To use another module in the browser, add it to FOR_GAMES with whatever it imports.
"""

from lostgames._site.archives import Files
from lostgames._site.stand_ins import STAND_INS

# What Pyodide imports while it starts, given the stand-ins.
FOR_PYODIDE = """
    __future__ _opcode_metadata _py_warnings _pyodide.* _weakrefset annotationlib ast codeop
    contextlib copy copyreg dis encodings encodings.aliases encodings.cp437 encodings.utf_8
    importlib._abc importlib.abc inspect keyword linecache opcode pyodide pyodide._state
    pyodide.code pyodide.ffi reprlib token tokenize traceback types warnings weakref
"""

FOR_GAMES = """
    _ast_unparse base64 bisect collections dataclasses datetime encodings.ascii encodings.latin_1
    encodings.unicode_escape enum fnmatch functools glob heapq html html.entities importlib
    ipaddress json json.decoder json.encoder json.scanner operator pathlib pathlib._os pkgutil
    random re.* string struct textwrap typing urllib urllib.parse
"""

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
    } | STAND_INS
