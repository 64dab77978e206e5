import diagrams
import pytest
from diagrams import drawn, play, targets

import lostgames
from lostgames._engine.budget import finish
from lostgames._engine.puzzles import answer, hint
from lostgames._engine.thinker import think
from lostgames._show import narration
from lostgames._show.scene import scene

GAME = "siege"


def set_up(game, diagram, size="6", **options):
    """On a square board, which has a corner at a1."""
    return diagrams.set_up(game, diagram, size=size, **options)


def test_the_pieces_fill_the_centre():
    assert lostgames.new(GAME).position == drawn("""
        . . . . . .
        . 2 2 1 1 .
        . 1 1 2 2 .
        . 2 2 1 1 .
        . 1 1 2 2 .
        . . . . . .
    """)


def test_the_larger_board_has_the_same_centre_and_is_all_used():
    match = lostgames.new(GAME, size=8)
    assert [match.position[at] for at in ("c3", "f3", "c6", "f6")] == list("1221")
    assert targets(match, "f6") == "f7 f8 g6 h6"


def test_pieces_move_like_rooks_onto_empty_squares_only():
    match = set_up(
        GAME,
        """
        . 1 . . . .
        . . . . . .
        . 1 . . 2 .
        . . . . . .
        """,
    )
    assert targets(match, "b2") == "a2 b1 b3 c2 d2"


@pytest.mark.parametrize(
    ("diagram", "move"),
    [
        (
            """
            . 1 . .
            1 2 . 1
            . 1 . .
            """,
            "d2-c2",
        ),
        (
            """
            . 1 . .
            1 2 . 1
            """,
            "d1-c1",
        ),
        (
            """
            1 . .
            2 . 1
            """,
            "c1-b1",
        ),
    ],
    ids=["four sides", "three at an edge", "two in a corner"],
)
def test_surrounding_one_piece_wins(diagram, move):
    match = set_up(GAME, diagram)
    assert match.outcome is None
    assert play(match, move).outcome == ((1,), "surrounded")


def test_all_the_surrounding_pieces_must_be_the_winners():
    match = set_up(
        GAME,
        """
        2 . .
        2 . 1
        """,
    )
    assert play(match, "c1-b1").outcome is None


def test_a_side_set_up_surrounded_has_lost():
    assert set_up(GAME, "2 . \n 1 2", turn=2).outcome == ((2,), "surrounded")


def test_if_both_are_it_is_a_draw():
    match = set_up(
        GAME,
        """
        2 1 .
        1 2 1
        """,
    )
    assert match.outcome == ((), "both-surrounded")


def test_the_cross_has_the_same_start_and_no_corners():
    assert lostgames.new(GAME, size="cross").position == lostgames.new(GAME).position
    match = set_up(GAME, ". . . \n . 1 .", size="cross")
    assert targets(match, "b1") == "b2 b3 b4 b5 b6 c1 d1 e1"
    with pytest.raises(lostgames.SetupError, match="not on this board"):
        lostgames.new(GAME, size="cross", setup={"a1": "1"})


@pytest.mark.parametrize(("size", "winners"), [("cross", (1,)), ("6", None)])
def test_two_pieces_close_a_corner_of_the_cross(size, winners):
    match = set_up(
        GAME,
        """
        . . . 1
        . 2 1 .
        """,
        size=size,
    )
    outcome = play(match, "d2-b2").outcome
    assert (outcome and outcome.winners) == winners


def besieged_on_a1(moves=""):
    """White closes the corner. Black can answer by surrounding b1, though not a2."""
    match = set_up(
        GAME,
        """
        . . . . . 1
        . . . . . .
        . . . . . .
        1 . . . . .
        . 2 . . . .
        2 1 . . . 2
        """,
        win="relief",
    )
    return play(match, f"a3-a2 {moves}")


def words(match):
    history = match._history
    before, after = (step.state for step in history.steps[-2:])
    return history.terms.view.turning_point(before, after), narration.explanation(history)


def rings(match, **arguments):
    picture = scene(match._history, **arguments)
    centres = {place["cells"][0][:2]: place["name"] for place in picture["places"]}
    return [centres[ring["x"], ring["y"]] for ring in picture["over"]]


