"""A host on a line of chosen speed, a browser, and a stopwatch inside the page."""

import os
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Playwright

from lostgames._site.serve import HOST, Handler, Server

os.environ.setdefault("LOSTGAMES_CACHE", str(Path(__file__).parents[1] / ".cache"))

_PACKET = 16_384
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    # The first two are pages of the browser's own, which would load alongside the first visit.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}",
]
_STOPWATCH = """
// Resolves with the time just after the first frame that is painted once the test holds.
globalThis.painted = (test) => new Promise((done, fail) => {
  setTimeout(() => fail(new Error(`never: ${test}`)), 90000);
  const look = () => {
    if (!test()) return;
    observer.disconnect();
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now());
      port2.postMessage(0);
    });
  };
  const observer = new MutationObserver(look);
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  observer.observe(document, everything);
  look();
});
"""


class Line:
    """All connections share it, so it slows workers and the service worker too."""

    def __init__(self) -> None:
        self.url = ""
        self.bits_a_second: float | None = None
        self.sent: list[tuple[float, str, int]] = []
        """When, for which address, and how many bytes of content."""
        self._free = 0.0
        self._lock = threading.Lock()

    def carry(self, path: str, size: int) -> None:
        if self.bits_a_second:
            with self._lock:
                # A thread that overslept by a moment does not cost the line that time.
                begins = max(self._free, time.time() - 0.005)
                ends = self._free = begins + 8 * size / self.bits_a_second
            time.sleep(max(0, ends - time.time()))
        self.sent.append((time.time(), path, size))


@contextmanager
def hosting(folder: Path) -> Iterator[Line]:
    line = Line()

    class Paced(Handler):
        def copyfile(self, source: Any, output: Any) -> None:
            while packet := source.read(_PACKET):
                line.carry(self.path, len(packet))
                output.write(packet)

    with Server((HOST, 0), partial(Paced, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        line.url = f"http://{HOST}:{server.server_port}/"
        try:
            yield line
        finally:
            server.shutdown()


@contextmanager
def browsing(playwright: Playwright, profile: Path) -> Iterator[Page]:
    """A newly started browser, which knows only what its profile holds on disk."""
    chosen = os.environ.get("LOSTGAMES_CHROMIUM")
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which(chosen or "chromium") or chosen,
        args=_FLAGS,
        viewport={"width": 1280, "height": 800},
    ) as context:
        context.add_init_script(_STOPWATCH)
        page = context.pages[0]
        page.wait_for_timeout(700)  # For the browser's own start to die down.
        yield page


def until(page: Page, condition: str) -> None:
    for _ in range(900):
        if page.evaluate(f"async () => Boolean({condition})"):
            return
        page.wait_for_timeout(100)
    raise TimeoutError(condition)


def offline_copy_made(page: Page) -> None:
    until(page, "navigator.serviceWorker.controller")
    cache = "(await caches.keys()).find((name) => name.includes('snapshot'))"
    until(page, f"{cache} && (await (await caches.open({cache})).keys()).length")
    kept = f"(await (await caches.open({cache})).matchAll())[0].headers.has('digest')"
    if not page.evaluate(f"async () => {kept}"):
        raise RuntimeError("The snapshot could not be taken.")


def table(*rows: list[str]) -> None:
    """Print as Markdown. The first row is the heading."""
    for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        print("|", " | ".join(row), "|")
    print(flush=True)
