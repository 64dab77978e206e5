"""Turns a file's bytes into text. Whatever reads a user's file calls `decoded`.

The page sends a file as `{file: await inBase64(file, limit)}` (play/records/file.js), and the
worker repeats the request if it must first fetch chardet. So an operation decodes before it does
what cannot be done twice.
"""

import encodings
import importlib
import re
import sys
from contextlib import suppress

from lostgames import _data
from lostgames._errors import RecordError
from lostgames._words import quoted

ARCHIVE = "_records/data/decoder.zip"
"""In the package. The build makes it, with the modules that a first visit does without."""
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_OTHER_SCRIPTS = ("cp932", "big5hkscs", "gb18030", "cp1251")
"""Only for a file with a word that could be in one. Offered always, they take a lone accent or
dash for theirs, and about one Western name in eight is garbled."""
_SGF_CHARSET = re.compile(rb"(?i)[;\]]\s*CA\[\s*(?!utf|us-|ascii)([\w-]{1,20})\s*\]")
"""An SGF's own word for its encoding. A claim of UTF-8 has been tried by then."""
_WIDER = {
    "cp1252": "(latin|iso.?8859).?1",
    "cp932": "shift.?jis|sjis",
    "cp949": "euc.?kr",
    "gb18030": "gb.?2312|gbk",
}
"""As on the web, each of these names stands for the superset that programs really write."""


def decoded(data: bytes) -> str:
    """Without a byte order mark. UTF-8 is text already, and needs no download."""
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode().removeprefix("\ufeff")
    _make_importable()
    import chardet

    if declared := _SGF_CHARSET.search(data):
        name = declared[1].decode()
        wider = (each for each in _WIDER if re.fullmatch(_WIDER[each], name.lower()))
        encoding: str | None = next(wider, name)
    else:
        among = _ENCODINGS + _OTHER_SCRIPTS * bool(re.search(rb"[\x80-\xff]{3}", data))
        encoding = chardet.detect(data, include_encodings=among, max_bytes=10**6)["encoding"]
    if not encoding:
        raise RecordError("The file is not text in a known encoding. Save it as UTF-8.")
    try:
        return data.decode(encoding, "replace").removeprefix("\ufeff")
    except (LookupError, ValueError):
        raise RecordError(
            f"The encoding {quoted(encoding)} cannot be read here. Save the file as UTF-8."
        ) from None


def _make_importable() -> None:
    archive = _data.HOME / ARCHIVE
    if sys.platform == "emscripten" and str(archive) not in sys.path:
        _data.read(archive)
        sys.path.append(str(archive))
        for package in (encodings, importlib):
            package.__path__.append(f"{archive}/{package.__name__}")
