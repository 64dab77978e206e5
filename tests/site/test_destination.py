"""A build harms nothing that it did not write."""

from pathlib import Path

import pytest

from lostgames._site.archives import read_folder
from lostgames._site.destination import MARKER, write_site
from lostgames._site.errors import BuildError


def test_a_folder_made_by_someone_else_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="not made by this build"):
        write_site(tmp_path, {"index.html": b"new"})
    assert read_folder(tmp_path) == {"index.html": b"mine"}


def test_a_file_is_refused(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(BuildError, match="is a file"):
        write_site(tmp_path / "notes", {})


def test_a_rebuild_clears_its_old_files_and_keeps_the_owners(tmp_path):
    write_site(tmp_path, {"static/old/a.js": b"a", "index.html": b"old"})
    (tmp_path / "CNAME").write_text("mine")
    write_site(tmp_path, {"static/new/a.js": b"b", "index.html": b"new"})
    assert read_folder(tmp_path) == {
        "static/new/a.js": b"b",
        "index.html": b"new",
        "CNAME": b"mine",
    }
    assert not (tmp_path / "static/old").exists()


def test_an_edited_marker_cannot_reach_outside_the_folder(tmp_path):
    (tmp_path / "precious").write_text("mine")
    write_site(tmp_path / "site", {})
    (tmp_path / "site" / MARKER).write_text("../precious\n\n")
    write_site(tmp_path / "site", {})
    assert (tmp_path / "precious").exists()


def test_a_full_disk_leaves_the_earlier_site_whole(tmp_path, monkeypatch):
    write_site(tmp_path, {"a.js": b"old", "index.html": b"old"})
    before = sorted(tmp_path.iterdir())
    write_bytes = Path.write_bytes

    def fill_up(path, content):
        if content == b"too much":
            raise OSError("No space left on device")
        write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(OSError, match="No space"):
        write_site(tmp_path, {"a.js": b"new", "index.html": b"too much"})
    assert read_folder(tmp_path) == {"a.js": b"old", "index.html": b"old"}
    assert sorted(tmp_path.iterdir()) == before
