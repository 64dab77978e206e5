"""The offline copy and the snapshot, across visits, releases and accidents."""

import os
import re
import shutil

import pytest
from conftest import CHROMIUM_FLAGS
from hosts import hosting, site_with_example
from playwright.sync_api import expect
from visitor import addressed, alert, play, press_target, status, visit

import lostgames

SNAPSHOT = """(async () => {
  const name = (await caches.keys()).find((name) => name.includes("snapshot"));
  const cache = name && (await caches.open(name));
  const key = (await cache?.keys())?.[0];
  return key && { cache, key, response: await cache.match(key) };
})()"""
COPIES = "caches.keys().then((names) => names.filter((name) => !name.includes('snapshot')))"
CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"


@pytest.fixture
def host(site_dir):
    with hosting(site_dir) as host:
        yield host


@pytest.fixture
def page(new_page):
    # Small and still, since painting is most of what these many pages cost.
    small = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
    return new_page(service_workers="allow", **small)


def until(page, condition):
    # The site's security policy rules out wait_for_function.
    for _ in range(600):
        if condition() if callable(condition) else page.evaluate(f"async () => !!({condition})"):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"never true: {condition}")


def come_back(page, address):
    page.goto("about:blank")
    visit(page, address)


def play_any(page):
    play(page, addressed(page).legal_moves()[0])


def test_after_one_visit_the_whole_site_works_with_no_network(page, host):
    visit(page, f"{host.url}#game=siege")
    until(page, CONTROLLED)
    until(page, f"await {SNAPSHOT}")
    installing = page.context.new_cdp_session(page)
    assert installing.send("Page.getAppManifest")["errors"] == []
    hindrances = installing.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {hindrance["errorId"] for hindrance in hindrances} <= {"in-incognito"}

    host.down = True
    failed = []
    page.context.on("response", lambda reply: reply.ok or failed.append(reply.url))
    lessons, puzzle_lists = [], []
    for game in lostgames.games():
        page.goto(f"{host.url}rules/{game.slug}/")
        expect(page.get_by_role("heading", level=1)).to_have_text(game.title)
        assert page.evaluate("[...document.styleSheets].every((sheet) => sheet.cssRules.length)")
        for found, name in ((lessons, "Learn in a minute"), (puzzle_lists, "Puzzles")):
            links = page.get_by_role("link", name=name, exact=True)
            found += links.evaluate_all("(links) => links.map((link) => link.href)")
    assert lessons
    assert puzzle_lists

    for game in lostgames.games():
        visit(page, f"{host.url}#game={game.slug}")
        if game.slug == "executive-decision":
            expect(page.locator(".sheets button").first).to_be_visible()
        else:
            play_any(page)
    for address in lessons:
        page.goto(address)
        expect(page.get_by_role("navigation", name="Steps")).to_be_visible()
        expect(alert(page)).to_be_empty()
    for address in puzzle_lists:
        page.goto(address)
        game = re.search("game=[a-z0-9-]+", address)[0]
        puzzle = page.locator(f'#game a[href*="{game}&"][href*="x-puzzle="]').first
        expect(puzzle).to_be_visible()
    puzzle.click()
    expect(page.get_by_role("link", name="All puzzles")).to_be_visible()
    expect(alert(page)).to_be_empty()
    # The best move here comes from an opening book, which no page has asked for yet.
    visit(page, f"{host.url}#game=chain-reaction&computer=1&level=4")
    expect(page).to_have_url(re.compile("moves="))

    page.goto(f"{host.url}print/#game=focus")
    expect(press_target(page, "Print")).to_be_enabled()
    expect(page.get_by_role("alert")).to_be_empty()
    page.goto(f"{host.url}example/")
    press_target(page, "Play here").click()
    expect(page.locator('button[data-pick="d6"]')).to_be_visible()
    assert failed == []

    page.goto(f"{host.url}rules/loa?from=mail")
    expect(page.get_by_role("heading", level=1)).to_have_text("Lines of Action")

    # A file that rots in the copy is replaced, once there is a network, by trying again.
    host.down = False
    address = host.url + host.file("lostgames.pack").relative_to(host.folder).as_posix()
    spoil = f"(await caches.open((await {COPIES})[0])).put(address, new Response('rot'))"
    page.evaluate(f"async (address) => {spoil}", address)
    page.goto(f"{host.url}#game=siege")
    expect(alert(page)).to_contain_text("damaged")
    press_target(page, "Try again").click()
    expect(press_target(page, "More")).to_be_enabled()
    size = f"(await (await caches.match('{address}'))?.blob())?.size"
    until(page, f"{size} === {host.file('lostgames.pack').stat().st_size}")


