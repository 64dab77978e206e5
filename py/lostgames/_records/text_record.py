"""The record that every game has: a line that names the format, headings, and numbered moves.

One that is typed may begin at "Game:", or be nothing but moves.
"""

import re
from collections.abc import Iterator
from textwrap import wrap

from lostgames._catalogue import finder
from lostgames._errors import RecordError
from lostgames._links import codec, display
from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._records import cleanup, layout, notation, titles, tokens
from lostgames._records.record import Record, date_of, played
from lostgames._words import counted, listed, quoted
from lostgames.kit import Game

VERSION = "1"
_SIGNATURE = re.compile(r"(?im:^[^\w\n]{0,4}lost\sgames\srecord\W{1,4}version\s(\w+).*)")
GAME_LINE = re.compile(r"(?im:^game\s?:(.*))")
START = f"{_SIGNATURE.pattern}|{GAME_LINE.pattern}"
_HEADING = re.compile(
    r"(?i)\s*+(?!moves\b|r:[a-z][0-9])([a-z](?![0-9]+:\S)[\w-]*+(?:[^\S\n][0-9])?)[^\S\n]?:(.*)"
)
_WORDS = re.compile(rf"(?:\s|{tokens.COMMENT})*+[^\W\d]")
"""Under the headings only these can be a title: a bracket there is a note."""
_REMARKS = ("event", "site", "round", "title", "note")
"""Headings that players of chess add by habit. They are passed over."""
_UNFINISHED = re.compile(r"(?:unfinished|none) after ([0-9]{1,9}) moves?")
_FINISHED = ("won by player", "draw (")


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
    lines += [f"Date: {date_of(opened)}"]
    moves = layout.write(opened)
    # The result shows a cut among the moves, and this one after them.
    if moves and moves[-1][-1] in "})!?":
        lines += [f"Notes: {_count_notes(opened)}"]
    lines += [f"Result: {result_of(history)}"]
    return "\n".join([*lines, "", *moves] if moves else lines) + "\n"


def result_of(history: History) -> str:
    outcome = history.now.outcome
    if not outcome:
        standing = "none" if history.terms.free else "unfinished"
        return f"{standing} after {counted(len(history.moves), 'move')}"
    if not outcome.winners:
        return f"draw ({outcome.reason})"
    players = "players" if len(outcome.winners) > 1 else "player"
    return f"won by {players} {listed(outcome.winners)} ({outcome.reason})"


def _count_notes(opened: Opened) -> int:
    """So that any cut lowers it: each comment, each sign of a mark, each stop in a side line."""
    main = tuple(opened.history.moves)
    return sum(
        any(note._replace(mark="")) + len(note.mark) + (path != main[: len(path)])
        for path, note in opened.notes.items()
    )


def game_called(name: str) -> Game:
    """By its slug, or by its title as someone would type it."""
    name = " ".join(cleanup.simplified(name).split())
    titled = (game for game in finder.games() if game.title.lower() == name.lower())
    return next(titled, None) or finder.find(name.replace(" ", "-"))


def head_end(text: str, start: int) -> int:
    signature = _SIGNATURE.match(text, start)
    end = signature.end() if signature else start
    return max((found.end() for found in _heading_lines(text, end)), default=end)


def read(record: Record, wanted: Game | None) -> Opened:
    if not record.head:
        return _read_list(record, wanted)
    # A record that began as we write one is expected to end as one too.
    signed = _SIGNATURE.match(record.head)
    if signed and signed[1] != VERSION:
        raise RecordError(
            f"The record is in format version {quoted(signed[1])}; this release reads {VERSION}."
        )
    headings = _headings(record.head, signed.end() if signed else 0)
    if "game" not in headings:
        raise RecordError('The record has no "Game:" line. Was it cut short?')
    game = game_called(headings.pop("game"))
    game_id = codec.checked_id(headings.pop("id")) if "id" in headings else None
    date = display.clean_name(headings.pop("date", "")) or None
    result = " ".join(headings.pop("result", "").lower().split())
    notes = headings.pop("notes", "")
    known = {"setup", "turn", *game.setup_keys, *(option.name for option in game.options)}
    given = {key: headings.pop(key) for key in list(headings) if key in known}

    if game.slug == finder.BOARD:
        from lostgames._records.free import pictured

        record, given = pictured(record, game, given)

    def play(history: History) -> Opened:
        names = _names(headings, history.terms)
        for remark in () if signed else headings.keys() & _REMARKS:
            titles.check_setting(headings[remark], f"The {remark}", history.terms)
        opened = record.play(history, titled=bool(_WORDS.match(record.rest)), settled=bool(signed))
        return opened._replace(id=game_id, display=names, date=date)

    opened = played(game, given, play)
    history = opened.history
    if signed and not history.moves and result.rstrip("s") != result_of(history).rstrip("s"):
        raise RecordError(
            'The record has no moves and no whole "Result:" line. Was it cut short? '
            "If not, delete its first line."
        )
    damage = _lost_moves(result, history)
    if signed and not damage:
        damage = _lost_digit(record.rest, result, history)
    if not damage and re.fullmatch("[0-9]{1,6}", notes) and result == result_of(history):
        # Every move is here, so whatever was cut is notes.
        lost = opened.lost_notes or str(opened.damage or "")
        if not lost and _count_notes(opened) < int(notes):
            lost = 'The record has fewer notes than its "Notes:" line says. Was it cut short?'
        return opened._replace(damage=None, lost_notes=lost)
    return opened._replace(damage=opened.damage or damage)


