"""Files that are known but not read, and the lists of a program whose board is not ours."""

import re

from lostgames._errors import MoveError, RecordError
from lostgames._play.history import History
from lostgames._records import move_list, notation
from lostgames._records.tokens import Token, main_line

_INSTEAD = "which cannot be read here. Give its moves as a list, and name their game."
_REFUSED = {
    r'"format"\s*:\s*"lostgames-my-games"': (
        "This is a My games file, which holds many games. Import it under My games on the site."
    ),
    r"(?im)^(?:zillions save game|rulesfile ?=.{0,300}\.zrf\b)": (
        f"This is a saved game of Zillions of Games, {_INSTEAD}"
    ),
    r'(?im)^(?:game=.{0,300}\.lud\b|move=\[move:|\(game ")': f"This is a Ludii file, {_INSTEAD}",
}


def refuse(text: str) -> None:
    for signature, message in _REFUSED.items():
        if re.search(signature, text):
            raise RecordError(message)


def our_way_up(moves: list[Token], history: History, text: str) -> list[Token]:
    """Abstract Play starts Focus with ranks 1 to 8 reversed, which swaps the colours.

    So does a list that has lost its first move, and only the text's own word can tell them apart.
    """
    first = next((token.text for token in main_line(moves) if token.kind == "word"), "")
    if history.terms.game.slug != "focus" or _opens(first, history):
        return moves
    if not _opens(notation.mirrored(first), history):
        return moves
    if not re.search(r"(?i)abstract ?play", text):
        raise RecordError(
            f'Move 1: "{first}" moves the second player\'s piece. If the moves are from Abstract '
            'Play, whose board is ours upside down, write "Abstract Play" on a line above them.'
        )
    return [
        token._replace(text=notation.mirrored(token.text)) if token.kind == "word" else token
        for token in moves
    ]


def _opens(move: str, history: History) -> bool:
    try:
        move_list.play(history.copy(), move)
    except (MoveError, RecordError):
        return False
    return True
