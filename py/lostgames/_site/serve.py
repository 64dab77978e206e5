"""A preview server, on loopback only, that behaves like a good static host."""

import errno
import gzip
import io
import os
import re
import sys
import tempfile
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urlsplit

from lostgames._site.build import build
from lostgames._site.errors import BuildError
from lostgames._site.settings import Settings

HOST = "127.0.0.1"
PORTS_TO_TRY = 20
HASHED_FOLDER = re.compile(r"/(static|runtime)/[0-9a-f]{12}/")
# Stated here because the system's own table is often wrong about modules and WebAssembly.
COMPRESSIBLE_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def serve(
    directory: Path | None,
    port: int,
    settings: Settings,
    wheels: Sequence[Path] = (),
    report: Callable[[str], None] = print,
) -> None:
    """Build the site, in a temporary folder if none is given, and serve it until interrupted."""
    with tempfile.TemporaryDirectory(prefix="lostgames-") as temporary:
        folder = directory or Path(temporary)
        with open_server(folder, port) as server:
            build(folder, settings, wheels=wheels, report=report)
            if port not in (0, server.server_port):
                report(f"Port {port} is in use.")
            report(f"Serving at http://{HOST}:{server.server_port}/ (Ctrl+C stops it)")
            sys.stdout.flush()  # A script may be waiting on a pipe for the address.
            with suppress(KeyboardInterrupt):
                server.serve_forever()


def open_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Listen on the first free port from `port` upward; 0 lets the system choose."""
    if not 0 <= port <= 65535:
        raise BuildError(f"A port is a number from 0 to 65535, not {port}.")
    ports = range(port, min(port + PORTS_TO_TRY, 65536))
    for candidate in ports:
        try:
            return Server((HOST, candidate), partial(Handler, directory=str(folder)))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise BuildError(f"Cannot listen on port {candidate}: {error.strerror}.") from error
    raise BuildError(f"Ports {ports[0]} to {ports[-1]} are all in use. Choose another.")


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # A page asks for all its modules at once.


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = SimpleHTTPRequestHandler.extensions_map | COMPRESSIBLE_TYPES

    def handle(self) -> None:
        with suppress(ConnectionError):  # Leaving a page in mid-download is no fault.
            super().handle()

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if urlsplit(self.path).path.endswith("/"):
            path /= "index.html"
        try:
            content = path.read_bytes()
        except (OSError, ValueError):
            if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on an impossible name)
                return super().send_head()  # Redirects to the address with a slash.
            return self._not_found()
        tag = f'W/"{zlib.crc32(content):08x}"'
        unchanged = self.headers.get("If-None-Match") == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        lasting = HASHED_FOLDER.search(self.path)
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.send_header("ETag", tag)
        self.send_header("Vary", "Accept-Encoding")
        if not unchanged:
            wanted = "gzip" in self.headers.get("Accept-Encoding", "")
            if wanted and path.suffix in COMPRESSIBLE_TYPES:
                content = _gzipped(content)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return None if unchanged else io.BytesIO(content)

    def _not_found(self) -> BinaryIO:
        page = Path(self.directory, "404.html")
        content = page.read_bytes() if page.is_file() else b"Not found"
        self.send_response(HTTPStatus.NOT_FOUND)
        self.send_header("Content-Type", COMPRESSIBLE_TYPES[".html"])
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return io.BytesIO(content)

    def end_headers(self) -> None:
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


@lru_cache(maxsize=512)  # More than a site has files, or each offline copy would empty it.
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)
