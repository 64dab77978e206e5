"""Scripts and styles without their comments and indentation, a third of what a shelf weighs."""

from rcssmin import cssmin
from rjsmin import jsmin

from lostgames._site.archives import Files


def minified(files: Files) -> Files:
    """rjsmin misreads a template literal within another, so the scripts have none."""
    minifiers = {"js": jsmin, "css": cssmin}
    return {
        name: minifiers.get(name.rpartition(".")[2], bytes)(content)
        for name, content in files.items()
    }
