"""Python's part in playing by mail, typing a move, and opening a record."""

from base64 import b64encode
from random import Random

import pytest
from asking import ask

import lostgames
from lostgames._links.replay import open_link
from lostgames._worker.mail.arrival import closest

GAME = "#game=siege&id=k7&name1=Ann&name2=Bob"
SENT = f"{GAME}&moves=d5-d6"


def kept(link=SENT, *sent, received="", key="a"):
    post = {"id": "k7", "seat": 1, "received": received, "floor": 0, "sent": list(sent)}
    return {"key": key, "link": link, "post": post}


def arrival(moves, *games, game=GAME):
    return closest(open_link(f"{game}&moves={moves}"), games or [kept()])


def admitted(link, cause="open", after=None, games=(), warning=""):
    """The frame that the page would show, given the one that it was showing."""
    was = {"mail": after and after["mail"], "previous": after["plain"] if after else ""}
    return ask("mail.state.admit", link=link, cause=cause, warning=warning, kept=games, **was)


def then(frame, cause, op, **request):
    return admitted(ask(op, link=frame["link"], **request)["link"], cause, frame)["frame"]


def told(frame, op, **request):
    return ask(f"mail.state.{op}", link=frame["link"], mail=frame["mail"], **request)


def allowed(frame):
    return frame["summary"]["standing"], not frame["locked"], frame["canUndo"]


def test_one_turn_is_drafted_and_sent_and_then_the_player_waits():
    arrived = admitted(SENT)["frame"]
    assert allowed(arrived) == ("yours", True, False)
    assert arrived["status"]["explanation"].startswith("By mail: you are Black.")
    drafted = then(arrived, "move", "actions.play", move="b5-a5")
    assert allowed(drafted) == ("unsent", False, True)
    assert drafted["status"]["explanation"] == "Not sent yet. You can still undo it."
    sent = told(drafted, "sent", plain=drafted["plain"])
    assert allowed(sent) == ("waiting", False, True)
    assert sent["locked"] == "It is not your turn. Waiting for a link from Ann."


def test_taking_back_a_move_that_was_sent_warns_until_it_is_put_back():
    drafted = then(admitted(SENT)["frame"], "move", "actions.play", move="b5-a5")
    assert then(drafted, "undo", "actions.undo")["mail"]["alarm"] is None
    undone = then(told(drafted, "sent", plain=drafted["plain"]), "undo", "actions.undo")
    assert "Redo puts it back" in undone["mail"]["alarm"]["text"]
    assert admitted(drafted["link"], "redo", undone)["frame"]["mail"]["alarm"] is None


def test_a_friends_move_can_be_entered_for_him_once():
    waiting = admitted(SENT, games=[kept(SENT, ask("actions.load", link=SENT)["plain"])])["frame"]
    standing_in = told(waiting, "stand_in", on=True)
    assert (bool(waiting["locked"]), standing_in["locked"]) == (True, "")
    mine = then(standing_in, "move", "actions.play", move="b5-a5")
    assert then(mine, "move", "actions.play", move="d6-c6")["locked"]


def test_no_move_can_be_made_from_an_earlier_position_or_a_damaged_link():
    earlier = then(admitted(SENT)["frame"], "show", "actions.show", display={"at": 0})
    assert "Explore privately" in earlier["locked"]
    damaged = admitted(SENT, warning="Cut short.")["frame"]
    assert (damaged["warning"], damaged["mail"], damaged["canUndo"]) == ("Cut short.", None, False)
    assert "Go on from here" in damaged["locked"]


@pytest.mark.parametrize(("moves", "continues"), [("d5-d6.b5-a5", "a"), ("e5-e6", None)])
def test_only_a_link_that_agrees_with_the_kept_game_takes_its_place(moves, continues):
    game = kept(f"{SENT}&flip=1")
    reply = admitted(f"{GAME}&moves={moves}", games=[game])
    mail = reply["frame"]["mail"]
    assert (reply["continues"], mail["looking"]) == (continues, not continues)
    assert (mail["post"]["seat"], reply["frame"]["display"]["flip"]) == (1, True)
    assert (mail["alarm"] or {}).get("kept") == (None if continues else game["link"])


def test_a_seat_taken_on_a_damaged_link_is_kept():
    begun = ask("mail.state.begin", link="#game=siege&moves=d5-d6", names=[], seat=1, mail=None)
    held = admitted(begun["link"], "show", begun, warning="Cut short.")["frame"]
    assert then(held, "redo", "actions.load")["mail"]["post"]["seat"] == 1


def test_a_rematch_by_mail_is_a_new_game_from_the_other_seat():
    again = told(admitted(SENT)["frame"], "rematch")
    assert again["mail"]["post"] == {
        "id": again["id"],
        "seat": 1,
        "received": "",
        "floor": 0,
        "sent": [],
    }
    assert again["id"] != "k7"


