"""A game's notes as the page is told them, and as a visitor changes them."""

import pytest
from annotated import BOARD_GAMES, annotated
from asking import ask

import lostgames

GAME = "#game=loa&moves=b1-b3.h2-f2.c1-c3"


def tried(link, *moves, keep=True):
    for move in moves:
        frame = ask("notes.attempt", link=link, move=move, keep=keep)
        link = frame["link"]
    return frame


def show(frame, bookmark):
    return ask("actions.show", link=frame["link"], display=bookmark)


def every_entry(lines):
    for entry in (entry for line in lines for entry in line):
        yield entry
        yield from every_entry(entry["sideLines"])


def test_an_ordinary_game_has_no_commentary():
    assert ask("actions.load", link=GAME)["commentary"] is None
    assert tried(f"{GAME}&at=1", "h2-f2")["commentary"] is None


def test_a_move_that_is_tried_leaves_the_game_whole():
    frame = tried(f"{GAME}&at=1&computer=2", "h4-f4", "c1-c3")
    match, told = lostgames.load(frame["link"]), frame["commentary"]
    assert match.moves == ["b1-b3", "h2-f2", "c1-c3"]
    assert match.side_lines(1) == [["h4-f4", "c1-c3"]]
    assert [(each["number"], each["current"]) for each in told["entries"][1]["sideLines"][0]] == [
        ("1…", False),
        ("2.", True),
    ]
    assert frame["plain"] == ask("actions.load", link=GAME)["plain"]
    assert not frame["computerToMove"]
    back = show(frame, told["fork"])
    assert back["commentary"]["fork"] is None
    assert back["commentary"]["next"] == {"at": 2, "line": []}


def test_a_line_that_is_not_kept_goes_when_it_is_left():
    frame = tried(f"{GAME}&at=1", "h4-f4", keep=False)
    assert frame["commentary"]["line"] == ["h4-f4"]
    assert show(frame, frame["commentary"]["previous"])["commentary"] is None


def test_a_side_line_changes_places_with_the_game():
    frame = tried(f"{GAME}&at=1&id=abc", "h4-f4", "c1-c3")
    frame = ask("notes.promote", link=show(frame, frame["commentary"]["previous"])["link"])
    match = lostgames.load(frame["link"])
    assert match.moves == ["b1-b3", "h4-f4", "c1-c3"]
    assert match.side_lines(1) == [["h2-f2", "c1-c3"]]
    assert (frame["at"], frame["id"]) == (2, None)


def test_a_side_line_is_removed_from_the_turn_that_is_shown():
    frame = ask("notes.remove", link=tried(f"{GAME}&at=1", "h4-f4", "c1-c3")["link"])
    assert lostgames.load(frame["link"]).side_lines(1) == [["h4-f4"]]
    assert ask("notes.remove", link=frame["link"])["commentary"] is None


def test_what_is_written_is_drawn_and_outlasts_play():
    plain = ask("actions.load", link=GAME)
    frame = ask("notes.write", link=GAME, note={"comment": "<b>", "letters": "c3:A"})
    assert len(frame["scene"]["over"]) > len(plain["scene"]["over"])
    assert frame["commentary"]["drawings"] == "Letters: A on c3."
    later = ask("actions.play", link=frame["link"], move="a2-c2")
    assert later["commentary"]["entries"][2]["comment"] == "<b>"
    assert later["commentary"]["note"]["comment"] == ""


def test_lost_notes_are_no_damage_to_the_game():
    frame = ask("actions.load", link=f"{GAME}&x-notes=1.0")
    assert not frame["warning"]
    assert "notes could not be read" in frame["commentary"]["lost"]


@pytest.mark.parametrize("slug", BOARD_GAMES)
def test_every_turn_can_be_shown_and_stepped_to(slug):
    for seed in range(3):
        first = ask("actions.load", link=annotated(slug, seed).link())
        if not (told := first["commentary"]):
            continue
        for entry in every_entry([told["entries"], *told["sequels"]]):
            here = show(first, entry["bookmark"])["commentary"]
            lines = [here["entries"], *here["sequels"]]
            assert [each["bookmark"] for each in every_entry(lines) if each["current"]] == [
                entry["bookmark"]
            ]
            assert here["note"]["comment"] == entry["comment"]
            if here["next"]:
                assert show(first, here["next"])["commentary"]["previous"] == entry["bookmark"]
