"""Side lines, comments and drawings on the game page."""

import re

from playwright.sync_api import expect
from visitor import PHONE, addressed, axe_faults, choose, pick, place, play, press, status, visit

import lostgames

GAME = "#game=loa&moves=b1-b3.h2-f2.c1-c3"


def current(page):
    return page.locator(".commentary [aria-current]")


def test_a_side_line_is_tried_deleted_put_back_and_made_the_game(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}{GAME}&at=1")
    play(page, "h4-f4", "d1-d3")
    press(page, "Undo")
    expect(current(page)).to_contain_text("h4-f4")
    press(page, "Redo")
    expect(current(page)).to_contain_text("d1-d3")
    page.get_by_role("button", name="Delete line").dblclick()
    expect(page.locator(".commentary")).to_have_count(0)
    press(page, "Put it back", "Back to the game")
    expect(current(page)).to_contain_text("b1-b3")
    current(page).focus()
    for _ in range(2):
        page.keyboard.press("ArrowDown")
    expect(status(page)).to_contain_text("side line")
    press(page, "Make main line")
    expect(page).to_have_url(re.compile("moves=b1-b3.h4-f4.d1-d3"))
    assert addressed(page).side_lines(1) == [["h2-f2", "c1-c3"]]
    page.go_back()
    expect(status(page)).to_contain_text("side line")


def test_a_game_played_in_this_tab_shows_none_of_it_even_after_a_reload(page, site, site_dir):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    visit(page, f"{site}#game=loa")
    play(page, "b1-b3", "h2-f2")
    page.reload()
    expect(page.locator("#more")).to_be_enabled()
    page.keyboard.press("ArrowLeft")
    expect(page).to_have_url(re.compile("at=1"))
    play(page, "h4-f4")
    assert addressed(page).moves == ["b1-b3", "h4-f4"]
    for name in ("/notes", "/commentary", "/review"):
        assert any(name in path.as_posix() for path in site_dir.rglob("*.js")), "renamed"
        assert not [url for url in asked if name in url]


def test_typing_outlasts_a_step_a_refusal_and_escape(lasting_page, site):
    page = lasting_page
    visit(page, site + GAME)
    choose(page, "Write notes")
    field = page.get_by_label("Comment")
    field.fill("<b>Last</b>")
    press(page, "Previous move")
    expect(field).to_have_value("")
    field.fill("x" * 200_001)
    page.keyboard.press("Escape")
    expect(page.locator(".note-writer")).to_contain_text("Not saved.")
    press(page, "Previous move")
    expect(current(page)).to_contain_text("b1-b3")
    expect(field).to_have_value("x" * 200_001)
    field.fill("Second")
    page.keyboard.press("Escape")
    expect(field).to_have_count(0)
    expect(page.locator(".commentary")).to_contain_text("h2-f2 Second2. c1-c3 <b>Last</b>")
    assert not axe_faults(page)


def test_drawing_by_key_drag_and_finger_is_heard_and_a_comment_is_in_sight(lasting, site):
    page = lasting("phone", **PHONE)
    visit(page, site + GAME)
    choose(page, "Write notes")
    page.get_by_label("Comment").fill("Look here.")
    press(page, "!! brilliant move", "Arrow")
    place(page, "a2").drag_to(place(page, "c4"))
    page.get_by_role("button", name="Letter").press("Enter")
    page.keyboard.press("Enter")
    press(page, "Ring")
    place(page, "h3").tap()
    heard = page.locator(".note-comment[aria-live]")
    expect(heard).to_contain_text("Ringed: h3. Arrows: a2 to c4. Letters: A on")
    press(page, "Done")
    page.evaluate("scrollTo(0, 0)")
    expect(heard.get_by_text("Look here.")).to_be_in_viewport(ratio=1)
    expect(heard).to_contain_text("brilliant")
    pick(page, "a2", "c2")
    expect(status(page)).to_contain_text("a2-c2")


def test_a_review_is_kept_and_shared_or_left_out(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=siege&setup=a1-2.a2-1.b4-1.e5-2&moves=b4-f4.a1-f1&x-notes=1.0")
    expect(page.locator(".note-notices")).to_contain_text("notes could not be read")
    choose(page, "Review the game")
    press(page, "Keep as notes")
    expect(page.locator(".commentary-side").first).to_contain_text("b4-b1")
    press(page, "Share")
    link = page.get_by_label("Link to this game")
    assert lostgames.load(link.input_value()).side_lines(0) == [["b4-b1"]]
    page.get_by_label("Leave them out").check()
    expect(link).not_to_have_value(re.compile("x-notes"))
    press(page, "Close")
