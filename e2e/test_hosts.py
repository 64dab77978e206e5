"""The site on hosts that are set up for something else, and in pages with styles of their own."""

import pytest
from archive import open_archive
from hosts import JEKYLL_DROPS, hosting, plainest_hosting
from playwright.sync_api import expect
from test_offline import CONTROLLED, until
from visitor import choose, pick, press, status, visit

import lostgames

CORS, TYPE = "Access-Control-Allow-Origin", "wrong type"
ELEMENT = '<lost-game src="#game=siege"></lost-game>'
PIXELS = "(canvases) => canvases.map((canvas) => canvas.toDataURL())"
# Notes every canvas that is drawn on, since some are on no page.
NOTE_CANVASES = """globalThis.contexts = new Set();
const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (...options) {
  const context = getContext.apply(this, options);
  contexts.add(context);
  return context;
};"""
DROP_CANVASES = """() => {
  const dropped = [...contexts];
  for (const context of dropped) context.reset();
  for (const type of ["contextlost", "contextrestored"]) {
    for (const { canvas } of dropped) canvas.dispatchEvent(new Event(type));
  }
}"""


@pytest.fixture
def host(site_dir):
    with hosting(site_dir) as host:
        yield host


@pytest.fixture
def archive(site_dir, host):
    with open_archive(site_dir, host.url) as archive:
        yield archive


def expect_cause(where, cause):
    told = where.get_by_role("alert").filter(has_text=cause)
    expect(told).to_be_visible()
    assert ("connection" in told.inner_text()) == (cause == "connection")


def test_jekyll_would_copy_every_file_as_it_is(site_dir):
    files = {
        f"/{path.relative_to(site_dir).as_posix()}": path
        for path in site_dir.rglob("*")
        if path.is_file()
    }
    # No page loads these two.
    assert set(filter(JEKYLL_DROPS.search, files)) == {"/.nojekyll", "/.lostgames-site"}
    assert [name for name in files if name.endswith((".mjs", ".md", ".markdown"))] == []
    assert [name for name, path in files.items() if path.read_bytes().startswith(b"---")] == []


def test_all_works_on_the_plainest_host_and_then_offline(new_page, site_dir):
    page = new_page(service_workers="allow", reduced_motion="reduce")

    def use_every_kind_of_data(player, encoding="utf-8"):
        visit(page, f"{host.url}#game=chain-reaction&computer=1&level=4")
        expect(status(page)).to_contain_text("played")
        choose(page, "Puzzles")
        expect(page.locator(".puzzle-list a").nth(11)).to_be_attached()
        page.evaluate("location.hash = ''")
        press(page, "Open a link or record")
        record = f"(;GM[9]PB[{player}];B[b1-b3])"
        file = {"name": "game.sgf", "mimeType": "text/plain", "buffer": record.encode(encoding)}
        page.get_by_label("Or choose a file").set_input_files(file)
        expect(page).to_have_url(lostgames.load(record).link(host.url, picture=True))

    with plainest_hosting(site_dir) as host:
        use_every_kind_of_data("Zoë", "utf-16")
        assert any(path.endswith(".book") for path in host.asked)
        until(page, CONTROLLED)
        host.down = True
        page.goto("about:blank")
        use_every_kind_of_data("Šárka")


def test_shares_iframe_needs_no_header_and_stores_nothing(new_page, site_dir):
    page = new_page(service_workers="allow")
    with plainest_hosting(site_dir) as host, open_archive(site_dir, host.url) as archive:
        page.goto(archive.publish(archive.snippets("#game=siege", computer=True)["iframe"]))
        frame = page.frame_locator("iframe")
        expect(status(frame)).to_contain_text("White to move")
        pick(frame, "d5", "d6")
        expect(status(frame)).to_contain_text("Black played")
        stored = "async () => [localStorage.length, await caches.keys()]"
        assert page.frames[1].evaluate(stored) == [0, []]
        assert not [path for path in host.asked if path.endswith(host.file("register.js").name)]


@pytest.mark.parametrize(
    ("fault", "ending", "cause"),
    [
        ("mistyped", ".js", TYPE),
        ("mistyped", "/pyodide.asm.js", TYPE),
        ("missing", "/app.js", "connection"),
        ("unshared", "", CORS),
        ("unshared", ".wasm", CORS),
    ],
)
def test_the_site_and_a_frame_name_the_hosts_fault(page, host, archive, fault, ending, cause):
    setattr(host, fault, (ending,))
    if fault != "unshared":
        page.goto(f"{host.url}#game=siege")
        expect_cause(page, cause)
    frame = f'<iframe sandbox="allow-scripts" src="{host.url}#game=siege&embed=play"></iframe>'
    page.goto(archive.publish(frame))
    expect_cause(page.frame_locator("iframe"), cause)


@pytest.mark.parametrize(
    ("fault", "ending", "cause"),
    [
        ("mistyped", "/element.js", TYPE),
        ("mistyped", "/pyodide.asm.js", TYPE),
        ("missing", ".css", "connection"),
        ("unshared", "/element.js", CORS),
        ("unshared", ".css", CORS),
        ("unshared", ".pack", CORS),
    ],
)
def test_an_element_names_the_hosts_fault(page, host, archive, fault, ending, cause):
    setattr(host, fault, (ending,))
    page.goto(archive.publish(archive.script + ELEMENT, archive.policy))
    expect_cause(page, cause)


def test_a_hosts_styles_neither_shrink_a_picture_nor_make_its_board_jump(page, archive):
    styles = "<style>html { font-size: 10px } svg { width: 1em; height: 1em }</style>"
    picture = '<svg viewBox="0 0 10 10"><rect width="10" height="10"/></svg>'
    element = f'<lost-game src="#game=siege">{picture}</lost-game>'
    page.goto(archive.publish(styles + archive.script + element))
    expect(page.get_by_role("button", name="Play here")).to_be_visible()
    asleep = page.locator("lost-game > svg").bounding_box()
    assert (asleep["width"], asleep["height"]) == (416, 416)
    press(page, "Play here")
    expect(page.locator(".board canvas")).to_be_visible()
    awake = page.locator(".board canvas").bounding_box()
    assert awake == pytest.approx(asleep, abs=1)


def test_snippets_leave_a_link_or_a_whole_picture_where_no_script_may_run(page, host, archive):
    link = "#game=siege&moves=d5-d6"
    plain, drawn = (archive.snippets(link, inline=inline)["element"] for inline in (False, True))
    address = archive.publish(plain + drawn)
    fallback = page.get_by_role("link", name="Open this game of Siege")
    host.unshared, host.held = ("",), ("/worker.js",)
    page.goto(address)
    expect(fallback).to_have_attribute("href", lostgames.load(link).link(host.url, picture=True))
    assert page.locator("lost-game > svg").bounding_box()["height"] > 400
    host.unshared = ()
    page.reload()
    expect(page.get_by_role("button", name="Play here")).to_be_visible()
    expect(fallback).to_be_hidden()


def test_canvases_that_the_browser_dropped_are_painted_again(new_page, site):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(NOTE_CANVASES)
    visit(page, f"{site}#game=siege")
    # A canvas takes its size, and is painted again, a frame after the page's layout.
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    canvases = page.locator("#game canvas")
    before = canvases.evaluate_all(PIXELS)
    assert len(set(before)) == 3
    page.evaluate(DROP_CANVASES)
    assert canvases.evaluate_all(PIXELS) == before
