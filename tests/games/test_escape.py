from diagrams import drawn, play, set_up, targets

import lostgames

GAME = "escape"


def test_each_side_fills_two_files():
    assert lostgames.new(GAME).position == drawn("""
        1 1 2 2
        1 1 2 2
        1 1 2 2
        1 1 2 2
    """)


def test_a_pile_belongs_to_its_top_piece_which_moves_alone():
    match = set_up(GAME, ". 221 12 .")
    assert targets(match, "c1") == ""
    assert play(match, "b1-c1").position == drawn(". 22 121 .")


OPEN = """
    . . . .
    2 2 . .
    2 1 2 .
    2 2 . .
"""


def test_a_piece_goes_forward_or_sideways_never_back_diagonally_or_over_enemies():
    assert targets(set_up(GAME, OPEN), "b2") == "b1 b3 c2"


def test_forward_is_the_other_way_for_black():
    match = set_up(GAME, OPEN.translate(str.maketrans("12", "21")), turn=2)
    assert targets(match, "b2") == "a2 b1 b3"


WINDING = """
    . . 2 .
    2 . 2 .
    . 21 2 .
    1 2 . .
"""


def test_it_turns_freely_over_friendly_piles_and_empty_squares():
    assert targets(set_up(GAME, WINDING), "a1") == "a3 b1 c2 c3 c4"


def test_it_may_stop_on_an_empty_square_only_by_option_and_never_on_a_friend():
    assert targets(set_up(GAME, WINDING, landing="any"), "a1") == "a2 a3 b1 b3 b4 c2 c3 c4"


def test_a_pile_may_grow_to_four_and_no_further():
    match = set_up(
        GAME,
        """
        222 .
        1   1222
        """,
    )
    assert targets(match, "a1") == "a2"


def test_a_piece_leaves_by_the_far_side():
    assert play(set_up(GAME, "2 1 . 1"), "b1-off").position == drawn("2 . . 1")


def test_the_first_with_every_piece_off_wins():
    assert play(set_up(GAME, "2 . . 1"), "d1-off").outcome == ((1,), "escaped")


def test_buried_pieces_must_get_off_too():
    match = play(set_up(GAME, "12 2 . 1"), "d1-off b1-off")
    assert (match.outcome, match.legal_moves()) == (None, ["pass"])
