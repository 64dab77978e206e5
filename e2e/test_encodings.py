"""Files that are not UTF-8, on the trimmed standard library."""

from hosts import hosting
from playwright.sync_api import expect
from visitor import press

import lostgames
from lostgames._records.decoder import ARCHIVE as IN_THE_PACKAGE

ARCHIVE = IN_THE_PACKAGE.removeprefix("_")


def test_the_decoder_is_fetched_only_for_a_file_and_reads_every_encoding(page, site_dir):
    def open_dialog():
        page.evaluate("location.hash = ''")
        press(page, "Open a link or record")

    with hosting(site_dir) as host:
        page.goto(host.url)
        open_dialog()
        page.get_by_label("Paste a link").fill("Game: siege\n1. d5-d6")
        page.get_by_role("dialog").get_by_role("button", name="Open", exact=True).click()
        expect(page).to_have_url(
            lostgames.load("Game: siege\n1. d5-d6").link(host.url, picture=True)
        )
        assert not [path for path in host.asked if path.endswith(ARCHIVE)]

        for number, encoding in enumerate(["cp1252", "utf-16", "utf-16-be", "utf-32", "utf-8-sig"]):
            record = f"(;GM[9]PB[Zoë {number}]PW[Šárka];B[b1-b3])"
            file = {"name": "game.sgf", "mimeType": "text/plain", "buffer": record.encode(encoding)}
            open_dialog()
            page.get_by_label("Or choose a file").set_input_files(file)
            expect(page).to_have_url(lostgames.load(record).link(host.url, picture=True))
        assert len([path for path in host.asked if path.endswith(ARCHIVE)]) == 1
    assert ARCHIVE in (site_dir / "service-worker.js").read_text()
