"""Lines of Action in the Smart Game Format, where it is game 9.

SGF has no word for a link's id or for draw offers, so we add the private properties LGI and LGD.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from textwrap import wrap

from lostgames._errors import MoveError, RecordError, SetupError
from lostgames._links import codec, display
from lostgames._links.replay import Opened
from lostgames._play import setups
from lostgames._play.history import ACCEPT, OFFER, RESIGN, History
from lostgames._play.referee import PASS
from lostgames._play.terms import Terms
from lostgames._records import move_list, notation, plain, sgf, titles
from lostgames._records.format import Format, date_of
from lostgames._words import quoted
from lostgames.kit.grid import square_at, square_name

from .. import GAME
from ..lines import GRID
from ..rules import LAYOUTS
from . import boardspace, endings, position
from .endings import NAMES

COLOURS = {"B": 1, "W": 2}
SETUPS = {"standard": "Standard", "scrambled": "Scrambled-eggs"}
_PLACING = {"AE": "", "AB": "1", "AW": "2"}
_MOVE = re.compile(r"(?i)\s*+(?:[0-9]++\s++)?(?:[a-h][1-8][-x:]?[a-h][1-8]\W*|resign|pass)")
_MAY_HOLD_A_MOVE = {*COLOURS, *_PLACING, "C", "N", "GC", "GN", "ON", "PB", "PW", "LGI", "RE"}
_MARKUP = {"AR", "LN", "LB", "CR", "MA", "SQ", "TR", "SL", "SE", "DD", "VW"}
_USUAL_RULES = re.compile(r"standard|tournament|rules?|lines of action|loa|\W")

Move = tuple[int | None, str]
"""Its seat, unless it is an offer or an acceptance, and its text."""


def read(text: str) -> Opened:
    nodes, start, end = sgf.main_line(text)
    facts = _facts(nodes)
    options = _rules(facts.get("RU", ""))
    variant = facts.get("SU") or "Standard"
    custom = variant.lower() == "custom"
    if not (layout := "standard" if custom else position.layout(variant)):
        raise RecordError(
            f"The SGF is of the variant {quoted(variant)}. We have Standard and Scrambled-eggs."
        )
    history = _replayed(nodes, options | {"layout": layout}, custom=custom)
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
    return Opened(history, game_id, names, damage, display.clean_name(facts.get("DT", "")) or None)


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


def _replayed(nodes: list[sgf.Node], options: dict[str, str], *, custom: bool) -> History:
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
    return history


def _moves(node: sgf.Node) -> Iterator[Move]:
    for name, values in node.items():
        if name in COLOURS or name == "LGD":
            for move in map(boardspace.move, values):
                if move is not None:
                    yield COLOURS.get(name), _spelled(move) or PASS


def _spelled(value: str) -> str:
    return "".join(plain.simplified(value).split()).rstrip(".")


def _setup(start: dict[str, str], placed: list[tuple[str, str]]) -> str:
    squares = {entry: _squares(*entry) for entry in dict.fromkeys(placed)}
    for name, value in placed:
        start |= dict.fromkeys(squares[name, value], _PLACING[name])
    return setups.write_piles({square: pile for square, pile in start.items() if pile})


def _squares(name: str, value: str) -> list[str]:
    """One square, or a rectangle given by two corners: b1:g1."""
    if not re.fullmatch("[a-h][1-8](:[a-h][1-8])?", value):
        raise RecordError(f"The SGF's {name} has {quoted(value)}, which is not a square.")
    axes = zip(*map(square_at, value.split(":")), strict=True)
    return [square_name(*cell) for cell in product(*(range(min(a), max(a) + 1) for a in axes))]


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

    moves = []
    for before, step in pairwise(history.steps):
        name = "LGD" if step.move in (OFFER, ACCEPT) else "BW"[before.state[0] - 1]
        captures = step.move.partition("-")[2] in history.rules.position(before.state)
        moves.append(sgf.written({name: [step.move.replace("-", ":") if captures else step.move]}))
    lines = (line.replace(" ", "") for line in wrap(" ".join(moves), 72, break_on_hyphens=False))
    return "\n".join(["(" + sgf.written(root), *lines]) + ")\n"


def _result(history: History) -> str:
    outcome = history.now.outcome
    if not outcome:
        return ""
    if not outcome.winners:
        return "0"
    return "BW"[outcome.winners[0] - 1] + ("+R" if history.now.move == RESIGN else "+")


FORMAT = Format(sgf.SIGNATURE, read, write)
