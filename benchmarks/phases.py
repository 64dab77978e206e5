"""Where the time of a mid-game link goes: python -m benchmarks.phases

docs/figures.md gives the method.
"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks._visit import Line, browsing, hosting, offline_copy_made, table
from benchmarks.start import LINK, SPEEDS, compress_ahead, prepare, visit

PHASES = {
    "worker": "The page loads, and makes a worker",
    "asked": "The worker loads its scripts",
    "compiled": "The WebAssembly arrives and is compiled",
    "started": "Python starts, or resumes",
    "ready": "The package is unpacked and imported",
    "answered": "The link is replayed, and its frame made",
    "painted": "The page paints it, with its controls",
}
"""Each by the mark that ends it. web/static/python sets those in the middle."""
MARKS = """() => ({
  worker: performance.timeOrigin,
  ...Object.fromEntries(performance.getEntriesByType("mark").map(
    ({ name, startTime }) => [name, performance.timeOrigin + startTime])),
})"""


def phases(page: Page, line: Line) -> list[float]:
    elapsed, _ = visit(page, line, LINK)
    origin = page.evaluate("performance.timeOrigin")
    marks = page.workers[0].evaluate(MARKS) | {"painted": origin + elapsed}
    ends = [marks[name] - origin for name in PHASES]
    return [*(end - start for start, end in zip([0, *ends], ends, strict=False)), elapsed]


def one_round(playwright: Playwright, line: Line) -> Iterator[tuple[str, list[float]]]:
    for speed, line.bits_a_second in SPEEDS.items():
        with tempfile.TemporaryDirectory() as profile:
            with browsing(playwright, Path(profile)) as page:
                yield f"{speed}, cold", phases(page, line)
                if line.bits_a_second:
                    continue
                offline_copy_made(page)
            with browsing(playwright, Path(profile)) as page:
                yield f"{speed}, warm", phases(page, line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    runs: dict[str, list[list[float]]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        prepare(folder)
        with hosting(folder) as line:
            compress_ahead(folder, line)
            for _ in range(rounds):
                for column, times in one_round(playwright, line):
                    runs[column].append(times)
    table(
        ["", *runs],
        *(
            [name, *(f"{median(run[row] for run in column):,.0f} ms" for column in runs.values())]
            for row, name in enumerate([*PHASES.values(), "In all"])
        ),
    )


if __name__ == "__main__":
    main()
