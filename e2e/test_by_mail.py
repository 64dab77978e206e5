"""Two people in two browsers, sending links."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect
from visitor import (
    addressed,
    alert,
    choose,
    pick,
    play,
    press,
    press_target,
    status,
    visit,
    wandering,
)

import lostgames

GAME = [
    "d5-d6",
    "c5-c6",
    "e5-f5",
    "c6-c5",
    "d6-c6",
    "e4-e6",
    "b2-b1",
    "b5-a5",
    "f5-d5",
    "a5-b5",
    "e3-e4",
]


@pytest.fixture
def ann(lasting_page):
    return lasting_page


@pytest.fixture
def bob(lasting):
    return lasting("friend")


def copied(page):
    """Copy from the open Send dialog, and close it."""
    press(page, "Copy link")
    expect(page.get_by_role("dialog")).to_contain_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    press(page, "Close")
    return link


def reply(page, link, move):
    visit(page, link)
    play(page, move)
    press(page, "Send")
    return copied(page)


@pytest.fixture
def first(ann, site):
    """The link of Ann's first move."""
    visit(ann, f"{site}#game=siege")
    press(ann, "Share", "Play by mail")
    ann.get_by_label("White's name").fill("Ann")
    ann.get_by_label("Black's name").fill("Bob & <Co>")
    press(ann, "Begin")
    expect(ann).to_have_url(re.compile("id="))
    return reply(ann, ann.url, GAME[0])


def test_a_whole_game_by_mail(ann, bob, first):
    link = first
    for number, move in enumerate(GAME[1:]):
        page = (bob, ann)[number % 2]
        link = reply(page, link, move)
        expect(alert(page)).to_be_empty()
    visit(bob, link)
    expect(status(bob)).to_contain_text("Ann (White) wins. This link continues the game")
    assert addressed(bob).moves == GAME
    press(bob, "Rematch")
    expect(status(bob)).to_contain_text("Bob & <Co> (White) to move.")
    play(bob, "d5-d6")
    expect(press_target(bob, "Send")).to_be_visible()
    assert parse_qs(bob.url)["id"] != parse_qs(link)["id"]


def test_a_move_can_be_tried_and_changed_but_nothing_else_rides_along(bob, first):
    visit(bob, first)
    expect(status(bob)).to_contain_text("By mail: you are Black.")
    expect(press_target(bob, "Undo")).to_be_disabled()
    play(bob, "b5-a5")
    pick(bob, "d6")
    expect(alert(bob)).to_contain_text("It is not your turn")
    visit(bob, first)
    expect(status(bob)).to_contain_text("You tried a reply to this link")
    play(bob, "b5-b6")
    press(bob, "Undo")
    expect(status(bob)).to_contain_text("Bob & <Co> (Black) to move.")

    expect(press_target(bob, "Hint")).to_be_hidden()
    press(bob, "More")
    expect(press_target(bob, "Analysis")).to_be_hidden()
    press(bob, "Explore privately")
    expect(bob).not_to_have_url(re.compile("id="))
    expect(press_target(bob, "Hint")).to_be_enabled()
    play(bob, "b5-b6", "e5-f5")
    bob.reload()
    press(bob, "Share")
    expect(bob.get_by_role("dialog")).to_contain_text("your private copy")
    press(bob, "Close")
    play(bob, "b6-c6")
    bob.get_by_role("link", name="back to the real game").click()
    expect(status(bob)).to_contain_text("Ann (White) played d5-d6.")
    play(bob, "c5-c6")
    press(bob, "Send")
    assert lostgames.load(copied(bob)).moves == ["d5-d6", "c5-c6"]
    expect(status(bob)).to_contain_text("Waiting for a link from Ann.")
    expect(press_target(bob, "Share")).to_be_focused()
    press(bob, "Undo")
    expect(alert(bob)).to_contain_text("If that move has gone out")
    assert bob.evaluate("localStorage.length") == 1


