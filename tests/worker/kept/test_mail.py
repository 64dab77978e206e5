"""Python's part in playing by mail, typing a move, and opening a record."""

import re
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest
from asking import act, ask
from browsing import SITE, Tab, begun, comments

import lostgames
from lostgames._worker.kept.lines import moves_in

GAME = "#game=siege&id=k7&name1=Ann&name2=Bob"
SENT = f"{GAME}&moves=d5-d6"
MAILABLE = [game.slug for game in lostgames.games() if game.slug != "executive-decision"]


def seated(link, seat):
    """In a browser that has not seen the game, and so asks."""
    return Tab().open(link).tell("settle", seat=seat)


@pytest.fixture
def ann():
    ann = seated(GAME, 1).play("d5-d6")
    ann.send()
    return ann


@pytest.fixture
def bob(ann):
    return Tab().open(ann.letter()["link"])


def allowed(tab):
    return tab.standing, not tab.tab["locked"], tab.frame["undoTo"] is not None


def e_mail(letter):
    fields = parse_qs(urlsplit(letter["mailto"]).query)
    return fields["subject"][0], fields["body"][0]


def test_one_turn_is_drafted_and_sent_and_then_the_player_waits(bob):
    assert allowed(bob) == ("yours", True, False)
    assert bob.says.startswith("By mail: you are Black.")
    assert allowed(bob.play("b5-a5")) == ("unsent", False, True)
    assert bob.says == "Not sent yet. You can still undo it."
    bob.send()
    assert allowed(bob) == ("waiting", False, True)
    assert bob.tab["locked"] == "It is not your turn. Waiting for a link from Ann."


@pytest.mark.parametrize(("seat", "standings"), [(1, "yours waiting"), (2, "waiting yours")])
def test_a_game_shared_before_any_move_seats_the_friend_opposite(seat, standings):
    ann = begun("#game=lines-of-action", seat)
    bob = Tab().open(ann.send())
    assert bob.mail["seat"] == 3 - seat
    assert [ann.standing, bob.standing] == standings.split()


def test_with_more_seats_a_link_is_for_the_next_player_and_an_invitation_asks():
    ann = begun("#game=focus&players=3")
    assert Tab().open(ann.send()).mail["question"] == "seat"
    assert Tab().open(ann.play(ann.frame["moves"][0]).send()).mail["seat"] == 2


def test_a_link_that_does_not_say_whom_it_is_for_asks_and_keeps_nothing(ann):
    by_hand = re.sub(r"check=\w+&", "", ann.send()) + ".b5-a5"
    for link in SENT, ann.tab["address"], by_hand:
        tab = Tab().open(link)
        assert (tab.mail["question"], bool(tab.tab["locked"]), tab.games) == ("seat", True, [])
        assert tab.letter() is None
    assert [seated(SENT, seat).standing for seat in (1, 2)] == ["unsent", "yours"]


def test_no_cut_of_a_link_passes_for_whole_or_gives_a_seat(ann):
    link = ann.send()
    for end in range(link.index("&game"), len(link)):
        tab = Tab().open(link[:end])
        if tab.frame:
            assert tab.tab["warning"]
            assert not tab.go_on().mail or tab.mail["question"] == "seat"
        assert tab.games == []


def test_a_damaged_link_offers_the_kept_game(ann, bob):
    link = bob.play("b5-a5").send()
    for end in -2, link.index("id=k7") + 4:
        assert ann.open(link[:end]).tab["instead"] == ann.games[0]["link"]
        assert (ann.mail, ann.frame["undoTo"], ann.frame["declarations"]) == (None, None, [])
        assert "Go on from here" in ann.tab["locked"]


def test_taking_back_a_move_that_was_sent_warns_until_it_is_put_back(bob):
    assert not bob.play("b5-a5").undo().mail["alarm"]
    bob.redo().send()
    assert "Redo puts it back" in bob.undo().mail["alarm"]
    assert (bob.redo().mail["alarm"], bob.standing) == ("", "waiting")


def test_a_move_sent_in_place_of_another_is_asked_about_and_leaves_one_game(ann, bob):
    bob.play("b5-a5").undo().open(ann.undo().play("e5-e6").send())
    assert (bob.mail["question"], bob.tab["instead"]) == ("line", bob.games[0]["link"])
    assert bob.mail["alarm"].startswith("A move was taken back.")
    assert [moves_in(game["plain"]) for game in bob.tell("settle", seat=2).games] == [ann.line]
    assert ann.undo().play("d5-d6").standing == "unsent"


