"""The ladder, in its quickest games. `python -m benchmarks.levels` measures all of it."""

from random import Random
from statistics import fmean

import pytest

import lostgames
from benchmarks._arena import duel, novice
from lostgames._report.players import at_level, at_random, play


@pytest.mark.parametrize("game", ["siege,size=cross", "chain-reaction,reach=chain"])
def test_level_0_is_between_random_play_and_level_1_and_a_novice_can_beat_it(game):
    def share(player, rival):
        return fmean(duel(game, player, rival, games=200, seed=1).shares)

    assert share(novice, at_level(0)) >= 0.35
    assert share(at_level(0), at_random) >= 0.6
    assert 0.5 < share(at_level(1), at_level(0)) < 0.85


@pytest.mark.parametrize("level", [2, 3, 4])
def test_each_higher_level_is_a_step_up_and_no_cliff(level):
    higher, lower = at_level(level, 6_000), at_level(level - 1)
    assert 0.5 < fmean(duel("chain-reaction", higher, lower, games=100, seed=1).shares) < 0.85


@pytest.mark.parametrize("level", [0, 1])
def test_a_weak_level_does_not_drop_out_of_a_full_board(level):
    match = play(lostgames.new("take-it-away", seed=1), [at_level(level)] * 2, Random(1), 25)
    assert "away" not in match.moves


def test_level_0_never_ends_the_game_against_itself_by_choice():
    # Both jumps score, but d1-b1 is the last, and leaves too much to pay for.
    match = lostgames.load("#game=take-it-away&setup=c1-1.d1-3.f1-3&turn=2&moves=away")
    assert match.legal_moves() == ["c1-e1", "d1-b1"]
    chosen = {lostgames.analyse(match, level=0, nodes=200, seed=seed).move for seed in range(10)}
    assert chosen == {"c1-e1"}
