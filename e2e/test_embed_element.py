"""<lost-game> on a page of another origin."""

from html import escape

import pytest
from archive import open_archive
from playwright.sync_api import expect
from visitor import PHONE, axe_faults, pick, place, press, press_target, status

import lostgames

HOSTILE = '<img src=x onerror="window.hacked=1"> & </noscript></svg>"'
LISTEN = """() => {
  window.heard = [];
  addEventListener("lost-game-move", ({ detail }) => heard.push(detail));
}"""
LISTEN_TO_ALL = """() => {
  window.heard = [];
  for (const type of ["lost-game-move", "lost-game-step", "lost-game-solved"])
    addEventListener(type, ({ detail }) => heard.push(detail.at ?? type));
}"""
CORNER = """(canvas) =>
  [...canvas.getContext("2d").getImageData(canvas.width / 2, 3, 1, 1).data].join()"""


@pytest.fixture(scope="module")
def archive(site_dir):
    with open_archive(site_dir) as archive:
        yield archive


def heard(page):
    return [(each["cause"], lostgames.load(each["link"]).moves) for each in page.evaluate("heard")]


def change(board, **attributes):
    board.evaluate("(board, attributes) => void Object.assign(board, attributes)", attributes)


def test_twenty_pictures_cost_nothing_until_a_tap_and_then_share_a_worker(new_page, archive):
    page, requests = new_page(**PHONE | {"device_scale_factor": 1}), []
    page.context.on("request", lambda request: requests.append(request.url))
    snippet = archive.snippets("#game=siege", caption=HOSTILE, inline=True)["element"]
    address = archive.publish(snippet * 20, archive.policy)
    page.goto(address)
    page.evaluate(LISTEN)
    boards = page.locator("lost-game")
    first, last = boards.first, boards.last
    last.scroll_into_view_if_needed()
    expect(press_target(last, "Play here")).to_be_in_viewport()
    expect(last.locator("figcaption")).to_have_text(HOSTILE)
    assert set(requests) == {address, f"{archive.site}embed.js"}

    # Both taps land on the picture, and are played when Python has come.
    held = []
    page.route("**/embed/element.js", lambda route: held.append(route))
    picture = first.locator("svg")
    square = picture.bounding_box()["width"] / 6.528
    with page.expect_request("**/embed/element.js"):
        for rank in (5, 6):
            picture.tap(position={"x": 3.76 * square, "y": (6.76 - rank) * square})
    expect(press_target(first, "Loading…")).to_be_visible()
    held.pop().continue_()
    expect(status(first)).to_contain_text("White played d5-d6. Black to move.")
    expect(picture).to_be_hidden()
    expect(first.locator("figcaption")).to_have_text(HOSTILE)
    assert heard(page) == [("move", ["d5-d6"])]

    for board in boards.all()[1:]:
        press_target(board, "Play here").dispatch_event("click")
    expect(page.get_by_text("White to move.")).to_have_count(19)
    assert len(page.workers) == 1
    assert page.url == address
    assert page.evaluate("[window.hacked, history.length, localStorage.length]") == [None, 2, 0]
    assert page.evaluate("document.styleSheets.length + document.adoptedStyleSheets.length") == 0


def test_snippets_show_their_links_picture_and_load_no_python_until_one_is_used(page, archive):
    link, held = "#game=siege&moves=d5-d6", []
    snippets = [
        archive.snippets(link, "diagram", marks="c5", arrows="b5-a5"),
        archive.snippets(link + ".b5-a5", "replay"),
        archive.snippets("#game=loa", computer=True),
    ]
    page.set_viewport_size({"width": 600, "height": 2000})
    page.add_init_script(
        "Worker = new Proxy(Worker, { construct: (W, a) => (made = new W(...a)) })"
    )
    page.goto(archive.publish("".join(each["element"] for each in snippets), archive.policy))
    diagram, replay, play = page.locator("lost-game").all()
    expect(place(diagram, "d6")).to_have_accessible_name("d6, White")
    expect(page.locator('[aria-description="Ringed: c5. Arrows: b5 to a5."]')).to_be_visible()
    expect(page.locator("[data-resting]")).to_have_count(3)
    expect(play.get_by_role("button", name="Play here")).to_be_visible()
    pick(diagram, "b5")
    assert page.evaluate("typeof made") == "undefined"
    replay.get_by_role("button", name="Step through the game").press("Enter")
    expect(replay.get_by_role("button", name="Next move")).to_be_focused()
    assert page.evaluate("typeof made") == "object"
    expect(page.locator("[data-resting]")).to_have_count(2)
    # Python is running, so this board may wake between the two picks.
    pick(play, "b1", "b3")
    expect(status(play)).to_contain_text("White played")

    page.context.route("**/*.wasm", lambda route: held.append(route))
    made = archive.snippets(link)
    page.goto(archive.publish(made["element"] + made["iframe"]))
    boards = page.locator("lost-game"), page.frame_locator("iframe")
    for board in boards:
        press(board, "Play here")
        expect(board.get_by_role("progressbar")).to_be_visible()
        before = board.locator(".embed-side").bounding_box()
        pick(board, "b5", "a5")
        expect(status(board)).to_contain_text("Pending until the game has loaded: b5-a5.")
        assert board.locator(".embed-side").bounding_box()["height"] == before["height"]
    page.context.unroute_all(behavior="ignoreErrors")
    for board in boards:
        expect(status(board)).to_contain_text("Black played b5-a5")