def test_a_withdrawn_move_that_the_friend_hands_back_must_be_sent_again(ann, bob):
    first = ann.letter()["link"]
    handed_back = ann.open(bob.play("b5-a5").send()).send()
    bob.undo().play("resign").send()
    bob.open(first).tell("settle", seat=2)
    assert bob.open(handed_back).standing == "unsent"


def test_an_old_link_does_not_make_a_withdrawn_reply_the_last_word(ann, bob):
    first = ann.letter()["link"]
    second = ann.open(bob.play("b5-a5").send()).play("e5-f5").send()
    bob.open(second).play("c5-c6").send()
    bob.open(first).tell("settle", seat=2).play("resign").send()
    bob.open(second).tell("settle", seat=2)
    assert bob.play("c5-c6").standing == "unsent"


@pytest.mark.parametrize("unnoticed", [False, True])
def test_a_reply_to_any_move_that_was_made_here_is_honest(ann, bob, unnoticed):
    first = ann.letter()["link"]
    bob.play("b5-a5")
    ann.open(bob.tab["address"] if unnoticed else bob.send())
    bob.undo().play("c5-c6")
    assert bool(bob.open(first).mail["alarm"]) != unnoticed
    bob.open(ann.play("e5-f5").send())
    assert (bob.mail["alarm"], bob.standing, len(bob.games)) == ("", "yours", 1)


def test_a_friends_move_can_be_entered_for_him_once(ann):
    assert ann.tab["locked"]
    assert ann.tell("stand_in", on=True).play("b5-a5", "d6-c6").tab["locked"]


def test_no_move_can_be_made_from_an_earlier_position(bob):
    assert "Explore privately" in bob.show(at=0).tab["locked"]
    assert "at=" not in bob.note("Mine").games[0]["link"]


def test_looking_at_a_link_takes_no_seat(ann, bob):
    phone = Tab().open(ann.letter()["link"]).show(flip=True)
    assert (phone.mail["seat"], phone.games) == (2, [])
    phone.open(bob.play("b5-a5").send())
    assert (phone.mail["seat"], phone.mail["alarm"], phone.standing) == (1, "", "yours")
    assert [game["post"]["seat"] for game in phone.play("e5-f5").games] == [1]


def test_a_note_on_a_link_that_is_looked_at_is_kept_and_takes_no_seat(ann, bob):
    phone = Tab().open(ann.letter()["link"]).note("Mine")
    phone.open(bob.play("b5-a5").send())
    assert (phone.mail["seat"], phone.mail["alarm"]) == (1, "")
    assert comments(phone.tab["link"]) == {"Mine"}


def test_a_rematch_is_one_new_game_from_the_other_seat_and_is_listed_once_begun(bob):
    bob.play("resign").act("game.actions.rematch")
    first = bob.tab["link"]
    assert bob.act("game.actions.rematch").back_to(bob.tab).tab["link"] == first
    assert (bob.mail["seat"], bob.standing, len(bob.games)) == (1, "yours", 1)
    assert len({game["post"]["id"] for game in bob.play("d5-d6").games}) == 2


def test_a_player_can_resign_while_he_waits(ann, bob):
    assert ann.frame["declarations"] == ["resign1"]
    assert ann.play("resign1").standing == "unsent"
    assert ann.frame["status"]["last"] == "Ann (White) resigned."
    assert ann.undo().standing == "waiting"
    assert "not your turn" in ann.act("game.actions.play", move="resign2").answer["error"]
    bob.open(ann.redo().send())
    assert (bob.frame["status"]["verdict"], bob.mail["alarm"]) == ("Bob (Black) wins.", "")


def test_a_resignation_that_crosses_a_reply_ends_the_game_for_both(ann, bob):
    reply, resignation = bob.play("b5-a5").send(), ann.play("resign1").send()
    assert (bob.open(resignation).standing, bob.mail["alarm"]) == ("over", "")
    assert "knows nothing of the resignation" in ann.open(reply).mail["alarm"]


