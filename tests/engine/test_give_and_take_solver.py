"""The C solver of tools/give_and_take, against the package's own rules."""

import shutil
from importlib import import_module

import pytest
from checkout import ROOT

from lostgames._games.give_and_take.rules import GiveAndTake
from lostgames._play import referee
from lostgames.kit import Outcome

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")


@pytest.fixture(autouse=True)
def tools(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)


def solve(rules, states):
    return import_module("tools.give_and_take.solver").solve(rules, states)


# On each, some positions are lost by having to pass.
@pytest.mark.parametrize("letters", ["baacb_acbcb_accba", "ababa_babab"])
def test_it_agrees_with_the_rules_on_every_position_of_a_small_board(letters):
    rules = GiveAndTake({"board": "full", "switch": "both", "map": letters})
    expected = import_module("tools.retrograde").solve(rules, lambda state: state[1:])
    states = [state for state in expected if not isinstance(referee.judge(rules, state), Outcome)]
    verdicts = solve(rules, states).verdicts
    assert verdicts == [expected[state] for state in states]
    assert {result for result, _ in verdicts} == {"win", "draw", "loss"}


@pytest.mark.slow
def test_every_first_move_and_reply_of_the_diarys_short_game_draws():
    rules = GiveAndTake({"board": "1983-short", "switch": "both"})
    firsts = [rules.play(rules.start(), move) for move in range(23)]
    seconds = [rules.play(state, move) for state in firsts for move in rules.moves(state)]
    found = solve(rules, firsts + seconds)
    assert [result for result, _ in found.verdicts] == ["draw"] * (23 + 23 * 22)
    assert (found.positions, found.drawn) == (73_303_058, 59_870_176)
