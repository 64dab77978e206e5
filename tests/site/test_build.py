"""The built site: what it holds, and that it can be built anywhere."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from checkout import ROOT

import lostgames
from lostgames._records import decoder
from lostgames._site import build as builder
from lostgames._site import compiler, minified, runtime
from lostgames._site.archives import read_folder, unpacked, unzipped
from lostgames._site.build import build
from lostgames._site.errors import BuildError
from lostgames._site.manifest import PACKAGE_ARCHIVE
from lostgames._site.tools import cache_folder

pytestmark = pytest.mark.slow


@pytest.fixture(scope="session")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return read_folder(folder)


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """A cache that holds only Pyodide and esbuild, and a folder that is the whole PATH."""
    runtime.fetch_release(cache_folder(), print)
    for name in ("cache", "bin"):
        (tmp_path / name).mkdir()
    shutil.copy(cache_folder() / runtime.TARBALL, tmp_path / "cache")
    shutil.copy(minified._esbuild(cache_folder(), print), tmp_path / "cache")
    monkeypatch.setenv("LOSTGAMES_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(sys, "executable", "")
    return tmp_path


def add_program(machine, name, script):
    (machine / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
    (machine / "bin" / name).chmod(0o755)


def only(files, name):
    [path] = (path for path in files if path.endswith(f"/{name}"))
    return path


def test_the_manifest_describes_every_download_truly(files):
    path = only(files, "manifest.js")
    manifest = json.loads(files[path].removeprefix(b"export default ").rstrip(b";\n"))
    downloads = [manifest[key] for key in ("loader", "glue", "wasm", "library", "rules")]
    for download in [*downloads, *manifest["data"].values()]:
        content = files[os.path.normpath(Path(path).parent / download["url"])]
        assert (download["size"], download["checksum"]) == (len(content), zlib.adler32(content))


def test_the_site_carries_licences_and_no_type_declarations(files):
    assert "index.html" in files
    assert files[only(files, "LICENSE.txt")].startswith(b"Mozilla Public License Version 2.0")
    assert b"trimmed" in files[only(files, "NOTICE.txt")]
    assert not [name for name in files if name.endswith(".d.ts")]


def test_no_path_of_this_machine_is_published(files):
    archives = [unpacked(content) for name, content in files.items() if name.endswith(".pack")]
    archives += [unzipped(content) for name, content in files.items() if name.endswith(".whl")]
    archives.append(unzipped(files[only(files, Path(decoder.ARCHIVE).name)]))
    assert len(archives) == 5
    for contents in (files, *archives):
        for name, content in contents.items():
            for path in (ROOT / "py", ROOT / "web", cache_folder()):
                assert bytes(path) not in content, name


def test_the_browser_gets_the_rules_at_once_and_data_on_demand(tmp_path, monkeypatch):
    left_out = ["_cli.py", "__main__.py", "_site/a.py", "a/page.toml", "a/__pycache__/b.pyc"]
    left_out += ["_report/a.py", "a/report.json", "a/sample.txt"]
    for name in ["a/rules.py", "a/data/book.bin", *left_out]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("x")
    monkeypatch.setattr(builder, "PACKAGE", tmp_path)
    assert builder.browser_files() == ({"a/rules.py": b"x"}, {"a/data/book.bin": b"x"})


def test_every_name_that_is_kept_from_the_browser_still_names_something():
    paths = set(read_folder(builder.PACKAGE))
    assert {part for path in paths for part in path.split("/")} >= builder.NOT_FOR_THE_BROWSER
    assert paths >= builder.FOR_OUTSIDE_GAMES


def test_a_changed_asset_moves_the_assets_and_not_the_runtime(files, tmp_path, monkeypatch):
    assets = builder.pages.generated_assets(lostgames.games()) | {"new.txt": b"new"}
    monkeypatch.setattr(builder.pages, "generated_assets", lambda _: assets)
    build(tmp_path)
    changed = read_folder(tmp_path)
    assert only(changed, "worker.js") != only(files, "worker.js")
    assert only(changed, runtime.WASM) == only(files, runtime.WASM)


def test_a_wheel_installed_elsewhere_builds_the_very_same_site(files, tmp_path):
    def python(*arguments, folder=tmp_path, **settings):
        subprocess.run(
            [sys.executable, *arguments], cwd=folder, env=os.environ | settings, check=True
        )

    python("-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path, folder=ROOT)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)
        sdist.extractall(tmp_path / "source")
    source = next((tmp_path / "source").iterdir())
    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, folder=source)
    wheel = next(tmp_path.glob("*.whl"))
    python("-m", "pip", "install", "--quiet", "--no-deps", "--no-index", "--target=lib", wheel)
    script = (
        "from pathlib import Path; from lostgames._site.build import build, web_folder;"
        "assert web_folder().resolve().is_relative_to(Path.cwd()); build(Path('site'))"
    )
    python("-c", script, PYTHONPATH=str(tmp_path / "lib"))
    assert read_folder(tmp_path / "site").keys() == files.keys()
    assert [n for n, content in read_folder(tmp_path / "site").items() if content != files[n]] == []


def test_with_python_314_every_module_is_compiled_for_the_browser(files):
    if compiler.find_compiler(cache_folder(), print) is None:
        pytest.skip("no Python 3.14 can be had")
    for archive in (runtime.LIBRARY, PACKAGE_ARCHIVE):
        contents = unpacked(files[only(files, archive)])
        assert not [name for name in contents if name.endswith(".py")]
        magic = {content[:4].hex() for name, content in contents.items() if name.endswith(".pyc")}
        assert magic == {compiler.MAGIC}


def test_without_python_314_the_site_is_built_from_source(files, bare_machine):
    add_program(bare_machine, "python3.14", "echo 'pyenv: command not found' >&2; exit 127")
    add_program(bare_machine, "uv", "echo 'no download' >&2; exit 2")
    said = []
    build(bare_machine / "site", report=said.append)
    assert "no download" in "".join(said)
    assert "start more slowly" in "".join(said)
    source = read_folder(bare_machine / "site")
    for archive in (runtime.LIBRARY, PACKAGE_ARCHIVE):
        usual = {name.replace(".pyc", ".py") for name in unpacked(files[only(files, archive)])}
        assert set(unpacked(source[only(source, archive)])) == usual


def test_two_builds_at_once_mend_a_damaged_cache(bare_machine):
    cached = bare_machine / "cache" / runtime.TARBALL
    genuine = shutil.copy(cached, bare_machine)
    cached.write_bytes(b"cut short")
    add_program(bare_machine, "npm", f"/bin/cp '{genuine}' .")
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(runtime.fetch_release, [cached.parent] * 2, [print] * 2)
    assert first == second
    assert list(cached.parent.glob("pyodide*")) == [cached]
    assert cached.read_bytes() == Path(genuine).read_bytes()


@pytest.mark.parametrize(
    ("npm", "cause"),
    [
        (None, "npm is needed"),
        ("echo offline >&2; exit 1", "offline"),
        (f"echo other > {runtime.TARBALL}", "pinned hash"),
    ],
)
def test_trouble_fetching_pyodide_is_named_and_leaves_nothing(bare_machine, npm, cause):
    (bare_machine / "cache" / runtime.TARBALL).unlink()
    if npm:
        add_program(bare_machine, "npm", npm)
    with pytest.raises(BuildError, match=cause):
        build(bare_machine / "site")
    assert not (bare_machine / "site").exists()
