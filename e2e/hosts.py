"""A static host that a test can take down, stall, misconfigure, or give another release."""

import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock

from lostgames._site.build import build
from lostgames._site.serve import HOST, Handler, Server

EXAMPLE = Path(__file__).parents[1] / "examples/hexapawn"
PATH = "/games/"
JEKYLL_DROPS = re.compile(r"/[_.#~]|~(/|$)|/(node_modules|vendor)/")


class Host:
    def __init__(self, folder):
        self.folder = folder
        self.down = False
        self.caching = False
        """Without it the browser's cache keeps nothing, and so cannot pass for the offline copy."""
        self.missing = ()
        """The endings of addresses that are not found."""
        self.held = ()
        """The endings of addresses that stall until `flow` is set."""
        self.mistyped = ()
        """The endings of addresses that are sent as mere bytes."""
        self.unshared = ()
        """The endings of addresses that are sent with no CORS header; "" is all of them."""
        self.jekyll = False
        self.flow = threading.Event()
        self.asked = []

    def __setattr__(self, fault, value):
        if fault in ("missing", "held"):
            names = [path.as_posix() for path in self.folder.rglob("*")] if value else []
            for ending in value:
                known = any(name.endswith(ending.removesuffix("/")) for name in names)
                assert known, f"No address ends in {ending}, so nothing would be {fault}."
        super().__setattr__(fault, value)

    def file(self, name):
        return next(self.folder.rglob(name))


@contextmanager
def hosting(folder):
    host = Host(folder)

    class Moody(Handler):
        def send_head(self):
            if host.down:
                self.close_connection = True
                return None
            host.asked.append(self.path)
            self.directory = os.fspath(host.folder)
            path = urlsplit(self.path).path
            dropped = host.jekyll and JEKYLL_DROPS.search(path)
            if dropped or self.path.endswith(host.missing) or not path.startswith(PATH):
                return self._not_found()
            return super().send_head()

        def translate_path(self, path):
            return super().translate_path(path.removeprefix(PATH[:-1]))

        def send_header(self, name, value):
            path = urlsplit(self.path).path
            if name == "Access-Control-Allow-Origin" and path.endswith(host.unshared):
                return
            if name == "Content-Type" and path.endswith(host.mistyped):
                value = "application/octet-stream"
            uncached = name == "Cache-Control" and not host.caching
            super().send_header(name, "no-store" if uncached else value)

        def copyfile(self, source, output):
            if self.path.endswith(host.held):
                output.write(source.read(3))
                host.flow.wait()
            super().copyfile(source, output)

    with Server((HOST, 0), Moody) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        host.url = f"http://{HOST}:{server.server_port}{PATH}"
        try:
            yield host
        finally:
            host.flow.set()
            server.shutdown()


@contextmanager
def plainest_hosting(folder):
    """A folder of a Jekyll site, on a server with no type for .mjs and no CORS header."""
    with hosting(folder) as host:
        host.jekyll, host.unshared = True, ("",)
        host.mistyped = (".mjs", ".wasm", ".webmanifest")
        yield host


def site_with_example(host_dir):
    """The folder of a site built `--with` the example and the tests' games, once for all."""
    folder = host_dir.with_name("with-example")
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "site/index.html").exists():
            command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
            for project in (EXAMPLE, EXAMPLE.parents[1] / "tests/outside"):
                subprocess.run(command, cwd=project, check=True, capture_output=True)
            build(folder / "site", wheels=list(folder.glob("*.whl")))
    return folder / "site"
