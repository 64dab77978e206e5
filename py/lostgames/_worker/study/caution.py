"""At the gentlest levels, a word to the visitor before the computer punishes his move."""

from lostgames._engine.budget import Budget, SpentError, Work
from lostgames._engine.proof_search import Prover
from lostgames._links.replay import Opened
from lostgames._play import referee
from lostgames._show import narration
from lostgames._worker.game import forced, ladder

_NODES = 20_000


def caution(game: Opened) -> Work[tuple[str, list[str]] | None]:
    """Why, and to which moves, the last turn loses at once, if another would not have."""
    history, seat = game.history.copy(), ladder.visitor(game)
    start, now = history.latest_turn(), history.now
    his_turn = seat and history.moves and forced.chooses(game, start)
    if (game.display.level or 0) > ladder.GENTLE or not his_turn:
        return None
    rules, rival, before = history.rules, now.state[0], history.steps[start]
    if rules.mid_turn(now.state) or rules.side(rival) == rules.side(seat):
        return None
    prover = Prover(history, rival, Budget(nodes=_NODES))
    try:
        if not (yield from prover.wins(now.state, 1, now.played)):
            return None
        if (yield from prover.wins(before.state, 1, before.played)):
            return None
        while not history.now.outcome and history.now.state[0] == rival:
            step = history.now
            left = int(step is now)
            move = yield from prover.quickest_move(step.state, left, step.played)
            history.play(referee.name(rules, move))
    except SpentError:
        return None
    if not history.now.outcome or seat in history.now.outcome.winners:
        return None
    who = history.terms.view.seat_name(rival)
    reply = history.moves[len(game.history.moves) :]
    why = narration.explanation(history, game.display)
    return (
        f"That loses at once. If {who} plays {narration.spoken(game.history, reply)}: {why}",
        reply,
    )
