"""What only a record of a board without rules has: a picture, and commas within a turn."""

import re
from collections.abc import Iterable, Iterator, Mapping

from lostgames._errors import RecordError
from lostgames._games.board import COLOURS, picture
from lostgames._records import cleanup
from lostgames._records.record import Record
from lostgames._records.tokens import COMMENT, LIKE_A_MOVE, Token
from lostgames.kit import Game

_MOVES = re.compile(
    r"(?i)[({]|(?<![^\s,.-])(?:x?[a-z][0-9]{1,2}(?![0-9k])|pass\b)|^\s*[0-9]+\.\s*$"
)
_MOST_LINES = 100
_COLOUR = f"(?:{'|'.join(COLOURS)})"
_LEADS_ON = re.compile(rf"(?i){_COLOUR}|king")
_MOVER = re.compile(rf"(?i)\b{_COLOUR} (?=x[a-z][0-9]|[a-z][0-9]+[-x]|pass)")
_RESIGNS = re.compile(rf"(?i)(?:{_COLOUR} )?resign(?:s|ed)?")


def pictured(record: Record, game: Game, given: Mapping[str, str]) -> tuple[Record, dict[str, str]]:
    """The record less the picture that stands before its moves, and the terms with it."""
    lines = record.rest.split("\n")
    bare = re.sub(COMMENT, lambda found: "\n" * found[0].count("\n"), record.rest).split("\n")
    rows = []
    for number, line in enumerate(bare):
        if _MOVES.search(cleanup.simplified(line)) or line.lower().startswith("moves"):
            break
        if line.strip():
            if line != lines[number]:
                raise RecordError(f"Line {record.rest_line + number} has a comment beside a row.")
            rows.append(cleanup.simplified(record.lines[record.rest_line + number - 1]))
            lines[number] = ""
            if len(rows) > _MOST_LINES:
                raise RecordError(f"The picture has more than {_MOST_LINES} lines.")
    if not rows:
        return record, {"setup": "", **given} if "turn" in given else dict(given)
    if "setup" in given:
        raise RecordError('The record has both "Setup:" and a picture. Words go in braces.')
    stated = {key: value.lower() for key, value in given.items()}
    for option in game.options:
        if option.spelling and option.name in stated:
            stated[option.name] = option.spelling(stated[option.name], stated)
    return record._replace(rest="\n".join(lines)), stated | picture.read(rows, stated)


def turns(tokens: Iterable[Token]) -> Iterator[Token]:
    """With each turn as one word, before the marks and comments that stood within it."""
    turn: list[Token] = []
    joint = ""
    for token in tokens:
        if turn and token.kind == "word" and joint:
            turn[0] = turn[0]._replace(text=turn[0].text + joint + token.text)
        elif turn and token.kind in ("mark", "comment"):
            turn.append(token)
            joint = "," if token.comma else joint
            continue
        else:
            yield from _whole(turn)
            turn = [token]
            if token.kind != "word":
                yield turn.pop()
        joint = "," if token.comma else " " * bool(_LEADS_ON.fullmatch(token.text))
    yield from _whole(turn)


def _whole(turn: list[Token]) -> list[Token]:
    """That a player resigned is its author's word, and no result."""
    if not turn:
        return []
    word, *asides = turn
    if _RESIGNS.fullmatch(word.text):
        return [word._replace(kind="comment", text=f"{word.text.capitalize()}."), *asides]
    fresh = word.fresh and not LIKE_A_MOVE.search(word.text)
    return [word._replace(text=_MOVER.sub("", word.text), fresh=fresh), *asides]
