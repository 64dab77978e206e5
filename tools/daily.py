"""Proves every puzzle of the day again: python -m tools.daily"""

import sys

from lostgames._daily import puzzles
from lostgames._engine.budget import Budget, finish
from lostgames._engine.proof_search import Prover
from lostgames._links.replay import open_link


def holds(turns: int, link: str) -> bool:
    """Whether the player to move can force a win in so many turns, and in no fewer."""
    history = open_link(link).history
    now = history.now
    prover = Prover(history, now.state[0], Budget())
    return finish(prover.fewest_turns(now.state, turns, now.played)) == turns


def main() -> None:
    year = puzzles()
    if unproven := [link for turns, link in year if not holds(turns, link)]:
        sys.exit("\n".join(["Not proven:", *unproven]))
    print(f"All {len(year)} puzzles are proven.")


if __name__ == "__main__":
    main()
