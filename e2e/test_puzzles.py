"""Puzzles, as a solver meets them."""

from playwright.sync_api import expect
from visitor import alert, axe_faults, choose, pick, place, press, press_target, status, visit

import lostgames

# Only e3-e5 wins in two.
FORK = "#game=siege&size=6&moves=e5-f5.e2-f2.d5-d6.e4-e6&x-puzzle=2"


def solve_by_hints(page):
    while "Solved!" not in status(page).inner_text():
        press(page, "Hint")
        expect(status(page)).to_contain_text("Look at")
        press(page, "Hint")
        expect(status(page)).to_contain_text("Pick ")
        before = page.url
        pick(page, *status(page).inner_text().partition("Pick ")[2].rstrip(".").split(", then "))
        expect(page).not_to_have_url(before)


def test_a_puzzle_is_chosen_solved_and_ticked(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=siege")
    choose(page, "Puzzles")
    entries = page.locator(".puzzle-list a")
    expect(entries.nth(11)).to_be_attached()
    assert axe_faults(page) == []
    entries.first.click()
    expect(status(page)).to_contain_text("to move and win")
    solve_by_hints(page)
    assert lostgames.load(page.url).outcome is None  # The link is still the puzzle's.
    press(page, "Next puzzle")
    expect(page.locator("#goal")).to_contain_text("Puzzle 2 of")
    page.get_by_role("link", name="All puzzles").click()
    expect(entries.first.get_by_role("img", name="solved")).to_be_visible()
    page.reload()
    expect(status(page)).to_contain_text("1 of")
    expect(page.get_by_role("img", name="solved")).to_have_count(1)


def test_a_wrong_move_is_refuted_and_a_link_keeps_the_progress(lasting_page, site):
    page = lasting_page
    page.goto(site + FORK)
    expect(status(page)).to_contain_text("White to move and win within 2 turns.")
    pick(page, "b2", "b1")
    expect(status(page)).to_contain_text("White: b2-b1. Black: ")
    press(page, "Try again")
    expect(place(page, "b2")).to_have_accessible_name("b2, White, can move")
    pick(page, "e3", "e5")
    expect(status(page)).to_contain_text("Right so far. Now win this turn.")
    halfway = page.evaluate("location.href")
    press(page, "Share")
    assert "e3-e5" not in page.get_by_label("Link to this puzzle").input_value()
    press(page, "Close")

    page.goto(f"{site}{FORK[:-1]}1")
    expect(alert(page)).to_contain_text("White cannot force a win within 1 turn.")
    expect(press_target(page, "Open this position")).to_be_visible()
    page.goto(halfway)
    expect(status(page)).to_contain_text("Right so far.")
    solve_by_hints(page)

    page.goto(f"{site}#game=executive-decision&x-puzzle=list")
    expect(status(page)).to_contain_text("Executive Decision has no puzzles.")
