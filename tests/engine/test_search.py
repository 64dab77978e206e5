"""The computer player, as `analyse` and the worker use it."""

import subprocess
import sys
from itertools import count
from random import Random

import pytest

import lostgames
from lostgames._engine import budget, table
from lostgames._engine.budget import Budget, finish
from lostgames._engine.reviewer import review
from lostgames._engine.root import Root
from lostgames._engine.thinker import think
from lostgames._engine.verdict import verdicts

VARIANTS = [
    (game.slug, options)
    for game in lostgames.games()
    for options in [{}]
    + [{option.name: choice.value} for option in game.options for choice in option.choices[1:2]]
] + [("focus", {"players": "2v2"}), ("take-it-away", {"players": 4})]
every_variant = pytest.mark.parametrize(("game", "options"), VARIANTS, ids=str)


def after_random_moves(game, options, moves):
    match, random = lostgames.new(game, seed=1, **options), Random(1)
    for _ in range(moves):
        match.play(random.choice([move for move in match.legal_moves() if move != "away"]))
        if match.outcome:
            match.undo()
    return match


def assert_playable(match, line):
    match = match.copy()
    for move in line:
        match.play(move)


@pytest.fixture
def clock(monkeypatch):
    """Time that passes only by a millisecond at each look, or as the test says."""

    class Clock:
        now = 0.0

        def __call__(self):
            self.now += 0.001
            return self.now

    clock = Clock()
    monkeypatch.setattr(budget, "perf_counter", clock)
    return clock


@every_variant
def test_analysis_is_legal_repeats_and_changes_nothing(game, options):
    match = after_random_moves(game, options, 5)
    link = match.link()
    for level in (1, 2, 3, 4):
        analysis = lostgames.analyse(match, level=level, nodes=300, seed=7)
        assert analysis.line[0] == analysis.move
        assert_playable(match, analysis.line)
        lostgames.analyse(match, nodes=100)
        assert lostgames.analyse(match, level=level, nodes=300, seed=7) == analysis
    assert lostgames.analyse(match, nodes=1).move in match.legal_moves()
    assert lostgames.analyse(match, 1e-9).move in match.legal_moves()
    assert match.link() == link


