"""The end of a game of Escape, once only the walk to the exits is left."""

from .rules import GRID, OFF, Escape, Move, State


def race_move(rules: Escape, state: State) -> Move | None:
    """The next move, if the result is settled: an exit that keeps it so, or else any that does."""
    winner = _sure_winner(rules, state)
    if not winner:
        return None
    for move in sorted(rules.moves(state), key=lambda move: move[1] != OFF):
        # An exit can take away the stepping stone that another piece needs.
        if _sure_winner(rules, rules.play(state, move)) == winner:
            return move
    return None


def _sure_winner(rules: Escape, state: State) -> int | None:
    """The sides have passed each other, and the one ahead can take a piece off at every turn."""
    white, black = ([at for at in GRID.squares if seat in state.piles[at]] for seat in "12")
    if not (white and black):
        return 2 if white else 1
    if min(at % GRID.size for at in white) <= max(at % GRID.size for at in black):
        return None
    pieces = "".join(state.piles)
    ahead = min(state.turn, 3 - state.turn, key=lambda seat: pieces.count(str(seat)))
    his_turn = state._replace(turn=ahead)
    leaving = {origin for origin, target in rules.moves(his_turn) if target == OFF}
    return ahead if leaving == set(white if ahead == 1 else black) else None
