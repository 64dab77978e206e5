"""The house rules that all games share, and what players may declare."""

from random import Random

import pytest
from diagrams import play, set_up

import lostgames

THERE_AND_BACK = "b4-a4 b5-a5 a4-b4 a5-b5"


@pytest.mark.parametrize("game", lostgames.games(), ids=lambda game: game.slug)
def test_seat_one_starts_and_few_games_keep_scores(game):
    match = lostgames.new(game.slug)
    assert match.turn == 1
    assert (match.scores is not None) == (
        game.slug in ("take-it-away", "bonus", "executive-decision")
    )


def test_a_player_with_no_move_passes():
    diagram = """
        1 1 .
        2 2 1
    """
    match = set_up("siege", diagram, turn=2, size=6)
    assert match.legal_moves() == ["pass"]
    assert play(match, "pass").turn == 1


def test_a_player_with_a_move_may_not_pass():
    with pytest.raises(lostgames.IllegalMoveError):
        lostgames.new("siege").play("pass")


def test_if_nobody_can_move_it_is_a_draw():
    match = set_up("give-and-take", "1 2", map="ab")
    assert (match.outcome, match.turn, match.legal_moves()) == (((), "deadlock"), None, [])


def test_the_third_occurrence_of_a_position_is_a_draw():
    match = play(lostgames.new("siege"), THERE_AND_BACK)
    assert match.outcome is None
    assert play(match, THERE_AND_BACK).outcome == ((), "repetition")


def test_the_same_pieces_with_the_other_player_to_move_are_another_position():
    diagram = ". 1 . . . . \n . \n . . . . . 2"
    triangle = "b3-c3 f1-f2 c3-d3 f2-f1 d3-b3"
    match = play(set_up("siege", diagram, size=6), f"{triangle} f1-e1 b3-a3 e1-f1 a3-b3")
    assert match.position == set_up("siege", diagram, size=6).position
    assert match.outcome is None


def test_undone_moves_and_declarations_are_not_occurrences():
    match = play(lostgames.new("siege"), f"offer {THERE_AND_BACK}")
    for _ in range(3):
        match.undo()
        match.play("a5-b5")
    assert play(match, "offer").outcome is None


def test_a_game_undecided_after_1000_moves_is_a_draw():
    match, random = play(lostgames.new("siege", size=8), "offer"), Random(1)
    while len(match.moves) < 1001:
        match.play(random.choice(match.legal_moves()))
        if match.outcome and len(match.moves) < 1001:
            match.undo()
    assert match.outcome == ((), "move-limit")
    assert lostgames.load(match.link()).outcome == match.outcome
    match.undo()
    assert match.outcome is None


def test_resigning_loses():
    assert play(lostgames.new("siege"), "d5-d6 resign").outcome == ((1,), "resignation")


def test_a_draw_is_offered_before_a_move_and_accepted_in_place_of_the_reply():
    match = play(lostgames.new("siege"), "offer")
    assert (match.turn, match.legal_moves()) == (1, lostgames.new("siege").legal_moves())
    play(match, "d5-d6")
    assert not {"resign", "offer", "accept"} & set(match.legal_moves())
    assert play(match, "accept").outcome == ((), "agreement")
    assert match.link().endswith("moves=offer.d5-d6.accept")
    match.undo()
    assert (match.turn, match.outcome) == (2, None)


def test_an_offer_lasts_through_every_hop_of_a_turn():
    match = play(set_up("take-it-away", "1 1 . 1 ."), "offer a1-c1 c1-e1 accept")
    assert match.outcome == ((), "agreement")


@pytest.mark.parametrize(
    "moves",
    [
        "accept",
        "offer accept",
        "offer offer",
        "offer d5-d6 b5-a5 accept",
        "offer d5-d6 b5-a5 d6-d5 accept",
        "resign resign",
        "resign d5-d6",
    ],
)
def test_a_declaration_out_of_place_is_refused(moves):
    *before, last = moves.split()
    match = play(lostgames.new("siege"), " ".join(before))
    with pytest.raises(lostgames.IllegalMoveError):
        match.play(last)
    assert match.moves == before


@pytest.mark.parametrize("word", ["resign", "offer", "accept"])
def test_declarations_are_for_two_seats(word):
    with pytest.raises(lostgames.IllegalMoveError, match="two seats"):
        lostgames.new("focus", players=3).play(word)