def test_the_e_mail_and_the_share_sheet_hold_the_move_and_the_link(ann, first):
    ann.evaluate("void (navigator.share = async (shared) => { window.shared = shared; })")
    press(ann, "Share")
    address = ann.get_by_role("link", name="Write an e-mail").get_attribute("href")
    body = parse_qs(urlsplit(address).query)["body"][0].replace("\r\n", "\n")
    assert "Ann (White) played d5-d6." in body
    assert str(lostgames.load(first)) in body
    assert first in body.splitlines()
    press(ann, "Send with an app")
    assert ann.evaluate("JSON.stringify(shared)").count(first) == 1
    assert first in ann.evaluate("shared.text").splitlines()
    expect(ann.get_by_role("dialog")).not_to_contain_text("Embed")
    ann.evaluate("delete navigator.share")


def test_a_draw_is_offered_and_accepted(ann, bob, first):
    visit(bob, first)
    play(bob, "b5-a5")
    press(bob, "Send")
    bob.get_by_label("Offer a draw").check()
    expect(bob.get_by_label("Link to send")).to_have_value(re.compile("offer"))
    visit(ann, copied(bob))
    expect(status(ann)).to_contain_text("offered a draw")
    press(ann, "Accept the draw", "Send")
    visit(bob, copied(ann))
    expect(status(bob)).to_contain_text("It is a draw.")


def test_a_resignation_travels(ann, bob, first):
    visit(bob, first)
    choose(bob, "Resign")
    press(bob, "Resign")
    expect(status(bob)).to_contain_text("resigned")
    press(bob, "Send")
    visit(ann, copied(bob))
    expect(status(ann)).to_contain_text("resigned. Ann (White) wins.")


def test_changed_moves_and_old_links_are_warned_of_and_the_kept_game_survives(ann, bob, first):
    visit(ann, re.sub(r"check=\w+&", "", first).replace("d5-d6", "e5-e6.b5-a5&computer=1"))
    expect(alert(ann)).to_contain_text("Turn 1 was d5-d6, but this link has e5-e6")
    ann.get_by_role("link", name="Open the game kept here").click()
    expect(status(ann)).to_contain_text("Waiting for a link from Bob")
    expect(alert(ann)).to_be_empty()

    reply(bob, first, "b5-a5")
    visit(bob, first)
    expect(alert(bob)).to_contain_text("This is an older link")
    press(bob, "Go on from this link")
    # The board is locked until Python has answered.
    expect(alert(bob)).to_be_empty()
    play(bob, "c5-c6")
    assert bob.evaluate("localStorage.length") == 1


def test_the_page_asks_whose_link_it_is_and_a_copy_by_hand_is_sent(ann, bob, first):
    visit(bob, ann.url)
    expect(alert(bob)).to_contain_text("Which side do you play?")
    press(bob, "Bob & <Co> (Black)")
    expect(status(bob)).to_contain_text("you are Black")
    play(bob, "b5-a5")
    press(bob, "Send")
    bob.get_by_label("Link to send").press("Control+c")
    expect(status(bob)).to_contain_text("Waiting for a link from Ann")

    visit(ann, bob.evaluate("navigator.clipboard.readText()")[:-2])
    press(ann, "Share")
    expect(ann.get_by_role("dialog")).to_contain_text("is damaged")
    ann.get_by_role("dialog").get_by_role("link", name="Open the game kept here").click()
    expect(status(ann)).to_contain_text("Waiting for a link from Bob")


def test_a_reply_that_came_as_words_can_be_entered(ann, first):
    choose(ann, "Enter their move")
    expect(status(ann)).to_contain_text("You are moving for Bob")
    press(ann, "Cancel")
    expect(status(ann)).to_contain_text("Waiting")
    press(ann, "More")
    # In one task, so that the picks are sure to come before Python has opened the board.
    ann.get_by_role("button", name="Enter their move").evaluate(
        """(entry) => {
          entry.click();
          for (const pick of ["b5", "a5"]) document.querySelector(`[data-pick=${pick}]`).click();
        }"""
    )
    expect(status(ann)).to_contain_text("played b5-a5")
    play(ann, "d6-c6")
    expect(press_target(ann, "Send")).to_be_visible()


