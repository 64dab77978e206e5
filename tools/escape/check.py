"""Replays a claimed proof under the Python rules, so that the C search need not be trusted."""

from collections.abc import Callable

from lostgames._games.escape.rules import Escape, State
from lostgames._games.escape.solution import key
from lostgames._play import referee
from lostgames.kit import Outcome


class FalseProofError(Exception):
    """The claims do not show that the position is lost."""


def check(rules: Escape, state: State, claim: Callable[[int], int | None]) -> dict[int, int]:
    """Prove that the player to move is lost. Return the positions used, with their bounds.

    `claim` says, for a key, in how many moves at most its position is supposed to be lost. Bounds
    must fall along every line, so no position can come twice.
    """
    checked: dict[int, int] = {}

    def moves_to_lose(state: State, bound: int) -> int:
        moves = referee.judge(rules, state)
        if isinstance(moves, Outcome):
            raise FalseProofError(f"The game is already over in {state}.")
        afters = (_after(rules, state, move) for move in moves)
        longest = checked[key(state)] = 1 + max(moves_to_win(after, bound - 1) for after in afters)
        return longest

    def moves_to_win(state: State, bound: int) -> int:
        moves = referee.judge(rules, state)
        if isinstance(moves, Outcome) or bound < 1:
            raise FalseProofError(f"The defender is not beaten in {state}.")
        ways = []
        for move in moves:
            after = _after(rules, state, move)
            if (outcome := rules.outcome(after)) and state.turn in outcome.winners:
                return 1
            name = key(after)
            claimed = checked.get(name) or claim(name)
            if claimed is not None and claimed < bound:
                ways.append((name not in checked, claimed, after))
        if not ways:
            raise FalseProofError(f"No move is claimed to win within {bound} moves in {state}.")
        # Rejoining a line already checked keeps the book small.
        new, claimed, after = min(ways)
        return 1 + (moves_to_lose(after, claimed) if new else claimed)

    moves_to_lose(state, claim(key(state)) or 0)
    return checked


def _after(rules: Escape, state: State, move: object) -> State:
    return State(*referee.advance(rules, state, move))
