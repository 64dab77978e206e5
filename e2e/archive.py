"""Someone else's site, on an origin of its own, that embeds boards from ours."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler

from lostgames._site.serve import HOST, Server, open_server
from lostgames._worker.protocol import answer


class Archive:
    def __init__(self, site, address, pages):
        self.site, self.address, self._pages = site, address, pages
        self.script = f'<script type="module" src="{site}embed.js"></script>'
        # The policy that docs/embedding.md gives to hosts, with everything else forbidden.
        self.policy = (
            f"default-src 'none'; script-src {site} 'wasm-unsafe-eval'; "
            f"connect-src {site}; worker-src {site} data:"
        )

    def publish(self, body, policy=None):
        """Put up a page, and give its address."""
        path = f"/{len(self._pages)}"
        head = '<meta name="viewport" content="width=device-width"><title>Archive</title>'
        html = f'<!doctype html><html lang="en">{head}<main><h1>Archive</h1>{body}</main>'
        self._pages[path] = html, policy
        return self.address + path

    def snippets(self, link, mode="play", computer=False, **extras):
        """What Share offers for a game."""
        request = {"link": link, "at": None, "site": self.site, "mode": mode, "computer": computer}
        return json.loads(
            answer(json.dumps({"op": "publish.diagrams.snippets", **request, **extras}))
        )


@contextmanager
def open_archive(site_dir, site=None):
    """With `site`, the boards come from that address, and not from a good host of the folder."""
    pages = {}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            html, policy = pages.get(self.path, ("", None))
            with suppress(ConnectionError):
                self.send_response(200)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                if policy:
                    self.send_header("Content-Security-Policy", policy)
                self.end_headers()
                self.wfile.write(html.encode())

        def log_message(self, *args):
            pass

    with open_server(site_dir, 0) as ours, Server((HOST, 0), Handler) as theirs:
        for server in (ours, theirs):
            threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        good, address = (f"http://{HOST}:{server.server_port}" for server in (ours, theirs))
        try:
            yield Archive(site or f"{good}/", address, pages)
        finally:
            ours.shutdown()
            theirs.shutdown()
