"""Scripts and styles as esbuild minifies them, each on its own: nothing is bundled."""

import platform
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from lostgames._site.archives import Files, read_folder
from lostgames._site.tools import npm, run

VERSION = "0.28.2"
OLDEST_BROWSERS = "chrome112,firefox121,safari16.4"


def minified(static: Path, cache: Path, report: Callable[[str], None]) -> Files:
    """The folder's files, less its type declarations."""
    files = {name: text for name, text in read_folder(static).items() if not name.endswith(".d.ts")}
    sources = [name for name in files if name.endswith((".js", ".css"))]
    flags = ["--minify", "--charset=utf8", "--outbase=.", f"--target={OLDEST_BROWSERS}"]
    # A checkout has a tsconfig.json and a package.json above it, and an installed package has not.
    flags += ["--tsconfig-raw={}"]
    with tempfile.TemporaryDirectory() as out:
        run([_esbuild(cache, report), *sources, *flags, f"--outdir={out}"], folder=static)
        return files | read_folder(Path(out))


def _esbuild(cache: Path, report: Callable[[str], None]) -> Path:
    program = cache / f"esbuild-{VERSION}-{sys.platform}-{platform.machine()}.exe"
    if not program.is_file():
        with tempfile.TemporaryDirectory(dir=cache) as folder:
            npm(["install", "--prefix=."], f"esbuild@{VERSION}", Path(folder), report)
            next(Path(folder).glob("node_modules/@esbuild/*/**/esbuild*")).replace(program)
    return program
