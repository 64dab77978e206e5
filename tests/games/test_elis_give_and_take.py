import pytest
from diagrams import play, targets

import lostgames
from lostgames._worker.game.refusals import why

GAME = "elis-give-and-take"


def set_up(piles, moves="", **options):
    setup = dict(item.split("-") for item in piles.split())
    return play(lostgames.new(GAME, setup=setup, **options), moves)


def test_each_side_fills_two_ranks():
    ranks = {2: "1", 3: "1", 6: "2", 7: "2"}
    expected = {f"{file}{rank}": seat for file in "abcdefgh" for rank, seat in ranks.items()}
    assert lostgames.new(GAME).position == expected


def test_a_man_steps_forward_or_sideways():
    assert targets(set_up("d4-1 h6-2"), "d4") == "c4 d5 e4"
    assert targets(set_up("d4-1 h6-2", turn=2), "h6") == "g6 h5"


def test_a_man_captures_by_a_short_jump_in_those_directions():
    match = set_up("d4-1 d5-2 c4-2 e4-2 d3-2")
    assert targets(match, "d4") == "b4 d6 f4"
    assert "d5" not in play(match, "d4-d6").position


def test_a_man_jumps_neither_a_friend_nor_two_pieces_nor_round_the_edge():
    assert targets(set_up("g4-1 g5-1 f4-2 e4-2 h4-2"), "g4") == ""


def test_a_king_moves_like_a_rook():
    assert targets(set_up("b2-11 b5-1 e2-1 h7-2"), "b2") == "a2 b1 b3 b4 c2 d2"


def test_a_king_captures_at_a_distance_and_lands_on_any_free_square_beyond():
    assert targets(set_up("a1-11 b1-1 a4-2 a7-1 h7-2"), "a1") == "a2 a3 a5 a6"


def test_a_king_captures_one_piece_at_a_time():
    assert targets(set_up("a1-11 b1-1 a3-2 a4-2"), "a1") == "a2"


def test_a_king_must_land_where_it_can_capture_again():
    assert targets(set_up("a1-11 b1-1 a2-2 d5-2 f7-2"), "a1") == "a5 a7"


def test_that_choice_is_made_for_each_victim_separately():
    assert targets(set_up("a1-11 a7-2 f1-2 g5-2"), "a1").split()[5:] == [
        *("a8", "b1", "c1", "d1", "e1", "g1")
    ]


@pytest.mark.parametrize(
    ("moves", "legal"),
    [("c3-c4 c6-c5", ["c4-c6"]), ("b3-b4 a6-a5 b4-b5", ["a5-c5", "b6-b4"])],
)
def test_the_piece_that_has_just_moved_must_be_captured(moves, legal):
    assert play(lostgames.new(GAME), moves).legal_moves() == legal


def test_it_must_be_captured_first():
    match = set_up("d4-1 e4-2 d6-2", "d6-d5", turn=2)
    assert match.legal_moves() == ["d4-d6"]


def test_a_piece_that_has_just_captured_is_owed_too():
    assert set_up("d3-1 a2-1 d4-2 d6-2 d7-2", "d3-d5").legal_moves() == ["d6-d4"]


def test_every_other_capture_is_optional():
    assert targets(set_up("d4-1 d5-2 h7-2", "h7-h6", turn=2), "d4") == "c4 d6 e4"


def test_a_piece_goes_on_capturing_while_it_can():
    match = set_up("d2-1 a2-1 d3-2 d5-2 h7-2", "d2-d4")
    assert (match.turn, match.legal_moves()) == (1, ["d4-d6"])
    assert play(match, "d4-d6").turn == 2


def test_it_need_not_take_the_longest_way():
    assert set_up("d2-1 d3-2 d5-2 d7-2 c4-2", "d2-d4").legal_moves() == ["d4-b4", "d4-d6"]


def test_pieces_come_off_at_once_and_a_king_may_reverse():
    match = set_up("e5-11 e7-2 e3-2 h6-2", "e5-e8")
    assert "e7" not in match.position
    assert match.legal_moves() == ["e8-e1", "e8-e2"]


def test_a_man_that_ends_his_turn_on_the_far_rank_is_crowned():
    assert set_up("c7-1 h2-2", "c7-c8 h2-h1").position == {"c8": "11", "h1": "22"}