def _read_list(record: Record, game: Game | None) -> Opened:
    if game is None:
        raise RecordError("The text is not a link or a record. If it lists moves, name their game.")
    if game.slug == finder.BOARD:
        return read(record._replace(head=f"Game: {game.slug}"), game)
    text = record.rest

    def play(history: History) -> Opened:
        begin = titles.end_of(text, history)
        said = (token.text for token in tokens.scan(text[begin:]) if token.kind == "word")
        if game.slug != "focus" or not notation.is_upside_down(first := next(said, ""), history):
            return record.play(history)
        # A list that has lost its first move looks the same, so only its title can say.
        if not re.search(r"(?i)abstract ?play", text[:begin]):
            raise RecordError(
                f"Move 1: {quoted(first)} moves the second player's piece. If the moves are from "
                'Abstract Play, whose board is ours upside down, write "Abstract Play" above them.'
            )
        return record._replace(rest=text[:begin] + notation.mirrored(text[begin:])).play(history)

    opened = played(game, {}, play)
    if not opened.history.moves:
        raise RecordError(f"The text has no moves of {game.title}.")
    return opened


def _heading_lines(text: str, at: int) -> Iterator[re.Match[str]]:
    """A second "Game:" begins another record."""
    named = False
    while (found := _HEADING.match(text, at)) and not (named and found[1].lower() == "game"):
        named, at = named or found[1].lower() == "game", found.end()
        yield found


def _headings(head: str, start: int) -> dict[str, str]:
    """Under a link's keys."""
    headings: dict[str, str] = {}
    piles: list[str] = []
    for found in _heading_lines(head, start):
        key = re.sub(r"^player\s?(?=[0-9])", "name", found[1].lower())
        if key in headings and key != "setup":
            raise RecordError(f"The record gives {quoted(found[1])} twice.")
        headings[key] = found[2] if key in codec.NAME_KEYS else cleanup.simplified(found[2]).strip()
        if key in ("date", "result", "notes") and re.search(
            r"\b[a-z]\d+-[a-z]\d", found[2].lower()
        ):
            raise RecordError(f"The heading {quoted(found[1])} holds a move. Give it its own line.")
        if key == "setup":
            piles += re.findall(r"[^\s,.]+", headings[key])
    return headings | ({"setup": ".".join(piles)} if "setup" in headings else {})


def _names(headings: dict[str, str], terms: Terms) -> display.Display:
    """From "Player 1: Ann" or "Black: Ann". Any other heading could be a mistyped option."""
    seats = terms.rules.seats
    keys = {terms.view.seat_name(seat).lower(): f"name{seat}" for seat in range(1, seats + 1)}
    for heading in headings:
        if heading in codec.NAME_KEYS[seats:]:
            raise RecordError(
                f"The record names player {heading[-1]}, but the game has {seats}. "
                'Is its "Players:" line missing?'
            )
        if heading not in (*keys, *codec.NAME_KEYS, *_REMARKS):
            options = [option.name for option in terms.game.options]
            known = f" Its options are {listed(options)}." if options else ""
            raise RecordError(
                f"A record of {terms.game.title} has no heading {quoted(heading)}.{known}"
            )
    return display.read({keys.get(key, key): name for key, name in headings.items()}, seats)


def _lost_moves(stated: str, history: History) -> RecordError | None:
    """Moves may be added to an unfinished game, and a result in other words is let be."""
    if unfinished := _UNFINISHED.fullmatch(stated):
        agrees = len(history.moves) >= int(unfinished[1])
    else:
        agrees = stated == result_of(history) or not stated.startswith(_FINISHED)
    if agrees:
        return None
    return RecordError(
        f"The record's result is {quoted(stated)}, but its moves give "
        f'"{result_of(history)}". If none was lost, delete the "Result:" line.'
    )


def _lost_digit(moves: str, stated: str, history: History) -> RecordError | None:
    """Only the line break that we write after it shows that p83 was not p835."""
    last = history.now.move
    if not last[-1:].isdigit() or not moves[-1:].isdigit() or stated != result_of(history):
        return None
    before = history.until(len(history.moves) - 1)
    for longer in [move for move in before.legal if move != last and move.startswith(last)]:
        before.play(longer)
        if result_of(before) == stated:
            return RecordError(
                f"The record stops at {quoted(last)} with no line break, so its last move may "
                "have lost a digit. If it is whole, add a line break after it."
            )
        before.undo()
    return None