def test_redo_cannot_take_a_game_out_of_the_mail(ann, site):
    visit(ann, f"{site}#game=siege&moves=d5-d6.b5-a5")
    press(ann, "Undo")
    expect(press_target(ann, "Redo")).to_be_visible()
    press(ann, "Share", "Play by mail")
    press(ann, "Begin")
    expect(press_target(ann, "Redo")).to_be_hidden()


def test_anyone_can_take_up_an_invitation_and_resign_while_waiting(ann, bob, site):
    visit(ann, f"{site}#game=siege&name1=Ann&moves=d5-d6")
    press(ann, "Share", "Play by mail")
    ann.get_by_role("radio", name="White").check()
    ann.get_by_role("radio", name="Anyone").check()
    press(ann, "Begin")
    visit(bob, copied(ann))
    expect(alert(bob)).to_contain_text("Ann (White) invites anyone to play Black")
    bob.get_by_label("Your name").fill("Bob")
    press(bob, "Take it up")
    expect(status(bob)).to_contain_text("you are Black")
    play(bob, "b5-a5")
    choose(bob, "Resign")
    expect(bob.get_by_role("dialog")).to_contain_text("Bob will lose")
    press(bob, "Resign")
    expect(status(bob)).to_contain_text("resigned")
    press(bob, "Send")
    visit(ann, copied(bob))
    expect(status(ann)).to_contain_text("Bob (Black) has taken up your invitation")
    expect(status(ann)).to_contain_text("Ann (White) wins")


def test_private_notes_are_only_in_the_kept_game_and_in_a_copy_that_is_asked_for(ann, first):
    choose(ann, "Write notes")
    ann.get_by_label("Comment").fill("A trap")
    ann.get_by_role("link", name="all games").click()
    row = ann.locator("#my-games").get_by_role("link")
    expect(row).to_contain_text("notes")
    assert "x-notes" not in row.get_attribute("href")
    row.click()
    expect(ann.locator(".note-comment")).to_contain_text("A trap")
    assert "x-notes" not in ann.url
    choose(ann, "Save a record")
    expect(ann.get_by_label("Record of this game")).not_to_have_value(re.compile("trap"))
    ann.get_by_label("Include my private notes").click()
    expect(ann.get_by_label("Record of this game")).to_have_value(re.compile("trap"))


def test_a_mangled_link_can_be_pasted(bob, first):
    press(bob, "Open a link or record")
    wrapped = "\n> ".join(re.findall(".{1,30}", first))
    bob.get_by_label("Paste a link").fill(f"On Monday Ann wrote:\n> {wrapped}\n>\n> Your move!")
    press(bob, "Open")
    expect(status(bob)).to_contain_text("Ann (White) played d5-d6.")
    expect(status(bob)).to_contain_text("you are Black")


def test_a_hash_turned_into_percent_23_is_rescued(page, site):
    link = lostgames.load("#game=siege&moves=d5-d6&name1=A%20%26%20B").link(site, picture=True)
    page.goto(link.replace("#", "%23"))
    expect(status(page)).to_contain_text("A & B (White) played d5-d6.")
    assert page.url == link
    page.goto(f"{site}nothing")
    expect(page.get_by_role("heading")).to_contain_text("lost")


def test_past_a_chat_limit_the_position_alone_is_offered(ann, site):
    match = wandering(340)
    visit(ann, match.link(site))
    press(ann, "Share")
    short = ann.get_by_label("Link to the position alone").input_value()
    assert len(short) < 300
    assert (lostgames.load(short).position, lostgames.load(short).moves) == (match.position, [])
