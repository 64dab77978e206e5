"""From a pick to its painted reply, and opening a long link: python -m benchmarks.latency

docs/figures.md gives the method.
"""

import argparse
import tempfile
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

import lostgames
from benchmarks._arena import start
from benchmarks._visit import browsing, hosting, offline_copy_made, table
from lostgames._site.build import build

LONG_GAMES = ("siege", "lines-of-action", "focus")
LENGTHS = (1, 125, 250, 500, 999)
PAUSE_MS = 80
"""Before each pick. No person is quicker."""
_ARM = """() => {
  const said = () => document.querySelector("[role=status]").textContent;
  globalThis.reply = new Promise((done) => addEventListener("click", ({ timeStamp }) => {
    const before = said();
    painted(() => said() !== before).then((now) => done(now - timeStamp));
  }, { capture: true, once: true }));
}"""
_CENTRE = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
_OPEN = """async (link) => {
  const open = () => document.querySelector("#more:enabled");
  location.hash = "";
  await painted(() => !open());
  const began = performance.now();
  location.hash = link;
  return (await painted(open)) - began;
}"""


@cache
def long_game(slug: str, moves: int) -> lostgames.Match:
    """Seeded random moves, none of which ends the game, for as long as there are any."""
    match, random = start(slug, 0), Random(0)
    while len(match.moves) < moves:
        legal = match.legal_moves()
        # Words such as "away" would hurry the game to its end.
        for move in sorted(random.sample(legal, len(legal)), key=lambda move: move[-1].isalpha()):
            match.play(move)
            if not match.outcome:
                break
            match.undo()
        else:
            break
    return match


def link_at(match: lostgames.Match, moves: int) -> str:
    match = match.copy()
    while len(match.moves) > moves:
        match.undo()
    return match.link()


def click(page: Page, selector: str) -> None:
    """With the bare mouse: Playwright's own click runs its checks inside the page."""
    page.mouse.move(*(point := page.evaluate(_CENTRE, selector)))
    page.wait_for_timeout(PAUSE_MS)
    page.mouse.click(*point)


def timed_click(page: Page, selector: str) -> float:
    page.evaluate(_ARM)
    click(page, selector)
    elapsed: float = page.evaluate("reply")
    return elapsed


def timed_move(page: Page, move: str) -> float:
    """Only the last pick of a move goes to Python, so only that one is timed."""
    *first, last = (f'button[data-pick="{pick}"]' for pick in move.split("-"))
    for selector in first:
        # A piece that the page holds for the player stays held.
        click(page, selector)
    return timed_click(page, last)


def picks(page: Page, slug: str, first: int, count: int, *, analysis: bool = False) -> list[float]:
    match = long_game(slug, first + count)
    page.evaluate(_OPEN, link_at(match, first))
    if analysis:
        page.click("#more")
        page.get_by_role("dialog").get_by_role("button", name="Analysis").click()
    # The page plays a pass by itself.
    return [timed_move(page, move) for move in takewhile("pass".__ne__, match.moves[first:])]


def undos(page: Page, slug: str, count: int) -> Iterator[float]:
    """Taking a move back is all that a person can ask of Python during the computer's turn."""
    match = long_game(slug, 21)
    page.evaluate(_OPEN, f"{link_at(match, 20)}&computer=2&level=4")
    for number in range(count):
        timed_move(page, match.moves[-1])
        page.wait_for_timeout(7 * number)
        yield timed_click(page, "#undo")


def reply_rows(page: Page, count: int) -> Iterator[list[str]]:
    def row(name: str, times: list[float]) -> list[str]:
        figures = (median(times), quantiles(times, n=20, method="inclusive")[-1], max(times))
        return [name, str(len(times)), *(f"{figure:.0f} ms" for figure in figures)]

    for game in lostgames.games():
        if lostgames.new(game.slug)._history.rules.places:
            yield row(f"{game.title}, from the start", picks(page, game.slug, 0, count))
    late = [time for slug in LONG_GAMES for time in picks(page, slug, 500, count)]
    yield row("From move 500", late)
    analysed = [time for slug in LONG_GAMES for time in picks(page, slug, 20, count, analysis=True)]
    yield row("While analysis runs", analysed)
    undone = [time for slug in LONG_GAMES for time in undos(page, slug, count // 2)]
    yield row("Undo while level 4 thinks", undone)


def opening_row(page: Page, slug: str) -> list[str]:
    match = long_game(slug, LENGTHS[-1])
    assert len(match.moves) == LENGTHS[-1]
    row = [slug]
    for moves in LENGTHS:
        link, times = link_at(match, moves), []
        for _ in range(3):
            page.evaluate(_OPEN, f"#game={slug}")  # Makes Python forget the moves that it knows.
            times.append(page.evaluate(_OPEN, link))
        row.append(f"{median(times):.0f} ms")
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=20, help="for each game and case")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder, "site"), report=lambda _: None)
        with (
            hosting(Path(folder, "site")) as line,
            browsing(playwright, Path(folder, "profile")) as page,
        ):
            page.goto(f"{line.url}#game=siege")
            offline_copy_made(page)
            heading = ["Pick to painted reply", "Picks", "Median", "95th percentile", "Worst"]
            table(heading, *reply_rows(page, options.moves))
            heading = ["Moves in the link", *map(str, LENGTHS)]
            table(heading, *(opening_row(page, slug) for slug in LONG_GAMES))


if __name__ == "__main__":
    main()
