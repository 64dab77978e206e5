"""What a browser needs to install the site as an app."""

import json
from xml.etree import ElementTree

from lostgames._show.png import png
from lostgames._site.archives import Files
from lostgames._site.pages import layout

_SIDE = 64
"""Of icon.svg, in its own units."""


def files(site: layout.Site) -> Files:
    icon = (site.web / "static" / "icon.svg").read_text("utf-8")
    # With no `id`, the app is known by its start address, so two sites on one origin differ.
    manifest = {
        "name": site.settings.title,
        "short_name": site.settings.title,
        "description": site.settings.tagline,
        "lang": "en",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": layout.PAPER[0],
        "theme_color": layout.PAPER[0],
        "categories": ["games"],
        "icons": [
            {"src": f"icons/{name}.png", "sizes": f"{pixels}x{pixels}", "type": "image/png"}
            | {"purpose": "maskable" if name == "maskable" else "any"}
            for name, pixels in (("192", 192), ("512", 512), ("maskable", 512))
        ],
    }
    return {
        "icons/192.png": png(icon, 192),
        "icons/512.png": png(icon, 512),
        # A phone cuts these to a shape of its own, so the picture keeps clear of the edges.
        "icons/maskable.png": png(_bordered(icon, 14), 512),
        "icons/apple-touch-icon.png": png(_bordered(icon, 4), 180),
        "app.webmanifest": json.dumps(manifest, indent=2).encode(),
    }


def _bordered(icon: str, border: int) -> str:
    ground = ElementTree.fromstring(icon)[0].attrib["fill"]
    side = _SIDE + 2 * border
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">'
        f'<rect width="{side}" height="{side}" fill="{ground}"/>'
        f'<svg x="{border}" y="{border}" width="{_SIDE}" height="{_SIDE}">{icon}</svg></svg>'
    )
