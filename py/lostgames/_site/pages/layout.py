"""What every page has in common: its head and its footer."""

import re
from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

NAME = "Lost Games"
PAPER = ("#f7f1e4", "#1b1713")
"""The page's ground in each theme, as in styles/base.css, for the frame of an installed app."""
POLICY = "script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src 'self' data:"


class Site(NamedTuple):
    web: Path
    assets: str
    """The release's folder, from the site's root."""
    base_url: str | None


def root_from(address: str) -> str:
    """The relative way from a page, such as "rules/siege/", back to the site's root."""
    return "../" * address.count("/") or "./"


def head(
    site: Site, address: str, *, title: str, description: str, preview: str, styles: Sequence[str]
) -> str:
    """`address` and `preview`, a picture for link previews, are given from the site's root."""
    root = root_from(address)
    properties = {
        "og:type": "website",
        "og:site_name": NAME,
        "og:title": title,
        "og:description": description,
        "og:image": (site.base_url or root) + preview,
        "og:image:width": "1200",
        "og:image:height": "630",
        "og:image:alt": f"A drawing of a game board: {title}",
    }
    # og:url is left off the front page: some chat programs would put it in place of a game's link.
    if site.base_url and address:
        properties["og:url"] = site.base_url + address
    tags = [
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        '<meta name="color-scheme" content="light dark">',
        f"<title>{escape(title)}</title>",
        f'<meta name="description" content="{escape(description)}">',
        *(
            f'<meta property="{key}" content="{escape(value)}">'
            for key, value in properties.items()
        ),
        '<meta name="twitter:card" content="summary_large_image">',
        f'<link rel="icon" href="{root}{site.assets}/icon.svg" type="image/svg+xml">',
        f'<link rel="apple-touch-icon" href="{root}icons/apple-touch-icon.png">',
        f'<link rel="manifest" href="{root}app.webmanifest">',
        *(
            f'<meta name="theme-color" content="{colour}" media="(prefers-color-scheme: {theme})">'
            for theme, colour in zip(("light", "dark"), PAPER, strict=True)
        ),
        *(
            f'<link rel="stylesheet" href="{root}{site.assets}/{name}.css">'
            for name in ("palette", "styles/base", *(f"styles/{style}" for style in styles))
        ),
    ]
    return "\n".join(tags)


def footer(site: Site, address: str) -> str:
    root = root_from(address)
    return (
        '<footer class="colophon"><p>The games belong to their designers. The words and pictures '
        "here are our own, and you may reuse them under the "
        f'<a href="{root}licence.txt">MIT licence</a>.</p></footer>'
    )


def filled(template: str, **values: str) -> str:
    """Put markup in place of each {{name}}."""
    return re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], template)
