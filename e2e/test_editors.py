"""Setting up a position and drawing a board, by mouse, touch and keyboard."""

import re

from playwright.sync_api import expect
from visitor import (
    PHONE,
    addressed,
    alert,
    axe_faults,
    choose,
    pick,
    place,
    play,
    press,
    press_target,
    status,
    visit,
)

import lostgames


def take(page, tool):
    page.get_by_role("radio", name=tool, exact=True).check()


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def centre(page, name):
    box = place(page, name).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def leave_by(page, button):
    press(page, button)
    expect(press_target(page, "More")).to_be_enabled()


def test_a_position_is_set_up_played_and_analysed(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=siege&size=6")
    play(page, "d5-d6")
    choose(page, "Set up a position")
    expect(page.get_by_label("To move")).to_have_value("2")
    pick(page, "a1")
    expect(alert(page)).to_contain_text("the game has 8. Take 1 off.")
    expect(press_target(page, "Play a person")).to_be_disabled()
    assert axe_faults(page) == []

    press(page, "Clear")
    pick(page, "a2", "b1")
    take(page, "Black")
    pick(page, "a1", "f6")
    expect(alert(page)).to_contain_text("over before it began")
    take(page, "White")
    place(page, "b1").focus()
    keys(page, "Delete", "ArrowUp", "ArrowUp", "Enter", "ArrowRight", "Space", "Control+z")
    expect(status(page)).to_contain_text("Undone.")
    expect(alert(page)).to_be_empty()
    page.get_by_label("To move").select_option("White")

    leave_by(page, "Play a person")
    assert addressed(page).position == {"a1": "2", "a2": "1", "b3": "1", "f6": "2"}
    play(page, "b3-b1")
    expect(status(page)).to_contain_text("White wins")
    page.go_back()
    expect(place(page, "b3")).to_have_accessible_name("b3, White")
    leave_by(page, "Analyse")
    expect(page.locator(".places .badge.win").first).to_be_visible()

    page.goto(f"{site}#game=focus&x-edit=position")
    pick(page, *["d1"] * 6)
    expect(alert(page)).to_contain_text("at most 5 pieces")
    press(page, "Clear")
    pick(page, "d4")
    page.get_by_label("Green's reserve").select_option("2")
    leave_by(page, "Play the computer")
    assert "reserves=0.2" in page.url

    page.goto(f"{site}#game=executive-decision&x-edit=position")
    expect(alert(page)).to_contain_text("has no board")


def test_a_board_is_drawn_by_touch_and_keyboard_then_shared_printed_and_played(new_page, site):
    page = new_page(**PHONE | {"device_scale_factor": 1})
    page.goto(f"{site}rules/give-and-take/")
    page.locator('a[href*="x-edit=board"]').first.tap()
    expect(status(page)).to_contain_text("37 regions, 23 light.")
    expect(page.locator(".note")).to_contain_text("Sackson")
    assert axe_faults(page) == []
    press(page, "Clear")
    page.get_by_label("Across").select_option("4")
    page.get_by_label("Down").select_option("3")
    expect(page.locator("button[data-pick]")).to_have_count(12)
    expect(page.locator(".note")).to_be_empty()

    page.evaluate("scrollTo(0, 0)")
    finger = page.context.new_cdp_session(page)
    for kind, square in [("Start", "a3"), ("Move", "a2"), ("Move", "a1"), ("Move", "b1")]:
        touch = {"type": f"touch{kind}", "touchPoints": [centre(page, square)]}
        finger.send("Input.dispatchTouchEvent", touch)
        page.evaluate("new Promise(requestAnimationFrame)")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(status(page)).to_contain_text("4 squares. 1 region, 0 light.")
    assert page.evaluate("scrollY") == 0

    place(page, "d3").focus()
    keys(page, "Enter", "ArrowDown", "Enter", "Escape")
    expect(alert(page)).to_contain_text("must all join up")
    expect(press_target(page, "Play a person")).to_be_disabled()
    keys(page, "ArrowLeft", "Enter", "ArrowLeft", "Enter", "Enter")
    expect(status(page)).to_contain_text("Finished.")
    expect(alert(page)).to_be_empty()

    page.get_by_role("combobox", name="Game", exact=True).select_option("Short")
    expect(alert(page)).to_contain_text("needs light regions")
    take(page, "Light or dark")
    for square in ("c2", "d3"):
        place(page, square).tap()
    expect(status(page)).to_contain_text("3 regions, 2 light.")
    page.get_by_role("combobox", name="Game", exact=True).select_option("Full")

    press(page, "Share")
    shared = lostgames.load(page.get_by_label("Link to a game on this board").input_value())
    assert shared.options["map"] == "a00B_aAAB_aa00"
    press(page, "Close")
    with page.context.expect_page() as opened:
        press(page, "Print")
    expect(opened.value.get_by_role("img", name="2 pieces: Black")).to_be_visible()
    opened.value.close()

    leave_by(page, "Play a person")
    expect(page.locator("button[data-pick]")).to_have_count(3)
    play(page, "b2")
    assert addressed(page).options == shared.options


def test_a_position_becomes_a_puzzle_with_markup_to_embed(lasting_page, site):
    page = lasting_page
    page.goto(f"{site}#game=siege&size=6&moves=e5-f5.e2-f2.d5-d6.e4-e6&x-edit=position")
    press(page, "Make a puzzle")
    expect(status(page)).to_contain_text("White to move and win within 2 turns.")
    press(page, "Share", "Embed in a page")
    markup = page.get_by_label("Element snippet")
    expect(markup).to_have_value(re.compile('x-puzzle=2" mode="puzzle"'))


def test_one_piece_alone_becomes_a_diagram(lasting_page, site):
    page = lasting_page
    page.goto(f"{site}#game=loa&setup=d4-1&x-edit=position")
    press(page, "Save a diagram")
    expect(page.get_by_role("textbox", name="Alt text")).to_have_value(re.compile("Black: d4"))
    press(page, "Close", "Embed in a page")
    markup = page.get_by_label("Element snippet")
    expect(markup).to_have_value(re.compile('setup=d4-1[^"]*" mode="diagram"'))
