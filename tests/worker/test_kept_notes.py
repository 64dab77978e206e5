"""My games never loses a note, and mail never sends one."""

import json

import pytest
from asking import ask
from browsing import Tab, begun, comments

from lostgames._worker.recent import open_game


def kept(tab):
    """For each row, whether it is by mail, and its comments."""
    return sorted((bool(game["post"]), sorted(comments(game["link"]))) for game in tab.games)


def test_notes_stay_here_while_letters_come_and_go():
    ann = Tab().open("#game=siege").note("Plan").tell("begin", seat=1, names=[])
    ann.play("d5-d6").note("Trap").act("move", "mail.letters.offer", offered=True)
    assert open_game(ann.frame["link"]).notes["offer", "d5-d6"].comment == "Trap"
    position = ask("mail.letters.position", link=ann.frame["link"])
    going = json.dumps([ann.letter(), position, ann.frame["share"]])
    assert not [word for word in ("x-notes", "Plan", "Trap") if word in going]
    ann.open(Tab().open(ann.send()).play("b5-a5").send())
    assert comments(ann.frame["link"]) == {"Plan", "Trap"}
    assert kept(ann) == [(True, ["Plan", "Trap"])]


def test_notes_on_a_move_that_the_friend_takes_back_become_a_side_line():
    ann = begun().play("d5-d6")
    bob = Tab().open(ann.send()).note("Weak")
    bob.open(ann.undo().play("e5-e6").send()).tell("settle", seat=2)
    assert kept(bob) == [(True, ["Weak"])]
    assert bob.frame["plain"] == ann.frame["plain"]


def test_notes_that_the_chosen_game_cannot_hold_stay_as_an_ordinary_game():
    ann = begun().note("Plan")
    ann.open(f"#game=siege&size=8&id={ann.frame['id']}").tell("settle", seat=1)
    assert kept(ann) == [(False, ["Plan"]), (True, [])]


@pytest.mark.parametrize("by_mail", [False, True])
def test_a_note_is_stored_changed_and_deleted_from_any_position(by_mail):
    tab = (begun() if by_mail else Tab().open("#game=siege")).play("d5-d6")
    tab.act("show", "game.actions.show", display={"at": 0})
    for comment in "One", "Two", "":
        assert kept(tab.note(comment)) == [(by_mail, [comment] * bool(comment))]
        assert "at=" not in tab.games[0]["link"]
        assert (
            tab.games[0]["verdict"] == Tab().open(tab.games[0]["link"]).frame["summary"]["verdict"]
        )


@pytest.mark.parametrize("by_mail", [False, True])
def test_neither_another_tab_nor_redo_writes_over_a_note(by_mail):
    one = (begun() if by_mail else Tab().open("#game=siege&moves=e5-e6.b5-a5")).play("d5-d6")
    two = Tab(one.storage).open(one.frame["link"])
    one.note("One")
    assert two.act("show", "game.actions.show", display={"flip": True}).comments == {"One"}
    assert one.note("Two").undo().note("Three").redo().comments >= {"Two", "Three"}
    assert len([game for game in one.games if game["post"]]) == by_mail


@pytest.mark.parametrize("moves", ["d5-d6", "d5-d6.b5-a5"])
def test_a_link_without_the_notes_does_not_replace_the_game_that_has_them(moves):
    tab = Tab().open("#game=siege").play("d5-d6").note("Mine")
    tab.open(f"#game=siege&moves={moves}").play("resign")
    assert kept(tab) == [(False, []), (False, ["Mine"])]


def test_a_side_line_without_words_is_a_note_too():
    tab = Tab().open("#game=siege").play("d5-d6")
    tab.act("show", "study.notes.attempt", move="b5-a5", keep=True)
    tab.open("#game=siege&moves=d5-d6.c5-c6").play("e5-f5")
    assert [list(open_game(game["link"]).notes) for game in tab.games] == [[], [("d5-d6", "b5-a5")]]


@pytest.mark.parametrize("by_mail", [False, True])
@pytest.mark.parametrize("order", [1, -1])
def test_an_import_loses_no_note_of_either_copy(by_mail, order):
    home = (begun() if by_mail else Tab().open("#game=siege")).play("d5-d6")
    exports = [home.games, home.note("One").games]
    tab = Tab()
    reports = [tab.merge(games) for games in exports[::order]]
    assert ("up to date" in reports[1]) == (order == 1)
    assert kept(tab) == [(by_mail, ["One"])]
    for _ in range(2):
        tab.merge(home.note("Two").games)
        assert (tab.comments, len(tab.games)) == ({"One", "Two"}, 2)


def test_a_note_that_a_link_hid_is_not_taken_for_deleted():
    ann = Tab().open(begun(seat=2).send())
    address = ann.note("Old").frame["address"]
    ann.note("New").play("d5-d6")
    assert ann.open(address).mail["looking"]
    assert ann.play("e5-e6").comments == {"New"}


def test_an_onlooker_who_imports_a_players_copy_gets_its_notes():
    ann = begun().play("resign")
    tab = Tab().open(ann.frame["address"])
    assert "up to date" in tab.merge(ann.note("Alas").games)
    assert kept(tab) == [(False, ["Alas"]), (True, [])]
