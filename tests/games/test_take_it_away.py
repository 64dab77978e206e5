"""Take It Away. A digit in a diagram is a chip's value."""

from collections import Counter

import pytest
from diagrams import drawn, play, set_up, targets

import lostgames

GAME = "take-it-away"
DEAL = "1" * 34 + "2" * 20 + "3" * 10
CHAIN = """
    . . . . . . . 1
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . 3 . . . . .
    1 2 . . . 1 1 .
"""


def test_the_chips_fill_the_board_at_random():
    first, again, other = (lostgames.new(GAME, seed=seed).position for seed in (1, 1, 2))
    assert Counter(first.values()) == {"1": 34, "2": 20, "3": 10}
    assert first == again != other


def test_a_deal_runs_from_a1_rank_by_rank():
    position = lostgames.new(GAME, deal=DEAL).position
    assert [position[at] for at in ("a1", "b5", "c5", "f7", "g7")] == list("11223")


@pytest.mark.parametrize("deal", [DEAL[1:], "2" + DEAL[1:], DEAL[:-1] + "x", ""])
def test_a_deal_needs_the_right_chips(deal):
    with pytest.raises(lostgames.OptionError, match="64 digits"):
        lostgames.new(GAME, deal=deal)


def test_seat_one_removes_a_white_chip_keeps_it_and_cannot_call_first():
    match = lostgames.new(GAME, deal=DEAL)
    assert match.legal_moves() == sorted(at for at, chip in match.position.items() if chip == "1")
    match.play("d4")
    assert (match.turn, match.scores, "d4" in match.position) == (2, [1, 0], False)


def test_a_chip_jumps_in_eight_directions_to_an_empty_square():
    diagram = """
        . . . . .
        . 1 1 1 .
        . 1 3 1 .
        . 1 1 1 .
        . . . . .
    """
    assert targets(set_up(GAME, diagram), "c3") == "a1 a3 a5 c1 c5 e1 e3 e5"
    assert targets(set_up(GAME, "1 2 3 ."), "a1") == ""


def test_the_jumped_chip_is_kept_and_the_same_chip_may_turn_and_jump_on():
    match = play(set_up(GAME, CHAIN), "a1-c1")
    assert (match.turn, match.scores, match.position["c1"]) == (1, [2, 0], "1")
    assert match.legal_moves() == ["c1-c3", "stop"]


def test_a_free_jumper_may_stop():
    assert play(set_up(GAME, CHAIN), "a1-c1 stop").turn == 2


def test_a_forced_jumper_must_go_on_and_cannot_call():
    assert play(set_up(GAME, CHAIN, jumps="forced"), "a1-c1").legal_moves() == ["c1-c3"]


@pytest.mark.parametrize("jumps", ["free", "forced"])
def test_the_turn_ends_when_the_chip_has_no_further_jump(jumps):
    match = play(set_up(GAME, CHAIN, jumps=jumps), "a1-c1 c1-c3")
    assert (match.turn, match.scores) == (2, [5, 0])


def test_a_player_who_calls_drops_out():
    match = play(set_up(GAME, CHAIN, players=3), "away f1-h1 a1-c1 stop")
    assert match.turn == 2


def test_with_no_jump_calling_is_the_only_move():
    assert set_up(GAME, "1 . 2").legal_moves() == ["away"]


def test_the_last_player_cannot_call_or_stop_and_may_change_chips():
    match = play(set_up(GAME, CHAIN), "away a1-c1")
    assert (match.turn, match.legal_moves()) == (2, ["c1-c3", "f1-h1", "g1-e1"])


def test_with_forced_jumps_the_last_player_keeps_to_his_chip():
    assert play(set_up(GAME, CHAIN, jumps="forced"), "away a1-c1").legal_moves() == ["c1-c3"]


@pytest.mark.parametrize("penalty", [2, 3, 4])
def test_the_chips_left_count_against_the_player_who_played_on(penalty):
    match = play(set_up(GAME, "1 3 . . . 2", penalty=penalty), "away a1-c1")
    assert match.position == drawn(". . 1 . . 2")
    assert match.scores == [0, 3 - 3 * penalty]
    assert match.outcome == ((1,), "most-points")


def test_seats_tied_for_most_share_the_win():
    assert play(set_up(GAME, "1", players=4), "away away away").outcome.winners == (1, 2, 3)


def test_if_all_tie_it_is_a_draw():
    match = play(set_up(GAME, "1 2 ."), "away a1-c1")
    assert (match.scores, match.outcome.winners) == ([0, 0], ())
