"""The end of a game of Escape, once only the walk to the exits is left."""

from functools import lru_cache

from .rules import GRID, OFF, Escape, Move, State

_MOST_POSITIONS = 1500
"""A frame waits for the search. A race that needs more is taken up a few moves later."""


@lru_cache(maxsize=256)
def race_move(rules: Escape, state: State) -> Move | None:
    """The next move, if the result is settled: an exit that keeps it so, or else any that does."""
    moves = sorted(rules.moves(state), key=lambda move: move[1] != OFF)
    if winner := _clear_leader(rules, state):
        # An exit can take away the stepping stone that another piece needs.
        keeping = (
            move for move in moves if _clear_leader(rules, rules.play(state, move)) == winner
        )
        return next(keeping, None)
    if moves and _only_exits(moves) and any(_wins_by_exits(rules, state, seat) for seat in (1, 2)):
        dead_ends: set[State] = set()
        running = (move for move in moves if _runs_out(rules, rules.play(state, move), dead_ends))
        return next(running, None)
    return None


def _clear_leader(rules: Escape, state: State) -> int | None:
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


def _wins_by_exits(rules: Escape, start: State, seat: int) -> bool:
    """Whether he wins by taking pieces off in any order, whatever his opponent does."""
    known: dict[State, bool] = {}

    def wins(state: State) -> bool:
        if outcome := rules.outcome(state):
            return seat in outcome.winners
        if state not in known and len(known) < _MOST_POSITIONS:
            known[state] = False  # To come back here would be to go round in a circle.
            moves = rules.moves(state)
            tried = [move for move in moves if state.turn != seat or move[1] == OFF]
            if not moves:
                known[state] = wins(rules.skip(state))
            elif tried:
                known[state] = all(wins(rules.play(state, move)) for move in tried)
        return known.get(state, False)

    return wins(start)


def _runs_out(rules: Escape, state: State, dead_ends: set[State]) -> bool:
    """Whether the game can go to its end without offering anyone more than an exit."""
    if rules.outcome(state):
        return True
    if state in dead_ends or not _only_exits(moves := rules.moves(state)):
        return False
    dead_ends.add(state)
    following = [rules.play(state, move) for move in moves] or [rules.skip(state)]
    return any(_runs_out(rules, each, dead_ends) for each in following)


def _only_exits(moves: list[Move]) -> bool:
    return all(target == OFF for _, target in moves)
