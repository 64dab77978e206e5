"""The record that every game has: a line that names the format, headings, and numbered moves."""

import re
from textwrap import wrap

from lostgames._catalogue import finder
from lostgames._errors import OptionError, RecordError
from lostgames._links import codec, display
from lostgames._links.migration import migrated
from lostgames._links.replay import Opened, open_link
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._records import annotations, foreign, layout, move_list, plain, titles, tokens
from lostgames._records.format import Format, date_of
from lostgames._words import counted, listed, quoted
from lostgames.kit import Game

VERSION = "1"
_REMARKS = ("event", "site", "round", "title", "note")
"""Headings that players of chess add by habit. They are passed over."""
_SIGNATURE = re.compile(r"(?im)^\W{0,4}lost\sgames\srecord\W{1,4}version\s(\w+).*")
GAME_LINE = re.compile(r"(?im)^game\s?:(.*)")
_UNFINISHED = re.compile(r"unfinished after ([0-9]{1,9}) moves?")
_FINISHED = ("won by player", "draw (")
_HEADING = re.compile(r"(?i)(?!moves\b|r:[a-z][0-9])([a-z](?![0-9]+:\S)[\w-]*(?:\s[0-9])?)\s?:(.*)")


def write(opened: Opened) -> str:
    history = opened.history
    lines = [f"Lost Games record, version {VERSION}"]
    for key, value in history.terms.pairs.items():
        parts = [value]
        if key == "setup":
            parts = wrap(value.replace(".", " "), layout.WIDTH, break_on_hyphens=False) or [""]
        lines += [f"{key.capitalize()}: {part}".rstrip() for part in parts]
    names = enumerate(map(display.clean_name, opened.display.names), 1)
    lines += [f"Player {seat}: {name}" for seat, name in names if name]
    lines += [f"Id: {opened.id}"] if opened.id else []
    lines += [f"Date: {date_of(opened)}", f"Result: {_result(history)}"]
    moves = layout.write(opened)
    return "\n".join([*lines, "", *moves] if moves else lines) + "\n"


def _result(history: History) -> str:
    outcome = history.now.outcome
    if not outcome:
        return f"unfinished after {counted(len(history.moves), 'move')}"
    if not outcome.winners:
        return f"draw ({outcome.reason})"
    players = "players" if len(outcome.winners) > 1 else "player"
    return f"won by {players} {listed(outcome.winners)} ({outcome.reason})"


def read(text: str) -> Opened:
    found = _SIGNATURE.search(text)
    assert found
    if found[1] != VERSION:
        raise RecordError(
            f"The record is in format version {quoted(found[1])}; this release reads {VERSION}."
        )
    opened = _read(text.split("\n"), start=text.count("\n", 0, found.end()) + 1, signed=True)
    titles.check(text[: found.start()], opened.history, settled=True)
    return opened


def read_typed(text: str, game: Game | None) -> Opened:
    """Text with no signature: a record from its "Game:" line on, or else nothing but moves."""
    if found := GAME_LINE.search(text):
        try:
            _game_called(found[1])
        except OptionError:
            if game is None:
                raise
        else:
            opened = _read(text.split("\n"), start=text.count("\n", 0, found.start()))
            titles.check(text[: found.start()], opened.history)
            return opened
    if game is None:
        if re.match(r"\W*(?:#|https?:)", text):
            return open_link(text)
        if variant := re.search(r'(?i)\[variant "([^"\n]{0,99})"', text):
            raise RecordError(f"The PGN is of {quoted(variant[1])}; we read Lines of Action.")
        raise RecordError("The text is not a link or a record. If it lists moves, name their game.")

    def play(history: History) -> Opened:
        moves = list(titles.moves_after(text, history))
        asides = move_list.read(history, foreign.our_way_up(moves, history, text))
        if not history.moves:
            raise RecordError(f"The text has no moves of {game.title}.")
        return annotations.noted(Opened(history), asides)

    return play(History(Terms(game, migrated(game, {}, play), None)))


