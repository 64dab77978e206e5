"""How soon solved games, puzzles and endings are proven: python -m benchmarks.proofs

With --pyodide the same code runs in the site's Python, in a worker in Chromium.
"""

import argparse
import sys
from collections.abc import Generator, Iterator
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from benchmarks import _pyodide
from benchmarks._arena import start
from benchmarks._pyodide import clock
from lostgames._catalogue import finder
from lostgames._catalogue.parts import solution_of
from lostgames._engine.budget import finish
from lostgames._engine.puzzles import answer, hint, puzzles
from lostgames._engine.thinker import think
from lostgames._links.replay import open_link
from lostgames._mining.candidates import tries
from lostgames._play.history import History
from lostgames.kit.books import open_book

SOLVED = (
    "game=chain-reaction&reach=step",
    "game=chain-reaction&reach=slide",
    "game=chain-reaction&reach=chain",
)
FEW_JUMPS = (2, 4, 8)
OPENING = 20
"""Moves of Take It Away in which jumps are few only because the board is still full."""


class Timing(NamedTuple):
    seconds: float
    longest_stretch: float
    """Between two pauses."""
    result: Any


def timed(work: Generator[None, None, Any]) -> Timing:
    began = last = clock()
    longest = 0.0
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return Timing(clock() - began, max(longest, clock() - last), stop.value)
        longest, last = max(longest, clock() - last), clock()


def report(title: str, timings: list[Timing], note: str = "") -> None:
    seconds = sorted(timing.seconds * 1000 for timing in timings)
    stretch = max(timing.longest_stretch * 1000 for timing in timings)
    print(
        f"{title}: {len(timings):,} calls, median {seconds[len(seconds) // 2]:.1f} ms, "
        f"slowest {seconds[-1]:.0f} ms, longest without a pause {stretch:.0f} ms{note}",
        flush=True,
    )


def random_positions(link: str, games: int) -> Iterator[History]:
    for seed in range(games):
        history, random = open_link(f"#{link}").history, Random(seed)
        while history.legal:
            yield history
            history.play(random.choice(sorted(history.legal)))


def time_solved(games: int) -> None:
    """Each call starts with nothing loaded and nothing remembered."""
    for link in SOLVED:
        timings = []
        for history in random_positions(link, games):
            open_book.cache_clear()
            solution_of.cache_clear()
            timings.append(timed(think(history, seconds=0.7)))
        unproven = sum(timing.result.proven is None for timing in timings)
        report(link, timings, f"; {unproven} not proven")


def count_endings(games: int) -> None:
    """How often Take It Away is proven within a second's nodes, in random games with no call."""
    proven: dict[int, list[bool]] = {most: [] for most in FEW_JUMPS}
    for seed in range(games):
        history, random = start("take-it-away", seed)._history, Random(seed)
        while jumps := sorted(history.legal.keys() - {"away"}):
            late = history.now.played > OPENING
            if late and "away" in history.legal and len(jumps) <= FEW_JUMPS[-1]:
                most = next(most for most in FEW_JUMPS if len(jumps) <= most)
                proven[most].append(bool(finish(think(history, nodes=10_000, seed=seed)).proven))
            history.play(random.choice(jumps))
    for (fewest, most), results in zip(pairwise([0, *FEW_JUMPS]), proven.values(), strict=True):
        print(f"{fewest + 1} to {most} jumps open: {sum(results)} of {len(results)} proven")


def time_puzzles(slugs: list[str]) -> None:
    """Every legal move at every step of every puzzle, and the hint at its start."""
    for game in map(finder.find, slugs) if slugs else finder.games():
        timings = []
        for puzzle in puzzles(game):
            posed = open_link(puzzle.link).history
            seat = posed.now.state[0]
            timings.append(timed(hint(posed, seat, puzzle.turns)))
            timings += [timed(answer(at, seat, turns)) for at, turns in tries(posed, puzzle.turns)]
        if timings:
            report(game.slug, timings)


def main(words: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("solved", "puzzles", "endings"))
    parser.add_argument("slugs", nargs="*", metavar="GAME", help="whose puzzles; default: all")
    parser.add_argument("--games", type=int, default=200, help="to take positions from")
    parser.add_argument("--pyodide", action="store_true")
    arguments = parser.parse_args(words)
    if arguments.pyodide and not _pyodide.INSIDE:
        _pyodide.run("proofs", words)
    elif arguments.what == "solved":
        time_solved(arguments.games)
    elif arguments.what == "endings":
        count_endings(arguments.games)
    else:
        time_puzzles(arguments.slugs)


if __name__ == "__main__":
    main(sys.argv[1:])
