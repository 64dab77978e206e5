"""What may be passed over: only text that could not be a move, a position, a variant or a rule."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby

from lostgames._errors import RecordError
from lostgames._play.history import DECLARATIONS, History
from lostgames._play.referee import PASS
from lostgames._play.terms import Terms
from lostgames._records import notation, plain, tokens, variants
from lostgames._records.notation import JOINT
from lostgames._records.tokens import MARKS, Token
from lostgames._words import quoted

NUMBER_ONE = re.compile(r"(?m)^\s?1\s?[.)](?![0-9])")
_MOST_TITLES = 200
_MOST_AROUND = 5_000
_TWO_PLACES = re.compile(rf"\b(?:[a-z][0-9]+{JOINT}[a-z][0-9]|[0-9][a-h][-x:][0-9][a-h]\b)")
_WHOLE_MOVE = re.compile(
    rf"(?:[a-z][0-9]{{1,2}}{JOINT})+(?:[a-z][0-9]{{1,2}}|-[a-z]+)(?::[0-9])?"
    rf"|reserve-[a-z][0-9]|{notation.FROM_RESERVE.pattern}"
    r"|[lpkqrbn][a-h]?[1-8]?[x@]?[a-h][1-8]|[a-h]?x[a-h][1-8]"
)
"""In our notation, in another program's, or in that of chess."""
_MISTYPED = re.compile(r"(?=.*[0-9])(?=.*[a-z])[a-z0-9]{1,3}([-:]?[a-z0-9]{1,3})?(?<!\w{5})")
_MOVE_LIKE = re.compile(r"[a-z][0-9].*|.*[-x:][a-z][0-9]+|[0-9]+")
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+")
_RANKS = r"(?<![a-z0-9])[l1-8]{1,8}(?:(?:[ /|\\,;]{1,3}|%2f)[l1-8]{1,8}){7}(?![a-z0-9])"
_FEN = re.compile(rf"(?=[^a-km-z]{{0,80}}l){_RANKS}")
"""Of Lines of Action, whatever parts its ranks. It counts even in an address."""
_POSITION = re.compile(
    r"(?<![\w/])\w{1,12}(?:/\w{1,12}){4}/\w|\b[a-z][0-9]{1,2}-[0-9]+[ .,]+[a-z][0-9]{1,2}-[0-9]"
    r"|(?<![a-z])a[bwe] ?\[[a-z][0-9]|\b(?:without|removed?) [a-z][0-9]{1,2}\b"
)
"""A FEN of any game, piles as a set-up lists them, SGF's placings, or a piece taken off."""
_ROW = re.compile(r"(?=.*[-._\u00b7])(?=.*[^-._\u00b7])[-._\u00b7bwxolprg0-9\u25cb\u25cf]{4,16}")
_FEWEST_ROWS = 4
"""Of a diagram. One such line may be a date."""


def moves_after(text: str, history: History, first_line: int = 1) -> Iterator[Token]:
    """The tokens of the text, less its titles. Comments among those are kept, but no brackets."""
    scanned = list(tokens.scan(text, first_line))
    lines = plain.simplified(text).split("\n")
    numbered = any(map(NUMBER_ONE.match, lines))
    begins = first_line + len(lines)
    titles: dict[int, str] = {}
    for number, group in groupby(tokens.main_line(scanned), lambda token: token.line):
        line = lines[number - first_line]
        if NUMBER_ONE.match(line) or not _is_title(_words(group), history, numbered=numbered):
            begins = number
            break
        if len(titles) == _MOST_TITLES:
            raise RecordError(f"The text has no moves in its first {_MOST_TITLES} lines.")
        titles[number] = line
    _check_lines(titles.items(), history.terms, settled=False)

    rest = iter(scanned)
    asides: list[Token] = []
    kept: list[Token] = []
    depth, in_title = 0, False
    for token in rest:
        if depth or token.kind in ("comment", "open"):
            if not depth:
                in_title = token.kind == "open" and token.line in titles
            depth += (token.kind == "open") - (token.kind == "close")
            asides.append(token)
            kept += [] if in_title else [token]
        elif token.line >= begins:
            rest = chain([token], rest)
            break
    check_remark(" ".join(aside.text for aside in asides), history.terms)
    return chain(kept, rest)


