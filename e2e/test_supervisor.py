"""supervisor.js and worker.js under bad conditions, with a stand-in for the rules package."""

import shutil
from types import SimpleNamespace

import pytest
from hosts import hosting

from lostgames._site import build as builder

PROTOCOL = b"""
import json, os, pathlib

def answer(text):
    request = json.loads(text)
    book = pathlib.Path(__file__).parents[1] / "_games/data/book.bin"
    if request.get("do") == "read":
        need = {"need": "_games/data/book.bin"}
        return json.dumps(book.read_text() if book.exists() else need)
    if request.get("do") == "crash":
        os.abort()
    if request.get("do") == "raise":
        raise KeyError
    while request.get("do") == "hang":
        pass
    return text
"""
DRIVER = b"""
import * as python from "./python/supervisor.js";
const seen = [];
python.watch((status) => seen.push(status));
const reach = (phase) => new Promise((done) => python.watch((s) => s.phase === phase && done(s)));
Object.assign(globalThis, { python, seen, reach });
"""
POLICY = "script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"
FILES = ["worker.js", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.pack", "lostgames.pack"]


def stand_in_pages(site, games):
    script = f'<script type="module" src="{site.assets}/driver.js"></script>'
    strict = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    return {
        "index.html": (strict + script).encode(),
        "inner.html": script.encode(),
        "framed.html": b'<iframe sandbox="allow-scripts" src="inner.html"></iframe>',
    }


@pytest.fixture(scope="session")
def stand_in(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stand-in")
    package = (
        {"__init__.py": b"", "_worker/protocol.py": PROTOCOL},
        {"_games/data/book.bin": b"a book"},
    )
    pages = SimpleNamespace(pages=stand_in_pages, generated_assets=lambda _: {"driver.js": DRIVER})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(builder, "browser_files", lambda outside: package)
        patch.setattr(builder, "pages", pages)
        builder.build(folder)
    return folder


@pytest.fixture
def host(stand_in, tmp_path):
    """A copy of the site to damage."""
    with hosting(shutil.copytree(stand_in, tmp_path / "site")) as host:
        host.caching = True
        yield host


def wait(page, promise):
    limit = "new Promise((_, fail) => AbortSignal.timeout(60000).onabort = () => fail(seen.at(-1)))"
    return page.evaluate(f"Promise.race([{promise}, {limit}])")


def pass_time_until(page, phase):
    for _ in range(600):
        if page.evaluate("seen.at(-1).phase") == phase:
            return
        page.clock.run_for(2000)
        page.wait_for_timeout(100)
    pytest.fail(f"never {phase}")


def test_progress_counts_real_bytes_under_gzip_and_a_strict_policy(page, host):
    page.goto(host.url)
    assert wait(page, "python.ask({ word: 'é' })") == {"word": "é"}
    assert wait(page, "python.ask({ do: 'read' })") == "a book"
    seen = page.evaluate("seen")
    phases = list(dict.fromkeys(status["phase"] for status in seen))
    assert phases == ["idle", "loading", "starting", "ready"]
    loaded = [status["loaded"] for status in seen]
    assert loaded == sorted(loaded)
    assert loaded[-1] == sum(host.file(name).stat().st_size for name in [*FILES[1:4], "pyodide.js"])

    assert "error" in wait(page, "python.ask({ do: 'raise' })")
    assert wait(page, "python.ask({ a: 1 })") == {"a": 1}
    assert page.evaluate("seen") == seen, "an exception does not cost the worker"


def test_each_missing_or_damaged_file_is_explained_and_a_retry_answers(page, host):
    host.caching = False
    page.goto(host.url)
    for name in [*FILES, "book.bin"]:
        path = host.file(name)
        content = path.read_bytes()
        path.unlink()
        page.evaluate("void (globalThis.reply ??= python.ask({ do: 'read' })), python.retry()")
        assert "could not" in wait(page, "reach('failed')")["problem"], name
        # The last damaged file stays in the browser's cache, which the retry must pass over.
        host.caching = name == "book.bin"
        if name != "worker.js":  # Only the browser can replace its cached copy of that one.
            path.write_bytes(b")" + content[1:])
            page.evaluate("python.retry()")
            assert "damaged" in wait(page, "reach('failed')")["problem"], name
        path.write_bytes(content)
    page.evaluate("python.retry()")
    assert wait(page, "reply") == "a book"


@pytest.mark.parametrize("name", ["worker.js", "pyodide.asm.wasm"])
def test_a_stalled_start_is_explained_and_recovers_by_itself(page, host, name):
    host.held = (name,)
    page.clock.install()
    page.goto(host.url)
    page.evaluate("python.start()")
    pass_time_until(page, "failed")
    assert "stalled" in page.evaluate("seen.at(-1).problem")
    host.flow.set()
    assert wait(page, "reach('starting')")["loaded"]


def test_a_stalled_data_file_is_waited_for_and_a_hung_worker_is_replaced(page, host):
    host.held = ("book.bin",)
    page.clock.install()
    page.goto(host.url)
    wait(page, "python.ask({})")
    page.evaluate("void (globalThis.reply = python.ask({ do: 'read' }))")
    assert wait(page, "python.ask({ a: 1 })") == {"a": 1}
    pass_time_until(page, "failed")
    assert "stalled" in page.evaluate("seen.at(-1).problem")
    host.flow.set()
    assert wait(page, "reply") == "a book"
    assert page.evaluate("seen.at(-1).phase") == "ready"

    with page.expect_worker() as replacement:
        page.evaluate("void python.ask({ do: 'hang' })")
        page.clock.run_for(31_000)
    assert replacement.value.url.endswith("worker.js")


def test_a_browser_without_webassembly_is_told_so(page, host):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(host.url)
    page.evaluate("python.start()")
    assert "WebAssembly" in wait(page, "reach('failed')")["problem"]


def test_a_request_that_always_crashes_cannot_loop_or_block_the_rest(page, host):
    page.goto(host.url)
    page.evaluate("void (globalThis.replies = [python.ask({ do: 'crash' }), python.ask({ a: 1 })])")
    assert "stopping" in wait(page, "reach('failed')")["problem"]
    page.evaluate("python.retry()")
    crashed, innocent = wait(page, "Promise.all(replies)")
    assert "error" in crashed
    assert innocent == {"a": 1}


def test_it_runs_in_a_sandboxed_frame_which_is_another_origin(page, host):
    page.goto(f"{host.url}framed.html")
    assert wait(page.frames[1], "python.ask({ do: 'read' })") == "a book"