def test_a_picture_needs_no_script_and_takes_the_hosts_colours(new_page, archive):
    page = new_page(java_script_enabled=False, viewport={"width": 280, "height": 600})
    snippet = archive.snippets("#game=focus", "diagram", caption=HOSTILE, inline=True)["element"]
    page.goto(archive.publish(f"<style>lost-game {{ --lg-frame: #010203 }}</style>{snippet}"))
    picture = page.get_by_role("img", name="Focus. Red to move.")
    assert 250 < picture.bounding_box()["width"] <= 280
    expect(picture.locator("> rect").first).to_have_css("fill", "rgb(1, 2, 3)")
    assert HOSTILE in page.locator("main").inner_text()


def test_a_board_wakes_in_view_and_follows_its_host(page, archive):
    spacer = '<div style="height: 3000px"></div>'
    page.goto(archive.publish(f'{archive.script}{spacer}<lost-game src="#game=siege"></lost-game>'))
    page.evaluate(LISTEN)
    board = page.locator("lost-game")
    expect(board.get_by_role("link")).to_have_attribute("href", f"{archive.site}#game=siege")
    assert not page.workers
    board.scroll_into_view_if_needed()

    pick(board, "d5", "d6")
    expect(status(board)).to_contain_text("Black to move")
    link = page.evaluate("heard[0].link")
    assert link == lostgames.load("#game=siege&moves=d5-d6").link(archive.site)
    pictured = lostgames.load(link).link(archive.site, picture=True)
    expect(board.get_by_role("link", name="Open in a new tab")).to_have_attribute("href", pictured)
    # A host that writes the link back, or moves the element, does not restart the game.
    change(board, src=link)
    board.evaluate("(board) => board.parentNode.append(board)")
    pick(board, "b5", "a5")
    expect(status(board)).to_contain_text("Black played b5-a5")
    press(board, "Undo")
    expect(status(board)).to_contain_text("Black to move")
    press(board, "Restart")
    expect(status(board)).to_contain_text("White to move")
    assert [cause for cause, _ in heard(page)] == ["move", "move", "undo", "restart"]

    canvas = board.locator(".board canvas")
    board.evaluate("""(board) => new Promise((done) => {
      board.shadowRoot.addEventListener("transitionend", done);
      board.style.setProperty("--lg-frame", "#010203");
    })""")
    assert canvas.evaluate(CORNER) == "1,2,3,255"

    change(board, src="#game=lines-of-action&computer=2&level=1")
    expect(place(board, "h8")).to_be_visible()
    pick(board, "b1", "b3")
    expect(status(board)).to_contain_text("White played")

    change(board, src="#game=siege&moves=d5-d6.b5-a5&at=0", mode="replay")
    expect(board).to_contain_text("0 of 2")
    page.get_by_role("heading").click()
    page.keyboard.press("ArrowRight")  # The focus is outside, so the key is the host's.
    press(board, "Next move")
    expect(status(board)).to_contain_text("White played d5-d6")
    page.keyboard.press("End")
    expect(board).to_contain_text("2 of 2")
    assert axe_faults(page) == []

    change(board, mode="diagram", caption="Two ways", marks="c5", arrows="e5-e6")
    described = board.get_by_role("group", name="Board")
    expect(board.locator("figcaption")).to_have_text("Two ways")
    expect(board.locator('[aria-description*="Ringed: c5. Arrows: e5 to e6."]')).to_be_visible()
    expect(described.locator(".movable")).to_have_count(0)

    for attributes, complaint in [
        ({"marks": "z9"}, '"z9" cannot be marked'),
        ({"mode": "<b>edit</b>"}, 'not "<b>edit</b>"'),
        ({"mode": "play", "marks": "", "arrows": "", "src": "#game=chess"}, 'called "chess"'),
        ({"src": "#game=siege&moves=d5-d6.a1-a2"}, "Move 2 of the link"),
        ({"src": None}, "has no game"),
    ]:
        change(board, **attributes)
        expect(board.get_by_role("alert")).to_contain_text(complaint)

    change(board, src="#game=executive-decision&players=2&months=1")
    page.evaluate("heard.length = 0")
    for units in ("7", "2"):
        press(board, "Show my sheet")
        assert not any(moves for _, moves in heard(page))
        board.get_by_label("Units of Standard").fill(units)
        press(board, "Hand in")
    expect(board.get_by_role("table").first).to_contain_text("7 at $26")
    assert heard(page)[-1][1] == ["u0", "u0", "u7", "p26", "u0", "u0", "u2", "p21"]


