"""Annotated records: a rules page's sample game, and one that is imported."""

from playwright.sync_api import expect
from visitor import press, status


def test_a_sample_game_waits_for_its_reader_and_opens_on_the_site(page, site):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site}rules/siege/#sample", wait_until="networkidle")
    scripts = {url.rpartition("/")[2] for url in asked if url.endswith(".js")}
    assert scripts == {"embed.js", "rules.js"}
    press(page, "Step through the game")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("lost-game")).to_contain_text("White played e5-e6.")
    page.get_by_role("link", name="Open this game on the site").click()
    page.wait_for_url("**/#*x-notes=*")
    expect(page.get_by_text("The computer played both sides").filter(visible=True)).to_be_visible()

    page.evaluate("location.hash = ''")
    press(page, "Open a link or record")
    two = "Game: loa\n1. b1-b3\n\nGame: siege\n1. d5-d6 {Cut sho"
    page.get_by_label("Paste a link").fill(two)
    press(page, "Open")
    expect(page.get_by_role("dialog")).to_contain_text("There are 2 games here.")
    page.get_by_role("dialog").get_by_role("button", name="Siege").click()
    expect(page.get_by_role("dialog")).to_contain_text("Was the record cut short?")
    press(page, "Open the game anyway")
    expect(status(page)).to_contain_text("White played d5-d6.")
