"""A worker's memory after continuous thinking: python -m benchmarks.memory

One worker in Chromium takes the games in turn. In each it plays at the top level and then runs the
page's analysis, which is its longest search, on the position reached.
"""

import argparse
import sys
from itertools import count, cycle
from time import perf_counter

from benchmarks import _pyodide
from benchmarks._arena import searched_games, start
from lostgames._engine.budget import finish
from lostgames._engine.thinker import think
from lostgames._worker.study import advice

MOVES = 8


def keep_thinking(seconds: float) -> None:
    deadline = perf_counter() + seconds
    for seed, name in zip(count(), cycle(searched_games())):
        match = start(name, seed)
        while match.turn and len(match.moves) < MOVES and perf_counter() < deadline:
            match.play(finish(think(match._history, seed=seed)).move)
        for _ in advice.analyse({"link": match.link()}) if match.turn else ():
            if perf_counter() > deadline:
                break
        if perf_counter() > deadline:
            print(f"Thought for {seconds:.0f} s, about {seed + 1} games.")
            return


def main(words: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=600)
    args = parser.parse_args(words)
    if _pyodide.INSIDE:
        keep_thinking(args.seconds)
    else:
        print(_pyodide.run("memory", words))


if __name__ == "__main__":
    main(sys.argv[1:])
