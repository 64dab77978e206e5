"""A site of one's own."""

import posixpath
import re

import pytest
from checkout import ROOT

from lostgames._site import pages, settings
from lostgames._site.errors import BuildError
from lostgames._site.pages.layout import Site
from lostgames._site.settings import Settings


@pytest.fixture
def read(tmp_path):
    def read(table="", **options):
        (tmp_path / "pyproject.toml").write_text(f"[tool.lostgames]\r\n{table}", "utf-8-sig")
        return settings.read(tmp_path / "pyproject.toml", options)

    return read


def test_options_override_the_file_which_need_not_exist(read, tmp_path):
    assert settings.read(tmp_path / "none.toml", {"title": None}) == Settings()
    table = "title = 'Jo'\ngames = ['torus', 'loa']\nbase-url = 'https://a.test/b'"
    assert read(table) == Settings("Jo", ("torus", "loa"), base_url="https://a.test/b/")
    given = read(table, games="loa, Siege,lines-of-action", contact="mailto:jo@a.test")
    assert [game.slug for game in given.chosen()] == ["lines-of-action", "siege"]
    assert (given.title, given.contact) == ("Jo", "jo@a.test")


@pytest.mark.parametrize(
    ("table", "problem"),
    [
        ("title = ", "cannot be read"),
        ("license = 'a'", "tool.lostgames.license: There is no such key. The keys are title"),
        ("title = 3", "tool.lostgames.title: This must be text"),
        ("title = ' '", "title is empty"),
        ("games = ['chess']", 'games: There is no game called "chess"'),
        ("contact = 'javascript:go'", "e-mail or web address"),
        *(
            (f"base-url = '{url}'", "base URL")
            for url in ("example.org", "ftp://example.org", "https://a/#b", "http://[")
        ),
    ],
)
def test_a_fault_is_named(read, table, problem):
    with pytest.raises(BuildError, match=problem):
        read(table).chosen()


def test_it_has_its_own_name_games_and_footer_and_no_link_to_what_it_lacks():
    own = Settings("Jo's <games>", ("torus", "focus", "far-away-places"), "jo@a.test", "CC <BY>.")
    files = pages.pages(Site(ROOT / "web", "static/x", own), own.chosen())
    shelf = files["index.html"].decode()
    assert tuple(re.findall(r'href="rules/([a-z-]+)/"', shelf)) == own.games
    assert "CC &lt;BY&gt;." in shelf
    assert 'href="mailto:jo@a.test' in shelf
    assert "Lost Games" not in re.sub("<footer.*</footer>", "", shelf)
    assert "rules/siege/index.html" not in files
    for name in (name for name in files if name.endswith(".html")):
        html = files[name].decode()
        assert "<games>" not in html
        for address in re.findall(r'<a [^>]*href="([./]*rules/[^"#]*)', html):
            assert posixpath.normpath(f"{name}/../{address}/index.html") in files, name
