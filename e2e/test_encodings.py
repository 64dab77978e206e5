"""Files that are not UTF-8, on the trimmed standard library."""

from hosts import hosting
from playwright.sync_api import expect
from visitor import press

import lostgames
from lostgames._records.decoder import ARCHIVE as IN_THE_PACKAGE

ARCHIVE = IN_THE_PACKAGE.removeprefix("_")
FILES = [
    ("utf-8-sig", "PB[Zoë]"),
    ("cp1252", "PB[Jürgen]"),
    ("utf-16", "PB[Šárka]"),
    ("cp932", "PB[これは可能]"),
    ("iso-8859-2", "CA[ISO-8859-2]PB[Łukasz]"),
]


def test_the_decoder_is_fetched_only_for_a_file_that_needs_it(page, site_dir):
    with hosting(site_dir) as host:
        page.goto(host.url)
        for encoding, words in FILES:
            record = f"(;GM[9]{words};B[b1-b3])"
            file = {"name": "game.sgf", "mimeType": "text/plain", "buffer": record.encode(encoding)}
            page.evaluate("location.hash = ''")
            press(page, "Open a link or record")
            page.get_by_label("Or choose a file").set_input_files(file)
            expect(page).to_have_url(lostgames.load(record).link(host.url, picture=True))
            fetched = [path for path in host.asked if path.endswith(ARCHIVE)]
            assert len(fetched) == (encoding != "utf-8-sig")
    assert ARCHIVE in (site_dir / "service-worker.js").read_text()