def test_a_strangers_id_does_not_make_a_game_against_the_computer_one_by_mail():
    assert admitted(f"{SENT}&computer=2")["frame"]["mail"] is None


def test_a_game_by_mail_gets_a_new_id_and_loses_the_computer():
    link = "#game=siege&moves=d5-d6&computer=2&level=4"
    first, second = (
        ask("mail.state.begin", link=link, names=[" Ann ", ""], seat=2, mail=None) for _ in range(2)
    )
    assert first["id"] != second["id"]
    assert (first["display"]["computer"], first["display"]["names"]) == ([], ["Ann", ""])
    assert lostgames.load(first["link"]).moves == ["d5-d6"]


def test_a_letter_holds_the_move_a_text_board_and_a_link_that_shows_everything():
    letter = ask("mail.letters.letter", link=f"{SENT}&at=0&flip=1", site="https://games.example/")
    assert letter["link"] == lostgames.load(SENT).link("https://games.example/", picture=True)
    assert letter["subject"] == "Siege: Ann (White) played d5-d6."
    assert letter["link"] in letter["body"].splitlines()
    assert str(lostgames.load(SENT)) in letter["body"]


@pytest.mark.parametrize(
    "slug", [game.slug for game in lostgames.games() if game.slug != "executive-decision"]
)
def test_a_whole_letter_quoted_in_a_reply_still_opens(slug):
    match = lostgames.new(slug, seed=1)
    match.play(match.legal_moves()[0])
    body = ask("mail.letters.letter", link=match.link(), site="https://games.example/")["body"]
    quoted = "".join(f"> {line}\r\n" for line in body.splitlines())
    assert ask("records.read", game="", text=quoted) == {"link": match.link(), "damage": ""}


def test_an_offer_goes_before_the_latest_turn_and_can_be_withdrawn():
    offered = ask("mail.letters.offer", link=SENT, offered=True)
    assert lostgames.load(offered["link"]).moves == ["offer", "d5-d6"]
    assert "accept" in offered["declarations"]
    assert ask("mail.letters.offer", link=offered["link"], offered=False)["link"].endswith("=d5-d6")


@pytest.mark.parametrize(
    ("moves", "relation", "alarm", "says"),
    [
        ("d5-d6", "same", False, ""),
        ("d5-d6.b5-a5", "continues", False, "continues the game that you sent"),
        ("d5-d6.resign", "continues", False, "continues"),
        ("d5-d6.offer.b5-a5", "continues", False, "continues"),
        ("d5-d6.b5-a5.d6-c6.a5-a6", "continues", True, "a move of yours"),
        ("d5-d6.b5-a5.resign", "continues", True, "a move of yours"),
        ("e5-e6.b5-a5", "changed", True, "Turn 1 was d5-d6, but this link has e5-e6"),
        ("offer.d5-d6.accept", "changed", True, "Earlier moves were changed"),
        ("", "older", True, "gone on by 1 move"),
    ],
)
def test_a_link_is_compared_with_the_game_that_was_sent(moves, relation, alarm, says):
    found = arrival(moves)
    assert (found.relation, found.alarm) == (relation, alarm)
    assert says in found.text


def test_changed_options_are_noticed():
    assert "options" in arrival("", kept(GAME), game=f"{GAME}&size=8").text


def test_a_reply_to_any_link_that_was_sent_continues_it():
    found = arrival(
        "e5-e6.b5-a5", kept("#game=nonsense"), kept(GAME, SENT, f"{GAME}&moves=e5-e6", key="b")
    )
    assert (found.relation, found.alarm, found.game["key"]) == ("continues", False, "b")


@pytest.mark.parametrize(("moves", "relation"), [("d5-d6", "older"), ("d5-d6.b5-a5", "changed")])
def test_a_link_that_the_game_has_gone_on_from_cannot_replace_it(moves, relation):
    assert arrival(moves, kept(f"{SENT}.c5-c6.e5-f5", SENT)).relation == relation


def test_a_link_may_be_opened_again_until_the_reply_is_sent():
    received = ask("actions.load", link=GAME)["plain"]
    assert not arrival("", kept(SENT, received=received)).alarm
    assert arrival("", kept(SENT, SENT, received=received)).alarm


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
    assert ask("actions.enter", link="#game=siege", text=text)["link"].endswith("=d5-d6")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("d5-a1", "not a legal move"), ("d5-d6, b5-a5", "more than one turn"), ("...", "move")],
)
def test_a_typed_move_is_one_legal_turn(text, cause):
    assert cause in ask("actions.enter", link="#game=siege", text=text)["error"]


def test_a_record_goes_out_and_comes_back_as_a_file_in_any_encoding():
    link = lostgames.load("#game=lines-of-action&name1=Zoë&moves=b1-b3").link()
    text, sgf, _ = ask("records.write", link=link)["records"]
    for record in text, sgf:
        file = b64encode(record["text"].encode("utf-16")).decode()
        assert ask("records.read", game="", file=file) == {"link": link, "damage": ""}
