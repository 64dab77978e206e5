"""Lines around a record's moves are passed over, unless they hold a move, a position or a setting.

Prose is not interpreted: a setting is known only by the names in the game's own options.
"""

import re

from lostgames._catalogue import finder
from lostgames._errors import RecordError
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._records import cleanup, notation, tokens
from lostgames._records.notation import JOINT
from lostgames._words import quoted

_MOST_LINES = 5_000
_NUMBER_ONE = re.compile(r"(?m)^\s?1\s?[.)](?![0-9])")
_PLACE = "[a-z][0-9]{1,2}"
_MOVE = re.compile(
    rf"(?:{_PLACE}{JOINT})+(?:{_PLACE}|-off|-stop)(?::[0-9])?|reserve-{_PLACE}"
    rf"|{notation.FROM_RESERVE.pattern}|{notation.SHORT.pattern}"
)
_SPACED_MOVE = re.compile(rf"\b({_PLACE}) (?:to )?(?={_PLACE}\b)")
_MOVE_LINE = re.compile(
    r"[\W\d]*+(?:\w++\W++)?(?:resigns?|resigned|pass(?:es)?|offer|accept)\W*"
    r"|\d{1,4}[.)]++ ?[a-z]{1,4}\d.*"
)
"""A declaration, or a number and then what could only be meant for a move."""
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+")
_POSITION = re.compile(
    rf"(?:\b[l1-8]{{1,8}}\W{{1,3}}){{7}}(?<![0-9] )[l1-8]{{1,8}}(?![a-z0-9])"
    rf"|(?<![\w/])(?:\w{{1,12}}/){{7}}\w|\b{_PLACE}-[0-9]+[ .,]+{_PLACE}-[0-9]|\ba[bwe]\[{_PLACE}"
)
"""A FEN, piles as a set-up lists them, or SGF's placings."""
_ROW = re.compile(r"(?=.*[._\u00b7])(?=.*[^._\u00b7])[._\u00b7bwxolprg0-9\u25cb\u25cf]{4,16}")
_FEWEST_ROWS = 4
"""Of a diagram. One such line may be a date."""
_NUMBERS = {"two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}


def end_of(text: str, history: History) -> int:
    """Where the moves begin: at the first line that is numbered 1, or holds a move.

    If no line is numbered 1, only a move could look like one, however it is mistyped.
    """
    blanked = re.sub(tokens.COMMENT, lambda comment: " " * len(comment[0]), text)
    numbered = _NUMBER_ONE.search(cleanup.simplified(blanked))
    for count, found in enumerate(re.finditer(".+", blanked)):
        _check_count(count)
        line = _ADDRESS.sub("", cleanup.simplified(found[0]).lower())
        mistyped = not numbered and tokens.LIKE_A_MOVE.search(line)
        if _NUMBER_ONE.match(line) or mistyped or _moves_in(line, history):
            return found.start()
    return len(text)


def check(text: str, first_line: int, history: History, *, settled: bool = False) -> None:
    """If the record has `settled` every option, nothing outside it can be a setting."""
    # A letter may speak of a move that the record has, unless it could be the next one too.
    recalled = set(history.moves) - set(history.legal)
    text = re.sub(tokens.COMMENT, lambda comment: "\n" * comment[0].count("\n"), text)
    lines = [each for each in enumerate(text.split("\n"), first_line) if each[1].strip()]
    _check_count(len(lines))
    rows = 0
    for number, written in lines:
        where, whole = f"Line {number}, {quoted(written)},", cleanup.simplified(written).lower()
        line = _ADDRESS.sub("", whole)
        prose = re.search("[a-z]{3}", line)
        if _moves_in(line, history) - (recalled if prose else set()):
            raise RecordError(
                f"{where} may hold a move, but is outside the record's moves. "
                "Put it among them, or delete it."
            )
        rows += not settled and bool(_ROW.fullmatch(re.sub(r"[\s|]", "", line)))
        if _POSITION.search(whole.replace("%2f", "/")) or rows == _FEWEST_ROWS:
            raise _unread(where, "a position", history.terms)
        if not settled:
            check_setting(line, where, history.terms)


def check_setting(line: str, where: str, terms: Terms) -> None:
    """Refuse `key: value` for a term that is not in force, and the name of another choice or game.

    A name of one word counts only by itself, so "Ann loses" is not the option `stuck=lose`.
    """
    game = terms.game
    keys = {"turn", "variant", *game.setup_keys, *(option.name for option in game.options)}
    for key, value in re.findall(r"\b(\w++) ?[:=] ?([\w.-]++)(?! ?,? ?\w)", line.lower()):
        if key in keys and value.rstrip(".") not in (terms.pairs.get(key), "standard"):
            raise _unread(where, f"the setting {quoted(f'{key.capitalize()}: {value}')}", terms)
    said = _spaced(line)
    for name in (game.title, game.slug, *game.aliases):
        said = said.replace(_spaced(name), " ")
    names = {
        _spaced(name): f'the variant "{option.name.capitalize()}: {choice.value}"'
        for option in game.options
        for choice in option.choices
        if choice.value != terms.options[option.name]
        for word in (choice.value, choice.label)
        for name in (word, f"{word} {option.name.rstrip('s')}", f"{option.name} {word}")
    } | {_spaced(other.title): f"another game, {other.title}" for other in finder.built_in()}
    for name, what in names.items():
        alone = letters(said) == letters(name) and not (said.strip().isdigit() and len(said) < 5)
        if alone or (" " in name.strip() and (name in said or f"{name[:-1]}s " in said)):
            raise _unread(where, what, terms)


def letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _moves_in(line: str, history: History) -> set[str]:
    said = tokens.words(_SPACED_MOVE.sub(r"\1-", line))
    words = {token.text for token in said if token.kind == "word"}
    legal = {word for word in words & history.legal.keys() if len(words) == 1 or not word.isalpha()}
    if history.terms.free:
        legal = {word for word in words if re.search(rf"(?:\b|x){_PLACE}\b", word)}
    whole = {line} if _MOVE_LINE.fullmatch(line) else set()
    return legal | whole | set(filter(_MOVE.fullmatch, words))


def _spaced(text: str) -> str:
    """Its words in lower case, with a space on either side of each."""
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=\d) ?x ?(?=\d)", " by ", text.lower()))
    return " ".join(["", *(_NUMBERS.get(word, word) for word in words), ""])


def _check_count(lines: int) -> None:
    if lines > _MOST_LINES:
        raise RecordError(f"The text has more than {_MOST_LINES:,} lines outside its moves.")


def _unread(where: str, what: str, terms: Terms) -> RecordError:
    return RecordError(
        f"{where} seems to give {what}, which cannot be read there. Delete it if it does not; "
        f'if it does, state it in headings under "Game: {terms.game.slug}".'
    )
