"""Finds a link's pairs in text that mail and chat programs have had their way with.

The text is closed up, gaps and all, and the places of its gaps are remembered: a link may run on
across any of them, or end at any of them. Where it ends is a guess, which its check can overrule.
"""

import re
from collections.abc import Iterator
from itertools import accumulate, islice
from urllib.parse import quote, unquote

from lostgames._errors import LinkError
from lostgames._links import wrappers

Pairs = list[tuple[str, str | None]]
"""Decoded keys, in lower case, and their values; None for a key with no equals sign."""

LONGEST = 32_000
_LAYERS = 4
"""How many layers of percent-encoding are undone: a link can pass through several trackers."""
_TRIES = 8
"""How many starts are looked at, and how many other ends on each side of the likeliest."""

_GAP = re.compile(r"([\s>]+)")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_CLOSERS = " *>)]}\"'`.,;:!?\u2019\u201d\u00bb\u2026"
_BRACKETS = {"(": ")", "[": "]", "{": "}", '"': '"', "<": "|", "\u201c": "\u201d"}

TRACKING = "utm_[^=]*|fbclid|gclid"
"""The keys that other sites add to an address."""
NOTES, SIDE_LINE = COMMENTARY_KEYS = ("x-notes", "x-line")
"""The only `x-` keys that are read. No damage to them can cost the game."""
_NOTES_VALUE = re.compile(r"1\.[0-9a-f]{8}\.[\w-]{4}")
"""No other key has a value like this, so it is the notes whatever has become of its key."""
_IGNORED = rf"(?:{TRACKING}|x-[^=]*)"
_QUOTED_BREAK = re.compile(r"(?i)(?:%0[ad]){1,4}(?:(?:%3e){1,4}%20){0,4}")
_ENTITY = re.compile(r"(?i)&(?:amp;|#0*38;|#x0*26;)+|\?(?=utm_|fbclid=|gclid=)")
_START = re.compile(
    r"""(?ix)
      ^ [^\w#%?]{0,8} (?= [\w-]+ (?:=|%3d) (?!["']|http) )   # a bare fragment, and not HTML
    | (?: \# | %(?:25){0,3}23 ) (?= &? [\w%-]+ [=%] )
    | (?P<proofpoint> urldefense )
    """
)
_NAME = re.compile(r"&name[1-6]=([A-Za-z0-9%]{5,480})(?=&)")
"""As we write one, and long enough to be mistaken for anything."""
_LINK_LIKE = re.compile(r"(?!https?:|www\.).*(?:[0-9=_%]|[.&-]\w|\w[&-])")
_CAPITALISED = re.compile(r"(?:[A-Z][a-z']+|I|--|https?:.*)\W*")


def looks_like_link(text: str) -> bool:
    """Whether the text means to be a link, however damaged."""
    closed = _closed_up(unquote(text))
    return bool(re.search(r"(?i)(?:game|check)(?:=|[%*-](?:25)*3d)|#v=", closed))


def without_names(text: str) -> str:
    """A letter less the players' names that its link gives, which could pass for a game."""
    if len(text) > LONGEST:
        return text
    closed = _ENTITY.sub("&", _closed_up(text))
    names: list[str] = []
    for _ in range(_LAYERS):
        names += _NAME.findall(closed)
        closed = unquote(closed)
    for name in list(dict.fromkeys(_closed_up(unquote(name)) for name in names))[: 2 * _TRIES]:
        if re.search(r"[\d\W]", name):
            # Mail may have broken the line anywhere in it.
            spelled = r"[\s>]*+".join(map(re.escape, name))
            text = re.sub(rf"(?<![^\s>(]){spelled}(?![\w&=%-]|\.\w)", "", text)
    return text


def readings(text: str) -> Iterator[Pairs]:
    """The ways to read the first link or bare fragment in the text, the likeliest first."""
    if len(text) > LONGEST:
        raise LinkError(f"The link has {len(text):,} characters; the limit is {LONGEST:,}.")
    for fragments in islice(_links(text, layers=2), _TRIES):
        likeliest = _pairs(next(fragments))
        if any(key in ("game", "check") for key, _ in likeliest):
            yield likeliest
            yield from map(_pairs, fragments)
            return
    raise LinkError('The link names no game: it needs "#game=" and a name. Was it cut short?')