def check(text: str, history: History, first_line: int = 1, *, settled: bool = False) -> None:
    """Of the text around a record. If that has `settled` every option, no variant can be meant."""
    terms = history.terms
    # A letter may speak of a move that the record has, unless it could be the next one too.
    recalled = set(history.moves) - set(history.legal)
    lines = enumerate(plain.simplified(text).split("\n"), first_line)
    numbered = [(number, line) for number, line in lines if line.strip()]
    if len(numbered) > _MOST_AROUND:
        raise RecordError(f"The text has more than {_MOST_AROUND:,} lines outside its record.")
    alone = {*terms.rules.places, *DECLARATIONS}
    for number, line in numbered:
        words = [word for word in _words(tokens.scan(line)) if not word.isdigit()]
        prose = any(word.isalpha() for word in words)
        new = (word for word in words if not (prose and word in recalled))
        if any(map(_WHOLE_MOVE.fullmatch, new)) or (words and alone.issuperset(words)):
            raise RecordError(
                f"Line {number}, {quoted(line)}, may hold a move, but is outside the record's "
                "moves. Put it among them, or delete it."
            )
    _check_lines(numbered, terms, settled=settled)


def holds_a_move(text: str) -> bool:
    return any(map(_WHOLE_MOVE.fullmatch, _words(tokens.scan(text))))


def check_tag(tag: str, terms: Terms) -> None:
    """Of a tag that the format's reader does not know."""
    check_remark(tag, terms)
    text = _ADDRESS.sub(" ", plain.simplified(tag).lower())
    if what := "a move" if holds_a_move(text) else variants.hinted(text, terms):
        raise _unread(f"The tag {quoted(tag)}", what, terms)


def check_remark(remark: str, terms: Terms) -> None:
    """A remark on the whole game may speak of moves, but may not say that it is another game."""
    if not remark:
        return
    text = plain.simplified(remark).lower()
    what = "a position" if _gives_a_position(text) else None
    if what := what or variants.named(_ADDRESS.sub(" ", text), terms):
        raise _unread(f"The remark {quoted(remark)}", what, terms)


def _gives_a_position(text: str) -> bool:
    return bool(_FEN.search(text) or _POSITION.search(_ADDRESS.sub(" ", text)))


def _check_lines(lines: Iterable[tuple[int, str]], terms: Terms, *, settled: bool) -> None:
    rows = 0
    for number, line in lines:
        where = f"Line {number}, {quoted(line)},"
        text = _ADDRESS.sub(" ", line.lower())
        if _gives_a_position(line.lower()):
            raise _unread(where, "a position", terms)
        if settled:
            continue
        rows += bool(_ROW.fullmatch(re.sub(r"[\s|]", "", text)))
        if rows == _FEWEST_ROWS:
            raise _unread(where, "a position", terms)
        if named := variants.named(text, terms) or variants.hinted(text, terms):
            raise _unread(where, named, terms)


def _unread(where: str, what: str, terms: Terms) -> RecordError:
    return RecordError(
        f"{where} seems to give {what}, which cannot be read there. Delete it if it does not; "
        f'if it does, state it in headings under "Game: {terms.game.slug}".'
    )


def _words(line: Iterable[Token]) -> list[str]:
    said = (token for token in line if token.kind in ("word", "number"))
    return [token.text.lower().rstrip(MARKS) for token in said]


def _is_title(words: list[str], history: History, *, numbered: bool) -> bool:
    """Anything that might be a move, even a bad one, is not a title."""
    bare = [word.strip("*_[]<>:") for word in words]
    if _TWO_PLACES.search(" ".join(words)) or any(map(_WHOLE_MOVE.fullmatch, bare)):
        return False
    if all(word.isdigit() or word.endswith("-") for word in words):
        return True
    moves = {*history.legal, *DECLARATIONS, PASS}
    places = sum(map(set(history.rules.places).__contains__, bare))
    return not (
        all(word in moves or _MOVE_LIKE.fullmatch(word) for word in words)
        or any(word in moves and not word.isalpha() for word in bare)
        or notation.first_move(words[0], history)
        # Only a "1." further on can show that "B2 final" is no bad move.
        or places > numbered
        or (not numbered and re.fullmatch("[a-z][0-9]{1,2}", words[0]))
        or (not numbered and _MISTYPED.fullmatch(" ".join(words)))
    )