def test_he_finishes_sideways_captures_as_a_man():
    match = set_up("c6-1 c7-2 d8-2 e3-2", "c6-c8")
    assert (match.position["c8"], match.legal_moves()) == ("1", ["c8-e8"])
    play(match, "c8-e8")
    assert (match.position, match.turn) == ({"e8": "11", "e3": "2"}, 2)


def test_a_man_that_lands_where_a_king_stood_is_still_a_man():
    assert set_up("d3-1 d4-22 e4-2", "d3-d5 e4-d4").position == {"d5": "1", "d4": "2"}


@pytest.mark.parametrize(("last", "pile"), [("man", "2"), ("king", "22")])
def test_the_only_remaining_piece_may_become_a_king(last, pile):
    assert set_up("d3-1 a2-1 d4-2 h7-2", "d3-d5", last=last).position["h7"] == pile


def test_it_is_crowned_only_when_the_capturing_turn_ends():
    assert set_up("d3-1 a2-1 d4-2 d6-2", "d3-d5", last="king").position["d6"] == "2"


def test_the_new_king_owes_a_capture_at_once():
    match = set_up("d3-1 a2-1 d4-2 h5-2", "d3-d5", last="king")
    assert match.legal_moves() == ["h5-a5"]


@pytest.mark.parametrize(
    ("piles", "move"), [("d3-1 d4-2", "d3-d5"), ("a2-2 a1-1 b2-1 c1-1", "c1-c2")]
)
def test_a_player_who_cannot_move_loses(piles, move):
    assert set_up(piles, move).outcome == ((1,), "immobilized")


def test_a_capture_that_is_not_owed_does_not_make_a_position_new():
    match = play(lostgames.new(GAME), "a3-a4 h6-h5")
    assert play(match, "a4-b4 h5-g5 b4-a4 g5-h5 " * 2).outcome == ((), "repetition")


def test_no_set_up_gives_a_position_in_which_a_capture_is_owed():
    history = play(lostgames.new(GAME), "c3-c4 c6-c5")._history
    assert history.rules.setup_extras(history.now.state) is None


@pytest.mark.parametrize(
    ("piles", "problem"),
    [
        ("d4-12", "mixes colours"),
        (" ".join(f"{file}{rank}-1" for file in "abcdef" for rank in "234"), "at most 16"),
    ],
)
def test_an_impossible_set_up_is_explained(piles, problem):
    with pytest.raises(lostgames.SetupError, match=problem):
        set_up(piles)


@pytest.mark.parametrize(
    ("piles", "moves", "picks", "words"),
    [
        ("d3-1 a2-1 d6-2", "d3-d4 d6-d5", "a2", "just moved to d5 can be captured"),
        ("d3-1 a2-1 d6-2", "d3-d4 d6-d5", "d4 e4", "take it from d4"),
        ("d2-1 a2-1 d3-2 d5-2", "d2-d4", "a2", "d4 has begun capturing"),
        ("a1-11 a2-2 d5-2 f7-2", "", "a1 a4", "capture again: on a5 or a7"),
        ("a2-1 a3-1 b2-1 h7-2", "", "a2", "blocked"),
        ("d4-1 h7-2", "", "d4 e5", "never diagonally"),
        ("d4-1 h7-2", "", "d4 d3", "backwards"),
        ("d4-1 h7-2", "", "d4 d6", "steps one square"),
        ("d4-1 d5-2", "", "d4 d7", "steps one square"),
        ("d4-1 d5-2", "", "d4 d5", "taken"),
        ("d4-1 d5-1 h7-2", "", "d4 d6", "its own side"),
        ("d1-11 d4-2 d5-2", "", "d1 d7", "one piece at a time"),
    ],
)
def test_a_refusal_says_why(piles, moves, picks, words):
    assert words in why({"link": set_up(piles, moves).link(), "picks": picks.split()})["reason"]


def test_kings_are_spoken_of_as_kings():
    history = set_up("d4-11 a2-1 h7-2")._history
    view = history.terms.view
    assert [view.describe(pile) for pile in ("1", "22")] == ["White man", "Black king"]
    assert [view.detail(history.now.state, seat) for seat in (1, 2)] == ["1 man, 1 king", "1 man"]
