"""Proves that an opening of Escape wins for the player who made its last move. Needs `cc`."""

import argparse
import subprocess
from pathlib import Path

import lostgames
from lostgames._catalogue import finder
from lostgames._games.escape.rules import Escape, State
from lostgames._games.escape.solution import BOOK, key
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames.kit.books import pack
from tools.escape.check import check

CACHE = Path(__file__).parents[2] / ".cache" / "escape"
BOOK_OPENING = "b4-c2"
READING = {"landing": "enemy"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.escape", description=__doc__)
    parser.add_argument(
        "openings", nargs="*", help=f"as b4-c2.c3-b3; with none, prove {BOOK_OPENING} for the book"
    )
    parser.add_argument("--games", type=int, default=600_000, help="to train the guide on")
    parser.add_argument("--limit", type=int, default=20_000_000, help="positions, 12 bytes each")
    arguments = parser.parse_args()
    try:
        states = {moves: _after(moves) for moves in arguments.openings or [BOOK_OPENING]}
    except lostgames.Error as error:
        parser.error(str(error))

    command = [*_prepare(arguments.games), str(arguments.limit)]
    for opening, state in states.items():
        print(opening, flush=True)
        output = subprocess.check_output([*command, *_piles(state)], text=True)
        claims = {int(name): int(moves) for name, moves in map(str.split, output.splitlines())}
        if not claims:
            print("  no proof found")
            continue
        proof = check(Escape(READING), state, claims.get)
        print(f"  wins within {proof[key(state)]} more moves: {len(proof):,} positions checked")
        if not arguments.openings:
            print(f"  {BOOK.name}: {BOOK.write_bytes(pack(proof)):,} bytes")


def _after(opening: str) -> State:
    history = History(Terms(finder.find("escape"), READING, None))
    for move in opening.split("."):
        history.play(move)
    if history.now.outcome:
        raise lostgames.Error(f"The game is over after {opening}.")
    return State(*history.now.state)


def _prepare(games: int) -> list[str]:
    """Compile the search, train its guide unless that is cached, and begin its command line."""
    CACHE.mkdir(parents=True, exist_ok=True)
    program, guide = CACHE / "prove", CACHE / f"enemy-{games}.guide"
    source = Path(__file__).with_name("prove.c")
    flags = ["-O3", "-march=native", "-ffast-math"]
    subprocess.run(["cc", *flags, source, "-o", program, "-lm"], check=True)
    command = [str(program), str(guide)]
    if not guide.exists():
        subprocess.run([*command, str(games)], check=True)
    return command


def _piles(state: State) -> list[str]:
    """The position as board.h holds it."""
    turn, piles = state.turn, state.piles
    seen = [piles[square if turn == 1 else square ^ 3] for square in range(len(piles))]
    bits = str.maketrans("12", "01" if turn == 1 else "10")
    return [str(int("1" + pile.translate(bits), 2)) for pile in seen]


if __name__ == "__main__":
    main()
