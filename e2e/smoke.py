"""The main ways in, in Firefox and WebKit. scripts/smoke runs this; scripts/test does not."""

import os

import pytest
from archive import open_archive
from hosts import plainest_hosting
from markdown import markdown
from webdriver import BROWSERS, eventually, open_browser

import lostgames

GAME = "#game=siege&computer=2&level=1"
BLOCK = "id: short\nGame: Siege\nmode: replay\n\n1. d5-d6 {A quiet start.} c5-c6 (1... b5-a5)\n"
PAINTED = """const [canvas] = arguments;
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
return new Set(new Uint32Array(data.buffer)).size;"""


@pytest.fixture(scope="module")
def archive(site_dir):
    with open_archive(site_dir) as archive:
        yield archive


@pytest.fixture(scope="module")
def plainest(site_dir):
    with plainest_hosting(site_dir) as host, open_archive(site_dir, host.url) as archive:
        yield archive


@pytest.fixture(scope="module", params=os.environ.get("LOSTGAMES_SMOKE", "").split() or BROWSERS)
def driver(request):
    with open_browser(request.param) as driver:
        yield driver


def play_the_computer(driver):
    driver.expect_status("White to move")
    for place in ("d5", "d6"):
        driver.click(f'button[data-pick="{place}"]')
    driver.expect_status("Black played")
    assert driver.run(PAINTED, driver.find(".board canvas")) > 10


def test_a_game_on_the_plainest_host_outlasts_a_reload(driver, plainest):
    driver.send("/url", url=plainest.site + GAME)
    play_the_computer(driver)
    driver.send("/refresh")
    driver.expect_status("Black played")


@pytest.mark.parametrize(
    ("inline", "button"), [(True, ".side button"), (False, "[data-resting] .embed-invitation")]
)
def test_an_element_on_another_origin_under_a_strict_policy(driver, archive, inline, button):
    snippet = archive.snippets("#game=siege", computer=True, inline=inline)["element"]
    driver.send("/url", url=archive.publish(snippet, archive.policy))
    driver.click(button)
    play_the_computer(driver)


def test_shares_iframe_from_the_plainest_host(driver, plainest):
    snippet = plainest.snippets("#game=siege", computer=True)["iframe"]
    driver.send("/url", url=plainest.publish(snippet))
    driver.send("/frame", id=0)
    driver.click("[data-resting] .embed-invitation")
    play_the_computer(driver)


def test_a_note_is_written_and_outlasts_a_reload(driver, archive):
    driver.send("/url", url=f"{archive.site}#game=siege&moves=d5-d6")
    driver.click("#more:enabled")
    driver.click("dialog button", "Write notes")
    (field,) = driver.find("#game textarea").values()
    driver.send(f"/element/{field}/value", text="Too slow.")
    address = "return location.href"
    eventually(
        lambda: lostgames.load(driver.run(address)).note().comment == "Too slow.", "the link"
    )
    driver.send("/refresh")
    driver.find("#game p", "Too slow.")


def test_a_block_with_notes_follows_a_link_in_the_prose(driver, archive):
    article = markdown(
        f"```lost-game\n{BLOCK}```\n[1... b5-a5](#short)", extensions=["fenced_code"]
    )
    driver.send("/url", url=archive.publish(archive.script + article, archive.policy))
    driver.find(".embed-moves *", "A quiet start.")
    driver.click("p > a")
    driver.expect_status("Black played b5-a5")
    driver.click(".embed-back")
    driver.expect_status("White played d5-d6")


def test_a_puzzle_with_its_picture_inside_is_solved(driver, archive):
    block = f"```lost-game\nat: 1\n{BLOCK.replace('replay', 'puzzle')}```"
    article = markdown(block, extensions=["lostgames.markdown"])
    driver.send("/url", url=archive.publish(archive.script + article))
    assert driver.run("return arguments[0].getBBox().width", driver.find("svg > use")) > 0
    driver.click(".side button")
    driver.expect_status("author's solution")
    for place in ("c5", "c6"):
        driver.click(f'button[data-pick="{place}"]')
    driver.expect_status("Solved!")


def test_a_frame_with_no_origin_of_its_own(driver, archive):
    if driver.name == "webkit":
        pytest.skip("WebKit matches nothing to 'self' in such a frame")
    source = f"{archive.site}{GAME}&embed=play"
    frame = f'<iframe sandbox="allow-scripts" width="280" height="520" src="{source}"></iframe>'
    driver.send("/url", url=archive.publish(frame))
    driver.send("/frame", id=0)
    play_the_computer(driver)
