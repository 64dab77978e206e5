"""Undoes what editors, keyboards and mail programs do to plain text."""

import re
import unicodedata
from binascii import a2b_qp

from lostgames._errors import RecordError
from lostgames._records import decoder

LARGEST = 1_000_000
QUOTED_PRINTABLE = re.compile(r"#v=3D|game=3D[a-z]|(?im:^content-transfer-encoding: *quoted-p)")
_QUOTING = re.compile(r"(?m)(?P<marks>^(?:[^\S\n]|>)*+)|\{[^{}]*+\}|[A-Z]\[(?:[^\\\]]|\\[\s\S])*+")
"""The marks that begin a line, or a whole comment or value of an SGF."""
_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2192", "-")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
    | dict.fromkeys("\u2018\u2019\u201c\u201d", '"')
    | {"\u00d7": "x", "\u2044": "/", "\u2022": " ", "`": " "}
)
_CYRILLIC_FILES = str.maketrans("\u0430\u0441\u0435\u0410\u0412\u0421\u0415", "aceABCE")


def text_of(data: str | bytes) -> str:
    if not isinstance(data, str | bytes | bytearray):
        raise RecordError(f"A link or record is text or bytes, not {type(data).__name__}.")
    size = len(data.encode(errors="replace") if isinstance(data, str) else data)
    if size > LARGEST:
        # The size is not given, since the command and the page read only the start of a file.
        raise RecordError(f"The text is too large: the limit is 1 MB ({LARGEST:,} bytes).")
    text = data if isinstance(data, str) else decoder.decoded(bytes(data))
    # Ctrl-Z ends a file from DOS.
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        raise RecordError("The text is empty.")
    return text


def from_quoted_printable(text: str) -> str:
    """As a mail's source has it: "=3D" for "=", and "=" where a long line was broken."""
    return decoder.decoded(a2b_qp(unquoted(text).encode(errors="replace")))


def unquoted(text: str) -> str:
    """The same lines, without their indents and the marks of quoted mail.

    A comment's lines lose only as many marks as the line on which it opens: the rest are its own.
    """
    depth = 0

    def bare(found: re.Match[str]) -> str:
        nonlocal depth
        if found["marks"] is None:
            return re.sub(rf"\n(?:[^\S\n]*>){{1,{depth}}} ?", "\n", found[0]) if depth else found[0]
        depth = min(found[0].count(">"), 20)
        return ""

    # The dot keeps a last line break, which shows that the last line is whole.
    return _QUOTING.sub(bare, "\n".join(f"{text}.".splitlines())[:-1])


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
