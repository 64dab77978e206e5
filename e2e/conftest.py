"""The built site, served as the plainest static host would, and a browser to visit it with."""

import os
import random
import shutil
import threading
import time
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright
from visitor import answered

from lostgames._site.build import build
from lostgames._site.serve import HOST, Server

SUB_PATH = "some/sub-path"
# Generous, because the first thing most tests wait for is Python starting on a busy machine.
TIMEOUT_MS = 30_000
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    # The first two cost over a second in each new context. The rest keep Playwright's own choices.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "ThirdPartyStoragePartitioning",
    # With no GPU, emulating one costs more than painting without.
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}",
]
# Tests click faster than anyone reads, which the page would take for double taps. So the mouse
# comes to each click from afar, as a hand does. Taps, dblclick() and mouse.down() are as they were.
AIM_AFRESH = """addEventListener("pointermove", ({ isTrusted, pointerType }) => {
  if (isTrusted && pointerType === "mouse")
    dispatchEvent(new PointerEvent("pointermove", { clientX: -99, clientY: -99 }));
})"""
# A lag of up to so much brings out a test that counts on the order in which things arrive.
LAG_MS = int(os.environ.get("LOSTGAMES_LAG", "0"))
# A long task asks once for each slice of its work, so those are spared.
ASK_LATE = f"""{{
  const [post, later] = [Worker.prototype.postMessage, setTimeout];
  let line = Promise.resolve();
  Worker.prototype.postMessage = function (message) {{
    const lag = message.request?.includes('"job":') ? 0 : {LAG_MS} * Math.random();
    const due = lag && new Promise((done) => later(done, lag));
    line = line.then(() => due).then(() => post.call(this, message));
  }};
}}"""

os.environ.setdefault("LOSTGAMES_CACHE", str(Path(__file__).parents[1] / ".cache"))
expect.set_options(timeout=TIMEOUT_MS)


def pytest_itemcollected(item):
    """pytest calls this only for the tests in this folder."""
    item.add_marker(pytest.mark.slow)


class QuietHandler(SimpleHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        time.sleep(random.uniform(0, LAG_MS / 1000))
        super().do_GET()

    def send_error(self, code, *args):
        page = Path(self.directory, SUB_PATH, "404.html")
        if code == 404 and page.exists():
            self.error_message_format = page.read_text("utf-8").replace("%", "%%")
        super().send_error(code, *args)

    def log_message(self, *args):
        pass


@pytest.fixture(scope="session")
def host_dir(tmp_path_factory):
    """The root of the host, shared by all of xdist's processes."""
    folder = tmp_path_factory.getbasetemp()
    return (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "host"


@pytest.fixture(scope="session")
def site_dir(host_dir):
    folder = host_dir / SUB_PATH
    with FileLock(host_dir.with_suffix(".lock")):
        if not (folder / "index.html").exists():
            build(folder)
    return folder


@pytest.fixture(scope="session")
def site(host_dir, site_dir):
    """The site's address, ending in a slash."""
    with Server((HOST, 0), partial(QuietHandler, directory=host_dir)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{HOST}:{server.server_port}/{SUB_PATH}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    chosen = os.environ.get("LOSTGAMES_CHROMIUM")
    # With no path, Playwright uses its own download.
    path = shutil.which(chosen or "chromium") or chosen
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


class Visitors:
    """Pages in contexts of their own. An uncaught error or an outside request is a fault."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.faults = []

    def new_page(self, **context_options):
        # Keeping the offline copy costs seconds, so only the tests that look at it allow it.
        context = self.browser.new_context(**{"service_workers": "block", **context_options})
        self.contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(AIM_AFRESH)
        if LAG_MS:
            context.add_init_script(ASK_LATE)
        context.on("request", self._check_request)
        context.on("weberror", lambda event: self.faults.append(event.error.stack or event.error))
        return context.new_page()

    def _check_request(self, request):
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob", "mailto") and address.hostname != HOST:
            self.faults.append(f"Request to another host: {request.url}")

    def report(self):
        faults, self.faults = self.faults, []
        if faults:
            pytest.fail("\n".join(map(str, faults)), pytrace=False)

    def close(self):
        for context in self.contexts:
            context.close()


@pytest.fixture
def new_page(browser):
    visitors = Visitors(browser)
    yield visitors.new_page
    visitors.close()
    visitors.report()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def regulars(browser):
    visitors = Visitors(browser)
    yield visitors, {}, {}
    visitors.close()


@pytest.fixture
def lasting(regulars, site):
    """Gives a page by name that keeps Python running from test to test, but stores nothing."""
    visitors, pages, sizes = regulars

    def page_named(name, **context_options):
        if name not in pages:
            permissions = ["clipboard-read", "clipboard-write"]
            # Painting every frame with no GPU is slow, so only the phone and fresh pages animate.
            motion = "no-preference" if name == "phone" else "reduce"
            options = {"permissions": permissions, "reduced_motion": motion, **context_options}
            pages[name] = visitors.new_page(**options)
        page = pages[name]
        # A test that failed may have left it at another size.
        page.set_viewport_size(sizes.setdefault(name, page.viewport_size))
        # Or the last test's last action could be kept after the storage is cleared.
        answered(page)
        page.goto(f"{site}#")
        expect(page.locator("#shelf")).to_be_visible()
        page.evaluate("localStorage.clear(); dispatchEvent(new Event('storage'))")
        return page

    yield page_named
    visitors.report()


@pytest.fixture
def lasting_page(lasting):
    return lasting("visitor")
