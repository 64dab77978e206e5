"""Nodes a second, time keeping and cancelling of the top level: python -m benchmarks.speed

A node is a position made by playing a move; nearly all are then evaluated. Each game is thought
about at evenly spaced positions of one seeded game between second levels. With --pyodide the same
code runs in the site's Python, in a worker in Chromium.
"""

import argparse
import gc
import sys
from random import Random
from time import perf_counter

from benchmarks import _pyodide
from benchmarks._arena import mean_and_margin, searched_games, start
from benchmarks._pyodide import clock
from lostgames._catalogue.parts import evaluation_of
from lostgames._engine.budget import Budget, finish
from lostgames._engine.root import MAX_DEPTH, Root
from lostgames._engine.thinker import think
from lostgames._play.history import History
from lostgames._report.players import at_level, play
from lostgames._worker import jobs


def positions(name: str, count: int, seed: int) -> list[History]:
    match = start(name, seed)
    history = play(match, [at_level(2)] * match._history.rules.seats, Random(seed), 80)._history
    evaluation_of.cache_clear()
    starts = history.turn_starts()[:-1]
    return [history.until(starts[len(starts) * n // count]) for n in range(count)]


def nodes_a_second(histories: list[History], nodes: int) -> str:
    """The first position is searched with empty caches, as in a new game."""
    done, seconds, depths = [], [], []
    for history in histories:
        began = clock()
        root = Root(history, Budget(nodes=nodes))
        finish(root.budget.within(1, root.search_to(MAX_DEPTH)))
        done.append(root.budget.nodes)
        seconds.append(clock() - began)
        depths.append(root.depth)
    rate = sum(done) / sum(seconds)
    _, margin = mean_and_margin([n - rate * s for n, s in zip(done, seconds, strict=True)])
    margin *= len(seconds) / sum(seconds)
    depth = sorted(depths)[len(depths) // 2]
    return f"{round(rate, -2):,.0f} ± {round(margin, -2):,.0f} nodes a second, median depth {depth}"


def time_keeping(histories: list[History], limits: list[float]) -> str:
    """By the wall's clock."""
    overruns = []
    for history in histories:
        for seconds in limits:
            began = perf_counter()
            finish(think(history, seconds=seconds, seed=1))
            overruns.append((perf_counter() - began - seconds, seconds))
    late = sum(overrun > 0.1 * seconds + 0.05 for overrun, seconds in overruns)
    worst = max(0, *(overrun for overrun, _ in overruns))
    return f"{late} of {len(overruns)} answers late, worst overrun {1000 * worst:.0f} ms"


def cancelling(history: History, seconds: float) -> str:
    """The worst case: a cancel waits out the worker's longest slice, then frees a long search."""
    began, longest = perf_counter(), 0.0
    while (now := perf_counter()) < began + seconds:
        reply = jobs.advance(1, lambda: think(history, seconds=2 * seconds, seed=1))
        longest = max(longest, perf_counter() - now)
        if "result" in reply:
            break
    now = perf_counter()
    jobs.cancel({"job": 1})
    return f"a cancel takes at most {1000 * (longest + perf_counter() - now):.0f} ms"


def main(words: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("nodes", "clock"))
    parser.add_argument("names", nargs="*", metavar="GAME", help='such as "focus,players=3"')
    parser.add_argument("--positions", type=int, help="default: 10 for nodes, 2 for the clock")
    parser.add_argument("--nodes", type=int, default=20_000, help="for each position")
    parser.add_argument("--seconds", type=float, nargs="+", default=[0.01, 0.1, 2])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pyodide", action="store_true")
    args = parser.parse_args(words)
    if args.pyodide and not _pyodide.INSIDE:
        _pyodide.run("speed", words)
        return
    for name in args.names or searched_games():
        histories = positions(
            name, args.positions or (10 if args.what == "nodes" else 2), args.seed
        )
        gc.collect()
        if args.what == "nodes":
            print(f"{name}: {nodes_a_second(histories, args.nodes)}", flush=True)
        else:
            cancel = cancelling(histories[1 % len(histories)], max(args.seconds))
            print(f"{name}: {time_keeping(histories, args.seconds)}; {cancel}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
