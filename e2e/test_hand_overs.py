"""Choices that the page itself must carry, and moves typed wherever they are played."""

from playwright.sync_api import expect
from visitor import alert, place, press, press_target, status, visit


def type_move(page, text):
    page.locator('.places [tabindex="0"]').focus()
    page.keyboard.type(f"{text}\n")


def test_a_drawing_outlasts_a_typed_size_and_back(lasting_page, site):
    page = lasting_page
    page.goto(f"{site}#game=give-and-take&map={'ab' * 8}&x-edit=board")
    page.get_by_label("Across").press_sequentially("14")
    expect(status(page)).to_contain_text("14 regions")
    press(page, "Undo")
    expect(status(page)).to_contain_text("16 regions")

    page.goto(f"{site}#game=give-and-take&board=1983&x-edit=board")
    expect(status(page)).to_contain_text("37 regions")
    version = page.get_by_role("combobox", name="Game", exact=True)
    version.select_option("Short")
    press(page, "Play a person")
    expect(page.locator("button[data-pick]")).to_have_count(23)
    page.go_back()
    expect(version).to_have_value("1")


def test_print_is_given_the_position_on_the_screen(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=siege&moves=d5-d6.b5-a5&at=1")
    with page.context.expect_page() as opened:
        press(page, "Share", "Print a board")
    expect(opened.value.get_by_role("img", name="Black to move").first).to_be_visible()
    assert "&at=1&" in opened.value.url
    opened.value.close()


def test_moves_are_typed_in_puzzles_lessons_and_embeds(lasting_page, site):
    page = lasting_page
    page.goto(f"{site}#game=siege&size=6&moves=e5-f5.e2-f2.d5-d6.e4-e6&x-puzzle=2")
    expect(status(page)).to_contain_text("White to move and win")
    type_move(page, "a1-a2")
    expect(alert(page)).to_contain_text("a1")
    page.keyboard.type("e3 e5\n")
    expect(status(page)).to_contain_text("Right so far.")

    page.goto(f"{site}#game=siege&x-lesson=1")
    expect(status(page)).to_contain_text("Slide the ringed one")
    type_move(page, "d5-d6")
    expect(press_target(page, "Next")).to_be_focused()

    page.goto(f"{site}#game=siege&moves=d5-d6&embed=play")
    expect(status(page)).to_contain_text("White played d5-d6")
    expect(press_target(page, "Undo")).to_be_disabled()
    type_move(page, "b5-a5")
    expect(status(page)).to_contain_text("Black played b5-a5")
    press_target(page, "Undo").dblclick()
    expect(press_target(page, "Undo")).to_be_disabled()
    expect(place(page, "d6")).to_have_accessible_name("d6, White")
