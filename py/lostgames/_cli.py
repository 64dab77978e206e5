"""The `lostgames` command."""

import argparse
import io
import os
import re
import signal
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import lostgames
from lostgames import _records
from lostgames._links.replay import Opened
from lostgames._show import svg
from lostgames._words import counted, listed, quoted

_PROJECT = Path("pyproject.toml")
_LARGEST_INPUT = 4_000_001
"""Enough to see that a record, in any encoding, is past its limit."""


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        options.run(options)
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (lostgames.Error, OSError) as error:
        print(f"lostgames: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="lostgames", description="Forgotten board games.")
    parser.add_argument("--version", action="version", version=f"lostgames {lostgames.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    source = argparse.ArgumentParser(add_help=False)
    source.add_argument(
        "source", metavar="LINK", help="a link in quotes, a record's file, or - for standard input"
    )
    source.add_argument("--game", help="the game of a record that does not name one")
    source.add_argument("--number", metavar="N", help="which game of a file of many, from 1")

    site = argparse.ArgumentParser(add_help=False)
    site.add_argument(
        "--with",
        dest="wheels",
        action="append",
        default=[],
        type=Path,
        metavar="WHEEL",
        help="add the game in this wheel, which is run; repeat for others, and what they require",
    )

    own = site.add_argument_group(
        "a site of your own", "These override [tool.lostgames] in the pyproject.toml here."
    )
    own.add_argument("--title", help="default: Lost Games")
    own.add_argument("--games", metavar="SLUGS", help="in order, like torus,siege; default: all")
    own.add_argument("--contact", metavar="ADDRESS", help="e-mail or web, for corrections")
    own.add_argument("--licence", metavar="LINE", help="for the foot of each page")
    own.add_argument("--base-url", metavar="URL", help="for link previews and citations")

    serve = commands.add_parser("serve", parents=[site], help="build the site and serve it here")
    where = "build into this folder, and keep it; default: a temporary one"
    serve.add_argument("folder", nargs="?", type=Path, metavar="DIR", help=where)
    serve.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", parents=[site], help="write the static site")
    build.add_argument("folder", type=Path, metavar="DIR")
    build.set_defaults(run=_build)

    show = commands.add_parser("show", parents=[source], help="print a position as text")
    show.set_defaults(run=_show)

    diagram = argparse.ArgumentParser(add_help=False, parents=[source])
    diagram.add_argument("--caption", default="")
    diagram.add_argument("--marks", default="", help='places to ring, like "c3 d4"')
    diagram.add_argument("--arrows", default="", help='like "c3-c1 d4-f4"')

    svg = commands.add_parser("svg", parents=[diagram], help="print a position as an SVG diagram")
    svg.set_defaults(run=_svg)

    png = commands.add_parser("png", parents=[diagram], help="write a position as a PNG diagram")
    png.add_argument("--output", "-o", type=Path, metavar="FILE", help="default: standard output")
    png.add_argument("--width", default="1200", metavar="N", help="pixels; default: %(default)s")
    png.set_defaults(run=_png)

    best = commands.add_parser("best", parents=[source], help="print the computer's move")
    best.add_argument("--seconds", type=float, default=1.0, help="default: %(default)s")
    best.add_argument("--level", type=int, default=4, help="0 to 4; default: %(default)s")
    best.set_defaults(run=_best)

    record = commands.add_parser("record", parents=[source], help="print a game as a record")
    record.add_argument("--format", default="text", help="text, or sgf or fen where a game has it")
    record.set_defaults(run=_record)

    link = commands.add_parser("link", parents=[source], help="print a game as a link")
    link.add_argument("--base-url", default="", help="the site's address")
    sooner = "add the key from which the site shows the position at once"
    link.add_argument("--picture", action="store_true", help=sooner)
    link.set_defaults(run=_link)

    about = "let the computer play a game many times, and print how it went"
    report = commands.add_parser("report", help=about, description=f"{about.capitalize()}.")
    report.add_argument("links", nargs="+", metavar="LINK", help="in quotes; several are compared")
    for flag, default, meaning in (
        ("--games", "100", "for each link at each level; default: 100"),
        ("--level", "2", "0 to 4, or several like 2,3; default: 2"),
        ("--seed", "1", "the same seed gives the same games; default: 1"),
        ("--deeper", None, "further games against the level below; default: a fifth of --games"),
        ("--longest", None, "moves before a game is stopped; default: 200, unless it always ends"),
        ("--nodes", None, "the most positions weighed for a move; default: the level's own"),
        ("--jobs", None, "processes; default: one for each core"),
    ):
        report.add_argument(flag, default=default, metavar="N", help=meaning)
    mine_plays = "your function from a match to a move plays itself, then the level; FILE is run"
    report.add_argument("--player", metavar="FILE:FUNCTION", help=mine_plays)
    report.add_argument(
        "--with",
        dest="files",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="add the game derived in this Python file, which is run; repeat for others",
    )
    report.add_argument("--json", action="store_true", help="print JSON, as a rules page stores it")
    report.set_defaults(run=_report)

    about = "find puzzles in the computer's games, and write them as a game's data/puzzles.json"
    mine = commands.add_parser("puzzles", help=about, description=f"F{about[1:]}.")
    mine.add_argument("game", metavar="GAME", help="a slug, or a link in quotes with other options")
    mine.add_argument("--output", "-o", type=Path, required=True, metavar="FILE")
    mine.add_argument("--games", metavar="N", help="how many to play; default: 60 for most games")
    mine.add_argument("--seed", default="1", metavar="N", help="default: %(default)s")
    mine.add_argument("--keep", action="store_true", help="add to the game's present puzzles")
    mine.set_defaults(run=_puzzles)
    return parser


def _source(options: argparse.Namespace) -> str | bytes:
    source: str | bytes = options.source
    if options.source == "-":
        source = sys.stdin.buffer.read(_LARGEST_INPUT)
    elif os.path.isdir(options.source):  # noqa: PTH112 (Path.is_dir raises on a long link)
        raise lostgames.Error(f"{options.source} is a folder, not a link or a record.")
    elif os.path.exists(options.source):  # noqa: PTH110 (Path.exists raises on a long link)
        with Path(options.source).open("rb") as file:
            source = file.read(_LARGEST_INPUT)
    elif re.fullmatch(r"[^#=%\s]+\.[A-Za-z]{2,3}", options.source):
        raise lostgames.Error(f"There is no file {options.source}.")
    return source


def _read_all(
    options: argparse.Namespace, *, diagram: bool = False, several: bool = True
) -> list[Opened]:
    if several:
        games = _records.every_game(_source(options), options.game)
    else:
        games = _records.games_in(_source(options), options.game, diagram=diagram)
    if options.number is not None:
        games = [games[_number("number", options.number, 1, len(games)) - 1]]
    elif len(games) > 1 and not several:
        raise lostgames.Error(f"The text holds {len(games):,} games. Choose one with --number.")
    every = list(_records.open_all(games))
    for opened in every:
        if opened.lost_notes:
            print(f"Warning: {opened.lost_notes}", file=sys.stderr)
    return every


def _read(options: argparse.Namespace, *, diagram: bool = False) -> Opened:
    return _read_all(options, diagram=diagram, several=False)[0]


def _serve(options: argparse.Namespace) -> None:
    from lostgames._site import settings
    from lostgames._site.serve import serve

    # Stopped either way, it removes its temporary folder.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    serve(options.folder, options.port, settings.read(_PROJECT, vars(options)), options.wheels)


def _build(options: argparse.Namespace) -> None:
    from lostgames._site import settings
    from lostgames._site.build import build

    chosen = settings.read(_PROJECT, vars(options))
    build(options.folder, chosen, wheels=options.wheels)
    if not chosen.base_url:
        advice = "Give the site's address, as in --base-url https://example.org/games/"
        print(f"Warning: link previews may show no picture. {advice}", file=sys.stderr)


def _show(options: argparse.Namespace) -> None:
    print(lostgames.Match(_read(options)))


def _diagram(options: argparse.Namespace) -> str:
    opened = _read(options, diagram=True)
    drawings = svg.drawings(opened.note(), options.marks, options.arrows)
    return svg.diagram(opened.shown(), opened.display, drawings, caption=options.caption)


def _svg(options: argparse.Namespace) -> None:
    print(svg.in_ascii(_diagram(options)))


def _png(options: argparse.Namespace) -> None:
    from lostgames._show.png import png

    if not options.output and sys.stdout.isatty():
        raise lostgames.Error("A PNG cannot be shown in a terminal. Name a file with --output.")
    width = _number("width", options.width, 100, 4_000)
    # A caption may be in a script that our own font lacks.
    picture = png(_diagram(options), width, system_fonts=True)
    if options.output:
        options.output.write_bytes(picture)
    else:
        sys.stdout.buffer.write(picture)


def _best(options: argparse.Namespace) -> None:
    match = lostgames.Match(_read(options))
    analysis = lostgames.analyse(match, seconds=options.seconds, level=options.level)
    print(analysis.move)
    print("line:", *analysis.line)
    print("proven:", analysis.proven or "nothing")


def _record(options: argparse.Namespace) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A record is a file to keep, so no name in it may depend on the terminal's encoding.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    records = (lostgames.Match(opened).record(options.format) for opened in _read_all(options))
    print("\n\n".join(record.rstrip("\n") for record in records))


def _link(options: argparse.Namespace) -> None:
    for opened in _read_all(options):
        print(lostgames.Match(opened).link(options.base_url, picture=options.picture))


def _report(options: argparse.Namespace) -> None:
    from lostgames._report import command, runs, terminal

    def given(flag: str, least: int, most: int) -> int | None:
        text = getattr(options, flag)
        return None if text is None else _number(flag, text, least, most)

    with _derived_games(options.files):
        found = command.report(
            options.links,
            levels=[_number("level", text, 0, 4) for text in options.level.split(",")],
            games=_number("games", options.games, 1, 100_000),
            seed=_number("seed", options.seed, 0, 10**15),
            deeper=given("deeper", 0, 100_000),
            longest=given("longest", 1, 1_000),
            nodes=given("nodes", 1, 10**9),
            jobs=given("jobs", 1, 256),
            files=options.files,
            player=options.player and command.player_in(options.player),
        )
        print(runs.as_json(found) if options.json else terminal.as_text(found))


@contextmanager
def _derived_games(paths: Sequence[Path]) -> Iterator[None]:
    """A lone file has no tests, so the contract is checked before figures are taken from it."""
    from lostgames._catalogue import files
    from lostgames.kit import contract

    with files.on_the_shelf(paths) as games:
        for game in games:
            try:
                contract.check(game.slug, games=1, moves=10)
            except Exception as fault:
                cause = files.blamed(fault, paths)
                raise lostgames.Error(f"{game.title} breaks the contract: {cause}") from fault
        yield


def _puzzles(options: argparse.Namespace) -> None:
    from lostgames._mining import collection

    terms = collection.terms_of(options.game)
    games = None if options.games is None else _number("games", options.games, 0, 100_000)
    seed = _number("seed", options.seed, 0, 10**15)
    if options.output.is_dir():
        raise lostgames.Error(f"{options.output} is a folder. Name the file, data/puzzles.json.")
    options.output.parent.mkdir(parents=True, exist_ok=True)
    chosen = collection.collect(terms, games=games, seed=seed, keep=options.keep)
    options.output.write_text(collection.as_json(terms, chosen), "utf-8")
    lengths = sorted(Counter(candidate.turns for candidate in chosen).items())
    kinds = listed([f"{count} of {counted(turns, 'turn')}" for turns, count in lengths])
    traps = sum(candidate.tempting_loses for candidate in chosen)
    print(f"Wrote {options.output}: {kinds}. The best-looking move loses in {traps}.")


def _number(flag: str, text: str, least: int, most: int) -> int:
    if not (re.fullmatch(r"[0-9]{1,16}", text.strip()) and least <= int(text) <= most):
        wanted = f"a whole number from {least} to {most:,}"
        raise lostgames.Error(f"--{flag} must be {wanted}, not {quoted(text)}.")
    return int(text)
