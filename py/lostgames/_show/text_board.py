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
    piles = history.rules.position(state).values()
    if view.owner("1"):
        others = sorted(set("".join(piles)) - {str(n + 1) for n in range(history.rules.seats)})
        seats += [f"{piece} = {view.describe(piece)}" for piece in others]
    if any(len(pile) > 1 for pile in piles):
        seats.append("Piles are written bottom piece first.")
    status = [narration.last_move(history, display), narration.verdict(history, display)]
    if history.now.outcome and not history.resigner():
        status.append(narration.explanation(history, display))
    lines = [*view.text(state), *narration.markings(history)]
    parts = ([history.terms.game.title], lines, seats, [" ".join(filter(None, status))])
    return "\n\n".join("\n".join(part) for part in parts if any(part))