@every_variant
def test_verdicts_cover_every_move_best_first(game, options, clock):
    match = after_random_moves(game, options, 6)
    judged = finish(verdicts(match._history, seconds=0.4))
    assert sorted(verdict.move for verdict in judged) == match.legal_moves()
    chances = [verdict.chance for verdict in judged]
    assert chances == sorted(chances, reverse=True)
    for verdict in judged:
        assert 0 <= verdict.chance <= 1
        assert (verdict.chance in (0, 1)) == (verdict.proven in ("win", "loss"))
        assert (verdict.turns is not None) == (verdict.proven in ("win", "loss"))
        assert_playable(match, verdict.line)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *(({"seconds": bad}, "seconds") for bad in (0, -1, "1", None, True)),
        *(({"seconds": float(bad)}, "seconds") for bad in ("nan", "inf")),
        *(({"level": bad}, "level") for bad in (-1, 5, 2.0, "2", True)),
        *(({"nodes": bad}, "nodes") for bad in (0, 1.5, "9")),
        ({"seed": 1.5}, "seed"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(lostgames.Error, match=cause):
        lostgames.analyse(lostgames.new("siege"), **arguments)


def test_only_an_unfinished_match_is_analysed():
    match = lostgames.new("siege")
    with pytest.raises(lostgames.Error, match="needs a match"):
        lostgames.analyse(match.link())
    match.play("resign")
    with pytest.raises(lostgames.Error, match="over"):
        lostgames.analyse(match)


def test_the_engine_is_loaded_only_when_wanted():
    code = (
        f"import sys, lostgames; loaded = lambda: print({think.__module__!r} in sys.modules);"
        "match = lostgames.new('siege'); loaded(); lostgames.analyse(match, nodes=1); loaded()"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\nTrue\n"


@pytest.mark.parametrize("level", range(5))
def test_every_level_takes_a_win_in_one_and_varies_its_play(level):
    won = lostgames.new("siege", size=6, setup={"a1": "2", "a2": "1", "b5": "1", "f6": "2"})
    openings = set()
    for seed in range(12):
        assert lostgames.analyse(won, level=level, nodes=200, seed=seed).move == "b5-b1"
        opening = lostgames.new("lines-of-action")
        for _ in range(4):
            opening.play(lostgames.analyse(opening, level=level, nodes=200, seed=seed).move)
        openings.add(opening.link())
    assert len(openings) > 4


def test_the_higher_the_level_the_more_seldom_it_overlooks_a_threat():
    match = lostgames.new(
        "siege", size=6, setup={"a1": "2", "a2": "1", "b5": "1", "f6": "2"}, turn=2
    )

    def loses(level, seed):
        after = match.copy()
        after.play(lostgames.analyse(match, level=level, nodes=600, seed=seed).move)
        return lostgames.analyse(after, level=1, nodes=100).proven == "win"

    lost = [sum(loses(level, seed) for seed in range(120)) for level in range(4)]
    assert lost[0] > lost[1] > lost[2] > lost[3] == 0


def test_a_forced_move_is_played_without_thought(clock):
    match = lostgames.new("escape", landing="enemy", setup={"d1": "111", "a4": "2222"})
    assert match.legal_moves() == ["d1-off"]
    with pytest.raises(StopIteration):
        next(think(match._history))


@pytest.mark.parametrize("game", ["lines-of-action", "take-it-away"])
def test_thinking_pauses_often_and_counts_the_pauses(game, clock):
    work = think(after_random_moves(game, {}, 9)._history, seconds=1)
    began = resumed = clock.now
    for _ in work:
        assert clock.now - resumed < 0.015
        resumed = clock.now = clock.now + 0.02
    assert 0.99 < clock.now - began < 1.05


def test_searches_do_not_disturb_each_other():
    histories = [after_random_moves("focus", {}, moves)._history for moves in (2, 3)]
    alone = finish(think(histories[0], nodes=3000, seed=1))
    first, second = (think(history, nodes=3000, seed=1) for history in histories)

    def interleaved():
        for _ in count():
            next(second, None)
            next(first)

    with pytest.raises(StopIteration) as stop:
        interleaved()
    assert stop.value.value == alone


def test_the_table_stays_bounded(monkeypatch):
    monkeypatch.setattr(table, "GENERATION", 64)
    root = Root(lostgames.new("escape")._history, Budget(nodes=10_000))
    finish(root.budget.within(1, root.search_to(99)))
    assert 64 <= len(root.search.table) <= 140


def test_take_it_away_is_called_only_when_that_wins():
    # Nothing can reach the blue chips, so whoever plays on pays for them.
    stranded = {"a8": "3", "h8": "3", "d8": "3", "a1": "1", "b1": "1"}
    assert lostgames.analyse(lostgames.new("take-it-away", setup=stranded), nodes=500) == (
        "away",
        ["away", "a1-c1"],
        "win",
    )
    rich = after_random_moves("take-it-away", {}, 12)
    while "away" not in rich.legal_moves():
        rich.play(rich.legal_moves()[0])
    rich.play("away")
    analysis = lostgames.analyse(rich, nodes=2000, seed=1)
    assert analysis.proven == "win"
    for move in analysis.line:
        rich.play(move)
    assert rich.outcome


def test_review_finds_the_blunder_and_what_was_better(clock):
    match = lostgames.new(
        "siege", size=6, setup={"a1": "2", "a2": "1", "b5": "1", "f6": "2"}, turn=2
    )
    for move in ("offer", "f6-f5", "b5-b1"):
        match.play(move)
    blunder, win = finish(review(match._history))
    assert (blunder.at, blunder.seat, blunder.mark) == (0, 2, "blunder")
    assert (blunder.after.move, blunder.after.proven, blunder.after.turns) == ("f6-f5", "loss", 1)
    assert blunder.better == [blunder.before.move] != ["f6-f5"]
    assert (win.at, win.seat, win.mark, win.better, win.after.proven) == (2, 1, None, [], "win")


@every_variant
def test_review_takes_whole_turns_and_reads_no_clock(game, options, request):
    history = after_random_moves(game, options, 14)._history
    starts = history.turn_starts()[:-1]
    progress = []

    def watched():
        work = review(history, nodes=2000)
        while True:
            try:
                progress.append(next(work))
            except StopIteration as stop:
                return stop.value

    reviewed = watched()
    request.getfixturevalue("clock")
    assert finish(review(history, nodes=2000)) == reviewed
    assert [turn.at for turn in reviewed] == starts
    assert [share for share in progress if share is not None][-1] == 1
    for turn in reviewed:
        assert turn.before.chance >= turn.after.chance
        assert turn.after.move == history.steps[turn.at + 1].move
        assert bool(turn.better) >= bool(turn.mark)
        better = history.until(turn.at)
        for move in turn.better:
            better.play(move)
        assert not better.rules.mid_turn(better.now.state)
