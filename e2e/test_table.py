"""The game page: picking, history, links and the computer."""

import re

import pytest
from playwright.sync_api import expect
from visitor import (
    PHONE,
    addressed,
    alert,
    choose,
    pick,
    place,
    play,
    press,
    status,
    visit,
    wandering,
)

import lostgames

SIEGE = lostgames.load("#game=siege&moves=d5-d6.b5-a5").link(picture=True)
WIN_IN_ONE = "#game=siege&setup=a1-2.a2-1.b4-1.e5-2"


@pytest.fixture
def page(lasting_page):
    return lasting_page


def centre(page, name):
    box = place(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_copied_link_opens_the_same_position_in_another_browser(page, lasting, site):
    visit(page, f"{site}#game=siege&moves=d5-d6.b5-a5&computer=2")
    press(page, "Share", "Copy link")
    expect(page.get_by_role("dialog")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == site + SIEGE
    friend = lasting("friend")
    visit(friend, site + SIEGE)
    expect(status(friend)).to_contain_text("Black played b5-a5. White to move.")
    expect(place(friend, "a5")).to_have_accessible_name(re.compile("a5, Black"))


def test_legal_moves_are_marked_and_a_refused_pick_says_why(page, site):
    visit(page, f"{site}#game=siege")
    pick(page, "b5")
    expect(alert(page)).to_contain_text("it is White's turn")
    pick(page, "e5")
    expect(alert(page)).to_be_empty()
    marked = page.locator(".places .target").evaluate_all("all => all.map(b => b.dataset.pick)")
    assert sorted(marked) == ["e6", "f5"]


def test_a_piece_can_be_dragged(page, site):
    visit(page, f"{site}#game=siege")
    place(page, "d5").drag_to(place(page, "d6"))
    expect(status(page)).to_contain_text("White played d5-d6")


def test_a_double_click_on_a_word_does_not_play_for_the_next_player(page, site):
    visit(page, f"{site}#game=take-it-away&setup=a1-1.a2-1.a4-2.d4-1.d5-1&moves=a1-a3")
    place(page, "stop").dblclick()
    expect(place(page, "away")).to_be_visible()
    play(page, "d4-d6")
    assert addressed(page).moves == ["a1-a3", "stop", "d4-d6"]


def test_undo_redo_and_stepping(page, site):
    visit(page, site + SIEGE)
    press(page, "Undo")
    expect(page).to_have_url(re.compile("moves=d5-d6$"))
    press(page, "Redo")
    expect(page).to_have_url(site + SIEGE)
    page.locator("#title").focus()
    page.keyboard.press("Home")
    expect(place(page, "d6")).to_have_accessible_name(re.compile("d6, empty"))
    expect(page).to_have_url(re.compile("at=0"))
    press(page, "Back to the latest move")
    expect(page).to_have_url(site + SIEGE)


@pytest.mark.parametrize("width", [360, 1280])
def test_the_list_counts_rounds_and_its_steps_stay_put(new_page, site, width):
    page = new_page(viewport={"width": width, "height": 800})
    visit(page, f"{site}#game=siege&moves=d5-d6.c5-c6.e5-f5")
    if width < 832:
        page.get_by_text("Moves (3)").click()
    for name in ("1. d5-d6", "c5-c6", "2. e5-f5"):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_visible()
    back = page.get_by_role("button", name="Previous move")
    before = back.bounding_box()
    back.click()
    expect(page.get_by_role("button", name="Back to the latest move")).to_be_visible()
    assert back.bounding_box() == before


def test_flipping_turns_the_board_and_keeps_the_game(page, site):
    visit(page, site + SIEGE)
    before = centre(page, "b1")
    choose(page, "Flip the board")
    expect(page).to_have_url(re.compile("flip=1"))
    assert centre(page, "e6") == pytest.approx(before, abs=1)
    assert addressed(page).moves == ["d5-d6", "b5-a5"]


def test_a_new_game_takes_its_options_and_leaves_the_old_one_a_press_of_back_away(page, site):
    visit(page, site + SIEGE)
    choose(page, "New game")
    page.locator('input[name="size"][value="8"]').check()
    press(page, "Start")
    expect(place(page, "h8")).to_be_visible()
    page.go_back()
    expect(status(page)).to_contain_text("Black played b5-a5")


def test_an_ending_says_why_and_a_rematch_swaps_the_seats(page, site):
    visit(page, f"{site}{WIN_IN_ONE}&name1=Ann&name2=Bo")
    play(page, "b4-b1")
    expect(status(page)).to_contain_text("Ann (White) wins. Bo's piece on a1 is surrounded.")
    press(page, "Rematch")
    expect(status(page)).to_contain_text("Bo (White) to move.")


def test_after_fifty_moves_back_leaves_the_game_and_forward_restores_it(page, site):
    match = wandering(50)
    visit(page, f"{site}#game=siege&size=8")
    play(page, *match.moves, hurried=True)
    page.go_back()
    expect(page.locator("#shelf")).to_be_visible()
    page.go_forward()
    expect(status(page)).to_contain_text(match.moves[-1])
    assert addressed(page).moves == match.moves


def test_a_held_arrow_key_does_not_flood_the_history(page, site):
    visit(page, wandering(120).link(site))
    writes, seconds = page.evaluate(
        """async () => {
            let writes = 0;
            history.replaceState = (...given) => {
                writes++;
                History.prototype.replaceState.apply(history, given);
            };
            const began = performance.now();
            for (let press = 0; press < 120; press++) {
                document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
                await new Promise((done) => setTimeout(done, 10));
            }
            while (!location.hash.includes("at=0&")) await new Promise(requestAnimationFrame);
            delete history.replaceState;
            return [writes, (performance.now() - began) / 1000];
        }"""
    )
    assert writes <= 1 + seconds * 100 / 30  # Safari's limit.


@pytest.mark.parametrize(
    "mangled",
    [f"{SIEGE}).", SIEGE.replace("&", "&amp;"), SIEGE.replace("&moves", "%0A%3E%20&moves")],
)
def test_a_link_damaged_by_mail_opens_whole(page, site, mangled):
    visit(page, site + mangled)
    expect(page).to_have_url(site + SIEGE)
    expect(alert(page)).to_be_empty()


@pytest.mark.parametrize(
    ("link", "cause"), [(SIEGE[:-6], "cut short"), ("#game=siege&moves=d5-d6.a1-a2", "Move 2")]
)
def test_a_broken_link_shows_its_legal_part_and_can_be_played_on(page, site, link, cause):
    visit(page, site + link)
    expect(alert(page)).to_contain_text(cause)
    expect(status(page)).to_contain_text("White played d5-d6")
    assert page.url == site + link
    play(page, "b5-a5")
    expect(alert(page)).to_be_empty()
    assert page.url == site + SIEGE


@pytest.mark.parametrize(
    ("link", "cause"),
    [("#game=chess", '"chess"'), ("#game=siege&size=7", "size"), ("#v=2&game=siege", "version")],
)
def test_a_link_that_cannot_be_opened_says_why(page, site, link, cause):
    page.goto(site + link)
    expect(alert(page)).to_contain_text(cause)
    assert page.url == site + link


def test_a_name_stays_text(page, site):
    visit(page, f"{site}#game=siege&name1=%3Cimg%20src%3Dx%3E")
    expect(status(page)).to_contain_text("<img src=x> (White)")
    expect(page.locator("#game img")).to_have_count(0)


@pytest.mark.parametrize("how", ["undo", "link"])
def test_the_late_reply_of_the_computer_is_dropped(page, site, how):
    visit(page, f"{site}#game=lines-of-action&computer=2&level=4")
    pick(page, "b1", "b3")
    expect(status(page)).to_contain_text("thinking")
    if how == "undo":
        page.keyboard.press("Control+z")
    else:
        page.evaluate("location.hash = '#game=lines-of-action'")
    # A hint takes the engine as long as the reply would have.
    press(page, "Hint")
    expect(status(page)).to_contain_text("Try ")
    assert addressed(page).moves == []


def test_hint_analysis_and_review_tell_what_is_proven(page, site):
    visit(page, site + WIN_IN_ONE)
    expect(page.locator(".badge")).to_have_count(0)
    press(page, "Hint")
    expect(status(page)).to_contain_text("Try b4-b1. It is proven to win.")
    choose(page, "Analysis")
    expect(place(page, "b4")).to_have_accessible_name(re.compile("a proven win within 1 turn"))
    press(page, "Close the analysis")
    play(page, "b4-f4", "a1-f1")
    choose(page, "Review the game")
    expect(page.get_by_role("region", name="Review")).to_contain_text("Better was b4-b1")
    expect(page.get_by_role("img", name=re.compile("Graph of the chances"))).to_be_visible()


def swipe(page, start, end):
    touch = page.context.new_cdp_session(page)
    for step in range(9):
        x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(300)  # A finger that has come to rest starts no fling.
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_on_a_phone_a_piece_is_tapped_or_dragged_and_an_empty_square_scrolls(lasting, site):
    page = lasting("phone", **PHONE)
    visit(page, f"{site}#game=siege&turn=2&setup=c1-1.f6-2.e5-2.a3-1")
    page.get_by_text("Moves", exact=True).tap()
    page.evaluate("scrollTo(0, 0)")
    place(page, "f6").tap()
    place(page, "f2").tap()
    expect(status(page)).to_contain_text("Black played f6-f2")
    swipe(page, centre(page, "c1"), centre(page, "c5"))
    expect(status(page)).to_contain_text("White played c1-c5")
    assert page.evaluate("scrollY") == 0
    swipe(page, centre(page, "d1"), centre(page, "d5"))
    expect(page.locator("#title")).not_to_be_in_viewport()
    # It would stay open for the next test on this page.
    page.locator(".moves").evaluate("list => { list.open = false }")


def test_every_board_fits_a_phone_and_is_sharp(lasting, site):
    page = lasting("phone", **PHONE)
    for game in lostgames.games():
        visit(page, f"{site}#game={game.slug}")
        canvas = page.locator("#stage canvas")
        box = canvas.bounding_box()
        expect(canvas).to_have_attribute("width", re.compile(r"^(7[5-9]|[89]\d|10\d)\d$"))
        assert canvas.evaluate("canvas => canvas.width") == pytest.approx(3 * box["width"], abs=2)
        assert game.slug == "executive-decision" or box["y"] + box["height"] < 640
