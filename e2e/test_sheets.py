"""Executive Decision at one device."""

import re

from playwright.sync_api import expect
from visitor import PHONE, addressed, alert, choose, press, press_target, status, visit

EVERYTHING = """JSON.stringify([
    location.href, history.length, document.querySelector("#game").outerHTML,
    Object.values(localStorage), Object.values(sessionStorage),
])"""


def write(page, **fields):
    for name, value in fields.items():
        page.locator(f'.sheet [name="{name}"]').fill(str(value))


def test_two_people_and_the_computer_play_a_game(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=executive-decision&months=1&computer=3&name1=Ann&name2=Bob")
    press(page, "Show my sheet")
    write(page, units0=2, price0=50, units1=2, price1=40, units2=2, price2=1)
    press(page, "Hand in")
    expect(alert(page)).to_contain_text("Your bid for Standard must be from $12 to $999.")
    write(page, price2=30)
    expect(page.locator(".total")).to_have_text("6 of 12 units, $240 of your $600")
    press(page, "Hand in")
    expect(page.locator(".curtain")).to_contain_text("Pass the device to Bob")
    expect(page.locator(".sheet")).to_have_count(0)
    press(page, "Show my sheet", "Hand in")

    reveal = page.get_by_role("table", name="Month 1: orders revealed")
    expect(reveal.get_by_role("row", name="Ann")).to_contain_text("2 at $50 bought")
    expect(press_target(page, "Undo")).to_be_disabled()
    press(page, "Show my sheet")
    write(page, units1=2, price1=90)
    press(page, "Hand in", "Show my sheet", "Hand in")
    expect(press_target(page, "Rematch")).to_be_visible()
    assert addressed(page).scores[:2] == [540, 600]
    expect(status(page)).to_contain_text("The firms close with")


def test_a_secret_sheet_leaves_no_trace_for_the_next_player(lasting_page, site):
    page, seen = lasting_page, []
    visit(page, f"{site}#game=executive-decision&moves=" + ".".join(["u0"] * 18))
    for secret in ({"units0": 0}, {"units0": 7, "price0": 77, "units2": 1}):
        press(page, "Show my sheet")
        write(page, **secret)
        press(page, "Hand in")
        expect(page.locator(".curtain")).to_contain_text("Player 2")
        seen.append(page.evaluate(EVERYTHING))
        press(page, "Undo")
        expect(page.locator(".curtain")).to_contain_text("Player 1")
        press(page, "Show my sheet")
        expect(page.get_by_label("Units of X-Fine")).to_have_value("0")
        for button, writer in (("Redo", "Player 2"), ("Undo", "Player 1")):
            press(page, button)
            expect(page.locator(".curtain")).to_contain_text(writer)
    assert seen[0] == seen[1]


def test_sheets_handed_in_or_half_written_outlast_the_rules_page(page, site):
    visit(page, f"{site}#game=executive-decision&players=2")
    press(page, "Hint")
    expect(page.locator(".total")).to_contain_text(re.compile(r"^[1-9]\d* of 18 units"))
    press(page, "Hand in")
    expect(page.locator(".curtain")).to_contain_text("Player 2")
    press(page, "Show my sheet")
    write(page, units1=3, price1=47)
    page.get_by_role("link", name="Rules", exact=True).click()
    page.get_by_role("link", name="Sources", exact=True).click()
    page.reload()
    page.get_by_role("link", name="Back to your game").click()
    expect(press_target(page, "More")).to_be_enabled()
    expect(page.locator(".curtain")).to_contain_text("Player 2")
    assert "moves" not in page.evaluate("location.href + Object.values(localStorage)")
    press(page, "Show my sheet")
    expect(page.locator(".total")).to_contain_text("3 of 18 units, $141")
    press(page, "Hand in")
    expect(page.get_by_role("row", name="Player 1").first).to_contain_text(" at $")
    expect(page.get_by_role("row", name="Player 2").first).to_contain_text("3 at $47")
    page.wait_for_function("() => !Object.keys(history.state.sheets).length")


def test_a_sheet_begun_before_python_starts_is_not_interrupted(page, site):
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    with page.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        page.goto(f"{site}#game=executive-decision&name1=Ann")
    press(page, "Show my sheet")
    write(page, units0=3)
    expect(press_target(page, "More")).to_be_disabled()
    for route in held:
        route.continue_()
    expect(status(page)).to_contain_text("Ann")
    expect(page.locator(".total")).to_contain_text("3 of 12 units")
    expect(page.get_by_label("Units of X-Fine")).to_be_focused()


def test_the_reveal_fits_the_narrowest_phone(lasting, site):
    page = lasting("phone", **PHONE)
    visit(page, f"{site}#game=executive-decision&players=2&computer=2&name1=Bartholomew")
    write(page, units0=6, price0=60, units1=6, price1=26, units2=6)
    press(page, "Hand in")
    reveal = page.get_by_role("table", name="orders revealed")
    expect(reveal).to_be_visible()
    for width in (320, 360):
        page.set_viewport_size({"width": width, "height": 640})
        assert reveal.evaluate("table => table.offsetWidth <= table.parentElement.clientWidth")


def test_the_teacher_stays_in_sight_on_a_small_phone(lasting, site):
    page = lasting("phone", **PHONE)
    page.goto(f"{site}#game=executive-decision&x-lesson=1")
    write(page, units0=2, units1=1)
    press(page, "Hand in")
    press_target(page, "Next").scroll_into_view_if_needed()
    expect(page.get_by_text("Sheets are revealed together")).to_be_in_viewport(ratio=1)
    press(page, "Next")
    expect(page.get_by_text("Those materials cost you")).to_be_in_viewport(ratio=1)


def test_the_page_says_why_there_is_no_mail(lasting_page, site):
    visit(lasting_page, f"{site}#game=executive-decision")
    press(lasting_page, "Share")
    expect(lasting_page.get_by_role("dialog")).to_contain_text("cannot be played by mail")
    expect(press_target(lasting_page, "Play by mail")).to_be_hidden()


def test_a_half_written_sheet_outlasts_a_look_back_but_not_a_new_game(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=executive-decision&computer=2.3")
    write(page, units0=7)
    choose(page, "New game")
    press(page, "Start")
    expect(page.get_by_label("Units of X-Fine")).to_have_value("0")
    press(page, "Hand in", "Next sheet")
    write(page, price0=77)
    page.locator("#title").focus()
    page.keyboard.press("ArrowLeft")
    press(page, "Back to the latest move", "Next sheet")
    expect(page.get_by_label("Ask for each A")).to_have_value("77")
