"""Mines puzzles from the computer's games against itself, and writes each game's puzzles.json."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence

import lostgames
from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames._engine.puzzles import Puzzle, puzzles
from lostgames._links.replay import open_link
from lostgames.kit import Game
from tools.candidates import NODES_TO_ANSWER, Candidate, answers_quickly, examine
from tools.prospects import mine, recipe_for

FEWEST = 12


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("slugs", nargs="*", metavar="GAME", help="default: each that has puzzles")
    parser.add_argument("--games", type=int, help="how many of each to play")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", action="store_true", help="let the present puzzles compete")
    arguments = parser.parse_args()
    try:
        named = [finder.find(slug) for slug in arguments.slugs]
    except lostgames.Error as error:
        parser.error(str(error))
    for game in named:
        if not lostgames.new(game.slug)._history.rules.places:
            parser.error(f"{game.title} has no board to set a puzzle on.")

    short = False
    for game in named or [game for game in finder.games() if Parts(game).puzzles.exists()]:
        recipe = recipe_for(game)
        found = list(present(game)) if arguments.keep else []
        for number in range(recipe.games if arguments.games is None else arguments.games):
            found += mine(game, f"{arguments.seed}.{number}")
        chosen = choose(found, recipe.quotas)
        lengths = dict(sorted(Counter(candidate.turns for candidate in chosen).items()))
        traps = sum(candidate.tempting_loses for candidate in chosen)
        print(f"{game.slug}: {len(found)} found; by turns {lengths}; {traps} traps", flush=True)
        if len(chosen) < FEWEST:
            print(f"  Fewer than {FEWEST}, so none were written. Play more games.")
            short = True
        else:
            write(game, chosen)
    parser.exit(short)


def present(game: Game) -> Iterator[Candidate]:
    for puzzle in (puzzle for puzzle in puzzles(game) if is_recommended(puzzle)):
        history = open_link(puzzle.link).history
        if candidate := examine(history, puzzle.turns, NODES_TO_ANSWER, source=puzzle.link):
            yield candidate


def is_recommended(puzzle: Puzzle) -> bool:
    terms = open_link(puzzle.link).history.terms
    return terms.game.recommended.items() <= terms.values.items()


def choose(found: list[Candidate], quotas: Sequence[int]) -> list[Candidate]:
    """The best that are alike in no way and can be answered quickly, easiest first."""
    chosen: list[Candidate] = []
    waiting = sorted(found, key=lambda candidate: candidate.merit, reverse=True)

    def take(lengths: range, count: int) -> None:
        for candidate in [candidate for candidate in waiting if candidate.turns in lengths]:
            if count == 0:
                return
            waiting.remove(candidate)
            if not any(map(candidate.resembles, chosen)) and answers_quickly(candidate):
                chosen.append(candidate)
                count -= 1

    # Long wins are the rarest, so they have first claim on the game that they came from.
    for turns in range(len(quotas), 0, -1):
        take(range(turns, turns + 1), quotas[turns - 1])
    take(range(2, len(quotas) + 1), sum(quotas) - len(chosen))
    return sorted(chosen, key=lambda candidate: (candidate.turns, candidate.effort))


def write(game: Game, chosen: list[Candidate]) -> None:
    graded = [
        Puzzle(candidate.link, candidate.turns, 1 + 3 * place // len(chosen), candidate.tempting)
        for place, candidate in enumerate(chosen)
    ]
    graded += [each._replace(earlier=True) for each in puzzles(game) if not is_recommended(each)]
    path = Parts(game).puzzles
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps([puzzle._asdict() for puzzle in graded], indent=2) + "\n")


if __name__ == "__main__":
    main()
