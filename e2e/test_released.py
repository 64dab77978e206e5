"""What a release left in a browser, or in a saved file, and the addresses that it had."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from visitor import addressed, press, press_target, status

import lostgames

RELEASE = Path(__file__).parents[1] / "tests" / "released" / "1"
EXPORT = RELEASE / "my-games.json"
GAMES = json.loads(EXPORT.read_bytes())["games"]
STORAGE = json.loads((RELEASE / "storage.json").read_bytes())
SAYS = {"unsent": "Not sent yet", "waiting": "Waiting for a link"}


def my_games(page):
    page.evaluate("location.hash = ''")
    expect(page.locator("#my-games")).to_be_visible()
    page.locator("#my-games").evaluate("list => list.open = true")
    return page.locator("#my-games")


def restore(page):
    page.evaluate("items => Object.assign(localStorage, items) && 0", STORAGE)
    page.evaluate("dispatchEvent(new Event('storage'))")


def import_export(page):
    my_games(page).locator("input[type=file]").set_input_files(EXPORT)
    expect(my_games(page)).to_contain_text("Imported 6 games")


@pytest.mark.parametrize("bring", [restore, import_export])
def test_every_kept_game_opens_as_it_stood(lasting_page, bring):
    page = lasting_page
    bring(page)
    for game in GAMES:
        rows = my_games(page)
        press(page, "Show all 6")
        rows.locator(f'a[href="{game["link"]}"]').click()
        expect(press_target(page, "More")).to_be_enabled()
        expect(status(page)).to_contain_text(game["verdict"])
        expect(status(page)).to_contain_text(SAYS.get(game["standing"], ""))
        assert addressed(page).moves == lostgames.load(game["link"]).moves


def test_a_solved_puzzle_keeps_its_mark(lasting_page, site):
    restore(lasting_page)
    [old] = json.loads(STORAGE["lostgames.puzzles"])["solved"]
    link = f"{lostgames.load(old).link()}&x-puzzle=1"
    lasting_page.goto(f"{site}#game=siege&x-puzzle=list")
    expect(lasting_page.locator(f'a[href="{link}"]').get_by_label("solved")).to_be_visible()


def test_every_address_still_has_its_file(site_dir):
    addresses = (RELEASE / "addresses.txt").read_text().split()
    assert [name for name in addresses if not (site_dir / name).is_file()] == []
    # Every copy of embed.js that a browser or a proxy holds imports this.
    [element] = site_dir.glob("static/*/embed/element.js")
    assert "mount as inhabit" in element.read_text()
