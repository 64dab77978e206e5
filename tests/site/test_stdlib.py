"""The trimmed standard library has all that the browser's part of the package imports."""

import ast
import sys
from pathlib import Path

import pytest

import lostgames._cli
import lostgames._site
from lostgames._records import decoder as decoding
from lostgames._site import decoder, runtime, stdlib
from lostgames._site.archives import unzipped
from lostgames._site.build import PACKAGE, browser_files
from lostgames._site.stand_ins import STAND_INS
from lostgames._site.tools import cache_folder
from lostgames._worker import protocol

pytestmark = pytest.mark.slow

# These have files in the stock library, but the interpreter carries its own copies.
FROZEN = {"abc", "codecs", "importlib.machinery", "importlib.util", "io", "os", "posixpath", "stat"}
# Taken from the modules themselves, so that renaming one cannot leave a check that finds nothing.
LEFT_AT_HOME = (lostgames._site.__name__, lostgames._cli.__name__)


def path_of(module):
    return Path(module.__file__).relative_to(PACKAGE).as_posix()


@pytest.fixture(scope="module")
def stock():
    library = unzipped(runtime.fetch_release(cache_folder(), print)[runtime.STOCK_LIBRARY])
    return {stdlib.module_name(path) for path in library if path.endswith(".py")}


def imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def unavailable(source, stock):
    return {
        name
        for name in imports(source)
        if name.partition(".")[0] not in {*sys.stdlib_module_names, "lostgames"}
        or name.startswith(LEFT_AT_HOME)
        or (name in stock - FROZEN and not stdlib.is_kept(name))
    }


def test_every_import_in_the_browser_is_kept(stock):
    code, _ = browser_files()
    assert path_of(protocol) in code
    assert {path_of(lostgames._site), path_of(lostgames._cli)}.isdisjoint(code)
    missing = {path: unavailable(code[path], stock) for path in code if path.endswith(".py")}
    assert {path: names for path, names in missing.items() if names} == {
        path_of(decoding): {decoder.LIBRARY}
    }


def test_a_trimmed_or_foreign_import_would_be_noticed(stock):
    source = "import json, math, csv, PIL\ndef late():\n    from importlib import resources"
    assert unavailable(source, stock) == {"csv", "PIL", "importlib.resources"}
    for name in LEFT_AT_HOME:
        assert unavailable(f"import {name}", stock) == {name}


def test_the_decoder_brings_its_licence_and_whatever_a_first_visit_lacks():
    [archive] = decoder.for_the_site(runtime.fetch_release(cache_folder(), print), None).values()
    files = unzipped(archive)
    assert b"Permission to use" in files[f"{decoder.LIBRARY}/LICENSE"]
    sources = {stdlib.module_name(path): files[path] for path in files if path.endswith(".py")}
    assert {"encodings.cp1252", "encodings.shift_jis", "hashlib"} <= sources.keys()
    assert not any(map(stdlib.is_kept, sources))


def test_no_stand_in_passes_for_a_module_that_games_may_import(stock):
    names = set(map(stdlib.module_name, STAND_INS))
    assert names <= stock
    # This one lies in a private package that is kept whole.
    assert set(filter(stdlib.is_kept, names)) == {"_pyodide.docstring"}


def test_every_name_on_the_list_exists(stock):
    assert {name.removesuffix(".*") for name in stdlib.KEPT} <= stock
