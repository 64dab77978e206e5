"""A game's notes as the page is told them, and as a visitor changes them."""

import json
import re

import pytest
from annotated import BOARD_GAMES, annotated
from asking import act, acted, ask, work
from browsing import Tab, begun, comments

import lostgames

GAME = "#game=loa&moves=b1-b3.h2-f2.c1-c3"


def tried(link, *moves, mode="page"):
    for move in moves:
        frame = act("game.actions.play", link, mode, move=move)
        link = frame["link"]
    return frame


def moves_of(frame):
    return lostgames.load(frame["link"]).moves


def subject(link):
    return acted("game.actions.load", link=link, annotating=True)["subject"]


def show(frame, bookmark):
    return act("game.actions.show", link=frame["link"], **bookmark)


def every_entry(lines):
    for entry in (entry for line in lines for entry in line):
        yield entry
        yield from every_entry(entry["sideLines"])


def test_an_ordinary_game_has_no_commentary():
    assert act("game.actions.load", link=GAME)["commentary"] is None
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
    assert moves_of(frame) == lostgames.load(GAME).moves
    assert not frame["computerToMove"]
    back = show(frame, told["fork"])
    assert back["commentary"]["fork"] is None
    assert back["commentary"]["next"] == {"at": 2, "line": []}


def test_a_line_that_is_not_kept_goes_when_it_is_left():
    frame = tried(f"{GAME}&at=1", "h4-f4", mode="replay")
    assert frame["commentary"]["line"] == ["h4-f4"]
    assert show(frame, frame["commentary"]["previous"])["commentary"] is None


def test_a_side_line_changes_places_with_the_game():
    frame = tried(f"{GAME}&at=1", "h4-f4", "c1-c3")
    frame = act("study.notes.promote", link=show(frame, frame["commentary"]["previous"])["link"])
    match = lostgames.load(frame["link"])
    assert match.moves == ["b1-b3", "h4-f4", "c1-c3"]
    assert match.side_lines(1) == [["h2-f2", "c1-c3"]]
    assert frame["at"] == 2


def test_a_side_line_is_removed_from_the_turn_that_is_shown():
    frame = act("game.actions.undo", link=tried(f"{GAME}&at=1", "h4-f4", "c1-c3")["link"])
    assert lostgames.load(frame["link"]).side_lines(1) == [["h4-f4"]]
    assert act("game.actions.undo", link=frame["link"])["commentary"] is None


def test_what_is_written_is_drawn_and_outlasts_play():
    plain = act("game.actions.load", link=GAME)
    frame = act("study.notes.write", link=GAME, note={"comment": "<b>", "letters": "c3:A"})
    assert len(frame["scene"]["over"]) > len(plain["scene"]["over"])
    assert frame["commentary"]["drawings"] == "Letters: A on c3."
    later = act("game.actions.play", link=frame["link"], move="a2-c2")
    assert later["commentary"]["entries"][2]["comment"] == "<b>"
    assert later["commentary"]["note"]["comment"] == ""


def test_lost_notes_are_no_damage_to_the_game():
    tab = Tab().open(f"{GAME}&x-notes=1.0")
    assert not tab.tab["warning"]
    assert "notes could not be read" in tab.frame["commentary"]["lost"]


@pytest.mark.parametrize("slug", BOARD_GAMES)
def test_every_turn_can_be_shown_and_stepped_to(slug):
    for seed in range(3):
        first = act("game.actions.load", link=annotated(slug, seed).link())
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


WON = "#game=siege&setup=a1-2.a2-1.b4-1.e5-2&moves=b4-b1"
NOTED = act("study.notes.write", link=GAME, note={"comment": "Mine."})["link"]


@pytest.mark.parametrize(
    ("link", "move", "known", "aside"),
    [
        (f"{GAME}&at=1", "h4-f4", {}, True),
        (f"{GAME}&at=1", "h4-f4", {"played": True}, False),
        (f"{GAME}&at=1", "h4-f4", {"mode": "play"}, False),
        (f"{GAME}&at=3", "a2-c2", {}, False),
        (f"{NOTED}&at=1", "h4-f4", {"played": True}, True),
        (NOTED, "a2-c2", {}, False),
        (f"{WON}&at=0", "b4-f4", {"played": True}, True),
    ],
)
def test_when_a_move_starts_a_side_line(link, move, known, aside):
    tab = Tab().open(link).tab | known
    picked = acted("game.actions.play", tab, move=move)["frame"]
    assert (moves_of(picked) == lostgames.load(link).moves) == aside
    assert bool(picked["commentary"] and picked["commentary"]["fork"]) == aside
    assert acted("game.actions.enter", tab, text=move)["frame"] == picked


