"""The site's HTML, and the files that Python draws for it at build time."""

from pathlib import Path

from lostgames._catalogue import finder
from lostgames._site.archives import Files
from lostgames._site.pages import app, embedding, missing, pictures, previews, rules, shelf, styles
from lostgames._site.pages.layout import Site


def generated_assets() -> Files:
    """Files that join web/static in the release's own folder."""
    return {"palette.css": styles.palette().encode(), **pictures.files(finder.games())}


def pages(web: Path, assets: str, base_url: str | None) -> Files:
    """Files with stable addresses."""
    site = Site(web, assets, base_url)
    games = finder.games()
    return {
        **app.files(web),
        **previews.files(games),
        **rules.files(site, games),
        **embedding.files(site),
        **missing.files(site),
        "index.html": shelf.page(site, games).encode(),
    }
