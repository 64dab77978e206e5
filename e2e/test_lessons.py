"""Lessons, as a learner takes them."""

from playwright.sync_api import expect
from visitor import PHONE, alert, choose, pick, place, play, press, press_target, status, visit

import lostgames
from lostgames._worker.study.exercise import Lesson


def test_every_lesson_is_played_to_its_win_on_a_phone(new_page, site):
    page = new_page(**PHONE | {"device_scale_factor": 1}, reduced_motion="reduce")
    for game in lostgames.games():
        if game.slug == lostgames.games()[-1].slug:
            visit(page, f"{site}#game={game.slug}")
        page.goto(f"{site}#game={game.slug}&x-lesson=1")
        if game.slug == lostgames.games()[-1].slug:
            expect(page.get_by_role("link", name="Back to your game")).to_be_visible()
            page.reload()
        steps = Lesson.of(game).steps
        for step in steps:
            expect(status(page)).to_contain_text(step.task)
            expect(status(page)).to_be_in_viewport(ratio=1)
            if game.slug == "executive-decision":
                fill_in(page, step.answers[0])
            else:
                # Picks made while Python is answering are kept.
                pick(page, *step.answers[0].replace(".", "-").split("-"), hurried=True)
            expect(status(page)).to_contain_text(step.praise)
            if step is not steps[-1]:
                press(page, "Next")
        expect(status(page)).to_contain_text("You win!")
    press(page, "Play the computer")
    expect(press_target(page, "Hint")).to_be_enabled()
    assert "computer=2" in page.url
    assert "level=0" in page.url


def fill_in(page, sheet):
    line = -1
    for move in sheet.split("."):
        line += move[0] == "u"
        page.locator(f'[name="{"units" if move[0] == "u" else "price"}{line}"]').fill(move[1:])
    press(page, "Hand in")


def test_a_learner_goes_wrong_is_shown_and_returns_to_his_game(lasting_page, site):
    page = lasting_page
    visit(page, f"{site}#game=siege")
    play(page, "e5-e6")
    choose(page, "Learn in a minute")
    expect(place(page, "d5")).to_have_accessible_name("d5, White, ringed, can move")
    pick(page, "d5", "e6")
    expect(alert(page)).not_to_be_empty()
    expect(status(page)).to_contain_text("Slide the ringed one")
    pick(page, "b2", "b1")
    expect(status(page)).to_contain_text("Not quite. That is a legal slide.")

    # The focus is on what comes next, so the keyboard needs no Tab.
    expect(press_target(page, "Try again")).to_be_focused()
    page.keyboard.press("Enter")
    press(page, "Show me")
    expect(status(page)).to_contain_text("Pick d5, then d6.")
    press(page, "Show me")
    expect(press_target(page, "Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(status(page)).to_contain_text("Two in a corner")
    page.wait_for_url("**x-lesson=2")

    press(page, "Step 5: Find the win")
    expect(page.locator("#goal")).to_have_text("Lesson, step 5 of 5")
    page.wait_for_url("**x-lesson=5")
    page.reload()
    page.get_by_role("link", name="Back to your game").click()
    expect(status(page)).to_contain_text("White played e5-e6")

    page.goto(f"{site}#game=executive-decision&x-lesson=3")
    fill_in(page, "u0.u4.p30.u0")
    expect(status(page)).to_contain_text("You pay what you bid")
    press(page, "Try again")
    expect(page.get_by_label("Units of Fine")).to_have_value("0")
    press(page, "Show me")
    expect(status(page)).to_contain_text("Try ordering 4 Fine at $24.")

    page.goto(f"{site}#game=siege&x-lesson=9")
    expect(alert(page)).to_contain_text('no step "9"')
    page.goto(f"{site}#game=chess&x-lesson=1")
    expect(alert(page)).to_contain_text('no game called "chess"')


def test_a_player_who_moves_again_keeps_hold_of_his_piece(lasting_page, site):
    page = lasting_page
    page.goto(f"{site}#game=take-it-away&x-lesson=5")
    expect(status(page)).to_contain_text("Find the win")
    # The chip is not picked for its second jump, and is picked needlessly for its third.
    for picks, said in (("c4 e4", "c4-e4"), ("e6", "e4-e6"), ("e6 g6", "You win")):
        pick(page, *picks.split())
        expect(status(page)).to_contain_text(said)