def test_a_board_that_cannot_load_keeps_its_picture_and_tries_again(page, archive):
    page.goto(archive.publish(archive.snippets("#game=escape", inline=True)["element"]))
    page.route("**/static/**", lambda route: route.abort())
    press(page, "Play here")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(page.get_by_role("img")).to_be_visible()
    page.unroute_all()
    press_target(page, "Try again").press("Enter")
    expect(status(page)).to_contain_text("White to move")
    expect(page.locator("button[data-pick]:focus")).to_have_count(1)


def test_the_example_article_can_be_read_as_it_says(new_page, site):
    page = new_page(viewport={"width": 280, "height": 600}, reduced_motion="reduce")
    page.goto(f"{site}example/")
    page.evaluate(LISTEN_TO_ALL)
    replay, problem, study, lesson = page.locator("lost-game").all()[2:6]
    lesson.scroll_into_view_if_needed()
    expect(press_target(lesson, "Start the lesson")).to_be_visible()
    assert not page.workers
    expect(study.get_by_text("The solution")).to_be_hidden()
    height = replay.bounding_box()["height"]

    # Before Python has loaded, into a side line, and with the board out of sight.
    page.get_by_role("link", name="the other").dispatch_event("click")
    expect(status(replay)).to_contain_text("Black played e6-e4")
    expect(replay.locator(".board")).to_be_in_viewport(ratio=0.99)
    assert replay.bounding_box()["height"] == height
    assert replay.evaluate("(board) => board.at") == "9:e6-e4"
    pick(replay, "b1", "a1")
    expect(status(replay)).to_contain_text("White played b1-a1")
    press(replay, "Back to the game")
    expect(replay).to_contain_text("9 of 11")
    press(page, "Set them up again")
    expect(replay).to_contain_text("0 of 11")
    replay.get_by_role("button", name="6. e3-e4").click()
    expect(status(replay)).to_contain_text("White wins")
    assert page.evaluate("heard.splice(0)") == ["9:e6-e4", "9:e6-e4.b1-a1", "9", "0", "11"]

    press(problem, "Solve the puzzle")
    expect(status(problem)).to_contain_text("win within 2 turns")
    pick(problem, "f5", "f6")
    expect(status(problem)).to_contain_text("That move loses.")

    press(study, "Solve the puzzle")
    expect(status(study)).to_contain_text("Which should White close first?")
    assert "c6-e6" not in study.evaluate("(board) => board.shadowRoot.textContent")
    pick(study, "f4", "f5")
    expect(status(study)).to_contain_text("slips out along the top")
    press(study, "Try again")
    pick(study, "c6", "e6")
    expect(status(study)).to_contain_text("Right so far")
    pick(study, "e6", "f6")
    press(study, "See the notes")
    expect(study.get_by_role("group", name="Side line")).to_have_count(2)

    press(lesson, "Start the lesson", "Show me")
    expect(status(lesson)).to_contain_text("again")
    press(lesson, "Show me", "Next")
    expect(lesson.locator("[aria-current=step]")).to_have_text("2")
    assert page.evaluate("heard") == ["lost-game-solved"]
    assert (len(page.workers), page.url) == (1, f"{site}example/")
    assert page.evaluate("[localStorage.length, document.documentElement.scrollWidth]") == [0, 280]
    assert axe_faults(page) == []


