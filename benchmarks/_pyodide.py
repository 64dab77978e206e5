"""Runs a benchmark in the site's own Python, in a worker in Chromium."""

import json
import os
import shutil
import sys
import tempfile
import time
from functools import partial
from math import nan
from pathlib import Path
from threading import Thread
from zipfile import ZipFile

ROOT = Path(__file__).parents[1]
INSIDE = sys.platform == "emscripten"
_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
onmessage = async ({ data: code }) => {
  try {
    const pyodide = await loadPyodide({ stdout: (line) => postMessage({ line }) });
    const project = await (await fetch("project.zip")).arrayBuffer();
    pyodide.unpackArchive(project, "zip", { extractDir: "/project" });
    pyodide.runPython(code);
    postMessage({ heap: pyodide._module.HEAP8.length });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
"""
_PAGE = """(code) => new Promise((resolve, reject) => {
  const worker = new Worker("worker.js", { type: "module" });
  worker.onerror = () => reject(new Error("The worker did not start."));
  worker.onmessage = ({ data }) =>
    data.heap ? resolve(data.heap) : data.error ? reject(new Error(data.error)) : say(data.line);
  worker.postMessage(code);
})"""

clock = time.perf_counter if INSIDE else time.process_time
"""The processor's, which a busy machine does not hurry. A browser has only the wall's."""


def run(name: str, words: list[str]) -> str:
    """Call `main(words)` of the benchmark with this name, and say how much memory it took."""
    from playwright.sync_api import sync_playwright

    from lostgames._site.serve import open_server

    code = (
        "import sys; sys.path[:0] = ['/project', '/project/py']\n"
        f"from benchmarks.{name} import main; main({json.dumps(words)})"
    )
    chromium = shutil.which(os.environ.get("LOSTGAMES_CHROMIUM", "chromium"))
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        _furnish(Path(home))
        with open_server(Path(home), 0) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            browser = playwright.chromium.launch(executable_path=chromium)
            page = browser.new_page()
            page.expose_function("say", partial(print, flush=True))
            page.goto(f"http://127.0.0.1:{server.server_port}/")
            processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
            tabs = [each["id"] for each in processes["processInfo"] if each["type"] == "renderer"]
            private, resident = _megabytes(tabs, "RssAnon"), _megabytes(tabs, "VmRSS")
            heap = page.evaluate(_PAGE, code)
            server.shutdown()
            return (
                f"Python's heap reached {heap / 1e6:.0f} MB. The worker leaves the tab with "
                f"{_megabytes(tabs, 'RssAnon') - private:.0f} MB more private memory, and at its "
                f"peak made it {_megabytes(tabs, 'VmHWM') - resident:.0f} MB larger in all."
            )


def _furnish(home: Path) -> None:
    from lostgames._site.runtime import fetch_release
    from lostgames._site.tools import cache_folder

    for file, content in fetch_release(cache_folder(), print).items():
        (home / file).write_bytes(content)
    (home / "index.html").write_text("<!doctype html><title>Benchmark</title>")
    (home / "worker.js").write_text(_WORKER)
    with ZipFile(home / "project.zip", "w") as project:
        for folder in ("py", "benchmarks", "tools"):
            for path in (ROOT / folder).rglob("*"):
                if "__pycache__" not in path.parts:
                    project.write(path, path.relative_to(ROOT))


def _megabytes(processes: list[int], field: str) -> float:
    """From Linux's account of these processes. Elsewhere it is not a number."""
    if sys.platform != "linux":
        return nan
    accounts = (Path(f"/proc/{process}/status").read_text() for process in processes)
    return sum(int(text.partition(f"{field}:")[2].split()[0]) for text in accounts) * 1024 / 1e6