def test_a_new_release_takes_over_whole_and_nothing_is_lost(page, host, host_dir):
    old, new = host.folder, site_with_example(host_dir)
    old_assets, new_assets = (next(site.glob("static/*")).name for site in (old, new))
    visit(page, f"{host.url}#game=siege&moves=d5-d6")
    until(page, CONTROLLED)
    page.evaluate("localStorage.setItem('kept', 'safe')")

    # The upload of the next release is not finished: one file that no game needs is lacking.
    host.folder, host.missing = new, ("rules/focus/",)
    second = page.context.new_page()
    asked = []
    second.on("request", lambda request: asked.append(request.url))
    visit(second, f"{host.url}#game=hexapawn&moves=b1-b2")
    play(second, "a3-b2")
    assert not [address for address in asked if old_assets in address]
    until(second, f"(await {COPIES}).length === 2")
    until(second, "!(await navigator.serviceWorker.getRegistration()).installing")

    # The host has none of the old tab's files now, and that tab has yet to ask for these.
    page.goto(f"{host.url}#game=siege&x-lesson=1")
    expect(page.get_by_role("navigation", name="Steps")).to_be_visible()
    host.down = True
    second.goto(f"{host.url}rules/focus/")
    assert old_assets in second.content()

    host.down, host.missing = False, ()
    page.evaluate("() => { navigator.serviceWorker.oncontrollerchange = () => (replaced = 1); }")
    visit(second, f"{host.url}#game=siege")
    until(page, f"globalThis.replaced && {CONTROLLED}")
    host.down = True
    page.goto(f"{host.url}#game=siege&x-puzzle=list")
    expect(page.locator('#game a[href*="x-puzzle="]').first).to_be_visible()
    assert old_assets in page.content()

    second.close()
    come_back(page, f"{host.url}#game=hexapawn&moves=b1-b2")
    play(page, "a3-b2")
    assert new_assets in page.content()
    assert page.evaluate("localStorage.getItem('kept')") == "safe"
    until(page, f"(await {COPIES}).length === 1")


def test_a_snapshot_deals_afresh_and_a_damaged_one_is_passed_over(page, host):
    def deal():
        come_back(page, f"{host.url}#game=take-it-away")
        expect(alert(page)).to_be_empty()
        resumed = page.workers[0].evaluate("performance.getEntriesByName('resumed').length")
        return addressed(page).options["deal"], bool(resumed)

    def spoil(headers):
        page.evaluate(f"""async () => {{
          const {{ cache, key, response }} = await {SNAPSHOT};
          const bytes = new Uint8Array(await response.arrayBuffer()).fill(7, 1e6);
          const headers = new Headers(response.headers);
          const digest = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
          {headers}
          await cache.put(key, new Response(bytes, {{ headers }}));
        }}""")

    whole = f"(await {SNAPSHOT})?.response.headers.has('digest')"
    deals = [deal()]
    until(page, whole)
    deals += [deal(), deal()]
    spoil("")
    deals += [deal()]
    until(page, whole)
    # As if it had been wrong when it was taken. Such a release does not try again.
    spoil("headers.set('digest', digest)")
    deals += [deal()]
    until(page, f"{whole} === false")
    assert [resumed for _, resumed in deals] == [False, True, True, False, False]
    assert len(dict(deals)) == len(deals)


def test_full_storage_costs_only_the_offline_copy(page, host):
    origin = host.url.removesuffix("/games/")
    quota = {"origin": origin, "quotaSize": 1_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    visit(page, f"{host.url}#game=siege")
    until(page, lambda: any(path.endswith(".txt") for path in host.asked))
    until(page, "!(await navigator.serviceWorker.getRegistration())?.installing")
    assert page.evaluate(COPIES) == []
    assert not page.evaluate(CONTROLLED)
    play(page, "d5-d6")
    expect(alert(page)).to_be_empty()


def test_blocked_storage_costs_only_the_offline_copy(browser, host, tmp_path):
    # The browser's own setting that blocks cookies and site data.
    (tmp_path / "Default").mkdir()
    settings = '{"profile": {"default_content_setting_values": {"cookies": 2}}}'
    (tmp_path / "Default/Preferences").write_text(settings)
    faults = []
    chosen = os.environ.get("LOSTGAMES_CHROMIUM")
    how = {"executable_path": shutil.which(chosen or "chromium") or chosen, "args": CHROMIUM_FLAGS}
    with browser.browser_type.launch_persistent_context(tmp_path, **how) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        visit(page, f"{host.url}#game=siege&computer=2")
        assert page.evaluate("caches.keys().catch((error) => error.name)") == "SecurityError"
        play(page, "d5-d6")
        expect(status(page)).to_contain_text("Black played")
        expect(alert(page)).to_be_empty()
    assert faults == []