@pytest.mark.parametrize(("seat", "moves"), [(1, ["d5-d6"]), (1, []), (2, [])])
def test_each_answer_to_an_open_invitation_is_a_game_of_its_own(seat, moves):
    ann = begun(seat=seat, names=["Ann", "Ann"], anyone=True).play(*moves).note("Plan")
    invitation = ann.send()
    assert "anyone" in ann.games[0]["players"]
    for name in "Bob", "Cy":
        guest = Tab().open(invitation)
        assert (guest.mail["question"], guest.games) == ("name", [])
        assert "Give a name" in guest.tell("settle", name=" ").answer["error"]
        guest.tell("settle", name=name).tell("settle", name="Twice")
        if guest.standing == "yours":
            guest.play(guest.frame["moves"][0])
        ann.open(guest.send())
        assert (ann.standing, ann.mail["alarm"]) == ("yours", "")
        assert ann.says.startswith(name)
        assert comments(ann.tab["link"]) == {"Plan"}
        guest.open(ann.play(ann.frame["moves"][0]).send())
        assert (guest.standing, guest.mail["alarm"]) == ("yours", "")
        assert guest.open(invitation).tab["instead"] == guest.games[0]["link"]
    assert len({game["post"]["id"] for game in ann.games}) == 3
    assert ann.open(invitation).mail["question"] is None


def test_an_overtaken_tab_writes_no_letter(ann, bob):
    Tab(ann.storage).open(bob.play("b5-a5").send())
    assert ann.letter() is None
    assert "another tab" in ann.mail["alarm"]


def test_the_picture_of_an_offer_takes_no_move():
    drawings = {
        act("game.actions.load", f"#game=siege&moves={moves}")["picture"]
        for moves in ("d5-d6", "offer.d5-d6")
    }
    assert len(drawings) == 2


def test_the_e_mail_for_give_and_take_has_its_board_to_the_end():
    match, random = lostgames.new("give-and-take"), Random(1)
    while len(match.moves) < 66 and not match.outcome:
        match.play(random.choice(match.legal_moves()))
        if len(match.moves) % 13 == 1:
            assert "+--+" in e_mail(begun(match.link()).letter())[1]


def test_a_strangers_id_does_not_make_a_game_against_the_computer_one_by_mail():
    assert Tab().open(f"{SENT}&computer=2").mail is None


def test_a_game_by_mail_gets_a_new_id_and_loses_the_computer():
    link = "#game=siege&moves=d5-d6&computer=2&level=4"
    first, second = (begun(link, 2, [" Ann ", ""]).frame for _ in range(2))
    assert first["link"] != second["link"]
    assert (first["display"]["computer"], first["display"]["names"]) == ([], ["Ann", ""])
    assert lostgames.load(first["link"]).moves == ["d5-d6"]


def test_a_name_entered_here_outlasts_the_next_link_and_the_friends_own_arrives(ann, bob):
    ann.tell("begin", seat=1, names=["Annie", "Bob"])
    bob.tell("begin", seat=2, names=["Ann", "Robert"])
    assert ann.open(bob.play("b5-a5").send()).frame["display"]["names"] == ["Annie", "Robert"]


def test_advice_is_for_the_private_copy_and_for_afterwards(bob):
    assert bob.frame["unaided"]
    assert not Tab().open(bob.letter()["link"]).tell("explore").frame["unaided"]
    assert not bob.play("resign").frame["unaided"]


def test_only_a_whole_turn_can_be_sent(bob):
    assert "Make your move first" in bob.play("offer").tell("send", site="").answer["error"]
    tab = begun(lostgames.new("take-it-away", players=2, seed=1).link())
    while "stop" not in tab.frame["moves"]:
        tab.tell("stand_in", on=True).play(tab.frame["moves"][-1])
    assert "Finish the turn" in tab.tell("send", site="").answer["error"]
    assert tab.standing != "unsent"


def test_a_letter_holds_the_move_a_text_board_and_a_link_that_shows_everything(ann):
    letter = ann.show(at=0, flip=True).letter()
    public = lostgames.load(SENT).link(SITE, picture=True)
    assert re.sub(r"&x-for=2-\w+", "", letter["link"]) == public != letter["link"]
    subject, body = e_mail(letter)
    assert subject == "Siege: Ann (White) played d5-d6."
    assert letter["link"] in body.splitlines()
    assert letter["link"] in letter["message"].splitlines()
    assert str(lostgames.load(SENT)) in body.replace("\r\n", "\n")


