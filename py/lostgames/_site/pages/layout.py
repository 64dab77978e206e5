"""What every page has in common: its head and its footer."""

import re
from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from lostgames._catalogue.finder import BOARD
from lostgames._site.settings import NAME, WEB_ADDRESS, Settings

PAPER = ("#f7f1e4", "#1b1713")
"""The page's ground in each theme, as in styles/base.css, for the frame of an installed app."""
POLICY = "script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src 'self' data:"


class Site(NamedTuple):
    web: Path
    assets: str
    """The release's folder, from the site's root."""
    settings: Settings = Settings()

    def filled(self, template: str, **values: str) -> str:
        """A file of web/, with markup in place of each {{name}}."""
        values |= {"assets": self.assets, "site": escape(self.settings.title)}
        text = (self.web / template).read_text("utf-8")
        return re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], text)

    def contact(self, subject: str) -> str:
        """The address of a link that reaches the keeper, escaped."""
        to = self.settings.contact
        mail = f"mailto:{quote(to, safe='@')}?subject={quote(subject)}"
        return escape(to if WEB_ADDRESS.fullmatch(to) else mail)


def root_from(address: str) -> str:
    """The relative way from a page, such as "rules/siege/", back to the site's root."""
    return "../" * address.count("/") or "./"


def head(
    site: Site, address: str, *, title: str, description: str, preview: str, styles: Sequence[str]
) -> str:
    """`address` and `preview`, a picture for link previews, are given from the site's root."""
    root, base_url = root_from(address), site.settings.base_url
    properties = {
        "og:type": "website",
        "og:site_name": site.settings.title,
        "og:title": title,
        "og:description": description,
        "og:image": (base_url or root) + preview,
        "og:image:width": "1200",
        "og:image:height": "630",
        "og:image:alt": f"A drawing of a game board: {title}",
    }
    # og:url is left off the front page: some chat programs would put it in place of a game's link.
    if base_url and address:
        properties["og:url"] = base_url + address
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
    mit = f'<a href="{root_from(address)}licence.txt">MIT licence</a>'
    words = f"{escape(site.settings.licence)} What comes with {NAME} may be reused under the {mit}."
    if site.settings.contact:
        words += f' <a href="{site.contact(site.settings.title)}">Contact</a>'
    editor = f"{root_from(address)}#game={BOARD}&amp;x-edit=position"
    return (
        '<footer class="colophon"><p>Writing about another game? '
        f'<a href="{editor}">Make its diagrams on a board without rules</a>.</p>'
        f"<p>The games belong to their designers. {words.strip()}</p></footer>"
    )
