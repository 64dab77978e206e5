"""Reads a game from an SGF's tree, which becomes the same tokens as any other list of moves.

SGF has no word for a link's id or for draw offers, so we add the private properties LGI and LGD.
Boardspace numbers its moves, names its players in P0 and P1, and has events among the moves.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from lostgames._errors import Error, RecordError, SetupError
from lostgames._links import codec, display
from lostgames._links.replay import Opened
from lostgames._play import setups
from lostgames._play.history import History
from lostgames._play.lines import DEEPEST
from lostgames._play.referee import PASS
from lostgames._records import annotations, cleanup, notation, sgf_notes, sgf_tree, titles
from lostgames._records import record as records
from lostgames._records.record import Record
from lostgames._records.sgf_tree import Node, Tree
from lostgames._records.tokens import SEQUEL, Token
from lostgames._words import quoted
from lostgames.kit import Game

START, head_end = sgf_tree.START, sgf_tree.end_of
PLACING = {"AE": "", "AB": "1", "AW": "2"}
_SEATS = {"B": 1, "W": 2, "LGD": 0}
_EVENT = re.compile(r"(?i)(?:start|select|time|ranking|id|winontime)\b")
"""None of Boardspace's changes the board."""
_MOVE = re.compile(r"(?i)(?:[0-9]++\s++)?(?:[a-h][1-8][-x:]?[a-h][1-8]\W*|resign|pass)")
_MAY_HOLD_A_MOVE = {*_SEATS, *PLACING, *sgf_notes.PROPERTIES, "GN", "ON", "PB", "PW", "LGI", "RE"}
_MAY_HOLD_A_MOVE |= {"SE", "DD", "VW"}
_USUAL_RULES = re.compile(r"standard|tournament|rules?|lines of action|loa|\W")


def read(record: Record, wanted: Game | None) -> Opened:
    tree, damage = sgf_tree.read(record.head, record.head_line)
    for outside in (record.above, record.rest):
        if node := re.search(r"(?i);\s*[a-z]{1,2}\[", outside):
            where = (
                "begins before its opening"
                if outside is record.above
                else "goes on after its closing"
            )
            raise RecordError(f"The SGF {where} bracket, with {quoted(outside[node.start() :])}.")
    for each in tree.every_node() if damage else ():
        each.pop("RE", None)  # It is not the result of the moves that are left.
    try:
        opened = _read(tree, record)
    except Error as error:
        raise damage or error from None
    return opened._replace(damage=damage or opened.damage)


def _read(tree: Tree, record: Record) -> Opened:
    nodes = [node for part in tree.main_line() for node in part.nodes]
    facts = _facts(nodes)
    game, given = _terms(nodes, facts)
    first = next((move.text for node in nodes for move in _moves(node)), "")

    def play(history: History) -> Opened:
        # Boardspace's Scrambled Eggs is ours upside down.
        turned = not history.terms.setup and notation.is_upside_down(first, history)
        opened, _ = annotations.read(history, _tokens(tree, 0, turned=turned))
        titles.check(record.above, record.line, history, settled="SU" in facts)
        titles.check(record.rest, record.rest_line, history, settled="SU" in facts)
        return opened

    try:
        opened = records.played(game, given, play)
    except SetupError as error:
        custom = facts.get("SU", "").lower() == "custom"
        advice = "" if custom else " Only with SU[Custom] does an SGF start from an empty board."
        raise SetupError(f"{error}{advice}") from None

    history, result = opened.history, facts.get("RE", "")
    if won := re.fullmatch(r"([BW]) ?\+ ?(R?).*", result.upper()):
        opened = records.won_by(_SEATS[won[1]], opened, given, play, resigned=bool(won[2]))
        if won[2] and not opened.history.now.outcome:
            winner, loser = map(history.terms.view.seat_name, (_SEATS[won[1]], 3 - _SEATS[won[1]]))
            problem = (
                f"The SGF says that {loser} resigned, but it is {winner}'s turn. "
                f"If no move is missing, end its moves with ;{'WB'[_SEATS[won[1]] - 1]}[resign]."
            )
            opened = opened._replace(damage=RecordError(problem))
    elif facts.keys() & {"P0", "VV"} and (end := history.now.outcome) and not end.winners:
        # On Boardspace a move that joins both sides wins.
        with suppress(RecordError):
            mover = history.steps[-2].state[0] if history.moves else 0
            opened = records.won_by(mover, opened, given, play, resigned=False)
    opened = records.with_result(opened, result.strip("?"))

    # P0 is Black unless the colour map says otherwise.
    players = ("P1", "P0") if facts.get("CM", "").startswith("1") else ("P0", "P1")
    names = {
        f"name{seat}": facts.get(colour) or _boardspace_name(nodes, player)
        for seat, colour, player in zip((1, 2), ("PB", "PW"), players, strict=True)
    }
    return opened._replace(
        id=codec.checked_id(facts["LGI"]) if "LGI" in facts else None,
        display=display.read(names, seats=2),
        date=display.clean_name(facts.get("DT", "")) or None,
    )