def test_under_relief_a_besieged_player_has_a_move_and_is_told_what_saves_him():
    match = besieged_on_a1()
    assert (match.outcome, match.turn) == (None, 2)
    assert words(match) == (
        "Black is under siege on a1!",
        "To save a1, Black must surround b1 now.",
    )
    assert (rings(match), rings(match, empty=True)) == (["a1"], [])


def test_a_siege_that_is_not_relieved_wins():
    match = besieged_on_a1("f1-d1")
    assert match.outcome == ((1,), "surrounded")
    assert words(match) == (
        "",
        "Black's piece on a1 is surrounded, and none of its besiegers is.",
    )
    assert rings(match) == ["a1"]


def test_surrounding_a_besieger_relieves_the_siege_and_play_goes_on():
    match = besieged_on_a1("f1-c1")
    assert (match.outcome, rings(match)) == (None, [])
    assert words(match) == (
        "Black has relieved the siege of a1!",
        "White must keep a besieger of b1 surrounded, or lose.",
    )
    assert play(match, "f6-f5").outcome is None


@pytest.mark.parametrize(("moves", "winner"), [("a2-a3", 2), ("f6-f5 c1-d1", 1)])
def test_whoever_lifts_his_half_of_a_mutual_siege_loses(moves, winner):
    assert besieged_on_a1(f"f1-c1 {moves}").outcome == ((winner,), "surrounded")


def test_surrounding_some_other_piece_saves_nothing():
    match = set_up(
        GAME,
        """
        . . . 2 . 1
        . . . . . 2
        . . . . . .
        . . . . . .
        1 . . . . .
        2 . 1 . . .
        """,
        win="relief",
    )
    play(match, "c1-b1")
    assert words(match)[1] == "Nothing can save a1: Black loses after any move."
    assert play(match, "d6-e6").outcome == ((1,), "surrounded")
    assert rings(match) == ["a1"]


@pytest.mark.parametrize(("turn", "outcome"), [(1, ((1,), "surrounded")), (2, None)])
def test_under_relief_a_set_up_is_judged_for_the_side_to_move(turn, outcome):
    match = set_up(GAME, "1 . \n 2 1", turn=turn, win="relief")
    assert (match.outcome or play(match, "pass").outcome) == ((1,), "surrounded")
    assert set_up(GAME, "1 . \n 2 1", turn=turn, win="relief").outcome == outcome


def test_under_relief_the_diarys_mutual_siege_is_no_ending():
    assert set_up(GAME, "2 1 . \n 1 2 1", win="relief").outcome is None


def test_just_two_openings_on_the_cross_lose_at_once():
    def after(moves):
        return play(lostgames.new(GAME, size="cross"), moves)

    fatal = {
        first
        for first in after("").legal_moves()
        if any(after(f"{first} {reply}").outcome for reply in after(first).legal_moves())
    }
    assert fatal == {"b4-a4", "e3-f3"}


@pytest.mark.parametrize("seed", range(3))
def test_the_computer_sees_a_win_that_comes_a_move_late(seed):
    def choice(match, level):
        return finish(think(match._history, level=level, nodes=4000, seed=seed, steady=True))

    # With no black piece on the first rank, closing a2 cannot be relieved.
    diagram = """
        . . . . . 1
        . . . . . .
        . . . . . 2
        1 . . . . .
        . 2 . . . .
        2 1 . . . .
    """
    attack = set_up(GAME, diagram, win="relief")
    for level in (1, 2, 3, 4):
        assert choice(attack, level).move == "a3-a2"
        assert choice(besieged_on_a1(), level).move == "f1-c1"
    assert choice(attack, 2).proven == "win"

    threatened = set_up(GAME, diagram, win="relief", turn=2)
    threatened.play(choice(threatened, 2).move)
    assert finish(hint(threatened._history, 1, 1)) is None


def test_the_first_level_prefers_the_siege_that_cannot_be_relieved():
    diagram = """
        . . . 1 . 2
        . . . . . 1
        . . . . . .
        1 . . . . .
        . 2 . . . .
        2 1 . . . 2
    """
    match = set_up(GAME, diagram, win="relief")
    assert {lostgames.analyse(match, level=1, seed=seed).move for seed in range(8)} == {"d6-e6"}


def test_a_siege_that_can_be_relieved_is_no_win_in_one():
    match = besieged_on_a1()
    assert finish(answer(match._history, 1, 0)) == (False, ["f1-c1"], False)
    match.undo()
    assert finish(hint(match._history, 1, 1)) is None
