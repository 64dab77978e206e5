"""The site's HTML, and the files that Python draws for it at build time."""

from collections.abc import Sequence
from html import escape

from lostgames._site.archives import Files
from lostgames._site.pages import app, embedding, layout, pictures, previews, rules, shelf, styles
from lostgames._site.pages.layout import Site
from lostgames.kit import Game


def generated_assets(games: Sequence[Game]) -> Files:
    """Files that join web/static in the release's own folder."""
    return {"palette.css": styles.palette().encode(), **pictures.files(games)}


def pages(site: Site, games: Sequence[Game]) -> Files:
    """Files with stable addresses."""
    # A host shows 404.html at any depth, so it carries its own styles. A link whose "#" a mail
    # program has escaped has the site's own depth, so a relative address serves for rescue.js.
    home = escape(site.settings.base_url or "./")
    return {
        **app.files(site),
        **previews.files(games, site.settings),
        **rules.files(site, games),
        **embedding.files(site, games),
        "404.html": site.filled("404.html", policy=layout.POLICY, home=home).encode(),
        "rescue.js": (site.web / "rescue.js").read_bytes(),
        "index.html": shelf.page(site, games).encode(),
    }
