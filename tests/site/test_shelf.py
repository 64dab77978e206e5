"""The front page's order."""

import re

from checkout import ROOT

import lostgames
from lostgames._site.pages import shelf
from lostgames._site.pages.layout import Site


def test_every_game_stands_once_with_its_family_and_a_newcomer_is_led_to_a_lesson():
    games = lostgames.games()
    head, *groups = shelf.page(Site(ROOT / "web", "static/x"), games).split("<h2")
    assert 'class="welcome" href="#game=siege&amp;x-lesson=1"' in head
    shelved = [re.findall(r'"exhibit-play" href="#game=([a-z0-9-]+)', group) for group in groups]
    assert sorted(slug for group in shelved for slug in group) == sorted(
        game.slug for game in games
    )
    assert ["escape", "siege", "chain-reaction"] in shelved
