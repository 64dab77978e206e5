from diagrams import drawn, play, set_up, targets

import lostgames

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
