"""What a visitor sees and can do while Python is still on its way."""

import gzip
import re

import pytest
from hosts import PATH, hosting
from playwright.sync_api import expect
from test_offline import until
from visitor import addressed, alert, pick, place, press_target, status, visit

import lostgames
from lostgames._links.replay import open_link
from lostgames._show.picture.key import picture_of
from lostgames._show.picture.key import with_picture as _with_picture

BUDGET = 100_000
HOLD_MESSAGES = """() => {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    globalThis.release = () => (Worker.prototype.postMessage = postMessage).call(this, message);
  };
}"""

TEXT_BOXES = """(elements) => elements.map((element) => {
  const range = new Range();
  range.selectNodeContents(element);
  return range.getBoundingClientRect().toJSON();
})"""


@pytest.fixture
def host(site_dir):
    with hosting(site_dir) as host:
        yield host


def with_picture(link):
    return lostgames.load(link).link(picture=True)


def test_the_shelf_and_every_opening_need_no_python(page, host):
    host.held = ("/worker.js",)
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(host.url)
    for game in lostgames.games():
        page.get_by_role("link", name=game.title, exact=True).click()
        expect(page.locator("#goal")).to_have_text(game.goal)
        expect(page.locator("#stage canvas")).to_be_visible()
        expect(page.get_by_role("progressbar")).to_be_visible()
        title, rules = page.locator("#title, #rules").evaluate_all(TEXT_BOXES)
        assert title["right"] + 10 <= rules["left"], game.title
        assert title["height"] < 2 * rules["height"], game.title
        page.go_back()


def test_the_shelf_and_the_largest_opening_need_few_bytes(page, host):
    largest = max(host.folder.glob("static/*/pictures/*"), key=lambda file: file.stat().st_size)
    # The rest of the page is asked for only once the board is drawn.
    host.held = ("/worker.js", "/play/controls.js")
    slug, *values = largest.stem.split(".")
    game = next(game for game in lostgames.games() if game.slug == slug)
    options = dict(zip((each.name for each in game.options if each.choices), values, strict=True))
    page.goto(lostgames.new(slug, **options).link(host.url, picture=True))
    expect(page.locator("#stage canvas")).to_be_visible()
    files = [host.folder / (path.removeprefix(PATH) or "index.html") for path in set(host.asked)]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= BUDGET


def test_early_picks_are_played_and_no_other_position_passes_for_the_opening(page, host):
    host.held = (".wasm",)
    for link, square, label in [
        ("#game=siege&size=6&moves=d5-d6", "d5", None),
        ("#game=siege", "d5", "d5, White"),
        ("#game=take-it-away", "d5", None),
        ("#game=siege&size=8", "e6", "e6, White"),
        # Cut short just before its moves.
        ("#v=1&check=9e09ff&game=siege&size=6", "d5", None),
        ("#game=siege&size=6", "d5", "d5, White"),
        ("#game=siege&size=6&setup=a1-1.f6-2", "d5", None),
        (with_picture("#game=siege&moves=d5-d6"), "d6", "d6, White"),
        (with_picture("#game=siege&moves=d5-d6") + ".b5-a5", "d6", None),
        ("#game=siege", "d5", "d5, White"),
    ]:
        page.goto(host.url + link)
        if label:
            expect(place(page, square)).to_have_accessible_name(re.compile(label))
        else:
            expect(page.locator("#stage canvas")).to_be_visible()
            expect(page.locator("[data-pick]")).to_have_count(0)
    # Only playing this link shows which board it means.
    page.goto(f"{host.url}#game=siege&setup=a1-1.f6-2")
    expect(page.locator("#stage canvas")).to_be_hidden()
    page.goto(f"{host.url}#game=siege")
    expect(place(page, "d5")).to_be_visible()
    pick(page, "d5", "d6", "b5", "a5")
    expect(press_target(page, "More")).to_be_disabled()
    host.flow.set()
    expect(status(page)).to_contain_text("b5-a5")
    assert addressed(page).moves == ["d5-d6", "b5-a5"]
    expect(alert(page)).to_be_empty()


