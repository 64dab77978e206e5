"""What the engine does with a game that is written outside the package."""

import sys
from importlib.machinery import ModuleSpec
from random import Random
from types import ModuleType

import pytest

from lostgames._engine.budget import finish
from lostgames._engine.reviewer import review
from lostgames._engine.thinker import think
from lostgames._engine.verdict import verdicts
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames.kit import Evaluation, Game, Outcome, Rules


class Nim(Rules):
    """Take one to three counters, one at a time. Whoever takes the last wins."""

    def __init__(self, options):
        self.places, self.supply = [], {}

    def start(self):
        return 1, 10, 0

    def set_up(self, setup):
        return self.start()

    def moves(self, state):
        return ["take", "stop"] if state[2] else ["take"]

    def play(self, state, move):
        turn, left, taken = state
        left -= move == "take"
        return (
            (turn, left, taken + 1)
            if move == "take" and taken < 2 and left
            else (3 - turn, left, 0)
        )

    def outcome(self, state):
        return None if state[1] else Outcome((3 - state[0],), "last")

    def mid_turn(self, state):
        return state[2] > 0

    def name(self, move):
        return move

    def position(self, state):
        return {}


@pytest.fixture
def nim(monkeypatch, request):
    """Makes a history of Nim, with the evaluation given or with no such module."""

    def make(evaluation=None):
        package = request.node.originalname
        parts = {"": {"__path__": []}, ".rules": {"RULES": Nim}}
        if evaluation:
            parts[".evaluation"] = {
                "EVALUATION": evaluation,
                "__spec__": ModuleSpec("evaluation", None),
            }
        for suffix, contents in parts.items():
            module = ModuleType(package + suffix)
            vars(module).update(contents)
            monkeypatch.setitem(sys.modules, package + suffix, module)
        return History(Terms(Game(package, "nim", *[""] * 6), {}, Random(1)))

    return make


def test_a_game_needs_no_evaluation(nim):
    history = nim()
    analysis = finish(think(history, nodes=1000))
    assert (analysis.line[:3], analysis.proven) == (["take", "take", "stop"], "win")
    (verdict,) = finish(verdicts(history, seconds=60))
    assert verdict.turns == 3


def test_the_weakest_level_sees_a_whole_turn(nim):
    history = nim()
    for move in [*["take"] * 7, "stop", "take"]:
        history.play(move)
    for seed in range(10):
        assert finish(think(history, level=1, seed=seed, steady=True)).line == ["take", "take"]


def test_no_estimate_becomes_a_proof(nim):
    class Rash(Evaluation):
        def value(self, state, seat):
            return 10**9

        def candidates(self, state, moves, depth):
            return ["take"]

    # Always taking three loses from ten, but the moves that were left out would win.
    assert finish(think(nim(Rash), nodes=1000)).proven is None


def test_a_game_may_choose_its_own_moves(nim):
    class Chooser(Evaluation):
        def choose(self, state, level, random):
            return "stop" if state[2] and level > 2 else "take"

    history = nim(Chooser)
    history.play("take")
    assert finish(think(history, level=1, steady=True)) == ("take", ["take"], None, None)
    assert finish(think(history, level=3, steady=True)) == ("stop", ["stop"], None, None)
    judged = finish(verdicts(history, seconds=60))
    assert [(verdict.move, verdict.proven) for verdict in judged] == [
        ("stop", None),
        ("take", None),
    ]
    history.play("stop")
    assert [turn.mark for turn in finish(review(history))] == [None]