def test_a_record_is_read_as_its_page_has_it(page, archive):
    record = f"\n    Game: Siege<br>    1. d5-d6 {{{escape(HOSTILE)}}} b5-a5\n  "
    style = "<style>pre { display: block !important }</style>"
    page.goto(archive.publish(f'{archive.script}{style}<lost-game mode="replay"></lost-game>'))
    board = page.locator("lost-game")
    expect(board.get_by_role("alert")).to_contain_text("has no game")
    board.evaluate("(board, text) => (board.innerHTML = `<pre>${text}</pre>`)", record)
    expect(board).to_contain_text("0 of 2")
    change(board, at="d5-d6")
    expect(board).to_contain_text("1 of 2")
    expect(board.get_by_role("group", name="Moves")).to_contain_text(HOSTILE)
    expect(board.get_by_text("Game: Siege").filter(visible=True)).to_have_count(0)
    change(board, at="a1-a2")
    expect(board.get_by_role("alert")).to_contain_text('have no "a1-a2"')
    board.evaluate("(board) => board.firstChild.append('2. a1-a2')")
    expect(board.get_by_role("alert")).to_contain_text("This record cannot be shown. Move 3")
    expect(board.locator(".embed-record")).to_be_visible()
    expect(board.locator(".embed-record")).to_contain_text("2. a1-a2")


def test_boards_keep_their_height_when_they_wake_and_survive_a_move_to_another_document(
    new_page, archive
):
    page = new_page(viewport={"width": 360, "height": 2400})
    jumps = lostgames.new("take-it-away", seed=1)
    for _ in range(2):
        jumps.play(jumps.legal_moves()[0])
    snippets = [
        archive.snippets(jumps.link(), inline=True, caption="The fullest panel."),
        archive.snippets(jumps.link(), "puzzle", at=1),
        archive.snippets("#game=bonus", "replay", inline=True),
        archive.snippets("#game=executive-decision", "lesson", inline=True),
        archive.snippets("#game=siege", inline=True),
    ]
    markup = "".join(each["element"] for each in snippets)
    page.goto(archive.publish(f'{markup}<iframe width="320" height="600"></iframe>'))
    *boards, last = page.locator("lost-game").all()
    first, puzzle, bonus, sheets = boards
    expect(puzzle.locator("[data-resting]")).to_be_visible()
    heights = [board.bounding_box()["height"] for board in boards]
    press(first, "Play here")
    press(bonus, "Step through the game")
    press(sheets, "Start the lesson")
    expect(press_target(bonus, "Purple")).to_be_visible()
    expect(press_target(sheets, "Hand in")).to_be_in_viewport()
    press(puzzle, "Solve the puzzle")
    expect(press_target(first, "Undo")).to_be_visible()
    expect(press_target(puzzle, "Hint")).to_be_visible()
    expect(status(first)).to_contain_text("to move")
    assert [board.bounding_box()["height"] for board in boards] == pytest.approx(heights, abs=1)

    move = "(board, frame) => frame.contentDocument.body.append(board)"
    last.evaluate(move, page.locator("iframe").element_handle())
    moved = page.frame_locator("iframe").locator("lost-game")
    expect(moved).to_have_css("display", "block")
    press(moved, "Play here")
    pick(moved, "d5", "d6")
    expect(status(moved)).to_contain_text("White played d5-d6")
    moved.evaluate("(board) => parent.document.body.prepend(board)")
    expect(first).to_have_css("display", "block")
    pick(first, "b5", "a5")
    expect(status(first)).to_contain_text("Black played b5-a5")


def test_blocks_come_and_go_with_their_host(page, archive):
    """As Docusaurus and WordPress write them."""
    link = escape(lostgames.new("siege").link(picture=True))
    lines = f'<span class="token-line">mode: diagram<br></span><span>{link}<br></span>'
    blocks = f"""<div class="language-lost-game">
      <pre class="language-lost-game"><code>{lines}</code></pre><button>Copy</button></div>
      <pre class="wp-block-code lost-game"><code>{lines}</code></pre>"""
    page.goto(archive.publish(f"{archive.script}<article></article>", archive.policy))
    article = page.locator("article")
    article.evaluate("(article, blocks) => (article.innerHTML = blocks)", blocks)
    expect(place(page, "d5")).to_have_count(2)
    assert "mode:" not in article.inner_text()
    expect(press_target(page, "Copy")).to_be_hidden()
    article.evaluate("""(article) => {
      article.querySelector("div").remove();
      article.querySelector("code").prepend("caption: Edited\\n");
    }""")
    expect(page.locator("figcaption")).to_have_text(["Edited"])
    assert not page.workers
