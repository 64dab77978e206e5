"""A second tap does nothing new, and the keyboard's focus is never dropped."""

from playwright.sync_api import expect
from visitor import PHONE, addressed, pick, place, play, press, press_target, status, visit

WON = "#game=siege&setup=a1-2.a2-1.b3-1.f6-2&moves=b3-b1"


def tap_twice(page, target, between):
    """However busy the machine, the taps are stamped 0.6 s apart: too slow for a double click."""
    target.scroll_into_view_if_needed()
    box, finger = target.bounding_box(), page.context.new_cdp_session(page)
    now = page.evaluate("Date.now() / 1000")
    for slip, delay in ((0, 0), (5, 0.6)):
        point = {"x": box["x"] + box["width"] / 2 + slip, "y": box["y"] + box["height"] / 2}
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": now + delay}
            finger.send("Input.dispatchTouchEvent", touch)
        if not delay:
            between()
    finger.detach()


def test_a_second_tap_is_dropped_unless_it_repeats_the_first(lasting, site):
    page = lasting("phone", **PHONE)
    visit(page, f"{site}#game=take-it-away&players=4&setup=a1-1.b2-1.g7-1.g6-2")
    out = place(page, "away")
    tap_twice(page, out, lambda: expect(status(page)).to_contain_text("Player 1 said"))
    play(page, "a1-c3")
    assert addressed(page).moves == ["away", "a1-c3"]

    dialog = page.get_by_role("dialog")
    tap_twice(page, press_target(page, "More"), lambda: expect(dialog).to_be_visible())
    expect(dialog).to_have_accessible_name("More")
    press(page, "Puzzles")
    page.locator(".puzzle-list a").first.click()
    goal = page.locator("#goal")
    tap_twice(page, press_target(page, "Skip"), lambda: expect(goal).to_contain_text("Puzzle 2 "))
    press(page, "Hint")
    expect(status(page)).to_contain_text("Look at")
    expect(goal).to_contain_text("Puzzle 2 ")

    page.goto(f"{site}#game=siege&x-lesson=1")
    expect(status(page)).to_contain_text("Slide the ringed one")
    pick(page, "b2")
    tap_twice(page, place(page, "b1"), lambda: expect(status(page)).to_contain_text("Not quite."))
    press(page, "Try again")
    expect(status(page)).to_contain_text("Slide the ringed one")
    pick(page, "d5", "d6")
    tap_twice(page, press_target(page, "Next"), lambda: expect(goal).to_contain_text("step 2 "))
    press(page, "Show me")
    expect(status(page)).to_contain_text("again to see it played")
    expect(goal).to_contain_text("step 2 ")

    page.goto(f"{site}#game=focus&setup=d4-1.e4-2&x-edit=position")
    pile = place(page, "c3")
    expect(goal).to_have_text("Set up a position")
    tap_twice(page, pile, lambda: expect(pile).to_have_accessible_name("c3, Red"))
    expect(pile).to_have_accessible_name("c3, pile of 2, Red on Red")


def test_the_focus_outlasts_whatever_replaces_the_page(lasting_page, site):
    page, board = lasting_page, lasting_page.locator(".places button:focus")

    def enter(target):
        page.keyboard.press("Shift")
        target.press("Enter")

    visit(page, site + WON)
    enter(press_target(page, "Rematch"))
    expect(board).to_be_visible()
    visit(page, f"{site}#game=siege&moves=d5-d6.a1-a2")
    enter(press_target(page, "Go on from here"))
    expect(board).to_be_visible()

    enter(press_target(page, "More"))
    enter(press_target(page, "Puzzles"))
    expect(page.locator("#title")).to_be_focused()
    enter(page.locator(".puzzle-list a").first)
    expect(page.locator("#goal")).to_contain_text("Puzzle 1 ")
    expect(page.locator("#title")).to_be_focused()
    enter(page.get_by_role("link", name="Back to your game"))
    expect(press_target(page, "More")).to_be_enabled()
    expect(page.locator("#game :focus")).to_be_visible()


def test_a_finger_is_shown_no_focus_ring(new_page, site):
    page = new_page(**PHONE | {"device_scale_factor": 1}, reduced_motion="reduce")
    page.goto(f"{site}#game=siege&x-lesson=1")
    expect(status(page)).to_contain_text("Slide the ringed one")
    for target in (place(page, "d5"), place(page, "d6"), press_target(page, "Next")):
        target.tap()
    expect(page.locator(".places :focus")).to_have_count(1)
    assert page.locator(".places :focus-visible").count() == 0
