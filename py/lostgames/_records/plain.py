"""Undoes what editors, keyboards and mail programs do to plain text."""

import re
import unicodedata
from math import inf

from lostgames._errors import RecordError
from lostgames._records import decoder
from lostgames._words import quoted

LARGEST = 1_000_000
_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2192", "-")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
    | dict.fromkeys("\u2018\u2019\u201c\u201d", '"')
    | {"\u00d7": "x", "\u2044": "/", "\u2022": " ", "`": " "}
)
_CYRILLIC_FILES = str.maketrans("\u0430\u0441\u0435\u0410\u0412\u0421\u0415", "aceABCE")
ENCODINGS = ["utf_8", "utf_16", "utf_16_be", "utf_16_le", "utf_32"]
_SPACED_OUT = re.compile(r"\0[^\0]\0")
"""As UTF-16 is, when it is read byte by byte."""
_SGF_CHARSET = re.compile(rb"(?i)[;\]]\s*CA\[\s*([\w-]{1,20})\s*\]")


def decoded(data: str | bytes) -> str:
    if not isinstance(data, str | bytes | bytearray):
        raise RecordError(f"A link or record is text or bytes, not {type(data).__name__}.")
    size = len(data.encode(errors="replace") if isinstance(data, str) else data)
    if size > LARGEST:
        # The size is not given, since the command and the page read only the start of a file.
        raise RecordError(f"The text is too large: the limit is 1 MB ({LARGEST:,} bytes).")
    text = data if isinstance(data, str) else _decoded(data)
    # Ctrl-Z ends a file from DOS.
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        raise RecordError("The text is empty.")
    return text


def _decoded(data: bytes) -> str:
    decoder.make_importable()
    from charset_normalizer import from_bytes

    # Moves are not prose, so the library's judgement of prose must rule no reading out.
    readings = from_bytes(
        data,
        cp_isolation=ENCODINGS,
        threshold=inf,
        language_threshold=inf,
        preemptive_behaviour=False,
    )
    in_utf_8 = any("utf_8" in reading.could_be_from_charset for reading in readings)
    # An editor that saves a file as UTF-8 leaves its declaration alone.
    if (declared := _declared(data)) and not in_utf_8:
        try:
            return data.decode(declared, errors="replace")
        except (LookupError, ValueError):
            # To guess could take half of a letter for a backslash, and so swallow a move.
            raise RecordError(
                f"The SGF's encoding {quoted(declared)} cannot be read here. Save it as UTF-8."
            ) from None
    # Read as Windows-1252, any other 8-bit encoding keeps its moves.
    best = max([*map(str, readings), data.decode("cp1252", "replace")], key=_like_a_record)
    if _SPACED_OUT.search(best):
        raise RecordError("The file is not text in a known encoding. Save it as UTF-8.")
    return best


def _like_a_record(text: str) -> tuple[bool, float]:
    """Moves are ASCII. The library's own `best()` garbles the names in some short records."""
    return not _SPACED_OUT.search(text), len(text.encode("ascii", "ignore")) / (len(text) or 1)


def _declared(data: bytes) -> str | None:
    """The encoding that an SGF names, unless it is one that is recognised anyway."""
    name = found[1].decode() if (found := _SGF_CHARSET.search(data)) else ""
    return None if re.fullmatch("(?i)|utf.*|.*ascii|latin.?1|iso.?8859.1", name) else name


def unquoted(text: str) -> str:
    """The same lines, without their indents and the marks of quoted mail."""
    # The dot keeps a last line break, which shows that the last line is whole.
    return re.sub(r"(?m)^(?:[^\S\n]|>)+", "", "\n".join(f"{text}.".splitlines())[:-1])


def simplified(text: str) -> str:
    """With ordinary spaces, dashes and letters in place of those that only look like them."""
    # One character at a time: to normalize a run of combining marks takes quadratic time.
    forms = {ord(each): unicodedata.normalize("NFKC", each) for each in set(text)}
    # No part of a move is longer than 1/2, and one ligature would grow eighteenfold.
    forms = {code: form for code, form in forms.items() if len(form) <= len("1/2")}
    text = text.translate(forms).translate(_LOOKALIKES)
    return re.sub(
        "[\\u0410-\\u0441](?=[0-9])", lambda file: file[0].translate(_CYRILLIC_FILES), text
    )
