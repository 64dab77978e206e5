"""Moves that are played unasked, solos that can be skipped, and turning points."""

from random import Random

import pytest
from asking import act, work

import lostgames
from lostgames._games.siege.view import SiegeView
from lostgames._worker.game.forced import RACE, forced_move

CHIPS = "#game=take-it-away&setup=a1-1.b1-2.d1-3.f1-1.a8-1.b8-1.d8-2.h4-1.h5-1"
FOCUS = "#game=focus&players=3&setup=c3-1.c4-2.f6-3.f3-1"


def play(link, *moves):
    frame = act("game.actions.load", link=link)
    for move in moves:
        frame = act("game.actions.play", link=frame["link"], move=move)
    return frame


def moves_of(frame):
    return lostgames.load(frame["link"]).moves


def test_a_player_who_is_out_has_his_pass_played_and_undo_goes_back_past_it():
    frame = play(f"{FOCUS}&name2=Bo", "c3-c4")
    assert frame["event"] == "Bo is out: no pile and no reserve."
    assert frame["forced"]["move"] == "pass"
    frame = play(frame["link"], "pass")
    assert (frame["forced"], frame["event"]) == (None, "Bo is out: no pile and no reserve.")
    back = act("game.actions.undo", link=frame["link"])
    assert (moves_of(back), back["forced"], back["event"]) == ([], None, "")


def test_a_lone_word_is_played_but_not_a_lone_move_on_the_board():
    assert play("#game=take-it-away&setup=a1-1.b1-1", "a1-c1")["forced"]["move"] == "away"
    frame = play("#game=take-it-away&setup=a1-1.b1-1", "away")
    assert (frame["moves"], frame["forced"]) == (["a1-c1"], None)


def test_nothing_is_played_by_mail_or_while_looking_back():
    frame = act("game.actions.show", link=f"{FOCUS}&moves=c3-c4.pass", **{"at": 1})
    assert (frame["moves"], frame["forced"]) == (["pass"], None)
    assert act("game.actions.play", f"{FOCUS}&id=k3", "play", move="c3-c4")["forced"] is None


def test_an_opened_position_stands_still_unless_the_computer_plays_in_it():
    assert play(f"{FOCUS}&moves=c3-c4")["forced"] is None
    assert play(f"{FOCUS}&moves=c3-c4&computer=3")["forced"]["move"] == "pass"


def test_a_settled_race_is_run_to_its_end():
    frame = play("#game=escape&landing=stones&setup=d1-1.d2-1.c2-1.a1-2.a2-2.a3-2.b3-2", "d1-off")
    while frame["forced"]:
        assert (frame["forced"]["event"], frame["event"]) == (RACE, "")
        frame = act("game.actions.play", link=frame["link"], move=frame["forced"]["move"])
    assert frame["status"]["verdict"] == "White wins."
    assert frame["undoTo"] is None


@pytest.mark.parametrize(
    "setup",
    [
        "d1-1.c4-1.a1-2.a2-2.a3-2",  # The leader has a way still to find.
        "d1-1.d2-1.d4-2.a2-2.a3-2",  # The sides can still meet.
        "d1-1.a2-2.a3-2",  # One winning move is no chore.
    ],
)
def test_an_open_race_is_left_to_its_players(setup):
    assert play(f"#game=escape&landing=stones&computer=2&setup={setup}")["forced"] is None


@pytest.mark.parametrize("landing", ["enemy", "stones", "any"])
def test_no_play_by_the_loser_changes_a_settled_race(landing):
    random, races = Random(1), 0
    for _ in range(150):
        squares = [f"{file}{rank}" for file in "abcd" for rank in "1234"]
        white, black = (
            random.sample(half, random.randint(2, 5)) for half in (squares[8:], squares[:8])
        )
        setup = dict.fromkeys(white, "1") | dict.fromkeys(black, "2")
        match = lostgames.new("escape", landing=landing, setup=setup)
        if not forced_move(match._history, 0):
            continue
        races += 1
        winner = 1 if len(white) <= len(black) else 2
        while not match.outcome:
            forced = forced_move(match._history, len(match.moves))
            match.play(forced if match.turn == winner else random.choice(match.legal_moves()))
        assert match.outcome.winners == (winner,)
    assert races > 10


def test_a_game_that_comes_down_to_exits_is_finished_with_the_result_that_it_had():
    random, races = Random(1), 0
    for _ in range(20):
        match = lostgames.new("escape", landing="enemy")
        while not match.outcome and forced_move(match._history, len(match.moves)) in (
            None,
            "pass",
        ):
            match.play(random.choice(match.legal_moves()))
        by_hand, begun = match.copy(), len(match.moves)
        while not match.outcome:
            match.play(forced_move(match._history, len(match.moves)))
        while not by_hand.outcome:
            legal = by_hand.legal_moves()
            exits = [move for move in legal if move.endswith("off")]
            by_hand.play(
                random.choice(exits if exits and by_hand.turn in match.outcome.winners else legal)
            )
        assert by_hand.outcome == match.outcome
        races += len(match.moves) - begun > 3
    assert races > 2


def test_the_computers_solo_can_be_skipped():
    assert not play(f"{CHIPS}&computer=2", "h4-h6")["solo"]
    frame = play(f"{CHIPS}&computer=2&name1=Ann", "away")
    assert frame["event"] == "“Take it away!” Ann is out, and Player 2 plays on alone."
    assert frame["solo"]
    while frame["solo"]:
        frame = play(frame["link"], work("study.advice.skip", link=frame["link"])[0]["move"])
    assert frame["turn"] is None
    assert moves_of(act("game.actions.undo", link=frame["link"])) == []


def test_skipping_never_moves_for_a_person_who_has_a_choice():
    reply, _ = work("study.advice.skip", link="#game=siege&computer=2&level=1&moves=d5-d6")
    assert len(reply["move"].split(".")) == 1


@pytest.mark.parametrize(("lasting", "after_reply"), [(True, "Look!"), (False, "")])
def test_an_event_outlasts_the_computers_reply_while_it_is_true(monkeypatch, lasting, after_reply):
    def turning_point(self, before, after):
        return "Look!" if before == self.rules.start() and (lasting or after.turn == 2) else ""

    monkeypatch.setattr(SiegeView, "turning_point", turning_point)
    link, moves = "#game=siege&computer=2", ["d5-d6", "b5-a5", "b2-b1"]
    events = [play(link, *moves[:count])["event"] for count in range(4)]
    assert events == ["", "Look!", after_reply, ""]
