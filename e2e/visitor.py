"""What a visitor does on a game page, in the terms that the page promises."""

from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

import lostgames

AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}


def visit(page, address):
    """Open a game and wait until Python has answered for it."""
    if page.url.partition("#")[0] == address.partition("#")[0]:
        # Python stays loaded. Going by the shelf keeps the last game from being taken for this.
        page.evaluate("location.hash = ''")
        expect(page.locator("#game")).to_be_hidden()
    page.goto(address)
    try:
        expect(press_target(page, "More")).to_be_enabled()
    except AssertionError as error:
        error.add_note(f"The page says: {page.locator('body').inner_text()[:400]!r}")
        raise


def press_target(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        press_target(page, name).click()


def place(page, name):
    return page.locator(f'button[data-pick="{name}"]')


def pick(page, *names, hurried=False):
    """A hurried click does not first wait some frames to see that its place stands still."""
    for name in names:
        place(page, name).click(force=hurried and name[-1].isdigit())


def status(page):
    return page.locator('[role="status"]')


def alert(page):
    return page.locator('#game [role="alert"]')


def answered(page):
    """Wait until Python has answered for all that the visitor has done to the game."""
    expect(page.locator(".board[aria-busy]")).to_have_count(0)


def play(page, *moves, hurried=False):
    """Make moves by clicking, each once the one before it has reached the address bar."""
    for move in moves:
        # An Undo that is still on its way would leave the address as this move is going to.
        answered(page)
        before = page.evaluate("location.href")
        pick(page, *move.split("-"), hurried=hurried)
        expect(page).not_to_have_url(before)


def addressed(page):
    """The game that the address bar holds."""
    return lostgames.load(urlsplit(page.evaluate("location.href")).fragment)


def choose(page, entry):
    """Pick an entry of the More menu."""
    press(page, "More")
    page.get_by_role("dialog").get_by_role("button", name=entry, exact=True).click()


def axe_faults(page, **options):
    """What axe-core finds wrong with the page as it stands."""
    if not page.evaluate("'axe' in globalThis"):
        page.evaluate(AXE.read_text("utf-8") + ";0")
    run = "async (options) => (await axe.run(options)).violations"
    found = page.evaluate(run, {"resultTypes": ["violations"], **options})
    return [f"{each['id']}: {node['html'][:160]}" for each in found for node in each["nodes"]]


def wandering(count):
    """So many moves of Siege that end nothing."""
    match = lostgames.new("siege", size=8)
    while len(match.moves) < count:
        legal = match.legal_moves()
        match.play(legal[(len(match.moves) ** 2 + count) % len(legal)])
        while match.outcome:
            match.undo()
            match.play(legal.pop())
    return match
