import pytest
from asking import ask
from diagrams import drawn, play, targets

import lostgames
from lostgames._show import narration
from lostgames._show.scene import ringed, scene

GAME = "far-away-places"
START = """
    1 1 1 * . 2 2 2
    1 1 . . . * 2 2
    1 * . * . . . 2
    . . . * * * . *
    * . * * * . . .
    4 . . . * . * 3
    4 4 * . . . 3 3
    4 4 4 . * 3 3 3
"""
MARKED = {place for place, piece in drawn(START).items() if piece == "*"}


def placed(*seats, turn=1):
    """From each seat's squares."""
    setup = {place: str(seat) for seat, places in enumerate(seats, 1) for place in places.split()}
    return lostgames.new(GAME, setup=setup, turn=turn, players="2v2" if len(seats) > 2 else "2")


def test_four_players_have_a_corner_each_and_two_have_opposite_corners():
    four = START.replace("*", ".")
    assert lostgames.new(GAME, players="2v2").position == drawn(four)
    assert lostgames.new(GAME).position == drawn(four.replace("3", "1").replace("4", "2"))


def test_the_squares_that_win_are_those_that_are_drawn_and_spoken_as_marked():
    picture = scene(lostgames.new(GAME)._history)
    places = {place["name"]: place for place in picture["places"]}
    won = {at for at in places if placed(at, "h8" if at == "a1" else "a1").outcome}
    spoken = {at for at, place in places.items() if place["label"].endswith("marked square")}
    edged = [
        (shape["x"], shape["y"])
        for shape in picture["under"]
        if "stroke" in shape and shape.get("w", 0) > 0.9
    ]
    assert won == spoken == {at for at in places if places[at]["cells"][0][:2] in edged} == MARKED


def test_a_piece_goes_as_far_as_its_line_has_pieces_over_friends_but_not_enemies():
    match = placed("d4 e4 h1", "d5 a4 b8")
    assert targets(match, "d4") == "a4 c3 c5 d2 e3 e5 g4"


def test_a_marked_square_neither_shelters_nor_holds_a_piece():
    match = play(placed("b4 a1", "d4 h8 h7"), "b4-d4")
    assert match.position["d4"] == "1"
    assert "d4-d3" in play(match, "h7-g7").legal_moves()


def test_all_remaining_pieces_must_be_on_marked_squares():
    assert play(placed("d5 h3 a1", "h8"), "h3-g3").outcome is None
    match = play(placed("d5 h3", "h8"), "h3-g3")
    assert match.outcome == ((1,), "arrived")
    assert ringed(match._history) == ["g3", "d5"]


def test_capturing_the_last_traveller_completes_the_opponents_goal():
    assert play(placed("f1 a1", "h3 d5"), "f1-h3").outcome == ((2,), "arrived")


@pytest.mark.parametrize(("turn", "winners"), [(1, (2,)), (2, (1,))])
def test_if_both_goals_are_met_the_side_that_moved_last_wins(turn, winners):
    match = placed("d4", "e5", turn=turn)
    assert match.outcome == (winners, "arrived")
    assert "counts for the mover" in narration.explanation(match._history)


def test_a_player_with_no_piece_has_lost():
    match = play(placed("f1 a1", "h3"), "f1-h3")
    assert match.outcome == ((1,), "all-captured")
    assert "Green has no piece left." in narration.explanation(match._history)


def test_an_empty_board_is_refused():
    with pytest.raises(lostgames.SetupError, match="no pieces"):
        placed("", "")


def test_four_play_clockwise_and_each_moves_only_his_own():
    match = lostgames.new(GAME, players="2v2")
    for seat in "12341":
        assert {match.position[move[:2]] for move in match.legal_moves()} == {seat}
        match.play(move := match.legal_moves()[0])
        assert match.position[move[3:]] == seat


def test_a_partners_piece_may_be_passed_over_but_not_landed_on():
    match = placed("a1", "h8", "b1 a3", "h7")
    assert targets(match, "a1") == "c1 c3"
    why = ask("game.refusals.why", link=match.link(), picks=["a1", "a3"])
    assert why["reason"] == "A piece cannot land on its own side."


@pytest.mark.parametrize(("turn", "move"), [(1, "a1-c1"), (2, "c1-a1"), (3, "f8-h8"), (4, "h8-f8")])
def test_a_captured_piece_leaves_no_trace_on_its_captor(turn, move):
    match = play(placed("a1", "c1", "f8", "h8", turn=turn), move)
    assert match.position[move[3:]] == str(turn)
    assert len(match.position) == 3


def test_a_team_needs_both_partners_to_arrive():
    assert play(placed("h3", "g8", "a1", "b8"), "h3-g3").outcome is None
    match = play(placed("h3", "g8", "d5", "b8"), "h3-g3")
    assert match.outcome == ((1, 3), "arrived")
    assert "Red and Blue" in narration.explanation(match._history)


def test_a_partner_with_no_piece_passes_and_shares_the_result():
    match = placed("f1", "h3", "a1", "c4 b5")
    before = match._history.now.state
    history = play(match, "f1-h3")._history
    assert "Green has no piece" in history.terms.view.turning_point(before, history.now.state)
    assert match.legal_moves() == ["pass"]
    assert play(match, "pass a1-a2 b5-b6").outcome == ((2, 4), "arrived")


def test_a_team_with_no_piece_has_lost():
    match = play(placed("f1", "", "a1", "h3"), "f1-h3")
    assert match.outcome == ((1, 3), "all-captured")
    assert "Green and Yellow have no piece left." in narration.explanation(match._history)
