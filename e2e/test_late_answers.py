"""What a quick hand does before Python has answered for what it did last."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect
from visitor import (
    PHONE,
    addressed,
    answered,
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


@contextmanager
def slow_python(page, only=""):
    """Requests wait, or `only` those of one kind. What it yields lets the oldest through."""
    page.evaluate(
        """(only) => {
          const { postMessage } = Worker.prototype;
          window.held = [];
          Worker.prototype.postMessage = function (message) {
            const send = () => postMessage.call(this, message);
            if (message.request.includes(only)) held.push(send);
            else send();
          };
          window.release = () => {
            Worker.prototype.postMessage = postMessage;
            for (const send of held) send();
          };
        }""",
        only,
    )
    try:
        yield lambda: page.evaluate("held.shift()()")
    finally:
        page.evaluate("release()")


def test_a_late_answer_does_not_undo_what_was_entered_since(lasting_page, site):
    page = lasting_page
    page.goto(f"{site}#game=give-and-take&board=1983&x-edit=board")
    expect(status(page)).to_contain_text("37 regions")
    with slow_python(page) as answer:
        press(page, "Clear")
        page.get_by_label("Across").select_option("4")
        answer()
        expect(status(page)).to_contain_text("cleared")
        assert page.get_by_label("Across").input_value() == "4"
        page.get_by_label("Down").select_option("3")
    expect(status(page)).to_contain_text("The grid is 4 by 3.")

    page.goto(f"{site}#game=focus&setup=d4-1.e5-2&turn=2&x-edit=position")
    expect(page.get_by_label("To move")).to_have_value("2")
    with slow_python(page):
        press(page, "Reset")
        page.get_by_label("Green's reserve").select_option("2")
    expect(page).to_have_url(re.compile("reserves=0.2"))
    expect(page.get_by_label("To move")).to_have_value("1")

    visit(page, f"{site}#game=focus")
    choose(page, "New game")
    with slow_python(page):
        page.locator('input[name="players"][value="3"]').check()
        page.get_by_placeholder("Name").first.fill("Ann")
    expect(page.get_by_placeholder("Name")).to_have_count(3)
    expect(page.get_by_placeholder("Name").first).to_have_value("Ann")
    press(page, "Close")


def test_the_editor_shares_and_prints_its_last_change(lasting_page, site):
    page = lasting_page
    page.goto(f"{site}#game=give-and-take&board=1983&x-edit=board")
    version = page.get_by_role("combobox", name="Game", exact=True)
    expect(status(page)).to_contain_text("37 regions")
    with slow_python(page):
        version.select_option("Short")
        press(page, "Share")
    link = page.get_by_label("Link to a game on this board").input_value()
    assert len(lostgames.load(link).legal_moves()) == 23
    press(page, "Close")
    with page.context.expect_page() as opened, slow_python(page):
        version.select_option("Full")
        press(page, "Print")
    assert len(lostgames.load(opened.value.url).legal_moves()) == 37
    opened.value.close()


def test_picks_and_share_are_about_the_game_that_the_last_action_leaves(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=siege")
    play(page, "d5-d6")
    with slow_python(page):
        press(page, "Undo")
        pick(page, "b2")
    expect(status(page)).to_contain_text("White to move")
    with slow_python(page):
        pick(page, "b1", "b5", "a5")
        press(page, "Share")
    shared = lostgames.load(page.get_by_label("Link to this game").input_value())
    assert shared.moves == addressed(page).moves == ["b2-b1", "b5-a5"]
    press(page, "Close")


def test_a_drag_that_began_too_soon_goes_on(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=siege")
    play(page, "d5-d6")
    with slow_python(page):
        press(page, "Undo")
        place(page, "b2").hover()
        page.mouse.down()
    answered(page)
    place(page, "b1").hover()
    page.mouse.up()
    expect(status(page)).to_contain_text("White played b2-b1")


def test_a_pick_on_the_computers_turn_is_no_move(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=give-and-take&computer=2")
    free = addressed(page).legal_moves()
    with slow_python(page, only="game.actions.play") as answer:
        pick(page, "d4")
        answer()
        expect(status(page)).to_contain_text("thinking")
        page.wait_for_function("() => held.length")
        pick(page, *free[:4])
    expect(status(page)).to_contain_text("White played")
    answered(page)
    assert len(addressed(page).moves) == 2


def test_the_shelf_lists_a_note_that_is_kept_after_the_game_is_left(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=siege")
    choose(page, "Write notes")
    expect(page.get_by_label("Comment")).to_be_focused()
    with slow_python(page):
        page.get_by_label("Comment").fill("A thought")
        page.get_by_role("link", name="all games").click()
        expect(page.locator("#my-games")).to_contain_text("Games that you play are kept here")
    expect(page.locator("#my-games").get_by_role("link", name="notes")).to_be_visible()


def test_no_word_arrives_where_undo_was_while_the_computer_thought(lasting, site):
    page = lasting("phone", **PHONE)
    visit(page, f"{site}#game=take-it-away&computer=2&deal={'1' * 34}{'2' * 20}{'3' * 10}")
    with slow_python(page, only="study.advice.think"):
        pick(page, "a1")
        expect(status(page)).to_contain_text("thinking")
        undo = press_target(page, "Undo").bounding_box()
    word = place(page, "away").bounding_box()
    assert word["y"] + word["height"] < undo["y"] + undo["height"] / 2
