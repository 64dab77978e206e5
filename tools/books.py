"""Solves Chain Reaction, and writes its books."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from pathlib import Path
from typing import Any

from lostgames._games.chain_reaction import solution as chain_reaction
from lostgames._games.chain_reaction.rules import ChainReaction
from lostgames.kit import Rules
from lostgames.kit.books import pack
from lostgames.kit.solutions import Solved, turn_ends
from tools.retrograde import solve


def main() -> None:
    for reach in ("step", "slide", "chain"):
        write_chain_reaction(ChainReaction({"reach": reach}))


def write_chain_reaction(rules: ChainReaction) -> None:
    path = chain_reaction.SOLUTION(rules).path
    verdicts = _solve_aloud(path, rules, chain_reaction.key)
    early = filter(chain_reaction.in_book, verdicts)
    _write(path, {chain_reaction.key(state): verdicts[state].turns for state in early})


def _solve_aloud(
    path: Path, rules: Rules[Any, Any], key: Callable[[Any], Hashable]
) -> dict[Any, Solved]:
    verdicts = solve(rules, key)
    results = Counter(verdict.result for verdict in verdicts.values())
    longest = max(verdict.turns for verdict in verdicts.values())
    print(f"{path.name}: {len(verdicts):,} positions {dict(results)}, at most {longest} turns left")
    start = rules.start()
    print(f"  first player: {verdicts[start].result} in {verdicts[start].turns} turns")
    by_key = {key(state): verdict for state, verdict in verdicts.items()}
    for move in rules.moves(start):
        for rest, after in turn_ends(rules, rules.play(start, move)):
            turn = ".".join(map(rules.name, [move, *rest]))
            result, turns = by_key[key(after)]
            print(f"  after {turn}, second player: {result} in {turns}")
    return verdicts


def _write(path: Path, entries: Mapping[int, int]) -> None:
    path.parent.mkdir(exist_ok=True)
    size = path.write_bytes(pack(entries))
    print(f"  {len(entries):,} entries in {size:,} bytes", flush=True)


if __name__ == "__main__":
    main()
