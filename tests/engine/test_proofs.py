"""Whatever the engine calls proven, a plain minimax must confirm."""

from random import Random

import pytest
from minimax import minimax

import lostgames
from lostgames._engine.budget import Budget, finish
from lostgames._engine.root import Root
from lostgames._engine.solitaires import play_out
from lostgames._engine.verdict import verdicts
from lostgames._play import referee

# The options, the squares used, and the piles scattered on them.
SMALL = [
    ("chain-reaction", {}, "a1 a2 a3 b1 b2 b3 c1 c2 c3", "1 1 1 2 2 2 12 21"),
    ("chain-reaction", {"reach": "slide"}, "a1 a2 a4 b1 b2 b4 d1 d2 d4", "1 1 1 2 2 2 12"),
    ("chain-reaction", {"reach": "chain"}, "a1 a2 a3 b1 b2 b3 c1 c2 c3", "1 1 1 1 2 2 2 2 21"),
    ("elis-give-and-take", {}, "c3 c4 c5 d3 d4 d5 e4 e5", "1 11 2 2"),
    ("escape", {}, "a1 a2 b1 b2 c1 c2 d1 d2", "1 2 12 21 2"),
    ("escape", {"landing": "any"}, "a1 a2 b1 b2 c1 c2 d1 d2", "1 2 12"),
    ("escape", {"landing": "stones"}, "a1 a2 b1 c2 d1 d2", "1 2 12"),
    ("focus", {}, "c3 c4 c5 d3 d4 e3", "1 21 2 12"),
    ("focus", {"players": 3}, "c3 c4 d3 d4", "21 2 3"),
    ("focus", {"players": "2v2"}, "c3 c4 d3 d4 e3", "21 2 3 4"),
    ("give-and-take", {"map": "abab_baba_abab", "phase": 2}, "a1 a3 b2 c1 c3 d2 d1", "1 1 1 2 2 2"),
    ("lines-of-action", {}, "a1 a3 c1 c3 c5 e1 e3 e5 b2", "1 1 1 2 2 2"),
    ("lines-of-action", {"both": "mover"}, "a1 a3 c1 c3 e1 e3 b2", "1 1 2 2 2"),
    ("siege", {}, "a1 a2 a3 b1 b2 c1 c2 f6", "1 1 1 2 2"),
    ("siege", {"size": "cross", "win": "relief"}, "a2 a3 b1 b2 b3 c1 c2 d1", "1 1 1 2 2 2"),
    ("take-it-away", {}, "a1 b1 c1 a2 b2 c2 b3 d3 h8", "1 1 1 2 2 3"),
    ("take-it-away", {"jumps": "forced"}, "a1 b1 c1 a2 b2 c2 b3 d3 h8", "1 1 1 1 2 2"),
    ("take-it-away", {"players": 3}, "a1 b1 c1 a2 b2 c2 b3 d3", "1 1 1 2 3"),
]


def horizon(game, options):
    """The longest win that is checked, where a plain minimax cannot exhaust the tree."""
    if game in ("chain-reaction", "take-it-away") or (game, options) == ("escape", {}):
        return None
    return 4 if game in ("give-and-take", "escape") else 2


def small_positions(game, options, squares, piles):
    random = Random(f"{game} {options}")
    found = []
    while len(found) < 8:
        chosen = random.sample(squares.split(), len(piles.split()))
        setup = dict(zip(chosen, piles.split(), strict=True))
        match = lostgames.new(game, setup=setup, turn=random.choice((1, 2)), **options)
        if not match.outcome:
            found.append(match)
    return found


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
    match = lostgames.new("siege", setup={"a1": "1", "f6": "2"})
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


def test_proven_ignores_a_repetition_that_the_move_uses():
    # Black's one piece is lost wherever it goes, unless he repeats the position.
    match = lostgames.new("focus", setup={"c3": "1", "h5": "2"}, reserves="1.0")
    shuffled(match, "c3-c4 h5-h6 c4-c3 h6-h5 c3-c4 h5-h6 c4-c3")
    analysis = lostgames.analyse(match, nodes=5000, seed=1)
    assert (analysis.move, analysis.proven) == ("h6-h5", "loss")


@pytest.mark.parametrize(
    ("game", "options", "winner"),
    [
        ("chain-reaction", {}, 2),
        ("chain-reaction", {"reach": "slide"}, 1),
        ("chain-reaction", {"reach": "chain"}, 1),
        ("give-and-take", {"board": "short"}, 1),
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
