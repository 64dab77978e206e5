from random import Random

import pytest
from asking import act, ask
from diagrams import play, set_up, targets

import lostgames
from lostgames.kit import contract


def test_a_token_goes_to_the_first_chip_unless_its_colour_counts():
    diagram = """
        .  .  . . . . . p2
        .  b  . . . . . .
        .  .  . . . . . .
        .  .  . . . . . .
        .  .  . . . . . .
        .  .  . . . . . .
        r  r1 . . . . g y
        .  .  . . . . . .
    """
    match = set_up("watch-432", diagram)
    assert targets(match, "b2") == "b7 g2"
    assert "b2" not in play(match, "b2-g2").position


def test_the_sixth_colour_clears_the_count():
    match = lostgames.load(
        "#game=watch-432&setup=a1-r1.b1-o.c1-y.d1-g.e1-b.f1-p.g1-p.h8-r2.g8-o.f8-y.e8-g.d8-b.c8-p"
    )
    play(match, "a1-b1 h8-g8 b1-c1 g8-f8 c1-d1 f8-e8 d1-e1 e8-d8 e1-f1 d8-c8")
    assert match.legal_moves() == ["f1-g1"]


def test_only_the_next_player_still_in_can_be_caught():
    match = set_up("watch-432", "g3 r1 b2 y", players=3)
    assert match.legal_moves() == ["b1-c1"]
    assert play(match, "b1-c1").legal_moves() == ["a1-c1"]
    assert play(match, "a1-c1").outcome == ((3,), "last-in")


def test_a_player_who_has_passed_must_fly_and_may_catch_by_it():
    match = lostgames.load("#game=watch-432&setup=a1-b1.b1-b.g7-p2.g8-b.h3-r&moves=pass.g7-g8")
    assert match.legal_moves() == ["a1-b1", "a1-g8"]
    assert play(match, "a1-g8").outcome.winners == (1,)


def test_with_nowhere_to_fly_he_goes_out_with_his_chip():
    match = lostgames.load("#game=watch-432&setup=a1-b1.g7-p2.g8-y&moves=pass.g7-g8.out")
    assert (match.position, match.outcome.winners) == ({"g8": "y2"}, (2,))


@pytest.mark.parametrize(
    ("setup", "words"), [("a1-1", "needs a chip"), ("a1-rg", "two chips"), ("a1-r2", "no token")]
)
def test_a_set_up_is_checked(setup, words):
    with pytest.raises(lostgames.SetupError, match=words):
        lostgames.new("watch-432", setup=dict([setup.split("-")]))


@pytest.mark.parametrize("seed", range(8))
def test_random_play_from_a_sparse_set_up(seed):
    random = Random(seed)
    places = random.sample(list(lostgames.new("watch-432").places), 8)
    setup = {place: random.choice("roygbp") for place in places}
    seats = random.sample(range(1, 5), random.randint(1, 4))
    for seat, place in zip(seats, places, strict=False):
        setup[place] += str(seat)
    match = lostgames.new("watch-432", players=4, setup=setup, turn=seats[0])
    contract.check_play(match, random)
    assert len(match.outcome.winners) == 1


def test_a_deal_is_checked():
    with pytest.raises(lostgames.OptionError, match="eight each"):
        lostgames.new("watch-432", deal="1" * 48)


@pytest.mark.parametrize(
    ("picks", "words"),
    [
        ("b3", "Only your token"),
        ("b2-h8", "must land on a chip"),
        ("b2-a1", "row or a column"),
        ("b2-b4", "first chip"),
        ("b2-a2", "had red"),
        ("b2-g2", "only on Player 2"),
    ],
)
def test_a_refusal_gives_the_rule(picks, words):
    link = "#game=watch-432&players=3&setup=b2-r1.a2-r.a1-g.b3-g.b4-b.g2-y3.h7-p2"
    assert words in ask("game.refusals.why", link=link, picks=picks.split("-"))["reason"]


def test_the_token_moves_without_its_chip_and_the_trays_say_who_hunts_whom():
    link = "#game=watch-432&players=3&setup=b2-r1.b3-g.g2-y3.h7-p2.h8-o&moves=b2-b3"
    scene = act("game.actions.load", link)["scene"]
    (motion,) = scene["motions"]
    assert (motion["sprite"], motion["standing"]["b2"]) == ("1", "r")
    words = [shape for shape in scene["under"] if shape["kind"] == "text"]
    assert [w["text"] for w in words if " " in w["text"]] == ["1 hunts 2", "2 hunts 3", "3 hunts 1"]
    had = [w["text"] for w in words if w["fill"].endswith("-mark") and w["text"].isalpha()]
    assert had == ["R", "G", "P", "Y"]
