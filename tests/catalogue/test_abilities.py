"""What each game can do, as the page and the builder are told it."""

import pytest
from asking import act, ask

from lostgames import _data
from lostgames._catalogue import finder, parts
from lostgames._catalogue.abilities import abilities
from lostgames._catalogue.misnamed import misnamed
from lostgames._worker.study.challenge import sets_of

BOARD_GAME = {
    "rules": True,
    **dict.fromkeys(["lesson", "puzzles", "editor", "flip", "open"], True),
    "sheets": False,
    "drawing": False,
    "records": ["text"],
}
UNUSUAL = {
    "give-and-take": {"drawing": True},
    "lines-of-action": {"records": ["text", "sgf", "fen"]},
    "executive-decision": {
        "puzzles": False,
        "editor": False,
        "flip": False,
        "sheets": True,
        "open": False,
    },
}
each_game = pytest.mark.parametrize("game", finder.built_in(), ids=lambda game: game.slug)


@each_game
def test_the_card_says_what_a_game_can_do(game):
    card = act("game.actions.load", link=f"#game={game.slug}")["card"]
    assert card["can"] == BOARD_GAME | UNUSUAL.get(game.slug, {})


@each_game
def test_every_file_of_a_built_in_game_is_read(game):
    assert misnamed(game) == []


@pytest.fixture
def unfetched_puzzles(monkeypatch):
    """As in the browser, where no puzzles are on disk. Gives the list of those on the site."""
    listed = set()
    monkeypatch.setattr(parts, "PUZZLES", "data/unfetched.json")
    monkeypatch.setattr(_data, "_on_demand", lambda: listed)
    for cached in (abilities, sets_of):
        cached.cache_clear()
    yield listed
    for cached in (abilities, sets_of):
        cached.cache_clear()


def test_puzzles_are_fetched_only_if_the_site_has_them(unfetched_puzzles):
    unfetched_puzzles.add(parts.Parts(finder.find("escape")).puzzles)
    without = ask("study.puzzles.collection", link="#game=siege")
    assert (without["puzzles"], without["card"]["can"]["puzzles"]) == ([], False)
    assert act("game.actions.load", link="#game=escape")["card"]["can"]["puzzles"]
    need = ask("study.puzzles.collection", link="#game=escape")
    assert need == {"need": "_games/escape/data/unfetched.json"}
