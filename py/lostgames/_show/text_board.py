"""A position as plain text, fit for e-mail."""

from lostgames._links.display import Display
from lostgames._play.history import History
from lostgames._show import narration


def board(history: History, display: Display) -> str:
    view, state = history.terms.view, history.now.state
    seats = []
    for seat in range(1, history.rules.seats + 1):
        player = narration.player(history, display, seat)
        # Where digits on the board are not seats, a key to them would mislead.
        key = f"{seat} = {player}" if view.owner(str(seat)) else player
        seats.append(": ".join(filter(None, (key, view.detail(state, seat)))))
    if any(len(pile) > 1 for pile in history.rules.position(state).values()):
        seats.append("Piles are written bottom piece first.")
    status = [narration.last_move(history, display), narration.verdict(history, display)]
    if history.now.outcome and history.now.move != "resign":
        status.append(narration.explanation(history, display))
    parts = ([history.terms.game.title], view.text(state), seats, [" ".join(filter(None, status))])
    return "\n\n".join("\n".join(lines) for lines in parts if lines)
