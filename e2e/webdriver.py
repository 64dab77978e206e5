"""Firefox and WebKit, by the WebDriver protocol: Playwright can drive only its own builds."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from lostgames._site.serve import HOST

PATIENCE_SECONDS = 60
# With no names resolved and no proxy, only the loopback addresses of the test can be reached.
PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0}
FIND = """const [selector, text] = arguments;
const roots = [document, ...[...document.querySelectorAll("lost-game")].map((e) => e.shadowRoot)];
return roots.flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])])
  .find((found) => found.checkVisibility() && found.textContent.includes(text));"""


def eventually(look, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError):
            if found := look():
                return found
        time.sleep(0.1)
    raise AssertionError(f"Gave up waiting for {what}.")


class Driver:
    def __init__(self, name, port):
        self.name, self._port, self._session = name, port, ""

    def send(self, path, method="POST", **body):
        connection = HTTPConnection(HOST, self._port, timeout=PATIENCE_SECONDS)
        content = json.dumps(body) if method == "POST" else None
        connection.request(method, self._session + path, content)
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, value
        return value

    def begin(self, capabilities):
        eventually(lambda: self.send("/status", "GET"), "the browser's driver")
        started = self.send("/session", capabilities={"alwaysMatch": capabilities})
        self._session = f"/session/{started['sessionId']}"

    def run(self, script, *arguments):
        return self.send("/execute/sync", script=script, args=arguments)

    def find(self, selector, text=""):
        """The first visible match, in the page or in one of its boards."""
        return eventually(lambda: self.run(FIND, selector, text), f"{selector} {text}")

    def click(self, selector, text=""):
        (element,) = self.find(selector, text).values()
        self.send(f"/element/{element}/click")

    def expect_status(self, text):
        read = "return arguments[0].textContent"
        eventually(lambda: text in self.run(read, self.find('[role="status"]')), repr(text))


def _firefox(port):
    # geckodriver wants the program itself, where a package may put a script on PATH.
    found = Path(shutil.which("firefox-esr") or shutil.which("firefox")).resolve()
    packaged = found.parent / "FirefoxApp/firefox"
    program = packaged if packaged.exists() else found
    options = {"binary": str(program), "args": ["-headless"], "prefs": PREFERENCES}
    command = ["geckodriver", "--host", HOST, "--port", str(port), "--websocket-port", "0"]
    return command, {"moz:firefoxOptions": options}


def _webkit(port):
    """WebKitGTK has no headless mode, so it gets a screen and a message bus of its own."""
    driver = ["WebKitWebDriver", f"--host={HOST}", f"--port={port}"]
    return ["xvfb-run", "--auto-servernum", "dbus-run-session", "--", *driver], {}


BROWSERS = {"firefox": _firefox, "webkit": _webkit}


@contextmanager
def open_browser(name):
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    command, capabilities = BROWSERS[name](port)
    # In a group of its own, so that the screen and the bus end with it.
    with subprocess.Popen(command, start_new_session=True) as process:
        try:
            driver = Driver(name, port)
            driver.begin(capabilities)
            try:
                yield driver
            finally:
                driver.send("", "DELETE")
        finally:
            os.killpg(process.pid, signal.SIGTERM)
