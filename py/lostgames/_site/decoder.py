"""The archive that lets a browser turn a file into text: see _records/decoder.py."""

from importlib import metadata, resources

from lostgames._records.decoder import ARCHIVE
from lostgames._site import runtime, stdlib
from lostgames._site.archives import Files, inside, unzipped, zipped
from lostgames._site.compiler import Compiler
from lostgames._site.errors import BuildError

LIBRARY = "charset_normalizer"


def for_the_site(release: Files, compiler: Compiler | None) -> Files:
    stock = unzipped(release[runtime.STOCK_LIBRARY])
    files = _library() | {
        path: code for path, code in stock.items() if stdlib.module_name(path) in stdlib.FOR_FILES
    }
    files["LICENSE-python.txt"] = (runtime.LICENCES / "python.txt").read_bytes()
    return {ARCHIVE: zipped(compiler.compile_once(files, lean=True) if compiler else files)}


def for_the_wheel() -> Files:
    """Another Pyodide has every codec, and may have another version of Python."""
    return {ARCHIVE: zipped(_library())}


def _library() -> Files:
    """The installed release's sources, which work without its compiled modules."""
    licence = metadata.distribution(LIBRARY).read_text("licenses/LICENSE")
    if not licence:
        raise BuildError("This installation of charset-normalizer lacks its licence.")
    sources = {
        file.name: file.read_bytes()
        for file in resources.files(LIBRARY).iterdir()
        if file.name.endswith(".py") and file.name != "__main__.py"
    }
    return inside(LIBRARY, sources | {"LICENSE": licence.encode()})