def test_typing_the_move_that_was_played_steps_on():
    frame = act("game.actions.enter", f"{GAME}&at=1", text="h2-f2")
    assert (frame["at"], len(frame["turns"])) == (2, 3)


def test_steps_follow_the_line_that_is_shown_but_its_ends_are_the_games():
    tab = Tab().open(f"{GAME}&at=1").play("h4-f4", "c1-c3")
    ways = ["previous", "next", "next", "last", "previous", "first", "previous", "next"]
    shown = [tab.act("game.actions.step", to=to).frame for to in ways]
    assert [frame["at"] for frame in shown] == [2, 3, 3, 3, 2, 0, 0, 1]
    assert [bool(frame["commentary"]["fork"]) for frame in shown] == [True] * 3 + [False] * 5


@pytest.mark.parametrize("slug", BOARD_GAMES)
def test_a_side_line_is_played_hop_by_hop_and_undone_turn_by_turn(slug):
    match = lostgames.new(slug, seed=1)
    while len(match.moves) < 12 and not match.outcome:
        match.play(match.legal_moves()[0])
    start = frame = act("game.actions.load", link=f"{match.link()}&at=0")
    while frame["moves"] and frame["at"] < 25:
        frame = act("game.actions.play", link=frame["link"], move=frame["moves"][-1])
        assert moves_of(frame) == moves_of(start)
        assert not frame["forced"]
    assert frame["commentary"]["fork"]
    while frame["commentary"]:
        assert frame["undoTo"] is not None
        frame = act("game.actions.undo", link=frame["link"])
    assert moves_of(frame) == moves_of(start)


def test_undo_spares_a_turn_with_a_note_or_a_sequel():
    frame = tried(f"{GAME}&at=1", "h4-f4", "c1-c3")
    assert show(frame, frame["commentary"]["previous"])["undoTo"] is None
    assert act("study.notes.write", link=frame["link"], note={"mark": "!"})["undoTo"] is None


def test_the_innermost_line_is_deleted_and_no_other():
    outer = tried(f"{GAME}&at=1", "h4-f4", "c1-c3")
    inner = tried(show(outer, outer["commentary"]["previous"])["link"], "d1-d3", "a2-c2")
    other = tried(show(inner, {"at": 1})["link"], "h5-f5")
    link = show(other, {"at": 1, "line": inner["commentary"]["line"]})["link"]
    frame = act("study.notes.delete", link=link)
    assert lostgames.load(frame["link"]).side_lines(1) == [["h4-f4", "c1-c3"], ["h5-f5"]]
    assert "d1-d3" not in json.dumps(frame["commentary"])
    frame = act("study.notes.delete", link=frame["link"])
    assert (lostgames.load(frame["link"]).side_lines(1), frame["at"]) == ([["h5-f5"]], 1)


def test_a_comment_goes_to_the_position_that_it_was_typed_for():
    about = subject(f"{GAME}&at=2")
    assert about["heading"] == "After 1… h2-f2"
    frame = act("study.notes.write", link=GAME, note={"comment": "Here"}, path=about["path"])
    assert [each["comment"] for each in frame["commentary"]["entries"]] == ["", "Here", ""]


def test_the_same_drawing_again_rubs_it_out():
    link = GAME
    picks = {"letters": "a1 a2 a1 a3", "rings": "a1 b1 a1", "arrows": "a1-c3 c3-a1 a1-c3"}
    for kind, items in picks.items():
        for item in items.split():
            frame = act("study.notes.draw", link=link, kind=kind, places=item.split("-"))
            link = frame["link"]
    words = "Ringed: b1. Arrows: c3 to a1. Letters: B on a2, A on a3."
    assert frame["commentary"]["drawings"] == words


