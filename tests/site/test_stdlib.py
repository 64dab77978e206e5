"""The trimmed standard library has all that the browser's part of the package imports."""

import ast
import sys

import pytest

from lostgames._site import runtime, stdlib
from lostgames._site.archives import unzipped
from lostgames._site.build import browser_files
from lostgames._site.tools import cache_folder

# These have files in the stock library, but the interpreter carries its own copies.
FROZEN = {"abc", "codecs", "importlib.machinery", "importlib.util", "io", "os", "posixpath", "stat"}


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
        or name.startswith(("lostgames._site", "lostgames._cli"))
        or (name in stock - FROZEN and not stdlib.is_kept(name))
    }


def test_every_import_in_the_browser_is_kept(stock):
    code, _ = browser_files()
    assert "_worker/protocol.py" in code
    missing = {path: unavailable(code[path], stock) for path in code if path.endswith(".py")}
    assert {path: names for path, names in missing.items() if names} == {}


def test_a_trimmed_or_foreign_import_would_be_noticed(stock):
    source = "import json, math, csv, PIL\ndef late():\n    from importlib import resources"
    assert unavailable(source, stock) == {"csv", "PIL", "importlib.resources"}


def test_every_name_on_the_list_exists(stock):
    assert {name.removesuffix(".*") for name in stdlib.KEPT} <= stock
