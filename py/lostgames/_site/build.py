"""Assembling the static site.

Pages have stable addresses. Everything they load lies in folders named after their contents, so a
browser can never mix files from two releases.
"""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from lostgames import _data
from lostgames._catalogue import finder
from lostgames._catalogue.outside import LISTING, SiteEntry
from lostgames._site import decoder, manifest, micropip, offline, outside_games, pages, runtime
from lostgames._site.archives import Files, fingerprint, inside, packed, read_folder
from lostgames._site.compiler import PYTHON, find_compiler
from lostgames._site.destination import check_destination, write_site
from lostgames._site.errors import BuildError
from lostgames._site.minified import minified
from lostgames._site.pages.layout import Site
from lostgames._site.settings import Settings
from lostgames._site.tools import cache_folder
from lostgames._site.wheels import Wheel, own_licence, own_wheel, read_wheel

PACKAGE = Path(__file__).parents[1]
NOT_FOR_THE_BROWSER = {
    "_site",
    "_report",
    "_mining",
    "png.py",
    "_cli.py",
    "markdown.py",
    "entry_points.py",
    "files.py",
    "misnamed.py",
    "_contract",
    "__main__.py",
    "contract.py",
    "page.toml",
    "sample.txt",
    "report.json",
    "py.typed",
    "mining.toml",
}
FOR_OUTSIDE_GAMES = {
    "kit/geometry.py",
    "kit/derived.py",
    "_catalogue/derived.py",
    "_catalogue/derived_view.py",
}
"""No built-in game uses these, so a site that has no others is spared them."""
FOR_THE_BOARD = re.compile(r"_games/board/.*|.*/free\.py|kit/geometry\.py")
"""What only a board without rules needs, and fetches when it is opened."""


def build(
    destination: Path,
    settings: Settings = Settings(),  # noqa: B008 (it is immutable)
    *,
    wheels: Sequence[Path] = (),
    report: Callable[[str], None] = print,
) -> None:
    """Write the site to a new or empty folder, or over an earlier build.

    `wheels` hold outside games, and what they require.
    """
    try:
        check_destination(destination)
        given = [read_wheel(path) for path in dict.fromkeys(wheels)]
        with outside_games.on_the_shelf(given) as listing:
            files = _site_files(given, listing, settings, report)
        write_site(destination, files)
    except OSError as error:
        raise BuildError(f"Could not build the site in {destination}: {error}") from error
    megabytes = sum(map(len, files.values())) / 1e6
    report(f"Built the site in {destination} ({len(files)} files, {megabytes:.1f} MB).")


def web_folder() -> Path:
    """A wheel carries its own copy of web/; a checkout has it beside py/."""
    for folder in (PACKAGE / "_site" / "web", PACKAGE.parents[1] / "web"):
        if (folder / "static").is_dir():
            return folder
    raise BuildError("This installation of lostgames lacks its web/ folder. Install it again.")


def browser_files(*, outside: bool = False) -> tuple[Files, Files]:
    """The package's files for the browser: those sent at the start, and those sent on demand."""
    code: Files = {}
    data: Files = {}
    for name, content in read_folder(PACKAGE).items():
        parts = name.split("/")
        wanted = outside if name in FOR_OUTSIDE_GAMES else not FOR_THE_BOARD.fullmatch(name)
        if wanted and NOT_FOR_THE_BROWSER.isdisjoint(parts):
            (data if "data" in parts[:-1] else code)[name] = content
    return code, data


def board_files() -> Files:
    files = read_folder(PACKAGE)
    return {name: files[name] for name in files if FOR_THE_BOARD.fullmatch(name)}


def _site_files(
    wheels: Sequence[Wheel],
    listing: list[SiteEntry],
    settings: Settings,
    report: Callable[[str], None],
) -> Files:
    games, web = settings.chosen(), web_folder()
    cache = cache_folder()
    release = runtime.fetch_release(cache, report)
    compiler = find_compiler(cache, report)
    if compiler is None:
        report(
            f"No Python {PYTHON} with pyodide-build could be had from PATH, uv or micromamba. "
            "The site is built from source: it works the same, but will start more slowly."
        )
    pyodide = runtime.runtime_files(release, compiler)
    installer: Files = {}
    if wheels:
        installer = micropip.installer_files(release, micropip.fetch_wheel(cache, report), compiler)

    def pack(code: Files) -> bytes:
        code = inside("lostgames", code)
        return packed(compiler.compile(code, lean=True) if compiler else code)

    code, data = browser_files(outside=bool(listing))
    data[finder.BOARD_CODE] = pack(board_files())
    data |= decoder.for_the_site(release, compiler)
    data |= {outside_games.address(wheel): wheel.content for wheel in wheels}
    code[LISTING.relative_to(PACKAGE).as_posix()] = json.dumps(listing).encode()
    code[_data.LISTING.name] = "\n".join(sorted(data)).encode()
    archive = pack(code)
    static = minified(web / "static", cache, report)
    offline_source = static.pop(offline.SOURCE)
    assets = {
        **static,
        **pages.generated_assets(games),
        **manifest.described(archive, data, pyodide, installer, runtime.empty_lock(release)),
    }
    assets_folder = f"static/{fingerprint(assets)}"
    package = read_folder(PACKAGE) | inside("_site/web", read_folder(web)) | decoder.for_the_wheel()
    # Pages come late, so that none is in place before the files it loads.
    site = {
        ".nojekyll": b"",  # Spares GitHub Pages a run of Jekyll, which would change nothing.
        **inside(manifest.runtime_folder(pyodide), pyodide),
        **inside(manifest.runtime_folder(installer), installer),
        **inside(assets_folder, assets),
        "licence.txt": own_licence(),
        **inside("wheels", own_wheel(package)),
        **pages.pages(Site(web, assets_folder, settings), games),
    }
    return site | offline.service_worker(site, assets_folder, offline_source)