def _facts(nodes: list[Node]) -> dict[str, str]:
    """They may stand in any node; the earliest counts."""
    facts: dict[str, str] = {}
    for name, values in (entry for node in nodes for entry in node.items()):
        for value in map(str.strip, values):
            if facts.setdefault(name, value) != value and name in ("GM", "SZ", "SU", "RU"):
                raise RecordError(f"The SGF gives {name} twice.")
            if name not in _MAY_HOLD_A_MOVE and _MOVE.fullmatch(value):
                raise RecordError(
                    f"The SGF has the move {quoted(value)} under {quoted(name)}, not under B or W."
                )
    return facts


def _boardspace_name(nodes: list[Node], player: str) -> str:
    values = (value.strip() for node in nodes for value in node.get(player, ()))
    return next((value[3:].strip('"') for value in values if value.startswith("id ")), "")


def _terms(nodes: list[Node], facts: dict[str, str]) -> tuple[Game, dict[str, str]]:
    known = records.notations()
    games = [game for game in known if facts.get("GM", "9").lower() in known[game]["sgf"]]
    if not games:
        raise RecordError(f"The SGF is of game {quoted(facts['GM'])}, which we do not have.")
    if facts.get("SZ", "8") not in ("8", "8:8"):
        raise RecordError(f"The SGF's board has size {quoted(facts['SZ'])}; ours is 8.")
    variant = facts.get("SU") or "Standard"
    custom = variant.lower() == "custom"
    if not (found := records.layout_called("Standard" if custom else variant)):
        raise RecordError(f"The SGF is of the variant {quoted(variant)}, not one that we read.")
    rules, ours = facts.get("RU", "").lower(), re.compile(r"\b(\w++)=([\w-]+)")
    if _USUAL_RULES.sub("", ours.sub("", rules)):
        raise RecordError(
            f"The SGF's rules, {quoted(facts['RU'])}, are not known here. "
            "Delete its RU, or give our options there as a link does, with spaces between."
        )
    given = dict(ours.findall(rules)) | {"layout": found[1]}

    start = {} if custom else records.start_of(games[0], found[1])
    placed, turn, moves = custom, 0, list[Token]()
    for node in nodes:
        if moves and node.keys() & PLACING.keys():
            raise RecordError(f"The SGF rearranges the board after move {len(moves)}.")
        for name, pile in PLACING.items():
            for value in node.get(name, ()):
                start |= dict.fromkeys(sgf_notes.squares(name, _spelled(value).lower()), pile)
                placed = True
        if node.get("PL") and not moves:
            turn = 2 if node["PL"][0].strip().upper().startswith(("W", "2")) else 1
        moves += _moves(node)
    if placed or turn == 2:
        given["setup"] = setups.write_piles({at: pile for at, pile in start.items() if pile})
        given["turn"] = str(turn or next((move.seat for move in moves if move.seat), 1))
    return games[0], given


def _tokens(tree: Tree, depth: int, *, turned: bool) -> Iterator[Token]:
    for part in tree.main_line():
        for node in part.nodes:
            if depth and node.keys() & PLACING.keys():
                yield Token("word", "set-up")  # No side line can hold one.
            for move in _moves(node):
                yield move._replace(text=notation.mirrored(move.text)) if turned else move
                if mark := re.sub("[^!?]", "", move.text):
                    yield Token("mark", mark)
            yield from (
                Token("note", "", note=note) for note in sgf_notes.read(node, turned=turned)
            )
        for other in part.variations[1:]:
            items = list(_tokens(other, depth + 1, turned=turned)) if depth < DEEPEST else []
            yield Token("bracket", _in_words(other), items=[Token("word", SEQUEL), *items])


def _in_words(tree: Tree) -> str:
    """For a variation that cannot be a side line."""
    words = (
        value if name in (*_SEATS, "C", "N") else f"{name}[{value}]"
        for node in tree.every_node()
        for name, values in node.items()
        for value in values
    )
    said = " ".join(words)
    return said and f"({said})"


def _moves(node: Node) -> Iterator[Token]:
    for name, values in node.items():
        for value in values if name in _SEATS else ():
            move = re.sub(r"^[0-9]+\s+(?=\S)", "", value.strip())
            if not _EVENT.match(move):
                move = "resign" if move.lower() == "forfeit" else _spelled(move)
                yield Token("word", move or PASS, seat=_SEATS[name])


def _spelled(value: str) -> str:
    return "".join(cleanup.simplified(value).split()).rstrip(".")
