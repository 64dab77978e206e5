"""What a visitor sees and can do while Python is still on its way."""

import gzip
import re

import pytest
from hosts import PATH, hosting
from playwright.sync_api import expect
from visitor import addressed, alert, pick, place, press_target, status

import lostgames

BUDGET = 100_000


@pytest.fixture
def host(site_dir):
    with hosting(site_dir) as host:
        yield host


def test_the_shelf_and_every_opening_need_no_python(page, host):
    host.held = ("/worker.js",)
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(host.url)
    for game in lostgames.games():
        page.get_by_role("link", name=game.title, exact=True).click()
        expect(page.locator("#goal")).to_have_text(game.goal)
        expect(page.locator("#stage canvas")).to_be_visible()
        expect(page.get_by_role("progressbar")).to_be_visible()
        page.go_back()


def test_the_shelf_and_the_largest_opening_need_few_bytes(page, host):
    largest = max(host.folder.glob("static/*/openings/*"), key=lambda file: file.stat().st_size)
    # The rest of the page is asked for only once the board is drawn.
    host.held = ("/worker.js", "/play/controls.js")
    page.goto(f"{host.url}#game={largest.name.partition('.')[0]}")
    expect(page.locator("#stage canvas")).to_be_visible()
    files = [host.folder / (path.removeprefix(PATH) or "index.html") for path in set(host.asked)]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= BUDGET


def test_early_picks_are_played_and_no_other_position_passes_for_the_opening(page, host):
    host.held = (".wasm",)
    for link, square, label in [
        ("#game=siege&moves=d5-d6", "d5", "d5, empty"),
        ("#game=siege", "d5", "d5, White"),
        ("#game=take-it-away", "d5", "d5, empty"),
        ("#game=siege&size=8", "e6", "e6, White"),
        # Cut short just before its moves.
        ("#v=1&check=9e09ff&game=siege&size=6", "d5", "d5, empty"),
        ("#game=siege&size=6", "d5", "d5, White"),
        ("#game=siege&setup=a1-1.f6-2", "d5", "d5, empty"),
        ("#game=siege", "d5", "d5, White"),
    ]:
        page.goto(host.url + link)
        expect(place(page, square)).to_have_accessible_name(re.compile(label))
    pick(page, "d5", "d6", "b5", "a5")
    expect(press_target(page, "More")).to_be_disabled()
    host.flow.set()
    expect(status(page)).to_contain_text("b5-a5")
    assert addressed(page).moves == ["d5-d6", "b5-a5"]
    expect(alert(page)).to_be_empty()