def test_a_review_adds_to_what_a_person_wrote_and_only_once():
    missed = "#game=siege&setup=a1-2.a2-1.b4-1.e5-2&moves=b4-f4.a1-f1"
    review, _ = work("study.advice.review", link=missed)
    first = review["turns"][0]
    mine = act("study.notes.write", link=f"{missed}&at=1", note={"comment": "Mine.", "mark": "!"})
    kept = act("study.notes.keep_review", link=mine["link"], turns=review["turns"])
    entry = kept["commentary"]["entries"][0]
    assert (entry["mark"], entry["comment"]) == ("!", f"Mine.\nReview: {first['finding']}")
    assert first["text"].endswith(first["finding"])
    assert lostgames.load(kept["link"]).side_lines(0) == [first["better"]] == [["b4-b1"]]
    assert act("study.notes.keep_review", link=kept["link"], turns=review["turns"]) == kept
    fresh = act("study.notes.keep_review", link=missed, turns=review["turns"])
    assert fresh["commentary"]["entries"][0]["mark"] in ("?!", "?", "??")


def test_writing_on_an_opened_game_keeps_it_and_trying_a_move_does_not():
    tab = Tab().open(f"{GAME}&at=1").play("h4-f4")
    assert not tab.games
    assert [comments(game["link"]) for game in tab.note("Mine.").games] == [{"Mine."}]
    tab.act("study.notes.promote")
    assert sorted(game["turns"] for game in tab.games) == [2, 3]


def test_only_a_finished_game_by_mail_takes_side_lines():
    assert begun().play("d5-d6").show(at=0).tab["locked"]
    over = begun(WON.partition("&moves")[0]).play("b4-b1")
    letter = over.letter()
    assert over.show(at=0).play("b4-f4").frame["commentary"]["fork"]
    assert over.letter() == letter
    assert "id=" not in over.act("study.notes.promote").tab["link"]
    assert (over.mail, len(over.games)) == (None, 2)


@pytest.mark.parametrize("by_mail", [False, True])
def test_what_is_published_has_the_side_line_and_no_notes_of_a_game_by_mail(by_mail):
    link = tried(f"{GAME}&at=1", "h4-f4")["link"]
    link = re.sub(r"check=\w+", "id=abc", link) if by_mail else link
    about = {"link": link, "site": "https://example.org/"}
    embedded = ask("publish.diagrams.snippets", **about, at=1, mode="replay", computer=False)
    posted = ask("publish.pictures.picture", **about)
    for text in (
        embedded["element"],
        posted["bbcode"],
    ):
        assert ("x-notes" in text) != by_mail
    assert "h4-f4" in embedded["element"]


def test_secret_sheets_are_commented_by_the_round_and_stay_secret():
    match = lostgames.new("executive-decision")
    while len(match.moves) < 30:
        match.play(match.legal_moves()[0])
    tab = Tab().open(match.link()).note("Cheap.")
    before, tab.annotating = tab.frame, True
    after = tab.play(work("study.advice.think", link=before["link"])[0]["move"]).frame
    assert tab.tab["link"] != after["link"]
    told = after["commentary"]
    assert told == before["commentary"]
    assert [each["text"] for each in told["entries"]] == [each["text"] for each in after["turns"]]
    assert told["previous"] == told["entries"][-2]["bookmark"]
    assert tab.answer["subject"]["note"]["comment"] == "Cheap."


def test_a_review_without_notes_counts_rounds_as_the_record_does():
    link = "#game=take-it-away&players=2&setup=a1-1.b1-2.c2-3.f1-1.g2-1.a7-1.b7-1"
    review, _ = work("study.advice.review", link=f"{link}&moves=f1-h3.a7-c7.a1-c1")
    assert [turn["heading"][-2:] for turn in review["turns"]] == ["1.", "1."]


def test_an_annotated_game_opens_at_its_introduction_unless_it_is_being_played():
    author = Tab().open("#game=siege").note("Welcome.").play("d5-d6", "b5-a5")
    links = ask("publish.links.share", link=author.tab["link"], site="", level=0, daily="")
    assert [Tab().open(links[each]).frame["at"] for each in ("all", "here", "bare")] == [0, 2, 2]
    address = author.tab["address"]
    assert [tab.open(address).frame["at"] for tab in (Tab(), author)] == [0, 2]


def test_a_position_tells_of_the_side_lines_that_leave_it():
    tab = Tab().open(f"{GAME}&at=1").play("h4-f4").show(at=1)
    [branch] = tab.frame["commentary"]["branches"]
    assert (branch["text"], branch["bookmark"]) == ("h4-f4", {"at": 1, "line": ["h4-f4"]})
    assert not tab.show(at=2).frame["commentary"]["branches"]
