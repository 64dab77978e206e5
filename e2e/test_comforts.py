"""Events, previews, forced moves and notes, as a visitor meets them."""

import pytest
from playwright.sync_api import expect
from visitor import (
    PHONE,
    addressed,
    alert,
    axe_faults,
    pick,
    place,
    play,
    press,
    press_target,
    status,
    visit,
)

import lostgames

FOCUS = "#game=focus&players=3&setup=c3-1.c4-2.f6-3.f3-1"


@pytest.fixture
def phone(lasting):
    return lasting("phone", **PHONE)


def crossed(page):
    return page.locator("[data-doomed]")


def test_what_a_move_would_take_is_crossed_and_spoken(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=give-and-take&phase=2&setup=a5-1.b6-1.c1-1.i1-2")
    expect(page.locator(".dot-key")).to_be_visible()
    assert "removing own pieces on a5 and b6" in (
        page.locator('[data-pick="b5"][aria-label*="removing"]').get_attribute("aria-label")
    )
    place(page, "b5").hover()
    expect(crossed(page)).to_have_count(2)
    page.mouse.move(0, 0)
    expect(crossed(page)).to_have_count(0)
    place(page, "b5").focus()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")
    expect(crossed(page)).to_have_count(2)

    visit(page, f"{site}#game=loa")
    pick(page, "c1")
    expect(crossed(page)).to_have_attribute("data-pick", "a3")
    expect(page.locator(".dot-key")).to_be_hidden()


def test_going_out_is_an_event_and_the_pass_is_played_without_trapping_undo(phone, site):
    visit(phone, site + FOCUS)
    board = phone.locator("#stage .board").bounding_box()
    play(phone, "c3-c4")
    banner = phone.locator(".event p")
    expect(banner).to_contain_text("Green is out")
    banner.evaluate("banner => banner.dataset.first = true")
    expect(status(phone)).to_contain_text("Green had to pass. Blue to move.")
    expect(banner).to_have_attribute("data-first", "true")
    assert phone.locator("#stage .board").bounding_box() == board
    assert banner.bounding_box()["y"] + banner.bounding_box()["height"] <= board["y"]
    assert axe_faults(phone) == []
    press(phone, "Undo")
    expect(banner).to_have_count(0)
    assert addressed(phone).moves == []


def test_a_banner_of_two_lines_fits_where_a_goal_of_one_stood(phone, site):
    visit(phone, f"{site}#game=escape&landing=stones&setup=d1-1.d2-1.d3-1.d4-1.a1-2.a2-2.a3-2.a4-2")
    pick(phone, "d1", "off")
    banner = phone.locator(".event p")
    expect(banner).to_contain_text("The result is settled")
    title, top, bottom, seats = banner.evaluate(
        """(banner) => {
          for (const arrival of banner.getAnimations()) arrival.finish();
          const box = (name) => document.querySelector(name).getBoundingClientRect();
          const { top, bottom } = box(".event p");
          return [box(".game-head h1").bottom, top, bottom, box(".seats").top];
        }"""
    )
    assert title <= top < bottom <= seats


@pytest.mark.parametrize("keys", ["", "&embed=play"])
def test_the_computers_solo_is_skipped(lasting_page, site, keys):
    page, match = lasting_page, lostgames.new("take-it-away", seed=1)
    for _ in range(2):
        match.play(match.legal_moves()[0])
    page.goto(f"{match.link(site)}&computer=2&level=1{keys}")
    pick(page, "away")
    expect(page.locator(".event")).to_contain_text("Player 2 plays on alone")
    press(page, "Skip the computer's moves")
    expect(status(page)).to_contain_text("The score is")


def test_dragging_an_opponents_piece_gives_the_reason(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=siege")
    place(page, "b5").drag_to(place(page, "a5"))
    expect(alert(page)).to_have_text("That is Black's, and it is White's turn.")


@pytest.mark.parametrize(
    "link",
    [
        "take-it-away&setup=a1-1.b1-2.d1-3.f1-1.h8-1&moves=a1-c1",
        "take-it-away&players=4&setup=a1-1.b1-2.h7-1.h8-1&moves=a1-c1",
        f"take-it-away&players=4&computer=3.4&deal={'1' * 34}{'2' * 20}{'3' * 10}&moves=a1",
        "focus&reserves=1.0&setup=c3-11.c5-12222.f6-2&moves=c3-c5.f6-f5",
        "give-and-take&phase=2&setup=a5-1.b6-1.c1-1.i1-2&moves=b5",
        "escape&landing=any&moves=b1-c1",
    ],
)
def test_the_board_and_its_buttons_fit_a_phone(phone, site, link):
    visit(phone, f"{site}#game={link}")
    expect(press_target(phone, "More")).to_be_in_viewport(ratio=1)


def test_the_puzzles_of_another_reading_are_folded_away(phone, site):
    phone.goto(f"{site}#game=chain-reaction&x-puzzle=list")
    earlier = phone.locator(".puzzle-list details a")
    expect(earlier).to_have_count(15)
    expect(earlier.first).to_be_hidden()
    phone.get_by_text("Other rules.").click()
    earlier.first.click()
    expect(phone.locator("#goal")).to_contain_text("Puzzle 1 of 15")


def test_a_settled_race_is_run_and_said_to_be(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=escape&landing=stones&setup=d1-1.d2-1.d3-1.a1-2.a2-2.b1-2.b3-2")
    play(page, "d1-off")
    expect(page.locator(".event")).to_contain_text("plays itself out")
    expect(status(page)).to_contain_text("White wins.")


def test_what_must_be_pressed_next_is_on_a_short_phones_first_screen(lasting, site):
    page = lasting("short phone", **{**PHONE, "viewport": {"width": 320, "height": 568}})
    for fragment, name in (
        ("game=bonus&computer=2", "Yellow"),
        ("game=executive-decision&computer=2", "Show my sheet"),
        ("game=siege&computer=2&level=1&moves=b4-a4.b5-b4", "More"),
    ):
        visit(page, f"{site}#{fragment}")
        expect(press_target(page, name)).to_be_in_viewport(ratio=0.9)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
