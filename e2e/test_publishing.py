"""Share's snippets and pictures, and the board to print."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect
from visitor import axe_faults, press, press_target, visit

from lostgames._cli import main

LINK = "#game=siege&moves=d5-d6"
CAPTION = "<b>Échec</b> & mat"


def download(page, button):
    with page.expect_download() as started:
        press(page, button)
    return started.value


def test_share_gives_snippets_and_the_same_diagram_as_the_command(lasting_page, site, capsys):
    page = lasting_page
    visit(page, site + LINK)
    press(page, "Share", "Embed in a page")
    page.get_by_label("Replay the game").check()
    expect(page.get_by_label("Element snippet")).to_have_value(re.compile('mode="replay"'))
    assert f'src="{site}embed.js"' in page.get_by_label("Element snippet").input_value()
    assert "<svg" not in page.get_by_label("Element snippet").input_value()
    page.get_by_label("Put an SVG in the element").check()
    expect(page.get_by_label("Element snippet")).to_have_value(re.compile("<svg"))
    assert "embed=replay" in page.get_by_label("Iframe snippet").input_value()
    assert axe_faults(page) == []

    press(page, "Close", "Share", "Picture or forum post")
    page.get_by_text("Add a caption").click()
    page.get_by_label("Caption").fill(CAPTION)
    page.get_by_label("Marks").fill("z9")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("cannot be marked")
    page.get_by_label("Marks").fill("c5")
    expect(page.get_by_label("Alt text")).to_have_value(re.compile(f"Ringed: c5. {CAPTION}"))
    expect(page.get_by_label("BBCode snippet")).to_have_value(re.compile(re.escape(f"={site}#")))
    main(["svg", LINK, "--caption", CAPTION, "--marks", "c5"])
    assert download(page, "Download SVG").path().read_text() == capsys.readouterr().out

    png = download(page, "Download PNG")
    assert png.suggested_filename == "siege-1.png"
    with Image.open(png.path()) as picture:
        square = picture.width / 6.528
        white, black = (
            picture.convert("L").getpixel((int(x * square), int(y * square)))
            for x, y in ((3.76, 0.76), (1.76, 1.76))
        )
    assert white > 220 > 70 > black


def test_a_printed_board_has_pieces_that_fit_it_and_its_rules(new_page, site):
    page = new_page(color_scheme="dark")
    page.goto(f"{site}print/{LINK}")
    expect(press_target(page, "Print")).to_be_enabled()
    expect(page.get_by_role("heading", name="House rules")).to_be_visible()
    assert "=" not in page.locator("#pages").inner_text()
    assert axe_faults(page) == []
    page.emulate_media(media="print")
    pieces = page.get_by_role("img", name="8 pieces: Black").locator("svg")
    expect(pieces).to_have_count(8)
    board = page.get_by_role("img", name="The board of Siege").bounding_box()
    assert board["width"] == pytest.approx(180 / 25.4 * 96, abs=1)
    assert 0.8 < pieces.first.bounding_box()["width"] / (board["width"] / 6.528) < 1
    expect(press_target(page, "Print")).to_be_hidden()

    page.emulate_media(media="screen")
    page.goto(f"{site}print/#game=executive-decision")
    expect(page.locator(".print-slips").get_by_role("columnheader", name="Ask each")).to_have_count(
        9
    )
    assert axe_faults(page) == []
    page.goto(f"{site}print/#game=siege&moves=a1-a2")
    expect(page.get_by_role("alert")).to_contain_text("cannot be printed")
    expect(press_target(page, "Print")).to_be_disabled()
