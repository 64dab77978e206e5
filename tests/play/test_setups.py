"""Set-up positions, and those that a game cannot have."""

import pytest

import lostgames


def test_a_set_up_is_the_start_of_a_turn_with_no_history():
    match = lostgames.load("#game=take-it-away&players=3&setup=b1-3.a1-1&turn=2")
    assert (match.position, match.turn) == ({"a1": "1", "b1": "3"}, 2)
    assert (match.moves, match.scores) == ([], [0, 0, 0])
    assert match.link().endswith("&setup=a1-1.b1-3&turn=2")
    with pytest.raises(lostgames.MoveError, match="no move to undo"):
        match.undo()


def test_the_board_may_be_empty_where_the_game_allows():
    match = lostgames.new("give-and-take", setup={}, turn=2)
    assert lostgames.load(match.link()).turn == 2


def test_players_who_switch_separately_may_be_set_up_in_different_phases():
    link = "#game=give-and-take&switch=each&map=abab&setup=a1-1.d1-2&phase=2.1"
    assert lostgames.load(link).legal_moves() == ["b1"]
    assert lostgames.load(link + "&turn=2").legal_moves() == ["b1"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("siege&setup=g1-1", '"g1", which is not on this board'),
        ("focus&setup=a1-1", '"a1", which is not on this board'),
        ("give-and-take&setup=d5-1", '"d5", which is not on this board'),
        ("siege&setup=b1", "not a place and a pile"),
        ("siege&setup=b1-1.b1-2", "fills b1 twice"),
        ("siege&setup=b1-3", "the pieces are 1 and 2"),
        ("focus&setup=c3-3", "the pieces are 1 and 2"),
        ("siege&setup=b1-12", "2 high; a place holds 1 piece"),
        ("escape&setup=a1-12121", "5 high"),
        ("chain-reaction&setup=a1-12121", "5 high"),
        ("focus&setup=c3-121212", "6 high"),
        ("escape&setup=a1-1111.a2-1111.a3-12", "9 of piece 1; the game has 8"),
        ("escape&setup=", "cannot be empty"),
        ("lines-of-action&setup=a1-1", "at least one piece"),
        ("siege&setup=b1-1&turn=3", "turn must be 1 or 2"),
        ("siege&turn=2", "only be given with setup"),
        ("give-and-take&setup=e5-1&phase=3", "phase must be 1 or 2"),
        ("give-and-take&setup=e5-1&phase=1.2", "phase must be 1 or 2"),
        ("focus&setup=c3-1&reserves=1", "a number for each seat"),
        ("focus&setup=c3-1&reserves=18.0", "more than its 18 pieces"),
        ("focus&setup=", "no pieces"),
    ],
)
def test_an_impossible_set_up_is_refused(link, cause):
    with pytest.raises(lostgames.SetupError, match=cause):
        lostgames.load(f"#game={link}")


@pytest.mark.parametrize(
    ("link", "cause"),
    [("siege&setup=b1-1&phase=2", '"phase"'), ("take-it-away&setup=a1-1&deal=1", "not both")],
)
def test_keys_that_do_not_go_with_the_set_up_are_refused(link, cause):
    with pytest.raises(lostgames.OptionError, match=cause):
        lostgames.load(f"#game={link}")
