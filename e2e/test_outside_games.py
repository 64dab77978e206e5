"""Wheels in the browser: an outside game on our site, and our package in a stock Pyodide."""

import re
import shutil

import pytest
from hosts import hosting, site_with_example
from playwright.sync_api import expect
from visitor import PHONE, alert, pick, place, play, press, press_target, status, visit

import lostgames
from lostgames._site import micropip, runtime
from lostgames._site.tools import cache_folder

ON_DEMAND = (".whl", micropip.INSTALLER, micropip.LIBRARY)


@pytest.fixture
def host(host_dir):
    with hosting(site_with_example(host_dir)) as host:
        yield host


def test_an_outside_game_is_installed_from_the_site_when_it_is_opened(page, host):
    visit(page, f"{host.url}#game=siege")
    for name in ("hexapawn:GAME", "hexapawn.rules", "statistics", "wheels/a.whl", "../hexapawn"):
        page.goto(f"{host.url}#game={name}")
        expect(alert(page)).to_contain_text(f'no game called "{name}"')
    page.goto(f"{host.url}#game=siege&with={host.url}a.whl")
    expect(alert(page)).to_contain_text('no option "with"')
    assert not [path for path in host.asked if path.endswith(ON_DEMAND)]

    page.evaluate("location.hash = ''")
    host.missing = (".whl",)
    page.get_by_role("link", name="Hexapawn", exact=True).click()
    expect(alert(page)).to_contain_text("could not be downloaded")
    pick(page, "b1", "b2")
    host.missing = ()
    press(page, "Try again")
    # The computer's evaluation imports a module that the trimmed library lacks.
    expect(page).to_have_url(re.compile(r"moves=b1-b2\."))
    assert len({path for path in host.asked if path.endswith(ON_DEMAND)}) == len(ON_DEMAND)

    visit(page, f"{host.url}#game=hexapawn")
    play(page, "a1-a2", "b3-b2", "c1-c2")
    expect(status(page)).to_contain_text("Black has no move.")
    page.goto(f"{host.url}#game=hexapawn&x-lesson=4")
    expect(status(page)).to_contain_text("One move wins here.")
    pick(page, "c1", "c2")
    expect(status(page)).to_contain_text("Both black pawns are blocked.")
    visit(page, f"{host.url}#game=siege")
    play(page, "d5-d6")

    page.goto(f"{host.url}rules/hexapawn/")
    expect(page.get_by_role("figure")).to_contain_text("can capture or step ahead")


INKED_AT = """([x, y]) => {
  const canvas = document.querySelector(".places").parentElement.querySelector("canvas");
  const pixel = canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1);
  return pixel.data[3] > 0 && pixel.data[0] < 120;
}"""


def test_other_boards_and_puzzles_work_offline(new_page, host):
    page = new_page(service_workers="allow", reduced_motion="reduce", **PHONE)
    visit(page, f"{host.url}#game=siege")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    host.down = True
    page.goto("about:blank")

    visit(page, f"{host.url}#game=crossing")
    place(page, "c2").focus()
    for key, reached in (("Up", "c3"), ("Up", "c4"), ("Right", "d4"), ("Down", "d3")):
        page.keyboard.press(f"Arrow{key}")
        expect(place(page, reached)).to_be_focused()

    visit(page, f"{host.url}#game=boxes&moves=v1")
    # Only a stroke that is turned upright passes through this point.
    page.wait_for_function(INKED_AT, arg=[0.9 / 7.8, 2.4 / 7.8])

    page.goto(f"{host.url}#game=hexapawn&x-puzzle=list")
    page.locator(".puzzle-list a").first.click()
    expect(status(page)).to_contain_text("to move and win")
    press(page, "Hint")
    expect(status(page)).to_contain_text("Look at")
    press(page, "Hint")
    expect(status(page)).to_contain_text("Pick ")
    pick(page, *status(page).inner_text().partition("Pick ")[2].rstrip(".").split(", then "))
    expect(press_target(page, "Next puzzle")).to_be_visible()


STOCK = """async (wheel) => {
  const { loadPyodide } = await import(new URL("pyodide.mjs", location.href));
  const pyodide = await loadPyodide();
  await pyodide.loadPackage(new URL("%s", location.href).href);
  await pyodide.pyimport("micropip").install(new URL(wheel, location.href).href);
  return pyodide.runPython(`
import lostgames
match = lostgames.load("#game=siege&moves=d5-d6".encode("utf-16"))
match.play(lostgames.analyse(match, nodes=200, seed=0).move)
book = lostgames.analyse(lostgames.new("chain-reaction"), nodes=200, seed=0)
repr((match.link(), book.proven))`);
}"""


def test_the_sites_own_wheel_installs_with_micropip_into_a_stock_pyodide(page, site_dir, tmp_path):
    for name, content in runtime.fetch_release(cache_folder(), print).items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / micropip.WHEEL).write_bytes(micropip.fetch_wheel(cache_folder(), print))
    (tmp_path / "index.html").write_text("<!doctype html>")
    [wheel] = (site_dir / "wheels").iterdir()
    shutil.copy(wheel, tmp_path)
    with hosting(tmp_path) as host:
        page.goto(host.url)
        said = page.evaluate(STOCK % micropip.WHEEL, wheel.name)
    match = lostgames.load("#game=siege&moves=d5-d6")
    match.play(lostgames.analyse(match, nodes=200, seed=0).move)
    proven = lostgames.analyse(lostgames.new("chain-reaction"), nodes=200, seed=0).proven
    assert proven
    assert said == repr((match.link(), proven))
