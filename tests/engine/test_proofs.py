"""Whatever the engine calls proven, a plain minimax must confirm."""

import pytest
from minimax import minimax
from small_games import SMALL, small_positions

import lostgames
from lostgames._engine.budget import Budget, finish
from lostgames._engine.root import Root
from lostgames._engine.solitaires import play_out
from lostgames._engine.verdict import verdicts
from lostgames._play import referee


def horizon(game, options):
    """The longest win that is checked, where a plain minimax cannot exhaust the tree."""
    if game in ("chain-reaction", "take-it-away") or (game, options) == ("escape", {}):
        return None
    return 4 if game in ("give-and-take", "escape") else 2


def result_of(forces, state, turns):
    return "win" if forces(state, True, turns) else "loss" if forces(state, False, turns) else None


@pytest.mark.parametrize("case", SMALL, ids=lambda case: f"{case[0]}{case[1]}")
@pytest.mark.slow
def test_proofs_agree_with_minimax(case):
    endless = horizon(*case[:2])
    longest = endless or 12
    confirmed = 0
    for match in small_positions(*case):
        history = match._history
        rules, state = history.rules, history.now.state
        forces = minimax(rules, match.turn)
        root = Root(history, Budget(nodes=2500))
        finish(root.budget.within(0.2, play_out(root, 100, each=True)))
        finish(root.budget.within(1, root.search_to(30)))
        for choice in root.choices:
            if choice.proven == "draw":
                assert result_of(forces, choice.state, longest) is None, match
            elif choice.proven and choice.turns <= longest:
                spent = choice.proven == "win" and not rules.mid_turn(choice.state)
                assert forces(choice.state, choice.proven == "win", choice.turns - spent), match
                confirmed += 1

        analysis = lostgames.analyse(match, nodes=2500, seed=1)
        if truth := result_of(forces, state, longest):
            must_know = rules.always_ends or result_of(forces, state, 1)
            assert analysis.proven == truth or (analysis.proven is None and not must_know), match
        elif not endless:
            assert analysis.proven in ("draw", None), match
            assert analysis.proven or not rules.always_ends, match
        if analysis.proven == "win" and not endless:
            after = referee.advance(rules, state, history.legal[analysis.move])
            assert forces(after, True, longest), match
    assert confirmed


def test_a_drawn_ending_is_proven():
    # Whoever makes the one jump gains two points, and pays two for the chip left.
    match = lostgames.new("take-it-away", setup={"a1": "1", "b1": "2"})
    assert lostgames.analyse(match, nodes=500).proven == "draw"


def test_a_draw_that_rests_on_repetition_is_not_proven():
    # Lone pieces can surround nothing, so every line ends by repeating.
    match = lostgames.new("siege", size=6, setup={"a1": "1", "f6": "2"})
    assert lostgames.analyse(match, nodes=20_000).proven is None
    assert {verdict.proven for verdict in finish(verdicts(match._history, seconds=0.05))} == {None}


def shuffled(match, moves):
    for move in moves.split():
        match.play(move)
    return match


def test_the_side_ahead_avoids_a_third_occurrence_and_the_side_behind_takes_it():
    setup = {"c3": "11111", "d5": "1111", "f2": "111", "h5": "2"}
    match = shuffled(lostgames.new("focus", setup=setup, turn=2), "h5-h6 f2-f3 h6-h5 f3-f2")
    shuffled(match, "h5-h6 f2-f3 h6-h5")
    for level in (1, 2, 3, 4):
        assert lostgames.analyse(match, level=level, nodes=2000, seed=level).move != "f3-f2"

    match = shuffled(lostgames.new("focus", setup=setup), "f2-f3 h5-h6 f3-f2 h6-h5")
    shuffled(match, "f2-f3 h5-h6 f3-f2")
    assert lostgames.analyse(match, nodes=2000, seed=1).move == "h6-h5"


def test_a_position_that_a_repetition_saves_is_not_lost():
    # Black's one piece is lost wherever it goes, unless he repeats the position.
    match = lostgames.new("focus", setup={"c3": "1", "h5": "2"}, reserves="1.0")
    shuffled(match, "c3-c4 h5-h6 c4-c3 h6-h5 c3-c4 h5-h6 c4-c3")
    analysis = lostgames.analyse(match, nodes=5000, seed=1)
    assert (analysis.move, analysis.proven) == ("h6-h5", "draw")


@pytest.mark.parametrize(
    ("game", "options", "winner"),
    [
        ("chain-reaction", {"reach": "step"}, 2),
        ("chain-reaction", {"reach": "slide"}, 1),
        ("chain-reaction", {"reach": "chain"}, 1),
    ],
)
def test_a_solved_game_is_won_against_any_defence(game, options, winner):
    for seed in range(3):
        match = lostgames.new(game, **options)
        while match.turn:
            level = 4 if match.turn == winner else 4 - seed
            analysis = lostgames.analyse(match, level=level, nodes=500, seed=seed)
            if level == 4:
                assert analysis.proven == ("win" if match.turn == winner else "loss")
            match.play(analysis.move)
        assert match.outcome.winners == (winner,)


@pytest.mark.parametrize(
    ("chips", "truth"),
    [
        ("a1-3.a3-2.b3-2.b4-2.d2-1.d3-1.d4-1", "win"),
        ("a1-1.a4-1.b1-2.b2-1.c1-3.d1-3.d4-2.e1-2", "draw"),
    ],
)
def test_a_move_that_beats_a_lost_one_is_not_taken_for_lost(chips, truth):
    match = lostgames.load(f"#game=take-it-away&jumps=forced&setup={chips}")
    assert lostgames.analyse(match, nodes=20000, seed=1).proven == truth
