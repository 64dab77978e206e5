"""Python's part in playing by mail, typing a move, and opening a record."""

import re
from base64 import b64encode
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest
from asking import ask
from browsing import SITE, Tab, begun

import lostgames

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
    return tab.standing, not tab.frame["locked"], tab.frame["canUndo"]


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
    assert bob.frame["locked"] == "It is not your turn. Waiting for a link from Ann."


@pytest.mark.parametrize(("seat", "standings"), [(1, "yours waiting"), (2, "waiting yours")])
def test_a_game_shared_before_any_move_seats_the_friend_opposite(seat, standings):
    ann = begun("#game=lines-of-action", seat)
    bob = Tab().open(ann.send())
    assert bob.mail["post"]["seat"] == 3 - seat
    assert [ann.standing, bob.standing] == standings.split()


def test_with_more_seats_a_link_is_for_the_next_player_and_an_invitation_asks():
    ann = begun("#game=focus&players=3")
    assert Tab().open(ann.send()).mail["question"] == "seat"
    assert Tab().open(ann.play(ann.frame["moves"][0]).send()).mail["post"]["seat"] == 2


def test_a_link_that_does_not_say_whom_it_is_for_asks_and_keeps_nothing(ann):
    by_hand = re.sub(r"check=\w+&", "", ann.send()) + ".b5-a5"
    for link in SENT, ann.frame["address"], by_hand:
        tab = Tab().open(link)
        assert (tab.mail["question"], bool(tab.frame["locked"]), tab.games) == ("seat", True, [])
        assert "which side" in tab.letter()["error"]
    assert [seated(SENT, seat).standing for seat in (1, 2)] == ["unsent", "yours"]


def test_no_cut_of_a_link_passes_for_whole_or_gives_a_seat(ann):
    link = ann.send()
    for end in range(link.index("&game"), len(link)):
        tab = Tab().open(link[:end])
        if tab.frame:
            assert tab.frame["warning"]
            assert not tab.go_on().mail or tab.mail["question"] == "seat"
        assert tab.games == []


def test_a_damaged_link_offers_the_kept_game(ann, bob):
    link = bob.play("b5-a5").send()
    for end in -2, link.index("id=k7") + 4:
        assert ann.open(link[:end]).instead == ann.games[0]["link"]
        assert (ann.mail, ann.frame["canUndo"]) == (None, False)
        assert "Go on from here" in ann.frame["locked"]


def test_taking_back_a_move_that_was_sent_warns_until_it_is_put_back(bob):
    assert not bob.play("b5-a5").undo().mail["alarm"]
    bob.redo().send()
    assert "Redo puts it back" in bob.undo().mail["alarm"]
    assert (bob.redo().mail["alarm"], bob.standing) == ("", "waiting")


def test_a_move_sent_in_place_of_another_is_asked_about_and_leaves_one_game(ann, bob):
    bob.open(ann.undo().play("e5-e6").send())
    assert (bob.mail["question"], bob.instead) == ("line", bob.games[0]["link"])
    assert bob.mail["alarm"].startswith("A move was taken back.")
    assert [game["plain"] for game in bob.tell("settle", seat=2).games] == [ann.frame["plain"]]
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
    ann.open(bob.frame["address"] if unnoticed else bob.send())
    bob.undo().play("c5-c6")
    assert bool(bob.open(first).mail["alarm"]) != unnoticed
    bob.open(ann.play("e5-f5").send())
    assert (bob.mail["alarm"], bob.standing, len(bob.games)) == ("", "yours", 1)


def test_a_friends_move_can_be_entered_for_him_once(ann):
    assert ann.frame["locked"]
    assert ann.tell("stand_in", on=True).play("b5-a5", "d6-c6").frame["locked"]


def test_no_move_can_be_made_from_an_earlier_position(bob):
    assert (
        "Explore privately"
        in bob.act("show", "game.actions.show", display={"at": 0}).frame["locked"]
    )
    assert "at=" not in bob.games[0]["link"]


def test_a_seat_taken_on_a_damaged_link_is_kept():
    assert begun("#game=siege&moves=d5-d6.b5", 1).go_on().mail["post"]["seat"] == 1


def test_a_rematch_by_mail_is_a_new_game_from_the_other_seat(bob):
    post = bob.tell("rematch", "new").mail["post"]
    assert (post["seat"], post["floor"], post["sent"], len(bob.games)) == (1, 0, [], 2)
    assert post["id"] != "k7"


def test_a_strangers_id_does_not_make_a_game_against_the_computer_one_by_mail():
    assert Tab().open(f"{SENT}&computer=2").mail is None


def test_a_game_by_mail_gets_a_new_id_and_loses_the_computer():
    link = "#game=siege&moves=d5-d6&computer=2&level=4"
    first, second = (begun(link, 2, [" Ann ", ""]).frame for _ in range(2))
    assert first["id"] != second["id"]
    assert (first["display"]["computer"], first["display"]["names"]) == ([], ["Ann", ""])
    assert lostgames.load(first["link"]).moves == ["d5-d6"]


