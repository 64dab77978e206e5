"""Tells the worker what to download. web/static/manifest.d.ts describes the result."""

import json
import zlib

from lostgames._site import micropip, runtime
from lostgames._site.archives import Files, fingerprint

PACKAGE_ARCHIVE = "lostgames.pack"


def runtime_folder(files: Files) -> str:
    return f"runtime/{fingerprint(files)}"


def described(archive: bytes, data: Files, pyodide: Files, installer: Files, lock: object) -> Files:
    """The package and its data as they lie among the assets, with the manifest."""
    manifest = {
        **_from_runtime(
            pyodide,
            loader=runtime.LOADER,
            glue=runtime.GLUE,
            wasm=runtime.WASM,
            library=runtime.LIBRARY,
        ),
        "lock": lock,
        "rules": _download(PACKAGE_ARCHIVE, archive),
        "data": {name: _download(_address(name), content) for name, content in data.items()},
    }
    if installer:
        manifest["installer"] = _from_runtime(
            installer, micropip=micropip.INSTALLER, library=micropip.LIBRARY
        )
    return {
        **{_address(name): content for name, content in data.items()},
        PACKAGE_ARCHIVE: archive,
        "manifest.js": f"export default {json.dumps(manifest, sort_keys=True)};\n".encode(),
    }


def _address(name: str) -> str:
    """Of a data file. Jekyll drops every path with a part that begins with an underscore."""
    return "/".join(["data", *(part.lstrip("_") for part in name.split("/"))])


def _from_runtime(files: Files, **names: str) -> dict[str, object]:
    folder = runtime_folder(files)
    return {key: _download(f"../../{folder}/{name}", files[name]) for key, name in names.items()}


def _download(url: str, content: bytes) -> dict[str, str | int]:
    return {"url": url, "size": len(content), "checksum": zlib.adler32(content)}