def _links(text: str, layers: int) -> Iterator[Iterator[str]]:
    """For each place where a fragment may start, the stretches of text that it may be."""
    text = _INVISIBLE.sub("", text).replace("&gt;", ">").replace("&lt;", "<")
    parts = _GAP.split(re.sub(r"(?i)name[1-6]=[^&\r\n]*", _protected, text))
    words = parts[::2]
    closed = "".join(words)
    offsets = accumulate(map(len, words))
    gaps = list(zip(offsets, parts[1::2], words[1:], strict=False))

    for start in islice(_START.finditer(closed), _TRIES):
        if not start["proofpoint"]:
            yield _fragments(closed, start.end(), gaps)
        elif layers:
            yield from _links(wrappers.proofpoint(closed[start.end() :]), layers - 1)


def _protected(pair: re.Match[str]) -> str:
    """Keep the spaces of a name that was typed by hand."""
    name = pair[0].rstrip(_CLOSERS)
    return _GAP.sub(lambda gap: quote(gap[0]), name) + pair[0][len(name) :]


def _fragments(closed: str, start: int, gaps: list[tuple[int, str, str]]) -> Iterator[str]:
    """The text from `start` to each likely end. A gap is its place, its text and the next word."""
    before = closed[:start]
    limit = wrappers.end(closed, start)
    closers = "".join(closer for opener, closer in _BRACKETS.items() if opener in before)
    ending = r"<(?:https?:|br)" + (rf"|[{re.escape(closers)}](?![\w%']*&)" if closers else "")
    if found := re.compile(ending).search(closed, start, limit):
        limit = found.start()
        if closed.startswith("](", limit):
            # In Markdown the address follows its label, which may have been shortened.
            yield ""

    ends: list[int] = []
    likeliest = None
    for at, gap, word in gaps:
        if start < at < limit:
            closes = gap[0] == ">" and "<" in before
            if likeliest is None and (closes or _ends_here(closed, at, gap, word)):
                likeliest = len(ends)
            ends.append(at)
    likeliest = len(ends) if likeliest is None else likeliest
    ends.append(limit)

    for end in ends[likeliest : likeliest + _TRIES]:
        yield closed[start:end]
    for end in reversed(ends[:likeliest][-_TRIES:]):
        # A move added by hand must fail the check, and not be dropped to satisfy it.
        if not re.match(r"\.\w", closed[end : end + 2]):
            yield closed[start:end]


def _ends_here(closed: str, at: int, gap: str, word: str) -> bool:
    """In doubt a link goes on: a word too many is refused, but a word too few could pass."""
    breaks = len(f"{gap}.".splitlines()) - 1
    if breaks == 1 or (breaks == 0 and ">" in gap):
        if not _CAPITALISED.fullmatch(word):
            return False
        last_pair = closed[closed.rfind("&", 0, at) + 1 : at]
        return not last_pair.startswith(("map=", "name"))
    return not (closed[at - 1] in "&=-" or _LINK_LIKE.match(word))


def _pairs(fragment: str) -> Pairs:
    return list(_split(fragment.rstrip(_CLOSERS), _LAYERS, last=True))


def _split(fragment: str, layers: int, *, last: bool) -> Iterator[tuple[str, str | None]]:
    """Decode each pair until it is plain. Only names and ignored values can hold a real "%"."""
    pairs = _ENTITY.sub("&", fragment).split("&")
    for number, pair in enumerate(pairs, 1):
        final = last and number == len(pairs)
        key, equals, value = pair.partition("=")
        key = re.sub("^(?:amp;)+", "", _closed_up(unquote(key)).lower())
        if _NOTES_VALUE.match(value):
            key = NOTES
        if key in COMMENTARY_KEYS:
            yield key, _closed_up(unquote(unquote(value))).rstrip(_CLOSERS)
        elif re.fullmatch(_IGNORED, key):
            continue
        elif equals and re.fullmatch("name[1-6]", key):
            yield key, unquote(_QUOTED_BREAK.sub("", value))
        elif layers and "%" in pair:
            yield from _split(unquote(pair), layers - 1, last=final)
        elif equals:
            value = _closed_up(value)
            yield key, value.rstrip(_CLOSERS) if final else value
        elif key.strip(_CLOSERS):
            yield key, None


def _closed_up(text: str) -> str:
    return _GAP.sub("", _INVISIBLE.sub("", text))
