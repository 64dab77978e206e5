"""The page's own files know no game: all that they show comes from Python."""

import re

import pytest
from checkout import ROOT

import lostgames

WEB = ROOT / "web"
FILES = sorted(path for path in WEB.rglob("*") if path.suffix in (".js", ".mjs", ".ts", ".css"))
# These also name a key, an event and a property of the browser.
COMMON_WORDS = {"escape", "focus", "action"}


def mentions(text):
    found = []
    for game in lostgames.games():
        for name in {game.slug, game.title.lower(), *game.aliases}:
            pattern = "[-_ ]".join(map(re.escape, re.split("[- ]", name)))
            if name in COMMON_WORDS:
                pattern = rf"(?:game=|rules/|slug ===? .){pattern}"
            found += re.findall(rf"(?i)\b{pattern}\b", text)
    return found


def test_the_search_finds_a_game_but_not_a_key():
    assert mentions('card.slug === "focus" || LINES_OF_ACTION') != []
    assert mentions('if (key === "Escape") board.focus();') == []


@pytest.mark.parametrize("suffix", [".js", ".css"])
def test_there_are_files_to_search(suffix):
    assert any(path.suffix == suffix for path in FILES)


def test_no_script_or_style_names_a_game():
    named = {str(path.relative_to(WEB)): mentions(path.read_text("utf-8")) for path in FILES}
    assert {path: names for path, names in named.items() if names} == {}
