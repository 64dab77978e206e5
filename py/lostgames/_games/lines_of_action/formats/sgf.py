"""Lines of Action in the Smart Game Format, where it is game 9.

SGF has no word for a link's id or for draw offers, so we add the private properties LGI and LGD.
"""

import re
from itertools import pairwise, product
from textwrap import wrap

from lostgames._errors import MoveError, RecordError
from lostgames._links import codec, display
from lostgames._links.replay import Opened
from lostgames._play import setups
from lostgames._play.history import ACCEPT, OFFER, RESIGN, History
from lostgames._play.referee import PASS
from lostgames._play.terms import Terms
from lostgames._records import move_list, plain, sgf
from lostgames._records.format import Format, date_of
from lostgames._words import quoted
from lostgames.kit.grid import square_at, square_name

from .. import GAME
from ..lines import GRID
from ..rules import LAYOUTS

COLOURS = {"B": 1, "W": 2}
NAMES = {1: "Black", 2: "White"}
SETUPS = {"standard": "Standard", "scrambled": "Scrambled-eggs"}
_PLACING = {"AE": "", "AB": "1", "AW": "2"}
_MIRROR = str.maketrans("12345678", "87654321")


def read(text: str) -> Opened:
    nodes = sgf.main_line(text)
    # Facts about the game may stand in any node; the earliest counts.
    facts = {name: values[0].strip() for node in reversed(nodes) for name, values in node.items()}
    if facts.get("GM", "9") != "9":
        raise RecordError(f"The SGF is of game {quoted(facts['GM'])}; Lines of Action is GM[9].")
    if facts.get("SZ", "8") not in ("8", "8:8"):
        raise RecordError(f"The SGF's board has size {quoted(facts['SZ'])}; ours is 8.")

    options = dict(re.findall(r"\b(both|stuck)=(\w+)", facts.get("RU", "").lower()))
    options["layout"] = _layout(facts.get("SU") or "Standard")
    inverted = _inverted(facts.get("IY", ""))
    try:
        history = _replayed(nodes, options, mirrored=inverted)
    except MoveError as error:
        # A mirror swaps the colours of Scrambled Eggs, so its first move fits only one way up.
        if not inverted or options["layout"] != "scrambled":
            raise
        try:
            history = _replayed(nodes, options, mirrored=False)
        except MoveError:
            raise error from None

    names = display.read({"name1": facts.get("PB", ""), "name2": facts.get("PW", "")}, seats=2)
    game_id = codec.checked_id(facts["LGI"]) if "LGI" in facts else None
    return Opened(history, game_id, names, date=display.clean_name(facts.get("DT", "")) or None)


def _inverted(value: str) -> bool:
    if value.lower() in ("true", "yes", "1"):
        return True
    if value.lower() in ("false", "no", "0", ""):
        return False
    raise RecordError(f"The SGF's IY must be true or false, not {quoted(value)}.")


def _layout(name: str) -> str:
    letters = re.sub("[^a-z]", "", name.lower())
    if letters in ("standard", "custom"):
        return "standard"
    if letters in ("scrambled", "scrambledeggs"):
        return "scrambled"
    raise RecordError(
        f"The SGF is of the variant {quoted(name)}. We have Standard and Scrambled-eggs."
    )


def _replayed(nodes: list[sgf.Node], options: dict[str, str], *, mirrored: bool) -> History:
    def spelled(value: str) -> str:
        value = "".join(plain.simplified(value).split()).rstrip(".")
        return value.translate(_MIRROR) if mirrored else value

    first = next((n for n, node in enumerate(nodes) if node.keys() & {*COLOURS, "LGD"}), len(nodes))
    placed = [
        (name, spelled(value).lower())
        for node in nodes[: first + 1]
        for name in _PLACING
        for value in node.get(name, ())
    ]
    history = History(Terms(GAME, options | _setup_pairs(placed, nodes, options["layout"]), None))

    for index in range(first, len(nodes)):
        if index > first and nodes[index].keys() & _PLACING.keys():
            raise RecordError(f"The SGF rearranges the board after move {len(history.moves)}.")
        for name, values in nodes[index].items():
            if name in COLOURS or name == "LGD":
                for value in values:
                    _play(history, COLOURS.get(name), spelled(value) or PASS)
    return history


def _setup_pairs(
    placed: list[tuple[str, str]], nodes: list[sgf.Node], layout: str
) -> dict[str, str]:
    """AB and AW fill an empty board, unless AE shows that they alter the usual start."""
    afresh = placed and all(name != "AE" for name, _ in placed)
    position = {} if afresh else GRID.diagram(LAYOUTS[layout])
    for name, value in placed:
        position |= dict.fromkeys(_squares(name, value), _PLACING[name])

    turn = 1
    for node in nodes:
        if "PL" in node:
            turn = 2 if node["PL"][0].strip().upper().startswith(("W", "2")) else 1
            break
        if node.keys() & COLOURS.keys():
            turn = 2 if placed and "B" not in node else 1
            break
    if not placed and turn == 1:
        return {}
    piles = {square: pile for square, pile in position.items() if pile}
    return {"setup": setups.write_piles(piles), "turn": str(turn)}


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
        position = history.rules.position(history.terms.start)
        # With AE, the position is right whether a reader starts from the layout or from nothing.
        piles = dict.fromkeys(GRID.diagram(LAYOUTS[options["layout"]]), "") | position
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
