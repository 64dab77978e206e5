"""Playing with no mouse, no sight, no colour or little room."""

import re

import pytest
from playwright.sync_api import expect
from visitor import addressed, alert, axe_faults, choose, place, press, status, visit

import lostgames

SLUGS = [game.slug for game in lostgames.games()]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
ARROWS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"]


def focused(page):
    return page.evaluate("document.activeElement.dataset.pick ?? document.activeElement.innerText")


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_the_board_is_one_tab_stop_and_arrows_enter_and_escape_play_on_it(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=siege&size=6&computer=2&level=1")
    page.get_by_role("combobox").first.focus()
    keys(page, "Tab")
    assert place(page, focused(page)).evaluate("button => button.tabIndex") == 0
    expect(page.locator('.places button[tabindex="0"]')).to_have_count(1)
    keys(page, *["ArrowLeft"] * 5, *["ArrowUp"] * 5, "ArrowDown", *["ArrowRight"] * 3, "Enter")
    expect(place(page, "d5")).to_have_accessible_name("d5, White, selected")
    expect(place(page, "d6")).to_have_accessible_name("d6, empty, legal move")
    keys(page, "Escape")
    expect(place(page, "d6")).to_have_accessible_name("d6, empty")
    page.evaluate(
        """() => {
            const status = document.querySelector("[role=status]");
            window.said = "";
            new MutationObserver(() => said += status.innerText)
                .observe(status, { subtree: true, childList: true });
        }"""
    )
    keys(page, "Enter", "ArrowUp", "Enter")
    expect(status(page)).to_contain_text("Black played")
    assert "White played d5-d6" in page.evaluate("said")
    assert focused(page) == "d6"


@pytest.mark.parametrize("slug", [slug for slug in SLUGS if slug != "executive-decision"])
def test_arrows_reach_every_place_and_a_move_can_be_typed(lasting_page, site, slug):
    page = lasting_page
    visit(page, f"{site}#game={slug}")
    unreached = page.evaluate(
        """(keys) => {
            const places = [...document.querySelectorAll("#stage .places button")];
            return [places[0], places.at(-1)].flatMap((start) => {
                const reached = new Set([start]);
                for (const place of reached) for (const key of keys) {
                    place.focus();
                    place.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
                    reached.add(document.activeElement);
                }
                return places.filter((each) => !reached.has(each)).map((each) => each.ariaLabel);
            });
        }""",
        ARROWS,
    )
    assert unreached == []
    move = addressed(page).legal_moves()[0]
    page.keyboard.type("z9\n")
    expect(alert(page)).to_contain_text("z9")
    page.keyboard.type(f"{move.upper()}\n")
    expect(page).to_have_url(re.compile(f"moves={move}$"))


def test_sheets_are_filled_in_by_keyboard_alone(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=executive-decision&players=2&months=1&computer=2")
    expect(page.locator(".sheet")).to_be_visible()
    page.locator("#rules").focus()
    keys(page, "Tab", "Tab", "3", "Tab", "6", "0", "Enter")
    expect(page.get_by_role("button", name="Next sheet")).to_be_focused()
    keys(page, "Enter", "Tab", "1", "Tab", "9", "9", "Enter")
    expect(status(page)).to_contain_text("The firms close")
    assert addressed(page).scores[0] == 900 - 180 + 99


def test_a_bid_suggested_after_the_focus_arrived_is_still_typed_over(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=executive-decision&players=2&months=1&computer=2")
    bid = page.get_by_label("Bid for each X-Fine")
    # In one task, so that the focus is sure to move before Python answers.
    page.get_by_label("Units of X-Fine").evaluate(
        """(units) => {
          units.value = "3";
          units.dispatchEvent(new Event("input", { bubbles: true }));
          units.nextElementSibling.focus();
        }"""
    )
    expect(bid).to_have_value("42")
    page.keyboard.type("60")
    expect(bid).to_have_value("60")


def test_axe_finds_nothing_in_either_theme_and_all_fits_320_pixels(new_page, site):
    page, faults = new_page(viewport={"width": 320, "height": 640}, reduced_motion="reduce"), {}

    def check(name, colours=True):
        overflow = page.evaluate("document.documentElement.scrollWidth > innerWidth")
        skipped = {} if colours else {rule: {"enabled": False} for rule in COLOUR_RULES}
        faults[name] = axe_faults(page, rules=skipped) + ["too wide"] * overflow
        if not colours:
            return
        page.emulate_media(color_scheme="dark")
        # A theme changes nothing but colours.
        faults[f"{name}, dark"] = axe_faults(page, runOnly=COLOUR_RULES)
        page.emulate_media(color_scheme="light")

    page.goto(site)
    press(page, "Open a link or record")
    check("Open a link or record")
    press(page, "Close")
    for slug in SLUGS:
        match = lostgames.new(slug, seed=1)
        while len(match.moves) < 9:
            match.play(match.legal_moves()[0])
        visit(page, match.link(site))
        check(slug)
    press(page, "Show my sheet")
    check("sheet")
    visit(page, f"{site}#game=siege&id=k7&moves=d5-d6.b5-a5")
    press(page, "White")
    for entry in ("New game", "Players", "Save a record"):
        choose(page, entry)
        expect(page.get_by_role("dialog")).to_be_visible()
        check(entry)
        press(page, "Close")
    for opener in ("Share", "More"):
        press(page, opener)
        expect(page.get_by_role("dialog")).to_be_visible()
        check(opener)
        press(page, "Close")
    visit(page, f"{site}#game=siege&setup=a1-2.a2-1.b4-1.e5-2&moves=b4-f4.a1-f1.z9&x-analyse=1")
    page.get_by_text("Moves (2)").click()
    choose(page, "Review the game")
    expect(page.locator(".graph")).to_be_visible()
    check("a warning and the panels")
    for mode, shown in {
        "x-lesson=1": ".lesson-steps",
        "x-puzzle=list": ".puzzle-list",
        "x-edit=position": ".exits",
        "x-edit=board": ".mode-foot",
        "embed=replay": ".embed-steps",
    }.items():
        page.goto(f"{site}#game=give-and-take&{mode}")
        expect(page.locator(shown)).to_be_visible()
        check(mode)
    page.goto(f"{site}#")
    expect(page.locator("#my-games li")).to_be_visible()
    check("shelf")
    for slug in SLUGS:
        page.goto(f"{site}rules/{slug}/")
        # Contrast is slow to judge on long pages, and these share one style sheet.
        check(f"{slug}'s rules", colours=slug in ("give-and-take", "executive-decision"))
    for address in ("example/", "nothing"):
        page.goto(site + address)
        check(address)
    assert {name: found for name, found in faults.items() if found} == {}


def test_rules_pages_need_no_javascript(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(site)
    page.get_by_role("link", name="Rules and history of Give & Take").click()
    expect(page.get_by_role("main")).to_contain_text("Setteducati")
    expect(page.locator("figure svg").first).to_be_visible()
