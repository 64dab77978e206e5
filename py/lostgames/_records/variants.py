"""Notices a title that speaks of other terms than those under which the moves would be read."""

import re

from lostgames._catalogue import finder
from lostgames._play.terms import Terms
from lostgames.kit import Choice, Option

_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_FILLERS = {"a", "the", "of", "game", "board", "version", "standard", "usual", "normal"}
"""Words that can stand beside a variant's name without making it anything else."""
_RULE = re.compile(
    r"\b(?:variants?|(?<!with )(?<!and )(?<!opening )variations?|rules?|ruleset|handicap|odds of"
    r"|layout|set ?up|fen|simultaneous connections?)\b"
)
"""An annotator's variations are lines of play."""
_HARMLESS = {*_FILLERS, "official", "tournament", "classic", "default", "none", "no", "0"}
_NOT_PLAYED = re.compile(
    r"\b(?:mis[e\u00e8]re|parachute|loaps?|loarandom)\b"
    r"|^ (?:gemma|reversed|eggs|black ?hole|quick|partnerships?) $"
)
"""Variants that other programs have. Gemma is also a player's name."""
_STARTS = r"(?:to move|to play|(?:moves|goes|plays) first|starts|begins|first(?= $)) "
_DISTINCT = 8
"""A value with this many letters is no everyday word."""


def named(text: str, terms: Terms) -> str | None:
    """The other game, or the other choice of an option, that the text names."""
    words = _without_the_game(text, terms)
    alone = _less(words, _FILLERS)
    for option in terms.game.options:
        for choice in option.choices:
            if choice.value != terms.options[option.name] and _names(words, alone, option, choice):
                return f'the variant "{option.name.capitalize()}: {choice.value}"'
    if alone.strip():
        for game in finder.built_in():
            names = (_less(_plain(name), _FILLERS) for name in (game.title, game.slug))
            if game.slug != terms.game.slug and alone in names:
                return f"another game, {game.title}"
    return "a variant" if _NOT_PLAYED.search(alone) else None


def hinted(text: str, terms: Terms) -> str | None:
    """What the line seems to settle, in words that no option of the game has."""
    words = _without_the_game(text, terms)
    chosen = {word for value in terms.options.values() for word in _plain(value).split()}
    for option in terms.game.options:
        value = terms.options.get(option.name, "")
        labels = (choice.label for choice in option.choices if choice.value == value)
        chosen |= {option.name, *_plain(" ".join(labels)).split()}
        if any(c.value.isdigit() and len(c.value) < 3 for c in option.choices):
            noun = re.escape(option.name.rstrip("s"))
            counts = re.findall(rf" {re.escape(option.name)} (\d\d?)\b| (\d\d?) {noun}s?\b", words)
            if any(after + before != value for after, before in counts):
                return "a rule"
    agrees = not _less(_RULE.sub("", words), _HARMLESS | chosen).strip()

    keys = [name for name, value in terms.options.items() if not value.isdigit()]
    keys += [option.name for option in terms.game.options if not option.choices]
    heading = re.match(r"\W*+(\w++) ?:", text)
    if heading and heading[1] in ("turn", *terms.game.setup_keys):
        return "a position"
    stated = heading and heading[1] in keys
    if not agrees and (stated or _RULE.search(words) or re.search(r"[a-z] ?= ?\w", text)):
        return "a variant or a rule"

    view = terms.view
    size = (str(len(view.files)), str(len(view.ranks)))
    sizes = re.findall(r" (\d\d?) by (\d\d?)\b(?! min)", words)
    sizes += [(side, side) for side in re.findall(r" size (\d\d?)\b(?! by)", words)]
    if any(found != size for found in sizes):
        return "another board"
    for seat in range(1, terms.rules.seats + 1):
        starts = re.escape(_plain(view.seat_name(seat))) + _STARTS
        if seat != terms.start[0] and re.search(starts, words):
            return "a position"
    return None


def _names(words: str, alone: str, option: Option, choice: Choice) -> bool:
    """An everyday word, as in "Ann loses", counts only by itself or beside its option's name."""
    for name in {_plain(choice.value), _plain(choice.label)}:
        bare = name.strip()
        if bare.isdigit() and len(bare) < 3:
            continue
        distinct = " " in bare or len(bare) >= _DISTINCT or not (bare.isalpha() or bare.isdigit())
        if name == alone or (
            distinct and (name in words or _plain(bare.replace(" ", "")) in words)
        ):
            return True
        for key in {_plain(option.name), _plain(option.label), " board "}:
            if f"{key}{bare} " in words or f" {bare}{key}" in words:
                return True
    return False


def _without_the_game(text: str, terms: Terms) -> str:
    words, game = _plain(text), terms.game
    words = re.sub(rf"(?<={re.escape(_plain(game.title))})for (\d)(?= $)", r"\1 players", words)
    words = re.sub(r"(?<= \d )handed\b", "players", words)
    for name in (game.title, game.slug, *game.aliases):
        words = words.replace(_plain(name), " ")
    return words


def _plain(text: str) -> str:
    """Its words in lower case, with a space on either side of each."""
    text = re.sub(r"(?<=\d) ?x ?(?=\d)", " by ", text.lower())
    words = [_NUMBERS.get(word, word) for word in re.findall(r"[^\W_]+", text)]
    return " ".join(["", *words, ""])


def _less(words: str, unwanted: set[str]) -> str:
    return " ".join(["", *(word for word in words.split() if word not in unwanted), ""])
