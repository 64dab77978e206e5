import pytest
from asking import ask
from diagrams import set_up

import lostgames


def test_a_corner_will_do_except_to_enter_a_bonus_square():
    assert lostgames.load("#game=bonus&moves=red.c2").legal_moves() == [
        "b2",
        "b3",
        "c1",
        "c3",
        "d1",
        "d2",
    ]
    assert "d3" in lostgames.load("#game=bonus&moves=red.c3").legal_moves()


def test_a_dead_end_allows_any_square_but_a_bonus():
    match = set_up("bonus", "2 . \n1 2", bonus="yellow", last="a1")
    assert len(match.legal_moves()) == 35 - 3 - 8
    assert "b2" not in match.legal_moves()


def test_a_bonus_square_is_the_last_resort():
    yellow = ["b7", "d6", "e5", "a4", "c3", "e3", "b2", "d1"]
    others = [place for place in lostgames.new("bonus").places if place not in yellow]
    setup = {place: "12"[number % 2] for number, place in enumerate(others)}
    match = lostgames.new("bonus", setup=setup, turn=2, bonus="yellow")
    assert match.legal_moves() == sorted(yellow)


def test_lines_and_bonus_squares_score_and_the_text_says_who_leads():
    diagram = """
        1 . 2
        1 2 2
        1 1 .
    """
    match = set_up("bonus", diagram, bonus="red")
    assert match.scores == [4, 2]
    assert "White leads in a 1.\nBlack leads in c 2." in str(match)


@pytest.mark.parametrize("extra", [{"bonus": "pink"}, {"last": "c3"}, {"last": "z9"}])
def test_a_set_up_is_checked(extra):
    with pytest.raises(lostgames.SetupError):
        set_up("bonus", "1 2", **extra)


@pytest.mark.parametrize(
    ("moves", "pick", "words"),
    [
        ("", "c3", "name the bonus colour"),
        ("red", "d3", "free choice"),
        ("red.c4", "c4", "taken"),
        ("red.c4", "d3", "share a side"),
        ("red.c4", "a1", "touch the last one placed, on c4"),
    ],
)
def test_a_refusal_gives_the_rule(moves, pick, words):
    link = f"#game=bonus&moves={moves}"
    assert words in ask("game.refusals.why", link=link, picks=[pick])["reason"]


def test_the_computer_varies_its_openings():
    def opening(seed):
        match = lostgames.new("bonus")
        for _ in range(2):
            match.play(lostgames.analyse(match, nodes=50, seed=seed).move)
        return tuple(match.moves)

    assert len({opening(seed) for seed in range(12)}) > 6
