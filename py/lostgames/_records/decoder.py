"""charset-normalizer, which the browser fetches only when a file is opened."""

import encodings
import sys

from lostgames import _data

ARCHIVE = "_records/data/decoder.zip"
"""In the package. The build makes it, with the codecs that a first visit does without."""


def make_importable() -> None:
    archive = _data.HOME / ARCHIVE
    if sys.platform == "emscripten" and str(archive) not in sys.path:
        _data.read(archive)
        sys.path.append(str(archive))
        encodings.__path__.append(f"{archive}/encodings")
