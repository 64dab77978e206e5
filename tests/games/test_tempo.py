import pytest
from asking import act, ask
from diagrams import play, set_up, targets

import lostgames


def test_a_peg_slides_at_right_angles_to_each_line_that_flanks_it():
    diagram = """
        . . 2 . . .
        . . . 2 . .
        . 2 1 1 . .
        . 2 . . . .
        . . . . 1 .
    """
    assert targets(set_up("tempo", diagram), "c3") == "a5 b4 c1 c2 c4 c5 d2"


def test_a_corner_peg_needs_both_its_neighbours():
    assert targets(set_up("tempo", "2 . 2\n2 . .\n1 2 ."), "a1") == "b2 c3"
    assert set_up("tempo", "2 . 2\n2 . .\n1 . .").outcome == ((2,), "immobilized")


SHUTTLE = "#game=tempo&board=published&setup=a1-1.b1-1.c1-1.a2-1.c2-1.d4-2.e4-2.f4-2.d5-2.f5-2"
ROUND = "b1-b2 e4-e5 b2-b1 e5-e4"


@pytest.mark.parametrize(
    ("extra", "outcome"),
    [("", ((), "repetition")), (".f1-1", ((2,), "fewer-pegs")), (".f1-2", ((1,), "fewer-pegs"))],
)
def test_a_third_repetition_goes_to_the_side_with_fewer_pegs(extra, outcome):
    match = play(lostgames.load(SHUTTLE + extra), ROUND)
    assert not match.outcome
    assert play(match, ROUND).outcome == outcome
    assert lostgames.load(match.record()).outcome == outcome


def test_the_computer_seeks_a_repetition_that_wins_and_shuns_one_that_loses():
    def last_move(extra):
        match = play(lostgames.load(SHUTTLE + extra), f"{ROUND} {ROUND}"[:-6])
        return lostgames.analyse(match, nodes=300, seed=0)

    winning = last_move(".f1-1")
    assert (winning.move, winning.proven) == ("e5-e4", "win")
    assert last_move(".f1-2").move != "e5-e4"


@pytest.mark.parametrize(
    ("picks", "words"),
    [
        ("f1", "not flanked"),
        ("c3-d5", "straight line"),
        ("c3-d4", "flanked by pegs on d2 and b4"),
        ("c3-c1", "own side"),
        ("c3-c5", "pass over"),
    ],
)
def test_a_refusal_gives_the_rule(picks, words):
    link = "#game=tempo&setup=c3-1.b3-2.d3-2.c1-1.c4-2.f1-1"
    assert words in ask("game.refusals.why", link=link, picks=picks.split("-"))["reason"]


def test_bands_and_points_show_the_pegs_that_can_move_but_are_not_printed():
    link = "#game=tempo&setup=c3-1.b3-2.d3-2.c4-1.e5-2.e4-2.e3-2"
    under = act("game.actions.load", link)["scene"]["under"]
    (band,) = [shape["points"] for shape in under if shape.get("stroke") == "clay"]
    (point,) = [shape["points"] for shape in under if shape.get("fill") == "arrow"]
    assert len({y for _, y in band}) == 1
    assert all(y > band[1][1] for _, y in point)
    assert "<poly" not in ask("publish.printing.printout", link=link)["board"]["svg"]
    assert act("game.actions.load", link)["scene"]["round"]
