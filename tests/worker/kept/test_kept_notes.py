"""My games never loses a note, and mail never sends one."""

import json

import pytest
from asking import ask
from browsing import Tab, begun, comments

import lostgames
from lostgames._worker.recent import open_game


def kept(tab):
    """For each row, whether it is by mail, and its comments."""
    return sorted((bool(game["post"]), sorted(comments(game["link"]))) for game in tab.games)


def test_notes_stay_here_while_letters_come_and_go():
    ann = Tab().open("#game=siege").note("Plan").tell("begin", seat=1, names=[])
    letter = ann.play("d5-d6").note("Trap").letter(offer=True)
    assert open_game(ann.tab["link"]).notes["offer", "d5-d6"].comment == "Trap"
    record = ask("publish.records.write", link=ann.frame["link"])
    going = json.dumps([letter, ann.tab["address"], ann.frame["link"], record])
    assert not [word for word in ("x-notes", "Plan", "Trap") if word in going]
    ann.open(Tab().open(ann.send()).play("b5-a5").send())
    assert comments(ann.tab["link"]) == {"Plan", "Trap"}
    assert kept(ann) == [(True, ["Plan", "Trap"])]
    assert comments(ann.open(ann.tab["address"]).tab["link"]) == {"Plan", "Trap"}


def test_notes_come_out_once_the_ending_has_been_sent():
    ann = begun().note("Alas").play("resign")
    assert not comments(ann.tab["address"], ann.send())
    assert comments(ann.tab["address"]) == {"Alas"}


def test_a_private_copy_hides_the_notes_too_and_gives_its_own_to_the_game():
    ann = begun().note("Plan").tell("explore").play("e5-e6").note("Try this").note("Try that")
    assert not comments(ann.tab["address"], ann.frame["link"], ann.tab["copyOf"])
    assert kept(ann) == [(True, ["Plan", "Try that"])]
    assert (ann.open(ann.tab["copyOf"]).line, ann.standing) == ((), "yours")


@pytest.mark.parametrize("link", ["#game=siege", "#game=siege&setup=a1-2.a2-1.b4-1.e5-2"])
def test_a_note_before_any_move_is_kept(link):
    tab = Tab().open(link).note("One").note("Two")
    assert kept(tab) == [(False, ["Two"])]
    assert kept(tab.open(tab.games[0]["link"]).note("")) == []


@pytest.mark.parametrize("rival", ["", "Theirs"])
def test_a_note_in_an_overtaken_tab_is_kept(rival):
    ann = begun().play("d5-d6")
    Tab(ann.storage).open(ann.tab["address"]).note(rival).undo().play("e5-e6")
    ann.note("Mi").note("Mine")
    assert "another tab" in ann.mail["alarm"]
    assert ann.open(ann.tab["instead"]).comments == {"Mine", rival} - {""}
    assert len(ann.games) == 1 + bool(rival)


@pytest.mark.parametrize("by_mail", [False, True])
def test_back_restores_a_side_line_that_was_deleted(by_mail):
    tab = (begun() if by_mail else Tab().open("#game=siege")).play("d5-d6").note("Aside").undo()
    before = tab.play("e5-e6").show(at=0, line=["d5-d6"]).tab
    assert tab.act("study.notes.delete").answer["push"]
    assert tab.back_to(tab.tab).note("More").comments == {"More"}
    assert kept(tab.back_to(before)) == [(by_mail, ["Aside", "More"])]


def test_whoever_is_annotating_gets_a_side_line():
    tab = Tab().open("#game=siege")
    tab.annotating = True
    tab.play("d5-d6", "b5-a5").show(at=0).play("e5-e6")
    [game] = tab.games
    assert lostgames.load(game["link"]).side_lines(0) == [["e5-e6"]]
    assert tab.line == ("d5-d6", "b5-a5")


def test_notes_on_a_move_that_the_friend_takes_back_become_a_side_line():
    ann = begun().play("d5-d6")
    bob = Tab().open(ann.send()).note("Weak")
    bob.open(ann.undo().play("e5-e6").send()).tell("settle", seat=2)
    assert kept(bob) == [(True, ["Weak"])]
    assert bob.line == ann.line


def test_notes_that_the_chosen_game_cannot_hold_stay_as_an_ordinary_game():
    ann = begun().note("Plan")
    ann.open(f"#game=siege&size=8&id={ann.games[0]['post']['id']}").tell("settle", seat=1)
    assert kept(ann) == [(False, ["Plan"]), (True, [])]


