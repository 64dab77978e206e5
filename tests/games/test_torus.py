from random import Random

import pytest
from asking import ask
from diagrams import drawn, play, set_up, targets

import lostgames
from lostgames._show import narration
from lostgames._show.scene import ringed
from lostgames.kit import square_at

GAME = "torus"
AWAY = "a6 c8 f8 h3"


def placed(black, white=AWAY, turn=1):
    setup = dict.fromkeys(black.split(), "1") | dict.fromkeys(white.split(), "2")
    return lostgames.new(GAME, setup=setup, turn=turn)


def test_the_start_is_on_the_board_of_focus_with_black_to_move():
    match = lostgames.new(GAME)
    assert match.position == drawn("""
        . . 1 1 1 1 . .
        . . . . . . . .
        2 2 . . . . . 2
        2 2 . . . . . 2
        2 2 . . . . . 2
        2 2 . . . . . 2
        . . 1 1 1 1 . .
        . . 1 1 1 1 . .
    """)
    assert match.turn == 1
    assert set(match._history.rules.places) == set(lostgames.new("focus")._history.rules.places)


def test_a_piece_goes_as_far_as_its_line_has_pieces_and_never_into_a_missing_corner():
    assert targets(lostgames.new(GAME), "e1") == "e4 h4"


def test_it_passes_friends_but_not_enemies_and_captures_by_landing():
    match = set_up(
        GAME,
        """
        . . 2 . . 2 . .
        . . . . . . . .
        . . . . . . . .
        . . . 2 . . . .
        2 . . 1 1 . . .
        . . . . . . . .
        . . . . . . 2 .
        . . 1 . . 1 . .
        """,
    )
    assert targets(match, "d4") == "a4 c3 c5 d2 e3 e5 g4"
    assert play(match, "d4-a4").position["a4"] == "1"


@pytest.mark.parametrize(
    ("black", "wins"),
    [
        ("c4 e4 d3 d5", True),
        ("c3 c5 e3 e5", True),
        ("c4 e4 c5 e5", False),
        ("c4 e4 d3 d5 d4", False),
        ("c4 e4 d3 d5 f4 d6", True),
        ("c4 e4 d3 d5 f5", True),
        ("c4 e4 d3 d5 f5 g6", False),
        ("c4 e4 d3 d5 f6", False),
        ("h4 h6 a5 a3", False),
        ("g4 g6 f5 h5 a5", False),
    ],
    ids=[
        "sides",
        "corners",
        "a mixture",
        "a filled hole",
        "touching at sides",
        "touching at a corner",
        "a chain",
        "a stray",
        "a ring round the edge",
        "a touch round the edge",
    ],
)
def test_what_wins(black, wins):
    assert placed(black, "c8 f8 c1 f1").outcome == (((1,), "torus") if wins else None)


def test_an_enemy_in_the_hole_spoils_a_torus_until_it_leaves():
    match = placed("c3 c5 e3 e5", f"d4 {AWAY}", turn=2)
    assert match.outcome is None
    assert play(match, "d4-d5").outcome == ((1,), "torus")


def test_capturing_a_stray_completes_the_opponents_goal():
    match = placed("c4 e4 d3 d5 f8", "d8 a6 h3 c1", turn=2)
    assert play(match, "d8-f8").outcome == ((1,), "torus")


def test_the_mover_wins_if_both_goals_are_met():
    match = play(placed("b3 d3 c2 c4 f7", "e6 g6 f5 d7", turn=2), "d7-f7")
    assert match.outcome == ((2,), "torus")
    assert "counts for the mover" in narration.explanation(match._history)


def test_fewer_than_four_pieces_lose():
    match = play(placed("f3 c1 d1 e1"), "f3-h3")
    assert match.outcome == ((1,), "too-few")
    assert "White has too few pieces" in narration.explanation(match._history)
    assert ringed(match._history) == ["a6", "c8", "f8"]


def test_a_set_up_needs_a_side_that_could_win():
    assert placed("c1 d1 e1").outcome == ((2,), "too-few")
    with pytest.raises(lostgames.SetupError, match="Neither side"):
        placed("c1 d1 e1", "a6")


def plainly_won(position, seat):
    own = {square_at(place) for place, piece in position.items() if piece == seat}
    taken = set(map(square_at, position))
    for x, y in {(x, y) for x in range(8) for y in range(8)} - taken:
        for a, b in ((1, 0), (1, 1)):
            four = {(x + a, y + b), (x - b, y + a), (x - a, y - b), (x + b, y - a)}
            near = {(p + i, q + j) for p, q in four for i in (-1, 0, 1) for j in (-1, 0, 1)}
            if four <= own <= near:
                return True
    return False


def test_crowded_positions_are_judged_as_a_plain_reading_judges_them():
    random, places, wins = Random(1), lostgames.new(GAME)._history.rules.places, 0
    for _ in range(300):
        x, y = square_at(random.choice(places))
        near = sorted(
            places,
            key=lambda at: abs(complex(*square_at(at)) - complex(x, y)) + 1.5 * random.random(),
        )
        match = placed(" ".join(near[1 : random.randint(6, 13)]), " ".join(near[-4:]), turn=2)
        won = plainly_won(match.position, "1")
        assert (match.outcome == ((1,), "torus")) == won, match
        wins += won
    assert 30 < wins < 270


def test_a_win_is_told_and_its_four_are_ringed():
    history = placed("c4 e4 d3 d5 f5")._history
    assert "Black has a torus round d4" in narration.explanation(history)
    assert ringed(history) == ["d3", "c4", "e4", "d5"]


def test_the_last_spare_piece_is_missed_aloud():
    match = placed("f3 c1 d1 e1", f"{AWAY} g7")
    before = match._history.now.state
    history = play(match, "f3-h3")._history
    assert "White is down to four" in history.terms.view.turning_point(before, history.now.state)


def test_a_wrong_distance_is_explained():
    why = ask("game.refusals.why", link=f"#game={GAME}", picks=["c2", "c4"])
    assert why["reason"] == "That line holds 3 pieces, so a move along it is 3 squares."
