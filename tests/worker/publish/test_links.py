"""The links and records that leave the page."""

from base64 import b64encode
from random import Random

import pytest
from asking import ask

import lostgames


def share(link):
    return ask("publish.links.share", link=link, site="", level=4, daily="")


SIEGE = "#game=siege&moves=d5-d6.b5-a5"


def test_the_link_for_a_friend_has_no_computer_and_hides_no_moves():
    links = share(link=f"{SIEGE}&computer=2&level=4&at=1")
    assert links["all"] == lostgames.load(SIEGE).link(picture=True)
    assert "&at=1&" in links["here"]


@pytest.mark.parametrize("game", lostgames.games(), ids=lambda game: game.slug)
def test_a_link_to_the_position_alone_is_the_same_position_or_is_not_offered(game):
    match, random = lostgames.new(game.slug, seed=2), Random(2)
    offered = 0
    while len(match.moves) < 12 and not match.outcome:
        if link := share(link=match.link())["position"]:
            short = lostgames.load(link)
            assert (short.moves, short._history.now.state) == ([], match._history.now.state)
            offered += 1
        match.play(random.choice(match.legal_moves()))
    assert bool(offered) == match._history.terms.can["editor"]


def test_a_record_goes_out_and_comes_back_as_a_file_in_any_encoding():
    link = lostgames.load("#game=lines-of-action&name1=Zoë&moves=b1-b3").link()
    for record in ask("publish.records.write", link=link)["records"][:2]:
        file = b64encode(record["text"].encode("utf-16")).decode()
        assert link in str(ask("publish.records.read", game="", file=file))


def test_an_import_says_which_notes_it_could_not_keep():
    read = ask("publish.records.read", game="siege", text="d5-d6 {" + "a" * 200_001 + "}")
    assert read["link"].endswith("moves=d5-d6")
    assert (read["damage"], "were cut" in read["lost_notes"]) == ("", True)
