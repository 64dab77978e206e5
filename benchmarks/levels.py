"""Each level against the one below, and the first against a novice: python -m benchmarks.levels

No clock is used, so results repeat on any machine. The top level thinks for two seconds on the
page; here it gets a fixed and much smaller number of nodes, which understates it.
"""

import argparse
from statistics import fmean

from benchmarks._arena import duel, novice, searched_games, start
from lostgames._report.players import at_level, at_random

PAIRS = ("novice-0", "0-random", "1-0", "2-1", "3-2", "4-3")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help='such as "focus,players=3"')
    parser.add_argument("--pairs", nargs="+", default=PAIRS, help="levels, novice or random")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--nodes", type=int, default=6_000, help="for each move of the top level")
    parser.add_argument("--longest", type=int, default=300, help="moves before a game is drawn")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    players = {str(level): at_level(level) for level in range(4)}
    players |= {"4": at_level(4, args.nodes), "novice": novice, "random": at_random}
    for name in args.names or searched_games():
        for pair in args.pairs:
            player, rival = (players[each] for each in pair.split("-"))
            tally = duel(name, player, rival, args.games, args.seed, args.longest)
            seats = start(name, 0).seats
            by_seat = ", ".join(f"{fmean(tally.shares[n::seats]):.0%}" for n in range(seats))
            print(f"{name} {pair}: {tally}; by seat {by_seat}", flush=True)


if __name__ == "__main__":
    main()
