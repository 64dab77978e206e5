"""One move as it is written, read against the legal moves so that no game needs a parser."""

import re

from lostgames._errors import IllegalMoveError
from lostgames._play.history import History
from lostgames._play.referee import PASS
from lostgames._words import listed, quoted
from lostgames.kit import distance

MARKS = "+#!?*"
"""What may follow a move as an opinion of it."""
JOINT = "[-x:]{0,2}"
SHORT = re.compile(r"l(?P<file>[a-h]?)(?P<rank>[1-8]?)(?P<takes>x?)(?P<target>[a-h][1-8])")
"""PlayStrategy's: the letter L, as much of the origin as is needed, and the target."""
FROM_RESERVE = re.compile(r"(?:\+|r:)([a-z][0-9]{1,2})")
"""Abstract Play's +d4 and the PBeM server's r:d4."""
_COUNTED = re.compile(r"([a-z][0-9]{1,2})-([a-z][0-9]{1,2}):([0-9]{1,2})")
"""The PBeM server's b2-d2:2, with the number of pieces that move."""
_SYNONYMS = {"resigns": "resign", "resigned": "resign", "passes": PASS}
_NULL_MOVES = ("--", "z0")


def is_upside_down(first: str, history: History) -> bool:
    """Whether this first move is legal only when the ranks are counted from the other side."""
    return not first_move(first.lower(), history) and bool(
        first_move(mirrored(first.lower()), history)
    )


def in_full(written: str, history: History) -> str:
    """Another program's spelling put into ours. Anything else only loses its case and marks."""
    word = written.lower().rstrip(MARKS)
    if first_move(word, history) or history.now.outcome or word in history.rules.places:
        return word
    if word in _NULL_MOVES:
        if PASS not in history.legal:
            raise IllegalMoveError("That is a null move, and the player may not pass here.")
        return PASS
    if found := FROM_RESERVE.fullmatch(word):
        return f"reserve-{found[1]}"
    if found := _COUNTED.fullmatch(word):
        origin, target, count = found.groups()
        if f"{origin}-{target}" in history.legal and distance(origin, target) != int(count):
            raise IllegalMoveError("A pile goes exactly as many squares as it has pieces.")
        return f"{origin}-{target}"
    if found := SHORT.fullmatch(word):
        return _meant(found, history)
    return _SYNONYMS.get(word, word)


def _meant(short: re.Match[str], history: History) -> str:
    pattern = f"{short['file'] or '[a-h]'}{short['rank'] or '[1-8]'}-{short['target']}"
    moves = sorted(move for move in history.legal if re.fullmatch(pattern, move))
    if len(moves) > 1:
        raise IllegalMoveError(f"{quoted(short.string)} could be {listed(moves, 'or')}.")
    if not moves:
        raise IllegalMoveError(f"No such piece can move to {short['target']}.")
    if short["takes"] and short["target"] not in history.rules.position(history.now.state):
        raise IllegalMoveError(f"There is nothing to take on {short['target']}.")
    return moves[0]


def first_move(word: str, history: History) -> tuple[str, str] | None:
    """The legal move that the word begins with, however its picks are joined, and what is left."""
    if word in history.legal:
        return word, ""
    for move in history.legal:
        picks = move.split("-")
        if len(picks) > 1 and word.startswith(picks[0]):
            pattern = JOINT.join(picks) + rf"(?=$|{JOINT}[a-z][0-9]|-[a-z])"
            if found := re.match(pattern, word):
                return move, word[found.end() :]
    return None


def dashed(word: str) -> str:
    """What a word that is no legal move would be called, for the message that says so."""
    return re.sub(rf"(?<=[a-z][0-9]){JOINT}(?=[a-z]+[0-9]*\b)", "-", word)


def mirrored(word: str) -> str:
    """The same move on an 8 by 8 board whose ranks are counted from the other side."""
    return re.sub("(?i)(?<=[a-h])[1-8]", lambda rank: str(9 - int(rank[0])), word)
