"""Solves a short game of Give & Take with switch=both, and judges each opening. Needs `cc`."""

import argparse
from collections import Counter

from lostgames._games.give_and_take.rules import GiveAndTake
from tools.give_and_take.solver import solve

FOR_THE_MOVER = {"win": "lose", "draw": "draw", "loss": "win"}
"""What a move does, by the verdict on the position that it leaves the opponent."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.give_and_take", description=__doc__)
    parser.add_argument("--board", choices=("1983-short", "short"), default="1983-short")
    rules = GiveAndTake({"board": parser.parse_args().board, "switch": "both"})
    firsts = [rules.play(rules.start(), move) for move in rules.moves(rules.start())]
    seconds = [rules.play(state, move) for state in firsts for move in rules.moves(state)]
    found = solve(rules, firsts + seconds)

    print(f"Phase two has {found.positions:,} positions, of which {found.drawn:,} are drawn.")
    results = [FOR_THE_MOVER[result] for result, _ in found.verdicts]
    for result in FOR_THE_MOVER.values():
        if names := [n for n, each in zip(rules.places, results, strict=False) if each == result]:
            print(f"{len(names)} first moves {result}: {' '.join(sorted(names))}")
    replies = Counter(results[len(firsts) :])
    print("Of the replies,", ", ".join(f"{n} {result}" for result, n in replies.items()))


if __name__ == "__main__":
    main()
