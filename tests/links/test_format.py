"""The link format: its check, its keys, its refusals and its limits."""

import pytest

import lostgames
from lostgames._links import codec
from lostgames._links.display import Display
from lostgames._links.replay import open_link

LINK = "#v=1&check=0a6278&game=siege&size=cross&win=first&moves=d5-d6.b5-a5"


def test_a_written_link_states_every_option():
    match = lostgames.load("#game=siege&moves=d5-d6.b5-a5")
    assert match.link() == LINK
    assert match.link("https://games.example/?a=b#old") == "https://games.example/?a=b" + LINK


def test_the_check_keeps_the_case_of_a_map_alone():
    assert (
        codec.checksum({"moves": "B2", "game": "Give-and-Take", "map": "abc_dEf_ghi"}) == "0807e9"
    )
    assert lostgames.load("#check=0807e9&game=give-and-take&map=abc_dEf_ghi&moves=b2").turn == 2
    with pytest.raises(lostgames.LinkError, match="fails its check"):
        lostgames.load("#check=0807e9&game=give-and-take&map=abc_def_ghi&moves=b2")


def test_display_keys_are_outside_the_check_and_load_ignores_at():
    link = LINK + "&at=1&computer=2.1&level=4&flip=1&embed=replay&name2=Zo%C3%AB%20B"
    assert open_link(link).display == Display(1, (1, 2), 4, True, "replay", ("", "Zo\u00eb B"))
    assert lostgames.load(link).moves == ["d5-d6", "b5-a5"]


def test_a_link_for_a_friend_keeps_names_and_id_but_no_computer():
    link = lostgames.load("#game=siege&id=k3&at=0&computer=2&level=3&name1=Ann").link()
    assert (open_link(link).id, open_link(link).display) == ("k3", Display(names=("Ann", "")))


def test_a_name_is_one_short_visible_line():
    names = open_link("#game=siege&name1=%E2%80%AEA%09%00b&name2=" + "x" * 99).display.names
    assert names == ("A b", "x" * 40)


def test_take_it_away_is_dealt_afresh_and_written_with_its_deal():
    first, second = (lostgames.load("#game=take-it-away") for _ in range(2))
    assert first.position != second.position
    assert lostgames.load(first.link()).position == first.position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://games.example/?game=siege", "names no game"),
        ("#v=2&game=siege", 'version "2"'),
        ("#game=chess", '"chess"'),
        ("#game=siege&colour=red", '"colour"'),
        ("#game=siege&seed=1", '"seed"'),
        ("#game=siege&size=7", 'size must be cross, 6 or 8, not "7"'),
        ("#game=siege&size=6&size=8", '"size" twice'),
        ("#game=siege&size", '"size" in the link has no value'),
        ("#game=siege&level=5", "level must be"),
        ("#game=siege&flip=yes", "flip must be"),
        ("#game=siege&embed=x", "embed must be"),
        ("#game=siege&at=-1", "at must be"),
        ("#game=siege&computer=3", "seats from 1 to 2"),
        ("#game=siege&name7=Ann", '"name7"'),
        ("#game=siege&id=" + "a" * 65, "1 to 64"),
        ("#game=take-it-away&moves=d4", "without their deal"),
        ("#game=siege&moves=d5-d6.d6-d5", 'Move 2 of the link: "d6-d5" is not a legal move'),
        ("#game=siege&moves=d5-d6..b5-a5", 'Move 2 of the link: "" is not a move'),
    ],
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(lostgames.Error, match=cause):
        lostgames.load(text)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (LINK[:-2], ["d5-d6"]),
        (LINK[:-6], ["d5-d6"]),
        (LINK + ".d6-d5", ["d5-d6", "b5-a5", "d6-d5"]),
        ("#game=siege&moves=d5-d6.a1-a2.b5-a5", ["d5-d6"]),
    ],
)
def test_the_legal_part_of_a_damaged_link_is_kept_for_the_page(text, moves):
    opened = open_link(text)
    assert opened.history.moves == moves
    assert isinstance(opened.damage, lostgames.Error)


def test_the_limit_on_characters():
    longest = (LINK + "&x-pad=").ljust(32_000, "a")
    assert lostgames.load(longest).link() == LINK
    with pytest.raises(lostgames.LinkError, match="32,001 characters; the limit is 32,000"):
        lostgames.load(longest + "a")


def test_the_limit_on_moves():
    with pytest.raises(lostgames.LinkError, match="1,001 moves; the limit is 1,000"):
        lostgames.load("#game=siege&moves=" + ".".join(["d5-d6"] * 1001))
