"""Small modules that take the place of large ones which Pyodide imports, and the games never use.

Only micropip needs an event loop or unpacks an archive. It comes with the whole library, from which
web/static/python/wheels.js reloads those that an outside game might import.
"""

from lostgames._site.archives import Files

# Each imports from JavaScript what its original does: a snapshot is refused without those objects.
_WEBLOOP = b"""\
from pyodide_js._api import scheduleCallback

def _initialize_event_loop(): pass
"""
_PACKAGE_LOADER = b"""\
from pathlib import Path
from site import getsitepackages
from pyodide_js import loadedPackages

SITE_PACKAGES = Path(getsitepackages()[0])
DSO_DIR = Path("/usr/lib")

def init_loaded_packages(): pass
"""
# Its themes are dataclasses, which took a seventh of Python's start to define.
_COLORIZE = b"""\
class _Plain:
    def __getattr__(self, name): return self if name == "traceback" else ""

def can_colorize(**_): return False
def get_theme(**_): return _Plain()
"""

STAND_INS: Files = {
    "_colorize.py": _COLORIZE,
    # It works out a signature for each method of JavaScript's objects, which only `help` shows.
    "_pyodide/docstring.py": b"def get_cmeth_docstring(function): return ''",
    "asyncio/__init__.py": b"",
    "pyodide/_package_loader.py": _PACKAGE_LOADER,
    "pyodide/webloop.py": _WEBLOOP,
}