@pytest.mark.parametrize("slug", MAILABLE)
@pytest.mark.parametrize(
    "name", ["Ann", "李" * 40, "game=loa", "#game=loa", "%23game%3Dloa", "(;GM[9]"]
)
def test_an_e_mail_is_short_enough_and_opens_its_own_game_when_quoted_whole(slug, name):
    tab = begun(lostgames.new(slug, seed=1).link(), names=[name, name])
    while tab.standing == "yours":
        tab.play(tab.frame["moves"][0])
    letter = tab.letter()
    assert len(letter["mailto"]) < 2000
    subject, body = e_mail(letter)
    quoted = "".join(f"> {line}\r\n" for line in [subject, *body.splitlines()])
    for text in body, quoted:
        friend = Tab().open(ask("publish.records.read", game="", text=text)["link"])
        assert (friend.line, friend.mail["seat"]) == (tab.line, 2)


def test_an_e_mail_sheds_all_but_its_link_and_is_then_not_offered():
    match, random, kinds = lostgames.new("siege", size=8), Random(1), []
    while len(match.moves) < 340:
        match.play(random.choice(match.legal_moves()))
        if match.outcome:
            match.undo()
        elif len(match.moves) % 10 == 0:
            letter = begun(match.link()).letter()
            assert len(letter["mailto"] or "") < 2000
            kinds.append(len(e_mail(letter)[1].splitlines()) if letter["mailto"] else 0)
    assert kinds == sorted(kinds, reverse=True)
    assert sorted(set(kinds))[:3] == [0, 1, 4]


def test_an_offer_goes_before_the_latest_turn_and_can_be_withdrawn(ann):
    offered = Tab().open(ann.letter(offer=True)["link"])
    assert (offered.line, offered.frame["declarations"]) == (
        ("offer", "d5-d6"),
        ["resign2", "accept"],
    )
    assert ann.letter(offer=False)["link"].endswith("=d5-d6")
    assert not offered.letter(offer=False)["mayOffer"]


@pytest.mark.parametrize(
    ("rest", "replaces", "alarm", "says"),
    [
        ("moves=d5-d6", True, False, "Waiting"),
        ("moves=d5-d6.b5-a5", True, False, "continues the game that you sent"),
        ("moves=d5-d6.resign", True, False, "continues"),
        ("moves=d5-d6.offer.b5-a5", True, False, "continues"),
        ("moves=d5-d6.b5-a5.d6-c6.a5-a4", True, True, "a move of yours"),
        ("moves=d5-d6.b5-a5.resign", True, True, "a move of yours"),
        ("moves=e5-e6.b5-a5", False, True, "Turn 1 was d5-d6, but this link has e5-e6"),
        ("moves=offer.d5-d6.accept", False, True, "Earlier moves were changed"),
        ("moves=", False, True, "gone on by 1 move"),
        ("size=8", False, True, "options"),
    ],
)
def test_a_link_is_compared_with_the_game_that_was_sent(ann, rest, replaces, alarm, says):
    ann.show(flip=True).open(f"{GAME}&{rest}")
    [game] = ann.games
    assert (game["key"] == ann.tab["key"], bool(ann.mail["alarm"])) == (replaces, alarm)
    assert (ann.mail["question"], ann.tab["instead"]) == (
        (None, "") if replaces else ("line", game["link"])
    )
    assert says in (ann.mail["alarm"] or ann.says)
    assert (ann.mail["seat"], ann.frame["display"]["flip"]) == (1, True)


@pytest.mark.parametrize("moves", ["d5-d6", "d5-d6.b5-a5"])
def test_a_link_that_the_game_has_gone_on_from_cannot_replace_it(ann, moves):
    ann.tell("stand_in", on=True).play("c5-c6", "e5-f5")
    assert ann.open(f"{GAME}&moves={moves}").mail["question"] == "line"


def test_a_move_in_a_tab_that_has_been_overtaken_is_asked_about(bob):
    other = Tab(bob.storage).back_to(bob.tab)
    bob.play("b5-a5").send()
    assert "another tab" in other.play("c5-c6").mail["alarm"]
    assert [moves_in(game["plain"]) for game in bob.games] == [bob.line]
