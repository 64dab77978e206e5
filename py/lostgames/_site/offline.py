"""The service worker, which keeps one whole release in the browser."""

import hashlib
import json

from lostgames._site.archives import Files

SOURCE = "offline/service-worker.js"
"""In web/static. It is served from the site's root, since it can answer only for its own folder."""
WORKER = "service-worker.js"
_NOT_KEPT = (".", "404.html", "icons/", "previews/", "wheels/")


def service_worker(site: Files, assets: str, source: bytes) -> Files:
    """web/static/offline/release.d.ts describes what it is told."""
    kept = {name: content for name, content in site.items() if not name.startswith(_NOT_KEPT)}
    files = {
        name.removesuffix("index.html"): _proof(name, content, assets)
        for name, content in kept.items()
    }
    name = _digest(b"".join([source, *(kept[name] for name in sorted(kept))]))
    release = json.dumps({"name": name, "files": files}, sort_keys=True)
    return {WORKER: f"const RELEASE = {release};\n\n".encode() + source}


def _proof(name: str, content: bytes, assets: str) -> dict[str, str]:
    """How a download is known to be this release's, and whole."""
    if not name.endswith(".html"):
        return {"digest": _digest(content)}
    # Some hosts add to every page that they send.
    return {"mentions": assets if assets.encode() in content else ""}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
