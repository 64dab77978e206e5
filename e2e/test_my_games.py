"""Games kept in the browser, and records."""

import json
import re

import pytest
from playwright.sync_api import expect
from visitor import addressed, alert, choose, play, press, press_target, status, visit

import lostgames

# As the first release wrote it. It must open for ever.
VERSION_1 = {
    "version": 1,
    "key": "1x2y3z",
    "link": "#game=siege&id=k7&name1=Ann&name2=Bob&flip=1&moves=d5-d6",
    "plain": "#game=siege&id=k7&moves=d5-d6",
    "post": {"id": "k7", "seat": 1, "received": "", "floor": 0, "sent": []},
    "updated": 1798200000000,
    "title": "Siege",
    "players": "Ann v Bob",
    "verdict": "Bob (Black) to move.",
    "standing": "unsent",
    "turns": 1,
}


@pytest.fixture
def page(lasting_page):
    return lasting_page


def shelf(page):
    page.evaluate("location.hash = ''")
    expect(page.locator("#my-games")).to_be_visible()
    page.locator("#my-games").evaluate("list => list.open = true")
    return page.locator("#my-games")


def kept_moves(page):
    games = page.evaluate("Object.values(localStorage).map(JSON.parse)")
    return sorted(".".join(lostgames.load(game["link"]).moves) for game in games if "link" in game)


def import_file(page, content):
    file = {"name": "games.json", "mimeType": "application/json", "buffer": content.encode()}
    shelf(page).locator("input[type=file]").set_input_files(file)


def exported(*games, version=1):
    return json.dumps({"format": "lostgames-my-games", "version": version, "games": games})


def test_running_and_finished_games_are_listed_and_can_be_taken_up(page, site):
    visit(page, f"{site}#game=focus")
    visit(page, f"{site}#game=siege&setup=a1-2.a2-1.b4-1.e5-2")
    play(page, "b4-b1")
    visit(page, f"{site}#game=siege&name2=Bob")
    play(page, "d5-d6")
    rows = shelf(page).get_by_role("link")
    expect(rows).to_contain_text(["Bob (Black) to move.", "Finished"])
    expect(rows).to_have_count(2)
    rows.first.click()
    expect(status(page)).to_contain_text("White played d5-d6")
    play(page, "b5-a5")
    assert kept_moves(page) == ["b4-b1", "d5-d6.b5-a5"]


def test_another_line_never_replaces_a_finished_game(page, site):
    visit(page, f"{site}#game=siege&setup=a1-2.a2-1.b4-1.e5-2")
    play(page, "b4-b1")
    press(page, "Undo")
    expect(status(page)).to_contain_text("White to move")
    play(page, "b4-b5")
    expect(status(page)).to_contain_text("White played b4-b5")
    assert kept_moves(page) == ["b4-b1", "b4-b5"]


def test_a_removed_game_can_be_put_back(page, site):
    other = {"key": "b", "link": "#game=focus", "plain": "#game=focus", "title": "Focus"}
    import_file(page, exported(VERSION_1, VERSION_1 | other | {"post": None}))
    press_target(page, "Remove Siege, Ann v Bob").dblclick()
    assert kept_moves(page) == [""]
    press(page, "Remove Focus, Ann v Bob")
    for _ in range(2):
        press_target(page, "Put it back").first.click()
    assert kept_moves(page) == ["", "d5-d6"]


def test_an_export_offered_as_a_record_is_imported_whole(page, site):
    page.goto(site)
    press(page, "Open a link or record")
    page.get_by_label("Paste a link").fill(exported(VERSION_1))
    press(page, "Open", "Import it")
    expect(page.locator("#my-games")).to_contain_text("Imported 1 game.")
    expect(page.locator("#my-games").get_by_role("link")).to_contain_text(["Not sent yet"])


def test_a_game_stored_by_version_1_opens_with_its_seat_and_its_view(page, site):
    page.evaluate("game => localStorage['lostgames:game:1x2y3z'] = game", json.dumps(VERSION_1))
    visit(page, f"{site}#game=siege&id=k7&moves=d5-d6.b5-a5")
    expect(status(page)).to_contain_text("This link continues the game")
    expect(page).to_have_url(re.compile("flip=1"))
    expect(shelf(page).get_by_role("link")).to_contain_text(["Your turn"])


