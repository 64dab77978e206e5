"""Each level against the one below, and the top against chance: python -m benchmarks.levels

No clock is used, so results repeat on any machine. The top level thinks for two seconds on the
page; here it gets a fixed and much smaller number of nodes, which understates it.
"""

import argparse

from benchmarks._arena import duel, searched_games
from lostgames._report.players import at_level, at_random

PAIRS = ("4-0", "2-1", "3-2", "4-3")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help='such as "focus,players=3"')
    parser.add_argument("--pairs", nargs="+", choices=PAIRS, default=PAIRS, help="0 is random")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--nodes", type=int, default=6_000, help="for each move of the top level")
    parser.add_argument("--longest", type=int, default=300, help="moves before a game is drawn")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    players = [at_random, *map(at_level, (1, 2, 3)), at_level(4, args.nodes)]
    for name in args.names or searched_games():
        for pair in args.pairs:
            player, rival = (players[int(level)] for level in pair.split("-"))
            tally = duel(name, player, rival, args.games, args.seed, args.longest)
            print(f"{name} {pair}: {tally}", flush=True)


if __name__ == "__main__":
    main()
