"""A newcomer on a phone: a caution, a win, the next level, and the day's puzzle."""

import re

from playwright.sync_api import expect
from visitor import PHONE, alert, axe_faults, play, press, press_target, status, visit

import lostgames

TRAP = "#game=siege&size=6&setup=a1-1.a2-2.b4-2.b1-1.f6-2.e4-1&computer=2"
WIN_IN_ONE = "#game=siege&setup=b1-2.b2-1.c4-1.e5-2&computer=2"


def test_a_first_game_is_gentle_and_the_level_is_remembered(lasting, site):
    page = lasting("phone", **PHONE)
    visit(page, site + TRAP)
    level = page.get_by_label("The computer's level")
    expect(level).to_have_value("Newcomer")
    play(page, "b1-c1")
    expect(alert(page)).to_contain_text("That loses at once")
    press(page, "Take it back")
    expect(status(page)).to_contain_text("White to move")
    assert not axe_faults(page)

    visit(page, site + WIN_IN_ONE)
    play(page, "c4-c1")
    expect(status(page)).to_contain_text("You win!")
    expect(press_target(page, "Play Beginner")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 360, "height": 460})
    press(page, "Undo")
    page.evaluate("scrollTo(0, 0)")
    play(page, "c4-c1")
    expect(press_target(page, "Play Beginner")).to_be_in_viewport(ratio=0.95)
    page.set_viewport_size(PHONE["viewport"])
    press(page, "Play Beginner")
    expect(level).to_have_value("Beginner")
    level.select_option("Strong")
    expect(page).to_have_url(re.compile("level=3"))
    page.get_by_role("link", name="all games").click()
    expect(page.get_by_role("link", name="New here?")).to_be_hidden()
    page.get_by_role("link", name="Siege", exact=True).click()
    expect(level).to_have_value("Strong")


def test_the_days_puzzle_is_solved_shared_and_counted(page, site):
    page.clock.set_fixed_time("2027-01-04T12:00:00")
    page.goto(site)
    page.evaluate("""localStorage["lostgames.progress"] = '{"done": ["2027-01-03 deal"]}'""")
    page.get_by_role("link", name="The puzzle").click()
    expect(status(page)).to_contain_text("Puzzle of 4 January 2027")
    play(page, *lostgames.analyse(lostgames.load(page.url), nodes=2000).line)
    press(page, "Share result")
    result = page.get_by_role("textbox", name="Your result")
    expect(result).to_have_value(re.compile(r"at the first try.*\n.*x-daily=2027-01-04"))
    assert "x-played" not in result.input_value()
    page.go_back()
    expect(page.locator(".today")).to_contain_text("2 days in a row")