def test_picks_on_a_links_picture_wait_and_are_then_played_refused_or_dropped(page, site):
    game = "#game=loa&moves=c1-e3.a3-c5"
    other = picture_of(open_link("#game=loa&moves=c1-c3.a3-c5").history)
    visit(page, site + game)
    for link, picks, told, moves in [
        (with_picture(game), "d1 b1 b3", "", 3),
        (with_picture(game), "b1", "", 2),
        (with_picture(game), "b1 b2", "That line holds 2 pieces", 2),
        (with_picture(game), "a2 c2", "That is White's, and it is Black's turn", 2),
        (with_picture("#game=give-and-take&moves=d4.h3"), "c4", "and you have d4.", 2),
        (_with_picture(open_link(game), other), "b1 b3", "your move was not played", 2),
    ]:
        page.evaluate("location.hash = ''")
        expect(page.locator("#game")).to_be_hidden()
        page.evaluate(HOLD_MESSAGES)
        page.goto(site + link)
        pick(page, *picks.split())
        expect(status(page)).to_contain_text(f"loaded: {'-'.join(picks.split()[-2:])}.")
        page.evaluate("release()")
        expect(press_target(page, "More")).to_be_enabled()
        expect(alert(page)).to_have_text(re.compile(told or "^$"))
        expect(page).to_have_url(re.compile(rf"moves=[^.]+(\.[^.]+){{{moves - 1}}}$"))
        expect(page.locator(".pending")).to_have_count(0)


def test_a_double_tap_keeps_a_pending_move_and_a_later_tap_takes_it_back(page, host):
    host.held = ("/worker.js",)
    page.goto(host.url + with_picture("#game=loa&moves=c1-e3.a3-c5"))
    pick(page, "b1")
    place(page, "b3").dblclick()
    expect(status(page)).to_contain_text("loaded: b1-b3.")
    pick(page, "b3")
    expect(status(page)).to_have_text("Black to move.")


def test_the_shelf_starts_python_for_the_first_game_and_stores_nothing(new_page, host):
    page = new_page(service_workers="allow")
    with page.expect_worker() as started:
        page.goto(host.url)
    answered = "performance.getEntriesByName('answered').length"
    until(page, lambda: started.value.evaluate(answered))
    assert not [path for path in host.asked if "/offline/" in path]
    host.missing = (".wasm", ".pack")
    with page.expect_request("**/offline/register.js"):
        page.get_by_role("link", name="Siege", exact=True).click()
    expect(press_target(page, "More")).to_be_enabled()


def test_a_download_that_failed_on_the_shelf_is_tried_again_for_a_game(page, host):
    host.missing = (".wasm",)
    with page.expect_worker() as started:
        page.goto(host.url)
    until(page, lambda: started.value not in page.workers)
    host.missing = ()
    page.get_by_role("link", name="Siege", exact=True).click()
    expect(press_target(page, "More")).to_be_enabled()
    expect(alert(page)).to_be_empty()


@pytest.mark.parametrize("where", ["saving data", "in a frame"])
def test_the_shelf_may_not_always_start_python(page, host, where):
    page.add_init_script("Worker = class { constructor() { globalThis.started = true } }")
    if where == "saving data":
        page.add_init_script(
            "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
        )
        page.goto(host.url)
    else:
        page.goto(f"{host.url}licence.txt")
        page.evaluate(
            "(src) => document.body.append(Object.assign(document.createElement('iframe'), {src}))",
            host.url,
        )
    shelf = page.frames[-1]
    expect(shelf.locator("#drawer")).to_be_visible()
    idle = "new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done)))"
    assert not shelf.evaluate(f"{idle}.then(() => {idle}).then(() => globalThis.started)")


def test_a_silent_worker_is_said_to_be_waited_for(page, site):
    page.clock.install()
    visit(page, f"{site}#game=siege")
    page.evaluate(HOLD_MESSAGES)
    pick(page, "d5", "d6")
    page.clock.run_for(5000)
    waiting = page.get_by_text("Waiting for the game to answer")
    expect(waiting).to_be_visible()
    page.evaluate("release()")
    expect(status(page)).to_contain_text("d5-d6")
    expect(waiting).to_have_count(0)


def test_a_move_tapped_before_python_starts_outlasts_a_reload(page, site):
    page.context.route("**/*.wasm", lambda route: None)
    page.goto(lostgames.load("#game=siege&moves=d5-d6").link(site, picture=True))
    pick(page, "b5", "a5")
    expect(status(page)).to_contain_text("Pending")
    page.context.unroute("**/*.wasm")
    page.reload()
    expect(status(page)).to_contain_text("Black played b5-a5")