def test_a_name_entered_here_outlasts_the_next_link_and_the_friends_own_arrives(ann, bob):
    ann.tell("begin", seat=1, names=["Annie", "Bob"])
    bob.tell("begin", seat=2, names=["Ann", "Robert"])
    assert ann.open(bob.play("b5-a5").send()).frame["display"]["names"] == ["Annie", "Robert"]


def test_advice_is_for_the_private_copy_and_for_afterwards(bob):
    assert bob.frame["unaided"]
    assert not ask("mail.state.explore", link=bob.frame["link"])["unaided"]
    assert not bob.play("resign").frame["unaided"]


def test_only_a_whole_turn_can_be_sent(bob):
    assert "Make your move first" in bob.play("offer").letter()["error"]
    tab = begun(lostgames.new("take-it-away", players=2, seed=1).link())
    while "stop" not in tab.frame["moves"]:
        tab.tell("stand_in", on=True).play(tab.frame["moves"][-1])
    assert "Finish the turn" in tab.letter()["error"]
    assert tab.standing != "unsent"


def test_a_letter_holds_the_move_a_text_board_and_a_link_that_shows_everything(ann):
    letter = ann.act("show", "game.actions.show", display={"at": 0, "flip": True}).letter()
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
        assert (friend.frame["plain"], friend.mail["post"]["seat"]) == (tab.frame["plain"], 2)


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


def test_an_offer_goes_before_the_latest_turn_and_can_be_withdrawn():
    offered = ask("mail.letters.offer", link=SENT, offered=True)
    assert lostgames.load(offered["link"]).moves == ["offer", "d5-d6"]
    assert "accept" in offered["declarations"]
    assert ask("mail.letters.offer", link=offered["link"], offered=False)["link"].endswith("=d5-d6")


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
    ann.act("show", "game.actions.show", display={"flip": True}).open(f"{GAME}&{rest}")
    [game] = ann.games
    assert (game["plain"] == ann.frame["plain"], bool(ann.mail["alarm"])) == (replaces, alarm)
    assert (ann.mail["question"], ann.instead) == (
        (None, "") if replaces else ("line", game["link"])
    )
    assert says in (ann.mail["alarm"] or ann.says)
    assert (ann.mail["post"]["seat"], ann.frame["display"]["flip"]) == (1, True)


@pytest.mark.parametrize("moves", ["d5-d6", "d5-d6.b5-a5"])
def test_a_link_that_the_game_has_gone_on_from_cannot_replace_it(ann, moves):
    ann.tell("stand_in", on=True).play("c5-c6", "e5-f5")
    assert ann.open(f"{GAME}&moves={moves}").mail["question"] == "line"


def test_a_move_in_a_tab_that_has_been_overtaken_is_asked_about(bob):
    other = Tab(bob.storage).open(bob.frame["link"])
    bob.play("b5-a5").send()
    assert "another tab" in other.play("c5-c6").mail["alarm"]
    assert [game["plain"] for game in bob.games] == [bob.frame["plain"]]


@pytest.mark.parametrize("game", lostgames.games(), ids=lambda game: game.slug)
def test_a_link_to_the_position_alone_is_the_same_position_or_is_not_offered(game):
    match, random = lostgames.new(game.slug, seed=2), Random(2)
    offered = 0
    while len(match.moves) < 25 and not match.outcome:
        if link := ask("mail.letters.position", link=match.link())["link"]:
            short = lostgames.load(link)
            assert (short.moves, short._history.now.state) == ([], match._history.now.state)
            offered += 1
        match.play(random.choice(match.legal_moves()))
    assert bool(offered) == (game.slug != "executive-decision")


@pytest.mark.parametrize("text", ["d5-d6", " D5D6 ", "d5 d6", "d5 \N{EN DASH} d6", "d5xd6"])
def test_a_move_can_be_typed_as_people_type(text):
    assert ask("game.actions.enter", link="#game=siege", text=text)["link"].endswith("=d5-d6")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("d5-a1", "not a legal move"), ("d5-d6, b5-a5", "more than one turn"), ("...", "move")],
)
def test_a_typed_move_is_one_legal_turn(text, cause):
    assert cause in ask("game.actions.enter", link="#game=siege", text=text)["error"]


def test_a_record_goes_out_and_comes_back_as_a_file_in_any_encoding():
    link = lostgames.load("#game=lines-of-action&name1=Zoë&moves=b1-b3").link()
    text, sgf, _ = ask("publish.records.write", link=link)["records"]
    for record in text, sgf:
        file = b64encode(record["text"].encode("utf-16")).decode()
        read = ask("publish.records.read", game="", file=file)
    assert (read["link"], read["damage"], read["lost_notes"]) == (link, "", "")


def test_an_import_says_which_notes_it_could_not_keep():
    read = ask("publish.records.read", game="siege", text="d5-d6 {" + "a" * 200_001 + "}")
    assert read["link"].endswith("moves=d5-d6")
    assert (read["damage"], "were cut" in read["lost_notes"]) == ("", True)
