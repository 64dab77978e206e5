"""The board without rules: its code arrives only when it is wanted, and any piece can be pushed."""

from playwright.sync_api import expect
from visitor import addressed, axe_faults, pick, place, press, press_target, status, visit


def test_a_keeper_sets_up_a_board_and_pushes_its_pieces(page, site):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    visit(page, f"{site}#game=siege")
    assert not any("board.pack" in address for address in fetched)

    page.goto(f"{site}#")
    page.get_by_role("link", name="a board without rules").click()
    page.get_by_label("Cells").select_option("hexagon")
    page.get_by_label("Side").select_option("3")
    expect(page.locator(".places button")).to_have_count(19)
    expect(page.get_by_label("Ranks")).to_be_hidden()
    pick(page, "a1", "c3")
    press(page, "Add moves and notes")
    expect(press_target(page, "More")).to_be_enabled()
    assert any("board.pack" in address for address in fetched)
    expect(press_target(page, "Hint")).to_be_hidden()

    place(page, "a1").drag_to(place(page, "e5"))
    expect(status(page)).to_contain_text("a1-e5")
    for picks, said in [("c3 remove", "xc3"), ("king e5", "king-e5"), ("b2", "move: b2")]:
        pick(page, *picks.split())
        expect(status(page)).to_contain_text(said)
    expect(place(page, "b2")).to_have_accessible_name("b2, Black, can move")
    assert addressed(page).moves == ["a1-e5,xc3,king-e5", "b2"]
    assert axe_faults(page) == []
