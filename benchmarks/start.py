"""How soon the site starts, against a stock Pyodide page: python -m benchmarks.start

docs/figures.md gives the method.
"""

import argparse
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple
from urllib.request import Request, urlopen

from playwright.sync_api import Page, Playwright, sync_playwright

import lostgames
from benchmarks._visit import Line, browsing, hosting, offline_copy_made, table
from benchmarks.latency import long_game
from lostgames._site import runtime
from lostgames._site.build import build
from lostgames._site.tools import cache_folder

GAME = "lines-of-action"
SPEEDS = {"Unthrottled": None, "9 Mbit/s": 9e6}
STOCK = {
    "index.html": b'<!doctype html><link rel="icon" href="data:,"><script src="page.js"></script>',
    "page.js": b'new Worker("worker.js", { type: "module" }).onmessage = '
    b"({ data }) => { document.body.textContent = data; };",
    "worker.js": b'import { loadPyodide } from "./pyodide.mjs";'
    b'postMessage((await loadPyodide()).runPython("6 * 7"));',
}
# Under such a name the server lets browsers keep it, as it does the site's own files.
STOCK_FOLDER = "runtime/000000000000/"

_WORKER = ("worker", "downloads", "pyodide", "snapshot")
PYTHON_FILES = ("/runtime/", "/manifest.js", ".pack", *(f"/python/{name}.js" for name in _WORKER))


class Goal(NamedTuple):
    name: str
    address: str
    test: str


STOCK_PAGE = Goal("Stock Pyodide", STOCK_FOLDER, "document.body?.textContent === '42'")
SHELF = Goal("Shelf", "", "document.querySelector('.colophon')")
OPENING = Goal("Opening board", f"#game={GAME}", "document.querySelector('.board [data-pick]')")
LINK = Goal(
    "Mid-game link",
    long_game(GAME, 20).link(),
    "document.querySelector('#more:enabled') && document.querySelector('.board [data-pick]')",
)
PICTURE = Goal(
    "Mid-game link's picture",
    long_game(GAME, 20).link(picture=True),
    "document.querySelector('.board .occupied[aria-label]')",
)
REPLY = "From a first move to its reply"
LOOK_MS = 5000
# Chooses the game, and moves the instant that its board is drawn.
READ_AND_PLAY = """async ([look, game, picks]) => {
  await new Promise((done) => setTimeout(done, look));
  document.querySelector(`.exhibit-play[href*="game=${game}"]`).click();
  await painted(() => document.querySelector(".board [data-pick]"));
  for (const pick of picks) document.querySelector(`[data-pick="${pick}"]`).click();
  const moved = performance.now();
  const told = () => document.querySelector('#game [role="status"]').textContent;
  return (await painted(() => told().includes("White played"))) - moved;
}"""
DROP_SNAPSHOT = """caches.keys().then((names) => Promise.all(
  names.filter((name) => name.includes("snapshot")).map((name) => caches.delete(name))))"""


def visit(page: Page, line: Line, goal: Goal) -> tuple[float, int]:
    """Milliseconds from navigation until the goal is painted, and the bytes sent by then."""
    page.add_init_script(f"globalThis.reached = painted(() => {goal.test})")
    began = time.time()
    page.goto(line.url + goal.address, wait_until="commit")
    elapsed, origin = page.evaluate("async () => [await reached, performance.timeOrigin]")
    ended = (origin + elapsed) / 1000
    # Python's download has begun by then, but nothing drawn before it needs it.
    unneeded = PYTHON_FILES if goal in (SHELF, OPENING, PICTURE) else ()
    sent = (
        size
        for when, path, size in line.sent
        if began <= when <= ended and not any(part in path for part in unneeded)
    )
    return elapsed, sum(sent)


def first_reply(page: Page, line: Line) -> float:
    """Milliseconds from the move of a visitor who has read the shelf to the computer's reply."""
    visit(page, line, SHELF)
    picks = lostgames.new(GAME).legal_moves()[0].split("-")
    elapsed: float = page.evaluate(READ_AND_PLAY, [LOOK_MS, GAME, picks])
    return elapsed


def one_round(playwright: Playwright, line: Line) -> Iterator[tuple[str, str, float, int]]:
    with tempfile.TemporaryDirectory() as profiles:
        for number, goal in enumerate((SHELF, OPENING, PICTURE, STOCK_PAGE, LINK)):
            profile = Path(profiles, str(number))
            with browsing(playwright, profile) as page:
                yield goal.name, "cold", *visit(page, line, goal)
                if goal is LINK:
                    offline_copy_made(page)
            if goal is STOCK_PAGE:
                with browsing(playwright, profile) as page:
                    yield goal.name, "warm", *visit(page, line, goal)
        with browsing(playwright, Path(profiles, "reader")) as page:
            yield REPLY, "cold", first_reply(page, line), 0
        for goal in (SHELF, OPENING, PICTURE, LINK):
            with browsing(playwright, profile) as page:
                yield goal.name, "warm", *visit(page, line, goal)
                if goal is LINK:
                    page.evaluate(DROP_SNAPSHOT)
        with browsing(playwright, profile) as page:
            yield f"{LINK.name}, no snapshot", "warm", *visit(page, line, LINK)


def prepare(folder: Path) -> None:
    build(folder, report=lambda _: None)
    (folder / STOCK_FOLDER).mkdir()
    for name, content in (runtime.fetch_release(cache_folder(), print) | STOCK).items():
        (folder / STOCK_FOLDER / name).write_bytes(content)


def compress_ahead(folder: Path, line: Line) -> None:
    """So that no visit waits for the host's gzip."""
    for large in folder.glob("runtime/*/*"):
        address = line.url + large.relative_to(folder).as_posix()
        urlopen(Request(address, method="HEAD", headers={"Accept-Encoding": "gzip"})).close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--unthrottled", action="store_true", help="skip the slow line")
    options = parser.parse_args()
    speeds = list(SPEEDS)[: 1 if options.unthrottled else None]
    times: dict[tuple[str, str, str], list[float]] = defaultdict(list)
    sizes: dict[str, int] = defaultdict(int)
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        prepare(folder)
        with hosting(folder) as line:
            compress_ahead(folder, line)
            for number in range(options.rounds):
                print(f"Round {number + 1} of {options.rounds}", file=sys.stderr)
                for speed in speeds:
                    line.bits_a_second = SPEEDS[speed]
                    for name, warmth, elapsed, sent in one_round(playwright, line):
                        times[name, speed, warmth].append(elapsed)
                        if warmth == "cold":
                            sizes[name] = max(sizes[name], sent)

    def cell(name: str, speed: str, warmth: str) -> str:
        own, stock = times[name, speed, warmth], times[STOCK_PAGE.name, speed, warmth]
        if not own:
            return ""
        ratio = "" if own is stock or name == REPLY else f" ({median(own) / median(stock):.2f})"
        return f"{median(own):,.0f} ms{ratio}"

    columns = [(speed, warmth) for speed in speeds for warmth in ("cold", "warm")]
    names = dict.fromkeys([STOCK_PAGE.name, *(name for name, _, _ in times)])
    table(
        ["", "Sent, cold", *(", ".join(column) for column in columns)],
        *(
            [
                name,
                f"{sizes[name] / 1000:,.0f} kB" if sizes[name] else "",
                *(cell(name, *column) for column in columns),
            ]
            for name in names
        ),
    )


if __name__ == "__main__":
    main()
