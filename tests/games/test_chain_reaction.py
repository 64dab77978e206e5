import pytest
from diagrams import drawn, play, set_up, targets

import lostgames
from lostgames._links.display import Display
from lostgames._show import narration

GAME = "chain-reaction"


def test_it_is_also_called_action_and_starts_as_siege_does():
    assert lostgames.new("action").position == drawn("""
        2 2 1 1
        1 1 2 2
        2 2 1 1
        1 1 2 2
    """)


def test_a_pile_belongs_to_its_top_piece_and_moves_whole_with_nothing_captured():
    match = set_up(GAME, "121 2 12 1")
    assert targets(match, "c1") == ""
    assert play(match, "a1-b1").position == drawn(". 2121 12 1")


def test_a_pile_is_at_most_four_high():
    assert targets(set_up(GAME, "122 11 22"), "b1") == "c1"


def test_it_lands_on_a_top_of_the_opposite_colour_to_its_own_bottom():
    diagram = """
        1 12 2
        1 21 2
        . 21 .
    """
    assert targets(set_up(GAME, diagram), "b2") == "a2 b1"
    assert targets(set_up(GAME, diagram.replace("1 21 2", "1 11 2")), "b2") == "b3 c2"


GAPS = """
    2 . . .
    1 . . .
    . 2 . .
    1 . 2 2
"""


def test_a_step_crosses_no_empty_square():
    assert targets(set_up(GAME, GAPS), "a1") == ""


def test_a_slide_crosses_empty_squares_in_a_line_but_no_pile():
    assert targets(set_up(GAME, GAPS, reach="slide"), "a1") == "c1"


def test_a_player_who_cannot_move_loses():
    assert play(set_up(GAME, "1 2 . 2"), "a1-b1").outcome == ((1,), "immobilized")


ROW = """
    . 1 . 2
    1 2 1 2
"""


def test_in_a_chain_the_joined_pile_may_step_again_with_its_new_bottom_piece_or_stop():
    match = play(set_up(GAME, ROW, reach="chain"), "a1-b1")
    assert (match.turn, match.legal_moves()) == (1, ["b1-b2", "b1-c1", "stop"])
    assert play(match, "b1-c1").legal_moves() == ["c1-d1", "stop"]


def test_stopping_ends_the_turn_and_moves_nothing():
    match = play(set_up(GAME, ROW, reach="chain"), "a1-b1 stop")
    assert match.turn == 2
    assert match.position == drawn("""
        . 1  . 2
        . 21 1 2
    """)


def test_a_chain_ends_by_itself_when_it_has_no_further_step():
    assert play(set_up(GAME, "1 2 2 1", reach="chain"), "a1-b1").turn == 2
    full = play(set_up(GAME, "1 2 . .\n2 1 2 1", reach="chain"), "a2-a1 a1-b1 b1-c1")
    assert (full.position["c1"], full.outcome) == ("2121", ((1,), "immobilized"))


def test_a_player_wins_by_stopping_if_that_leaves_the_other_stuck():
    match = play(set_up(GAME, "1 2 1", reach="chain"), "a1-b1")
    assert not match.outcome
    assert play(match, "stop").outcome == ((1,), "immobilized")


def test_a_chain_crosses_no_empty_square():
    assert targets(set_up(GAME, GAPS, reach="chain"), "a1") == ""


@pytest.mark.parametrize("reach", ["step", "slide"])
def test_without_chains_a_turn_is_one_move(reach):
    assert play(set_up(GAME, ROW, reach=reach), "a1-b1").turn == 2


@pytest.mark.parametrize("level", range(5))
def test_every_level_takes_a_win_at_the_end_of_a_chain(level):
    for seed in range(10):
        match = set_up(GAME, "2 . . 1\n. . 2121 2\n. 212 1 12\n121 . . .", reach="chain")
        while match.turn == 1:
            match.play(lostgames.analyse(match, level=level, nodes=2000, seed=seed).move)
        assert match.moves == ["c2-d2", "d2-d3"]


def test_the_words_of_a_chain():
    history = play(lostgames.new(GAME, reach="chain"), "b3-b2")._history
    assert narration.explanation(history).startswith("Its bottom piece is now black")
    history.play("b2-c2")
    assert narration.explanation(history).endswith("white: step again onto black, or stop.")
    history.play("stop")
    assert "b3-b2-c2 and stopped, making a pile of 3." in narration.last_move(history, Display())
    assert "bottom piece" in narration.explanation(history)
