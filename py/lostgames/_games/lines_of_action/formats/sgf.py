"""Lines of Action in the Smart Game Format, where it is game 9.

SGF has no word for a link's id or for draw offers, so we add the private properties LGI and LGD.
sgf_notes.py has the properties that hold notes.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator

from lostgames._errors import MoveError, RecordError, SetupError
from lostgames._links import codec, display
from lostgames._links.replay import Opened
from lostgames._play import setups
from lostgames._play.history import ACCEPT, OFFER, RESIGN, History
from lostgames._play.lines import Turn, between_turns, commentary
from lostgames._play.notes import BLANK, Note
from lostgames._play.referee import PASS
from lostgames._play.terms import Terms
from lostgames._records import gathered, move_list, notation, plain, sgf, titles
from lostgames._records.format import Format, date_of
from lostgames._records.gathered import Gathered
from lostgames._words import quoted

from .. import GAME
from ..rules import GRID, LAYOUTS
from . import boardspace, endings, position, sgf_notes
from .endings import NAMES

COLOURS = {"B": 1, "W": 2}
SETUPS = {"standard": "Standard", "scrambled": "Scrambled-eggs"}
_PLACING = {"AE": "", "AB": "1", "AW": "2"}
_MOVE = re.compile(r"(?i)\s*+(?:[0-9]++\s++)?(?:[a-h][1-8][-x:]?[a-h][1-8]\W*|resign|pass)")
_MAY_HOLD_A_MOVE = {*COLOURS, *_PLACING, "C", "N", "GC", "GN", "ON", "PB", "PW", "LGI", "RE"}
_MARKUP = {"AR", "LN", "LB", "CR", "MA", "SQ", "TR", "SL", "SE", "DD", "VW", "LGA"}
_WIDTH = 72
_USUAL_RULES = re.compile(r"standard|tournament|rules?|lines of action|loa|\W")

Move = tuple[int | None, str]
"""Its seat, unless it is an offer or an acceptance, and its text."""


def read(text: str) -> Opened:
    main, start, end = sgf.main_line(text)
    nodes = main.nodes
    facts = _facts(nodes)
    options = _rules(facts.get("RU", ""))
    variant = facts.get("SU") or "Standard"
    custom = variant.lower() == "custom"
    if not (layout := "standard" if custom else position.layout(variant)):
        raise RecordError(
            f"The SGF is of the variant {quoted(variant)}. We have Standard and Scrambled-eggs."
        )
    history, upside_down = _replayed(nodes, options | {"layout": layout}, custom=custom)
    titles.check(text[:start], history, settled="SU" in facts)
    titles.check(text[end:], history, text.count("\n", 0, end) + 1, settled="SU" in facts)

    damage = None
    outcome = history.now.outcome
    if result := re.fullmatch(r"([BW]) ?\+ ?(.*)", facts.get("RE", "").upper()):
        winner, resigned = COLOURS[result[1]], result[2].startswith("R")
        history = endings.won_by(history, winner, resigned=resigned, stated=set(options))
        if resigned and not history.now.outcome:
            damage = RecordError(
                f"The SGF says that {NAMES[3 - winner]} resigned, but it is {NAMES[winner]}'s "
                "turn, and here only the player to move can. If no move is missing, delete its RE."
            )
    elif outcome and outcome.reason == "both-connected" and boardspace.wrote(nodes):
        history = endings.under(history, "both", options.get("both", "mover"))

    facts = boardspace.names(nodes) | facts
    names = display.read({"name1": facts.get("PB", ""), "name2": facts.get("PW", "")}, seats=2)
    game_id = codec.checked_id(facts["LGI"]) if "LGI" in facts else None
    date = display.clean_name(facts.get("DT", "")) or None
    return gathered.noted(
        Opened(history, game_id, names, damage, date),
        lambda found: _gather(main, History(history.terms), found, 0, upside_down=upside_down),
    )


def _facts(nodes: list[sgf.Node]) -> dict[str, str]:
    """They may stand in any node; the earliest counts."""
    facts: dict[str, str] = {}
    for name, values in (entry for node in nodes for entry in node.items()):
        for value in map(str.strip, values):
            if facts.setdefault(name, value) != value and name in ("GM", "SZ", "SU", "RU"):
                raise RecordError(f"The SGF gives {name} twice. Is it several games?")
            if name not in _MAY_HOLD_A_MOVE and name not in _MARKUP and _MOVE.fullmatch(value):
                raise RecordError(
                    f"The SGF has the move {quoted(value)} under {quoted(name)}, not under B or W."
                )
    if facts.get("GM", "9").lower() not in ("9", "loa"):
        raise RecordError(f"The SGF is of game {quoted(facts['GM'])}; Lines of Action is GM[9].")
    if facts.get("SZ", "8") not in ("8", "8:8"):
        raise RecordError(f"The SGF's board has size {quoted(facts['SZ'])}; ours is 8.")
    return facts


def _rules(stated: str) -> dict[str, str]:
    ours = re.compile(r"\b(both|stuck)=(\w+)")
    if _USUAL_RULES.sub("", ours.sub("", stated.lower())):
        raise RecordError(
            f"The SGF's rules, {quoted(stated)}, are not known here. "
            "Delete its RU, or give ours there, as in RU[both=mover stuck=lose]."
        )
    return dict(ours.findall(stated.lower()))


def _replayed(
    nodes: list[sgf.Node], options: dict[str, str], *, custom: bool
) -> tuple[History, bool]:
    """And whether its board is ours upside down."""
    placed: list[tuple[str, str]] = []
    moves: list[Move] = []
    turn = None
    for node in nodes:
        if moves and node.keys() & _PLACING.keys():
            raise RecordError(f"The SGF rearranges the board after move {len(moves)}.")
        placed += [
            (name, _spelled(each).lower()) for name in _PLACING for each in node.get(name, ())
        ]
        if "PL" in node and not moves:
            turn = 2 if node["PL"][0].strip().upper().startswith(("W", "2")) else 1
        moves += _moves(node)

    first_seat, first = next((move for move in moves if move[0]), (1, ""))
    if placed or custom or turn == 2:
        start = {} if custom else GRID.diagram(LAYOUTS[options["layout"]])
        options = options | {"setup": _setup(start, placed), "turn": str(turn or first_seat)}
    try:
        history = History(Terms(GAME, options, None))
    except SetupError as error:
        advice = "" if custom else " Only with SU[Custom] does an SGF start from an empty board."
        raise SetupError(f"{error}{advice}") from None

    # Boardspace's Scrambled Eggs is ours upside down, so Black's first piece is White's here.
    eggs = options["layout"] == "scrambled" and "setup" not in options
    upside_down = eggs and GRID.diagram(LAYOUTS["scrambled"]).get(first[:2].lower()) == "2"
    for seat, move in moves:
        _play(history, seat, notation.mirrored(move) if upside_down else move)
    return history, upside_down


def _gather(
    line: sgf.Line, history: History, found: Gathered, depth: int, *, upside_down: bool
) -> None:
    """Play the line from this position. One that cannot be played is left out whole."""
    start = len(history.steps) - 1
    counts = [start]
    said: list[tuple[int, Note]] = []
    try:
        for node in line.nodes:
            if depth and node.keys() & _PLACING.keys():
                raise RecordError("It rearranges the board.")
            for seat, move in _moves(node):
                _play(history, seat, notation.mirrored(move) if upside_down else move)
                said += [(len(history.steps) - 1, Note(mark=move_list.mark_of(move)))]
            counts.append(len(history.steps) - 1)
            notes = sgf_notes.read(node, found.problems, upside_down=upside_down)
            said += [(counts[-1], note) for note in notes]
        if depth and counts[-1] > start and not between_turns(history):
            raise RecordError("It ends with an offer of a draw, and no move.")
    except (MoveError, RecordError) as error:
        found.problems.append(f"A variation after move {start} cannot be played. {error}")
        return
    finally:
        if depth:
            found.count(len(history.steps) - 1 - start, depth)

    moves, stops = tuple(history.moves), history.turn_starts()
    if depth and counts[-1] > start:
        found.add(moves, BLANK)
    for count, note in said:
        if any(note):
            # What precedes a variation's first move is said of that move.
            index = bisect_left(stops, max(count, start + bool(depth)))
            found.add(moves[: stops[min(index, len(stops) - 1)]], note)
    for fork, variation in line.variations:
        _gather(variation, history.until(counts[fork]), found, depth + 1, upside_down=upside_down)


def _moves(node: sgf.Node) -> Iterator[Move]:
    for name, values in node.items():
        if name in COLOURS or name == "LGD":
            for move in map(boardspace.move, values):
                if move is not None:
                    yield COLOURS.get(name), _spelled(move) or PASS


def _spelled(value: str) -> str:
    return "".join(plain.simplified(value).split()).rstrip(".")


def _setup(start: dict[str, str], placed: list[tuple[str, str]]) -> str:
    squares = {entry: position.squares(*entry) for entry in dict.fromkeys(placed)}
    for name, value in placed:
        start |= dict.fromkeys(squares[name, value], _PLACING[name])
    return setups.write_piles({square: pile for square, pile in start.items() if pile})


def _play(history: History, seat: int | None, move: str) -> None:
    if seat and seat != history.now.state[0] and not history.now.outcome:
        if list(history.legal) != [PASS]:
            raise MoveError(
                f"Move {len(history.steps)}: {quoted(move)} is {NAMES[seat]}'s, "
                f"but it is {NAMES[3 - seat]}'s turn."
            )
        # Some programs leave a forced pass unwritten.
        history.play(PASS)
    move_list.play(history, move)


def write(opened: Opened) -> str:
    history = opened.history
    options = history.terms.options
    date = date_of(opened)
    facts = {
        "GM": "9",
        "FF": "4",
        "CA": "UTF-8",
        "SZ": "8",
        "SU": SETUPS[options["layout"]],
        "RU": f"both={options['both']} stuck={options['stuck']}",
        "PB": opened.display.name(1),
        "PW": opened.display.name(2),
        "DT": date if re.fullmatch("[0-9]{4}[0-9,-]*", date) else "",
        "RE": _result(history),
        "LGI": opened.id,
    }
    root = {name: [value] for name, value in facts.items() if value}
    if history.terms.setup:
        start = history.rules.position(history.terms.start)
        # With AE, the position is right whether a reader starts from the layout or from nothing.
        piles = dict.fromkeys(GRID.diagram(LAYOUTS[options["layout"]]), "") | start
        for name, piece in _PLACING.items():
            root[name] = sorted(square for square, pile in piles.items() if pile == piece)
        root["PL"] = ["BW"[history.terms.start[0] - 1]]

    told = commentary(history, opened.notes)
    nodes = _written(told.turns, History(history.terms), told.sequels)
    lines = ["(" + sgf.written(root | sgf_notes.write(told.opening)), *[""] * bool(nodes)]
    width = 0
    for node in nodes:
        width += len(node) + 1
        if width > _WIDTH + 1 and lines[-1].strip("("):
            lines.append("")
            width = len(node) + 1
        lines[-1] += node
    return "\n".join(lines) + ")\n"


def _written(turns: list[Turn], history: History, sequels: list[list[Turn]]) -> list[str]:
    """The nodes and brackets of a line that begins at this position, which it plays on."""
    nodes: list[str] = []
    closings: list[list[str]] = []

    def fork(lines: list[list[Turn]]) -> None:
        others = (
            node for line in lines for node in ("(", *_written(line, history.copy(), []), ")")
        )
        closings.append([")", *others])
        nodes.append("(")

    for turn in turns:
        if turn.side_lines:
            fork(turn.side_lines)
        for count, move in enumerate(turn.moves, 1):
            state = history.now.state
            name = "LGD" if move in (OFFER, ACCEPT) else "BW"[state[0] - 1]
            captures = move.partition("-")[2] in history.rules.position(state)
            note = sgf_notes.write(turn.note if count == len(turn.moves) else BLANK)
            nodes.append(sgf.written({name: [move.replace("-", ":") if captures else move]} | note))
            history.play(move)
    if sequels:
        # The first variation is always the main line, so an empty node ends that.
        fork(sequels)
        nodes.append(";")
    return nodes + [node for closing in reversed(closings) for node in closing]


def _result(history: History) -> str:
    outcome = history.now.outcome
    if not outcome:
        return ""
    if not outcome.winners:
        return "0"
    return "BW"[outcome.winners[0] - 1] + ("+R" if history.now.move == RESIGN else "+")


FORMAT = Format(sgf.SIGNATURE, read, write)
