"""Readings derived from built-in games."""

import json
from random import Random

import pytest
from checkout import ROOT

import lostgames
from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames._cli import main
from lostgames._engine.puzzles import puzzles
from lostgames._show import narration
from lostgames._worker.game.forced import forced_move
from lostgames.kit import Outcome, Setup, contract
from lostgames.kit.derived import DerivedRules, derive

FILE = ROOT / "tests/outside/src/short_siege.py"
PARENTS = [game.slug for game in finder.built_in() if game.slug != "executive-decision"]


class Unchanged(DerivedRules):
    pass


class Misere(DerivedRules):
    def _turned(self, ended):
        return ended and Outcome(tuple(3 - seat for seat in ended.winners[:1]), "turned-round")

    def outcome(self, state):
        return self._turned(super().outcome(state))

    def stuck(self, state):
        return self._turned(super().stuck(state))

    def value(self, state, seat):
        return -super().value(state, seat)


class Withdrawing(DerivedRules):
    """It has a move that its parent lacks."""

    def moves(self, state):
        piles = self.position(state)
        return [
            *super().moves(state),
            *(f"lift-{at}" for at in piles if piles[at] == str(state[0])),
        ]

    def name(self, move):
        return move if isinstance(move, str) else super().name(move)

    def play(self, state, move):
        if not isinstance(move, str):
            return super().play(state, move)
        piles = {at: pile for at, pile in self.position(state).items() if move != f"lift-{at}"}
        return self.set_up(Setup(piles, 3 - state[0], {}))


@pytest.fixture
def derived(shelf):
    def install(parent, rules):
        shelf.append(derive(parent, rules, slug="mine", title="Mine", change="It differs."))
        return shelf[-1]

    return install


@pytest.mark.parametrize("parent", PARENTS)
def test_with_no_change_it_plays_as_its_parent_but_has_nothing_that_was_proven(derived, parent):
    game = derived(parent, Unchanged)
    ours, theirs = (lostgames.new(slug, seed=1, **game.recommended) for slug in ("mine", parent))
    contract.check_play(ours.copy(), Random(0), moves=12)
    random = Random(1)
    while not theirs.outcome and len(theirs.moves) < 80:
        assert ours.legal_moves() == theirs.legal_moves()
        move = random.choice(ours.legal_moves())
        ours.play(move)
        theirs.play(move)
    assert (ours.position, ours.scores, ours.outcome) == (
        theirs.position,
        theirs.scores,
        theirs.outcome,
    )
    parts = Parts(game)
    assert not any([parts.solution, parts.lesson, parts.notation, parts.drawing, puzzles(game)])
    assert not any([parts.report.exists(), parts.page.exists()])


def test_the_parents_book_does_not_answer(derived):
    derived("chain-reaction", Misere)
    assert lostgames.analyse(lostgames.new("chain-reaction"), nodes=100).proven
    assert not lostgames.analyse(lostgames.new("mine"), nodes=100).proven


def test_the_parents_race_is_not_run_for_the_players(derived):
    derived("escape", Misere)
    ours, theirs, random, races = lostgames.new("mine"), lostgames.new("escape"), Random(0), 0
    while not theirs.outcome:
        at = len(theirs.moves)
        races += "-" in (forced_move(theirs._history, at) or "")
        assert "-" not in (forced_move(ours._history, at) or "")
        move = lostgames.analyse(theirs, nodes=50, seed=random.getrandbits(9)).move
        ours.play(move)
        theirs.play(move)
    assert races


def test_it_speaks_only_of_its_own_rules(derived):
    assert derived("siege", Misere).goal == "It differs."
    match = lostgames.new("mine", size=6, setup={"a1": "2", "a2": "1", "c1": "1"})
    assert narration.explanation(match._history) == "It differs."
    assert lostgames.analyse(match, nodes=300, seed=0).move != "c1-b1"
    match.play("c1-b1")
    assert str(match).endswith("Black wins. Turned round.")


def test_the_parents_goal_is_given_only_while_the_game_ends_in_the_same_way():
    class StuckWins(DerivedRules):
        def stuck(self, state):
            return Outcome((state[0],), "immobilized")

    label = {"slug": "mine", "title": "Mine", "change": "Be stuck."}
    assert derive("chain-reaction", StuckWins, **label).goal == "Be stuck."
    assert derive("chain-reaction", Unchanged, **label).goal == finder.find("chain-reaction").goal


def test_it_may_add_a_kind_of_move(derived):
    derived("siege", Withdrawing)
    contract.check("mine", games=1, moves=15)
    assert len(lostgames.load("#game=mine&moves=lift-b2").position) == 15


@pytest.mark.parametrize(
    ("parent", "rules", "problem"),
    [
        ("seige", Unchanged, "not a built-in game"),
        ("executive-decision", Unchanged, "secret moves"),
        ("siege", object, "subclass of DerivedRules"),
    ],
)
def test_what_cannot_be_derived(derived, parent, rules, problem):
    with pytest.raises(lostgames.Error, match=problem):
        derived(parent, rules)


def test_the_manual_shows_the_file_that_is_tested():
    assert FILE.read_text() in (ROOT / "docs/deriving.md").read_text("utf-8")


def test_a_report_takes_a_file_and_gives_the_same_with_several_jobs(capsys):
    printed = []
    for jobs in "12":
        flags = ["--games", "2", "--level", "1", "--deeper", "0", "--json", "--jobs", jobs]
        assert (
            main(["report", "--with", str(FILE), "#game=siege", "#game=short-siege", *flags]) == 0
        )
        printed.append(json.loads(capsys.readouterr().out))
    assert printed[0] == printed[1]
    usual, short = printed[0]["runs"]
    assert "game=short-siege" in short["first_game"]
    assert usual["choices"] != short["choices"]
    assert "short-siege" not in [game.slug for game in lostgames.games()]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("GAME =", "MINE =", "must set GAME"),
        ("def moves", "def def", "SyntaxError"),
        ('"siege"', '"seige"', "is not a built-in game"),
        ('"short-siege"', '"siege"', "already belongs to Siege"),
        ("self.name(m)", "self.grid", "no attribute 'grid' ({file}, line 7)"),
        ("<= 2]", "<= 2] * 2", "breaks the contract: a move is listed twice"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(tmp_path, capsys, old, new, problem):
    file = tmp_path / "random.py"
    file.write_text(FILE.read_text().replace(old, new))
    assert main(["report", "--with", str(file), "#game=short-siege"]) == 1
    assert problem.format(file=file) in capsys.readouterr().err
