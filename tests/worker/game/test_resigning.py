"""A resignation is its own player's, whoever is to move, and reads so everywhere."""

from browsing import Tab

import lostgames


def test_a_resignation_that_is_confirmed_late_is_still_the_visitors():
    tab = Tab().open("#game=siege&computer=2")
    [word] = tab.frame["declarations"]
    tab.play("d5-d6", word)
    assert tab.frame["status"]["verdict"].startswith("You lose")
    assert tab.frame["turns"][-1]["text"] == "player 1 resigns"


def test_in_turn_it_is_written_as_ever():
    tab = Tab().open("#game=siege")
    assert tab.play(tab.frame["declarations"][0]).line == ("resign",)


def test_a_turn_that_it_interrupts_is_not_put_down_to_the_resigner():
    tab = Tab().open("#game=siege&moves=offer.resign2")
    assert tab.frame["status"]["last"] == "Black resigned."


def test_sgf_has_it_under_the_resigners_colour():
    match = lostgames.load("#game=lines-of-action&moves=b1-b3.resign1")
    record = match.record("sgf")
    assert "RE[W+R]\n;B[b1-b3];B[resign])" in record
    assert lostgames.load(record).moves == match.moves