def test_games_are_exported_to_another_browser_once(page, lasting, site):
    visit(page, f"{site}#game=siege")
    play(page, "d5-d6")
    shelf(page)
    with page.expect_download() as download:
        press(page, "Export")
    other = lasting("friend")
    for news in ("Imported 1 game.", "Imported 0 games. 1 already here."):
        import_file(other, download.value.path().read_text())
        expect(shelf(other)).to_contain_text(news)
    assert kept_moves(other) == ["d5-d6"]


def test_a_bad_file_is_explained_and_changes_nothing(page):
    files = {
        "{": "is not a file exported from My games",
        exported(VERSION_1, version=2): "newer version",
        exported(VERSION_1, VERSION_1 | {"link": "javascript:alert(1)"}): "Game 2",
    }
    for content, cause in files.items():
        import_file(page, content)
        expect(shelf(page).get_by_role("alert")).to_contain_text(cause)
        assert kept_moves(page) == []


def test_what_a_later_release_stored_is_left_alone(page, site):
    later = json.dumps(VERSION_1 | {"version": 2})
    page.evaluate("later => localStorage['lostgames:game:1x2y3z'] = later", later)
    import_file(page, exported(VERSION_1))
    expect(shelf(page)).to_contain_text("Imported 1 game.")
    expect(shelf(page)).to_contain_text("1 game here cannot be read")
    assert page.evaluate("localStorage['lostgames:game:1x2y3z']") == later


def test_two_tabs_on_one_game_lose_nothing(page, site):
    visit(page, f"{site}#game=siege")
    play(page, "d5-d6")
    with page.context.new_page() as tab:
        visit(tab, page.url)
        play(tab, "b5-a5")
        play(page, "c5-c6")
        play(tab, "e5-f5")
        expect(shelf(page).get_by_role("link")).to_have_count(2)
        expect(shelf(page)).to_contain_text("3 moves")
    assert kept_moves(page) == ["d5-d6.b5-a5.e5-f5", "d5-d6.c5-c6"]


def test_full_or_blocked_storage_is_explained_and_play_goes_on(new_page, site):
    page = new_page()
    visit(page, f"{site}#game=siege")
    page.evaluate(
        """() => {
            for (let size = 1 << 22, n = 0; size; n++) {
                try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; }
            }
        }"""
    )
    play(page, "d5-d6")
    expect(alert(page)).to_contain_text("storage is full")
    press(page, "OK")
    visit(page, f"{site}#game=siege&name1=Ann")
    play(page, "d5-d6")
    expect(alert(page)).to_contain_text("storage is full")
    press(page, "OK")
    page.evaluate(
        """void Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("Denied", "SecurityError"); },
        })"""
    )
    play(page, "b5-a5")
    assert addressed(page).moves == ["d5-d6", "b5-a5"]
    expect(shelf(page)).to_contain_text("blocks storage")


@pytest.mark.parametrize("format", ["Readable text", "SGF"])
def test_a_record_is_saved_and_opened_again_from_its_file(page, site, format):
    visit(page, f"{site}#game=lines-of-action&name1=Ann&moves=b1-b3.a2-c2")
    link = addressed(page).link(site, picture=True)
    choose(page, "Save a record")
    page.get_by_label(format).check()
    with page.expect_download() as download:
        press(page, "Download")
    shelf(page)
    press(page, "Open a link or record")
    page.get_by_label("Or choose a file").set_input_files(download.value.path())
    expect(page).to_have_url(link)


def test_a_bad_move_in_a_pasted_record_is_named_and_the_text_is_kept(page):
    press(page, "Open a link or record")
    box = page.get_by_label("Paste a link")
    box.fill("1. B1-B3 A2xA7")
    page.get_by_label("Game, for a bare list").select_option("lines-of-action")
    press(page, "Open")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Move 2")
    expect(box).to_have_value("1. B1-B3 A2xA7")
    box.fill("1. B1-B3 A2C2")
    press(page, "Open")
    expect(press_target(page, "More")).to_be_enabled()
    assert addressed(page).moves == ["b1-b3", "a2-c2"]
