"""The recipes of docs/embedding.md, in sites that the real generators build."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hosts import hosting
from playwright.sync_api import expect
from visitor import pick, press, status

from lostgames._worker.publish.diagrams import snippets

MANUAL = (Path(__file__).parents[1] / "docs/embedding.md").read_text("utf-8")
ARTICLE = re.search(r"(?s)````markdown\n(.*?)````", MANUAL)[1]
WITH_PICTURES, WITH_SUPERFENCES = re.findall(r"(?s)```yaml\n(.*?)```", MANUAL)
SCRIPT = re.search("<script.*</script>", MANUAL)[0]


@pytest.fixture
def keeper(site_dir, tmp_path):
    """Builds a site from these files, and gives its address. The games are on another origin."""
    with hosting(site_dir) as games, hosting(tmp_path / "public") as archive:

        def build(command, files):
            for name, text in files.items():
                (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
                text = text.replace("https://example.org/games/", games.url)
                (tmp_path / name).write_text(text.replace("ARCHIVE", archive.url), "utf-8")
            subprocess.run(command, cwd=tmp_path, check=True)
            return archive.url

        build.games = games
        yield build


def shared(mode, **choices):
    request = {"link": "#game=siege&moves=d5-d6", "at": None, "computer": False, "mode": mode}
    return snippets({**request, "site": "https://example.org/games/", **choices})


def mkdocs(keeper, config, **pages):
    config = f"site_name: Archive\nsite_url: ARCHIVE\nsite_dir: public\n{config}"
    files = {"mkdocs.yml": config} | {f"docs/{name}.md": text for name, text in pages.items()}
    return keeper([sys.executable, "-m", "mkdocs", "build", "--quiet"], files)


def follow_the_articles_link(page):
    before = page.evaluate("[location.href, history.length]")
    page.get_by_role("link", name=re.compile("1(...|…) b5-a5")).click()
    expect(status(page.locator("#short"))).to_contain_text("Black played b5-a5")
    assert page.evaluate("[location.href, history.length]") == before


def test_material_with_instant_navigation(page, keeper):
    theme = "theme: {name: material, font: false, features: [navigation.instant]}\nplugins: []\n"
    diagram = "```lost-game\nmode: diagram\n#game=siege\n```\n\n"
    pasted = f"[Back](index.md)\n\n{shared('play', inline=True)['element']}"
    address = mkdocs(
        keeper,
        theme + WITH_PICTURES + "  - pymdownx.superfences\n",
        index=f"[Onward](game.md)\n\n{diagram * 30}",
        game=f"{ARTICLE}\n{pasted}",
    )
    with page.expect_response("**/sitemap.xml"):
        page.goto(address)
    expect(page.locator("lost-game:defined > svg")).to_have_count(30)
    assert keeper.games.asked == ["/games/embed.js"]

    page.evaluate("window.stayed = true")
    page.get_by_role("link", name="Onward").click()
    follow_the_articles_link(page)
    board = page.locator("lost-game").last
    press(board, "Play here")
    pick(board, "b5", "a5")
    expect(status(board)).to_contain_text("Black played b5-a5")
    page.get_by_role("link", name="Back", exact=True).click()
    expect(page.locator("lost-game:defined > svg")).to_have_count(30)
    assert page.evaluate("window.stayed")


def test_material_without_our_extension(page, keeper):
    theme = (
        "theme: {name: material, font: false, features: [navigation.instant, content.code.copy]}"
    )
    script = WITH_PICTURES.partition("markdown_extensions")[0]
    block = shared("diagram", marks="c5")["block"]
    config = f"{theme}\nplugins: []\n{script}{WITH_SUPERFENCES}"
    with page.expect_response("**/sitemap.xml"):
        page.goto(mkdocs(keeper, config, index="[Onward](game.md)", game=block))
    page.get_by_role("link", name="Onward").click()
    expect(page.locator('[aria-description="Ringed: c5."]')).to_be_visible()
    expect(page.get_by_text("marks: c5")).to_be_hidden()
    assert not page.workers


@pytest.mark.skipif(not shutil.which("hugo"), reason="Hugo is not installed")
def test_hugo(page, keeper):
    # HTML in Markdown, which ends the element at its <pre> and takes its moves for a list.
    element = '<lost-game mode="replay"><pre>\nGame: Siege\n\n1. d5-d6 c5-c6\n</pre></lost-game>'
    files = {
        "config.toml": 'baseURL = "ARCHIVE"\nmarkup.goldmark.renderer.unsafe = true',
        "layouts/index.html": f'<!doctype html><meta charset="utf-8">{SCRIPT}{{{{ .Content }}}}',
        "content/_index.md": f"{ARTICLE}\nSee [the piece on c5](#short).\n\n{element}\n",
    }
    page.goto(keeper(["hugo", "--quiet"], files))
    follow_the_articles_link(page)
    page.get_by_role("link", name="the piece on c5").click()
    press(page.locator("#short"), "Next move")
    expect(status(page.locator("#short"))).to_contain_text("White played e5-f5")
    expect(page.locator("#short").get_by_role("alert")).to_be_empty()
    last = page.locator("lost-game").last
    last.scroll_into_view_if_needed()
    expect(last).to_contain_text("0 of 2")