@pytest.mark.parametrize("by_mail", [False, True])
def test_a_note_is_stored_changed_and_deleted_from_any_position(by_mail):
    tab = (begun() if by_mail else Tab().open("#game=siege")).play("d5-d6")
    tab.show(at=0)
    for comment in "One", "Two", "":
        assert kept(tab.note(comment)) == [(by_mail, [comment] * bool(comment))]
        assert "at=" not in tab.games[0]["link"]
        reopened = Tab(tab.storage).open(tab.games[0]["link"])
        assert tab.games[0]["verdict"] == reopened.frame["status"]["verdict"]


@pytest.mark.parametrize("by_mail", [False, True])
def test_neither_another_tab_nor_redo_writes_over_a_note(by_mail):
    one = (begun() if by_mail else Tab().open("#game=siege&moves=e5-e6.b5-a5")).play("d5-d6")
    two = Tab(one.storage).open(one.tab["address"])
    one.note("One")
    assert two.show(flip=True).comments == {"One"}
    assert one.note("Two").undo().note("Three").redo().comments >= {"Two", "Three"}
    assert len([game for game in one.games if game["post"]]) == by_mail


@pytest.mark.parametrize("moves", ["d5-d6", "d5-d6.b5-a5"])
def test_a_link_without_the_notes_does_not_replace_the_game_that_has_them(moves):
    tab = Tab().open("#game=siege").play("d5-d6").note("Mine")
    tab.open(f"#game=siege&moves={moves}").play("resign")
    assert kept(tab) == [(False, []), (False, ["Mine"])]


def test_a_side_line_without_words_is_a_note_too():
    tab = Tab().open("#game=siege").play("d5-d6")
    tab.play("b5-a5").note("Gone").undo().show(at=1, line=["b5-a5"]).note("")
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


def test_a_note_on_the_link_that_a_draft_answers_leaves_the_draft():
    ann = Tab().open(invitation := begun(seat=2).send()).play("d5-d6").note("Draft")
    assert "tried a reply" in ann.open(invitation).says
    assert ann.note("Start").games[0]["turns"] == 1
    assert ann.play("e5-e6").comments == {"Start", "Draft"}


def test_an_onlooker_who_imports_a_players_copy_gets_its_notes():
    ann = begun().play("resign")
    tab = Tab().open(ann.tab["address"]).show(at=0).note("Mine")
    assert "up to date" in tab.merge(ann.note("Alas").games)
    assert kept(tab) == [(True, ["Alas", "Mine"])]


def test_a_note_that_is_erased_in_a_private_copy_leaves_the_game():
    ann = begun().note("Plan").tell("explore").play("e5-e6").note("Slip").note("")
    assert kept(ann) == [(True, ["Plan"])]


def test_a_line_that_is_deleted_in_a_private_copy_stays_in_the_game():
    ann = begun().play("d5-d6").note("Aside").undo().tell("explore").show(at=0, line=["d5-d6"])
    assert not comments(ann.act("study.notes.delete").tab["link"])
    assert ann.comments == {"Aside"}


def test_a_game_against_the_computer_stays_when_one_by_mail_is_made_from_it():
    tab = Tab().open("#game=siege&computer=2").play("d5-d6").tell("begin", seat=1, names=[])
    assert kept(tab) == [(False, []), (True, [])]


def overtaken():
    ann = begun().play("d5-d6")
    Tab(ann.storage).open(ann.tab["address"]).note("Theirs").undo().play("e5-e6")
    return ann.note("Mine")


def imported():
    home, tab = begun().play("d5-d6"), Tab()
    for comment in "Mine", "Theirs":
        tab.merge(home.note(comment).games)
    return tab


@pytest.mark.parametrize("parted", [overtaken, imported])
def test_notes_that_are_set_aside_are_private_for_as_long_as_their_game(parted):
    tab = parted()
    real, copy = sorted(tab.games, key=lambda game: not game["post"])
    for _ in range(2):
        tab.open(tab.storage[copy["key"]]["link"])
        tab.play(tab.frame["moves"][0])
        assert comments(tab.tab["link"])
        assert not comments(tab.tab["address"], tab.frame["link"])
    tab.show(at=0).play("e5-f5").act("study.notes.promote")
    assert (tab.line, comments(tab.tab["address"])) == (("e5-f5",), set())
    tab.open(real["link"]).play("resign1").send()
    assert comments(tab.open(tab.storage[copy["key"]]["link"]).tab["address"])


def test_what_is_set_aside_is_written_first_in_case_storage_is_full():
    ann = begun().note("Plan")
    ann.open(f"#game=siege&size=8&id={ann.games[0]['post']['id']}").tell("settle", seat=1)
    assert [comments(row["link"]) for row in ann.answer["write"]] == [{"Plan"}, set()]