def _read(lines: list[str], start: int, *, signed: bool = False) -> Opened:
    """A record that is `signed` began as we write one, so it is expected to end as one too."""
    above = "\n".join(lines[:start])
    headings, start = _headings(lines, start)
    if "game" not in headings:
        raise RecordError('The record has no "Game:" line. Was it cut short?')
    game = _game_called(headings.pop("game"))
    names = {key: headings.pop(key) for key in codec.NAME_KEYS if key in headings}
    game_id = codec.checked_id(headings.pop("id")) if "id" in headings else None
    date = display.clean_name(headings.pop("date", "")) or None
    result = headings.pop("result", "")

    known = {"setup", "turn", *game.setup_keys, *(option.name for option in game.options)}

    def play(history: History) -> Opened:
        asides = move_list.read(history, tokens.scan("\n".join(lines[start:]), start + 1))
        titles.check(above, history, settled=signed)
        return annotations.noted(Opened(history), asides)

    given = {key: headings[key] for key in headings if key in known}
    terms = Terms(game, migrated(game, given, play), None)
    if others := {key: value for key, value in headings.items() if key not in known}:
        names |= _names_by_colour(others, terms)
    if absent := names.keys() - codec.NAME_KEYS[: terms.rules.seats]:
        raise RecordError(
            f"The record names player {min(absent)[-1]}, "
            f'but the game has {terms.rules.seats}. Is its "Players:" line missing?'
        )

    if not signed:
        for remark in _REMARKS:
            titles.check_remark(others.get(remark, ""), terms)

    history = History(terms)
    asides = move_list.read(history, tokens.scan("\n".join(lines[start:]), start + 1))
    result = " ".join(result.lower().split())
    _check_result(result, history)
    if signed and not history.moves and result.rstrip("s") != _result(history).rstrip("s"):
        raise RecordError(
            'The record has no moves and no whole "Result:" line. Was it cut short? '
            "If not, delete its first line."
        )
    damage = _cut_move(lines[-1], result, history) if signed else None
    opened = Opened(history, game_id, display.read(names, history.rules.seats), damage, date)
    return annotations.noted(opened, asides, above)


def _cut_move(last_line: str, stated: str, history: History) -> RecordError | None:
    """Only the line break that we write after it shows that p83 was not p835."""
    last = history.now.move
    if not last[-1:].isdigit() or not last_line[-1:].isdigit() or stated != _result(history):
        return None
    before = history.until(len(history.moves) - 1)
    for longer in [move for move in before.legal if move != last and move.startswith(last)]:
        before.play(longer)
        if _result(before) == stated:
            return RecordError(
                f"The record stops at {quoted(last)} with no line break, so its last move may "
                "have lost a digit. If it is whole, add a line break after it."
            )
        before.undo()
    return None


def _game_called(name: str) -> Game:
    """By its slug, or by its title as someone would type it."""
    name = " ".join(plain.simplified(name).split())
    titled = (game for game in finder.games() if game.title.lower() == name.lower())
    return next(titled, None) or finder.find(name.replace(" ", "-"))


def _names_by_colour(headings: dict[str, str], terms: Terms) -> dict[str, str]:
    """Headings such as "Black: Ann". Any that is not a colour could be a mistyped option."""
    seats = range(1, terms.rules.seats + 1)
    keys = {terms.view.seat_name(seat).lower(): f"name{seat}" for seat in seats}
    for heading in headings:
        if heading not in keys and heading not in _REMARKS:
            options = [option.name for option in terms.game.options]
            known = f" Its options are {listed(options)}." if options else ""
            raise RecordError(
                f"A record of {terms.game.title} has no heading {quoted(heading)}.{known}"
            )
    return {keys[colour]: name for colour, name in headings.items() if colour in keys}


def _headings(lines: list[str], start: int) -> tuple[dict[str, str], int]:
    """The headings under a link's keys, and the index of the line after them."""
    headings: dict[str, str] = {}
    piles: list[str] = []
    for index in range(start, len(lines)):
        if not lines[index].strip():
            continue
        if not (found := _HEADING.fullmatch(lines[index])):
            break
        start = index + 1
        key = re.sub(r"^player\s?(?=[0-9])", "name", found[1].lower())
        value = found[2] if key in codec.NAME_KEYS else plain.simplified(found[2]).strip()
        if key in headings and key != "setup":
            raise RecordError(f"The record gives {quoted(found[1])} twice. Is it several games?")
        if key in ("date", "result") and titles.holds_a_move(value):
            raise RecordError(f"The heading on line {start} holds a move. Give it its own line.")
        headings[key] = value
        if key == "setup":
            piles += re.findall(r"[^\s,.]+", value)
    if "setup" in headings:
        headings["setup"] = ".".join(piles)
    return headings, start


def _check_result(stated: str, history: History) -> None:
    """Notice lost moves. Moves may be added to an unfinished game, and other words are let be."""
    if unfinished := _UNFINISHED.fullmatch(stated):
        agrees = len(history.moves) >= int(unfinished[1])
    else:
        agrees = stated == _result(history) or not stated.startswith(_FINISHED)
    if not agrees:
        raise RecordError(
            f"The record's result is {quoted(stated)}, but its moves give "
            f'"{_result(history)}". If none was lost, delete the "Result:" line.'
        )


FORMAT = Format(_SIGNATURE, read, write)
