"""Squares the end of a game with the result that another program gave it."""

from lostgames._errors import RecordError
from lostgames._play.history import RESIGN, History
from lostgames._play.referee import PASS
from lostgames._play.terms import Terms

NAMES = {1: "Black", 2: "White"}


def won_by(history: History, winner: int, *, resigned: bool, stated: set[str]) -> History:
    """The game under the options, of those not `stated`, that end it so. It may stay unfinished."""
    outcome, turn = history.now.outcome, history.now.state[0]
    if winner != turn:
        if outcome and outcome.reason == "both-connected" and "both" not in stated:
            history = under(history, "both", "mover")
        elif resigned and not outcome:
            history.play(RESIGN)
        elif PASS in history.legal and PASS not in history.moves and "stuck" not in stated:
            history = under(history, "stuck", "lose")
    if (outcome := history.now.outcome) and outcome.winners != (winner,):
        ending = f"a win for {NAMES[outcome.winners[0]]}" if outcome.winners else "a draw"
        raise RecordError(
            f"The record says that {NAMES[winner]} won, but its moves end in {ending}. "
            "If it was played by our rules, delete its result."
        )
    return history


def under(history: History, option: str, value: str) -> History:
    terms = history.terms
    again = History(Terms(terms.game, terms.options | terms.setup | {option: value}, None))
    for move in history.moves:
        again.play(move)
    return again
