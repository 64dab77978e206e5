"""The site inside an iframe on a page of another origin."""

import pytest
from archive import open_archive
from playwright.sync_api import expect
from visitor import axe_faults, pick, press, status

import lostgames

HOSTILE = '<img src=x onerror="alert(1)"> & 100% #1.'
GAMES = [game.slug for game in lostgames.games()]
CLIPPED = """() => {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  return { across: scrollWidth > clientWidth, down: scrollHeight > clientHeight };
}"""


@pytest.fixture(scope="module")
def archive(site_dir):
    with open_archive(site_dir) as archive:
        yield archive


def show(frame, fragment):
    """Change game without starting Python again, and wait for the new board."""
    frame.evaluate(
        """(fragment) => new Promise((done) => {
          addEventListener("hashchange", done, { once: true });
          location.replace(fragment);
        })""",
        fragment,
    )
    expect(frame.locator(".framed .board")).to_be_visible()


def test_the_strictest_sandbox_plays_every_game_at_280_pixels(page, archive):
    source = f"{archive.site}#game=siege&embed=play&computer=2&level=1"
    tag = f'<iframe title="Siege" sandbox="allow-scripts" width="280" height="520" src="{source}">'
    address = archive.publish(f'<div style="height: 900px"></div>{tag}</iframe>')
    held = []
    page.route("**/worker.js", lambda route: held.append(route))
    with page.expect_request("**/worker.js"):
        page.goto(address)
    page.evaluate("window.heard = []; onmessage = ({ data }) => heard.push(data); 0")
    frame = page.frames[1]
    expect(status(frame)).to_contain_text("White to move")
    assert page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "BODY"]

    # The opening is drawn, and picks are kept, before Python has come.
    pick(frame, "d5", "d6")
    held.pop().continue_()
    expect(status(frame)).to_contain_text("Black played")
    press(frame, "Undo")
    expect(status(frame)).not_to_contain_text("played")
    first = page.evaluate("heard[0]")
    assert (first["type"], lostgames.load(first["link"]).moves) == ("lost-game-move", ["d5-d6"])
    assert (page.url, page.evaluate("history.length")) == (address, 2)

    frame.get_by_role("link", name="Open in a new tab").click()
    by_hand = frame.get_by_label("Address of this game").input_value()
    assert by_hand.startswith(f"{archive.site}#v=1")
    assert "embed" not in by_hand

    for slug in GAMES:
        for mode in ("diagram", "replay", "play"):
            show(frame, f"#game={slug}&embed={mode}")
            # Sheets are taller than this frame, and scroll.
            scrolls = slug == "executive-decision" and mode != "diagram"
            clipped = frame.evaluate(CLIPPED)
            assert not clipped["across"], (slug, mode)
            assert scrolls or not clipped["down"], (slug, mode)
            board = frame.locator(".board").bounding_box()
            assert max(board["width"], board["height"]) > 200, (slug, mode)

    show(frame, "#game=executive-decision&players=2&computer=2&level=1&embed=play")
    frame.get_by_label("Units of Fine").fill("3")
    press(frame, "Hand in")
    expect(frame.get_by_role("table").first).to_contain_text("3 at $32")
    sheets = ".".join(["u2.p140.u0.u0", "u2.p36.u2.p40.u2.p30"] * 3)
    show(frame, f"#game=executive-decision&players=6&moves={sheets}&embed=replay")
    expect(frame.get_by_role("table").first).to_contain_text("2 at $140")
    assert not frame.evaluate(CLIPPED)["across"]


def test_a_frame_with_its_origin_but_no_popups_shows_the_address(page, archive):
    page.route("**/worker.js", lambda route: route.abort())
    source = f"{archive.site}#game=siege&embed=play"
    tag = f'<iframe sandbox="allow-scripts allow-same-origin" height="600" src="{source}"></iframe>'
    page.goto(archive.publish(tag))
    frame = page.frame_locator("iframe")
    frame.get_by_role("link", name="Open in a new tab").click()
    expect(frame.get_by_label("Address of this game")).to_be_visible()


def test_the_snippet_shows_its_caption_and_opens_the_full_site(page, archive):
    snippets = archive.snippets("#game=siege&moves=d5-d6", "replay", caption=HOSTILE, marks="c5")
    page.goto(archive.publish(snippets["iframe"]))
    frame = page.frame_locator("iframe")
    expect(frame.locator("figcaption")).to_have_text(HOSTILE)
    expect(frame.locator('[aria-description*="Ringed: c5."]')).to_be_visible()
    press(frame, "Step through the game", "Next move")
    expect(status(frame)).to_contain_text("White played d5-d6")
    assert page.frames[1].evaluate(CLIPPED) == {"across": False, "down": False}
    assert axe_faults(page.frames[1]) == []
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Open in a new tab").click()
    expect(opened.value).to_have_url(
        lostgames.load("#game=siege&moves=d5-d6").link(archive.site, picture=True)
    )


def test_a_diagram_loads_no_python(page, archive):
    page.goto(archive.publish(archive.snippets("#game=siege", "diagram", marks="c5")["iframe"]))
    frame = page.frame_locator("iframe")
    expect(frame.locator('[data-resting] [aria-description="Ringed: c5."]')).to_be_visible()
    assert not page.workers


def test_a_frame_follows_links_in_the_prose_and_sets_puzzles_and_lessons(page, archive):
    game = lostgames.load("Game: Siege\n1. d5-d6 {A start.} b5-a5 (1... c5-c6 {Too soon.})")
    source = f"{game.link(archive.site)}&embed=replay"
    cue = f'<a target="board" href="{source}&x-at=c5-c6">Instead</a>'
    tag = f'<iframe name="board" title="Siege" width="280" height="560" src="{source}"></iframe>'
    page.goto(archive.publish(cue + tag))
    page.evaluate("window.heard = []; onmessage = ({ data }) => heard.push(data.type); 0")
    frame = page.frames[1]
    expect(frame.get_by_role("group", name="Side line")).to_contain_text("Too soon.")
    for _ in range(2):
        page.get_by_role("link", name="Instead").click()
        expect(status(frame)).to_contain_text("Black played c5-c6")
        press(frame, "Back to the game")
        expect(status(frame)).to_contain_text("White played d5-d6")
        frame.wait_for_url(source)
    assert page.evaluate("history.length") == 2
    assert frame.evaluate(CLIPPED) == {"across": False, "down": False}

    show(frame, f"{game.link()}&at=1&embed=puzzle")
    expect(status(frame)).to_contain_text("Find the author's solution")
    pick(frame, "b5", "a5")
    expect(status(frame)).to_contain_text("Solved!")
    show(frame, "#game=siege&embed=lesson&x-lesson=2")
    expect(frame.locator("[aria-current=step]")).to_have_text("2")
    assert frame.evaluate(CLIPPED) == {"across": False, "down": False}
    assert page.evaluate("heard") == ["lost-game-step", "lost-game-step", "lost-game-solved"]
