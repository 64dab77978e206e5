"""The archive that lets a browser turn a file into text: see _records/decoder.py."""

from importlib import metadata

from lostgames._records.decoder import ARCHIVE
from lostgames._site import runtime, stdlib
from lostgames._site.archives import Files, unzipped, zipped
from lostgames._site.compiler import Compiler
from lostgames._site.errors import BuildError

LIBRARY = "chardet"
_NEEDED = """
    encodings/ hashlib.py importlib/readers.py importlib/resources/ shutil.py tempfile.py
    threading.py zipfile/__init__.py zipfile/_path/
"""
"""Of the standard library: what chardet imports, and any codec that an SGF may name."""


def for_the_site(release: Files, compiler: Compiler | None) -> Files:
    stock = unzipped(release[runtime.STOCK_LIBRARY])
    files = _library() | {
        path: code
        for path, code in stock.items()
        if path.startswith(tuple(_NEEDED.split())) and not stdlib.is_kept(stdlib.module_name(path))
    }
    files["LICENSE-python.txt"] = (runtime.LICENCES / "python.txt").read_bytes()
    return {ARCHIVE: zipped(compiler.compile_once(files, lean=True) if compiler else files)}


def for_the_wheel() -> Files:
    """Another Pyodide has every codec, and may have another version of Python."""
    return {ARCHIVE: zipped(_library())}


def _library() -> Files:
    """The installed release's sources, which work without its compiled modules."""
    installed = metadata.distribution(LIBRARY)
    if not (licence := installed.read_text("licenses/LICENSE")):
        raise BuildError("This installation of chardet lacks its licence.")
    return {f"{LIBRARY}/LICENSE": licence.encode()} | {
        file.as_posix(): file.read_binary()
        for file in installed.files or ()
        if file.suffix in (".py", ".bin") and file.stem not in ("__main__", "cli")
    }
