"""Chooses a game's puzzles among those that are found, and grades them."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress

from tqdm import tqdm

from lostgames._catalogue import finder
from lostgames._engine.puzzles import Puzzle, puzzles
from lostgames._errors import Error
from lostgames._links import repair
from lostgames._links.replay import open_link
from lostgames._mining.candidates import (
    FEWEST_CHOICES,
    NODES_TO_ANSWER,
    Candidate,
    answers_quickly,
    examine,
)
from lostgames._mining.prospects import mine, recipe_for
from lostgames._play.terms import Terms
from lostgames._words import counted
from lostgames.kit import Game

ENOUGH = 12
"""Fewer than this do not replace a larger collection."""


def terms_of(source: str) -> Terms:
    """A slug stands for its game's default options."""
    if not repair.looks_like_link(source):
        terms = Terms.default(finder.find(source))
    elif (history := open_link(source).undamaged().history).moves or history.terms.setup:
        raise Error("Puzzles are mined from whole games. Give a link with no moves or set-up.")
    else:
        terms = history.terms
    terms.need_rules()
    if not terms.rules.places:
        raise Error(f"{terms.game.title} has no board to set a puzzle on.")
    return terms


def collect(terms: Terms, *, games: int | None, seed: int, keep: bool) -> list[Candidate]:
    game, recipe = terms.game, recipe_for(terms.game)
    kept = list(present(terms)) if keep else []
    found: list[Candidate] = []
    numbers = range(recipe.games if games is None else games)
    for number in tqdm(numbers, unit="game", leave=False, disable=None):
        found += mine(terms, f"{seed}.{number}")
    chosen = choose(kept, found, recipe.quotas)
    if not chosen:
        wanted = f"a forced win that few of at least {FEWEST_CHOICES} moves achieve"
        raise Error(f"No puzzle was found. One needs {wanted}: try more --games, or other options.")
    held = sum(not puzzle.earlier and is_replaced(puzzle, terms) for puzzle in stored(game))
    if len(chosen) < min(ENOUGH, held):
        raise Error(
            f"Found {counted(len(chosen), 'puzzle')}, where the game has {held}, so wrote none. "
            "Try more --games or --keep, or delete its data/puzzles.json first."
        )
    return chosen


def stored(game: Game) -> list[Puzzle]:
    """Those that still open as this game: its rules or its slug may have changed since."""
    try:
        every = puzzles(game)
    except (ValueError, TypeError):
        return []
    sound = []
    for puzzle in every:
        with suppress(Error):
            opened = open_link(puzzle.link)
            if not opened.damage and opened.history.terms.game.slug == game.slug:
                sound.append(puzzle)
    return sound


def present(terms: Terms) -> Iterator[Candidate]:
    for puzzle in (puzzle for puzzle in stored(terms.game) if is_replaced(puzzle, terms)):
        history = open_link(puzzle.link).history
        if candidate := examine(history, puzzle.turns, NODES_TO_ANSWER, source=puzzle.link):
            yield candidate


def is_replaced(puzzle: Puzzle, mined: Terms) -> bool:
    """Whether puzzles mined under these terms take its place. If not, it stays as `earlier`."""
    terms = open_link(puzzle.link).history.terms
    recommended = terms.game.recommended.items() <= terms.options.items()
    return recommended or (not puzzle.earlier and terms.chosen == mined.chosen)


def choose(kept: list[Candidate], found: list[Candidate], quotas: Sequence[int]) -> list[Candidate]:
    """Fills the quotas with the best that are alike in no way and can be answered quickly."""
    chosen = list(kept)
    waiting = sorted(found, key=lambda candidate: candidate.merit, reverse=True)

    def take(lengths: range, count: int) -> None:
        for candidate in [candidate for candidate in waiting if candidate.turns in lengths]:
            if count <= 0:
                return
            waiting.remove(candidate)
            if not any(map(candidate.resembles, chosen)) and answers_quickly(candidate):
                chosen.append(candidate)
                count -= 1

    # Long wins are the rarest, so they have first claim on the game that they came from.
    for turns in range(len(quotas), 0, -1):
        wanted = quotas[turns - 1] - sum(candidate.turns == turns for candidate in kept)
        take(range(turns, turns + 1), wanted)
    take(range(2, len(quotas) + 1), sum(quotas) - len(chosen))
    added = sorted(chosen[len(kept) :], key=lambda candidate: candidate.effort)
    return sorted(kept + added, key=lambda candidate: candidate.turns)


def as_json(terms: Terms, chosen: list[Candidate]) -> str:
    graded = [
        Puzzle(candidate.link, candidate.turns, 1 + 3 * place // len(chosen), candidate.tempting)
        for place, candidate in enumerate(chosen)
    ]
    links = {puzzle.link for puzzle in graded}
    earlier = (each for each in stored(terms.game) if not is_replaced(each, terms))
    graded += [each._replace(earlier=True) for each in earlier if each.link not in links]
    return json.dumps([puzzle._asdict() for puzzle in graded], indent=2) + "\n"
