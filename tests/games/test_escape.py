from itertools import takewhile

import pytest
from diagrams import drawn, play, set_up, targets

import lostgames
from lostgames._report import games, readings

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
    assert targets(set_up(GAME, WINDING, landing="enemy"), "a1") == "a3 b1 c2 c3 c4"


def test_it_may_stop_on_an_empty_square_only_by_option_and_never_on_a_friend():
    assert targets(set_up(GAME, WINDING, landing="any"), "a1") == "a2 a3 b1 b3 b4 c2 c3 c4"


STONES = """
    . 1   2 .
    . 21  . .
    . 1   1 1
    1 12  . .
"""


def test_on_stones_a_piece_stops_on_the_first_empty_square_or_enemy():
    assert targets(set_up(GAME, STONES, landing="stones"), "a1") == "a2 b1"


def test_on_stones_friendly_piles_carry_it_on_round_corners_and_off_the_board():
    assert targets(set_up(GAME, STONES, landing="stones"), "b4") == "b1 c1 c3 c4 d1 d3 off"


def test_on_stones_friends_do_not_carry_it_back():
    assert targets(set_up(GAME, STONES, landing="stones"), "d2") == "d1 d3 off"


@pytest.mark.parametrize("pile", ["1", "21"])
def test_on_stones_it_cannot_come_back_to_the_square_that_it_left(pile):
    match = set_up(GAME, f"1 . . 2\n{pile} . . .", landing="stones")
    assert targets(match, "a1") == "a3 b1 b2"


def test_on_stones_a_gap_bars_the_way_out():
    assert targets(set_up(GAME, "2 1 . 1", landing="stones"), "b1") == "b2 c1"


def test_on_stones_a_full_pile_is_neither_landed_on_nor_crossed():
    match = set_up(GAME, "2222 . . .\n1 1112 1 .", landing="stones")
    assert targets(match, "a1") == ""


def test_stepping_stones_is_another_name_for_it():
    assert lostgames.new("stepping-stones").game == GAME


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
    assert play(set_up(GAME, "2 1 . 1", landing="enemy"), "b1-off").position == drawn("2 . . 1")


def test_the_first_with_every_piece_off_wins():
    assert play(set_up(GAME, "2 . . 1"), "d1-off").outcome == ((1,), "escaped")


def test_buried_pieces_must_get_off_too():
    match = play(set_up(GAME, "12 2 . 1"), "d1-off b1-off")
    assert (match.outcome, match.legal_moves()) == (None, ["pass"])


def forced_winner(match):
    """Who can force a win, worked back from the endings; None if neither side can."""
    rules, start = match._history.rules, match._history.now.state
    afters, winners, states = {}, {}, [start]
    for state in states:
        if state in afters or state in winners:
            continue
        if outcome := rules.outcome(state):
            winners[state] = outcome.winners[0]
        else:
            played = [rules.play(state, move) for move in rules.moves(state)]
            afters[state] = played or [rules.skip(state)]
            states += afters[state]
    known = None
    while known != (known := len(winners)):
        for state, options in afters.items():
            results = {winners.get(after) for after in options}
            if state.turn in results or results == {3 - state.turn}:
                winners[state] = state.turn if state.turn in results else 3 - state.turn
    return winners.get(start)


@pytest.mark.parametrize("spare", ["1 . . .", ". . 1 .", ". . . 1"])
@pytest.mark.parametrize(
    ("prisoner", "winner"),
    [("21 . . .", None), (". 21 . .", None), (". . 21 .", 1), (". . . 21", 1)],
)
def test_on_stones_a_last_prisoner_wins_near_the_exit_and_draws_near_home(spare, prisoner, winner):
    """The advice on the rules page."""
    assert forced_winner(set_up(GAME, f"{spare}\n{prisoner}", landing="stones")) == winner


def test_on_enemy_whoever_is_forced_to_make_the_first_exit_usually_loses():
    """The advice on the rules page, in the first games of its stored report."""
    plan = games.Plan(readings.read("#game=escape&landing=enemy"), 2, 4000, 200, 1, 30, 0)
    losses = []
    for number in range(plan.games):
        game = games.self_play(plan, number)
        match = lostgames.new(GAME, landing="enemy")
        for move in takewhile(lambda move: "off" not in move, lostgames.load(game.link).moves):
            match.play(move)
        if all("off" in move for move in match.legal_moves()):
            losses.append(game.outcome.winners == (3 - match.turn,))
    assert sum(losses) > 2 * len(losses) / 3 > 5
