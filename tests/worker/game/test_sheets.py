"""Executive Decision through the page's protocol: its forms, and the secrecy of its sheets."""

from random import Random

import pytest
from asking import act, ask, work
from browsing import Tab

import lostgames
from lostgames._engine.budget import finish
from lostgames._engine.thinker import think
from lostgames._games.executive_decision.form import typed_for
from lostgames._games.executive_decision.lesson import LESSON

GAME = "#game=executive-decision&players=3"
ROUND = "u4.p45.u4.p35.u4.p25"
SECRETS = ["u0.u0.u0", "u12.p999.u0.u0", "u1.p51.u2.p42.u3.p33"]


def handed_in(*sheets, link=GAME):
    """The frame, with the tab's link beside it."""
    tab = Tab().open(link).play(*sheets)
    return {**tab.frame, "secret": tab.tab["link"]}


def with_moves(*sheets):
    return lostgames.load(f"{GAME}&moves={'.'.join(sheets)}")


@pytest.mark.parametrize("before", [(), (ROUND, ROUND, ROUND, "u0.u0.u0", "u0.u0.u0", "u0.u0.u0")])
def test_one_seats_secret_changes_nothing_that_the_next_seat_sees(before):
    seen = []
    for secret in SECRETS:
        frame = handed_in(*before, secret)
        link = frame.pop("secret")
        assert link.endswith(secret)
        match = lostgames.load(link)
        page = frame, ask("game.sheets.fill", link=link, typed={"units0": "3"})
        exports = ask("publish.records.write", link=link), ask("publish.links.share", link=link)
        seen.append((page, exports, match.link(), match.record(), str(match), match._repr_svg_()))
    assert seen[0] == seen[1] == seen[2]


@pytest.mark.parametrize("level", range(5))
def test_the_computer_writes_the_same_sheet_whatever_was_handed_in(level):
    def sheet(secret):
        history = with_moves(secret)._history
        start = len(history.moves)
        while history.now.state[0] == 2:
            history.play(finish(think(history, level=level, seed=7)).move)
        return history.moves[start:]

    assert sheet(SECRETS[0]) == sheet(SECRETS[1]) == sheet(SECRETS[2])


def test_a_hint_is_the_same_whatever_was_handed_in(monkeypatch):
    monkeypatch.setattr(Random, "seed", lambda self, *_, seed=Random.seed: seed(self, 7))
    hints = {
        work("study.advice.hint", link=handed_in(each)["secret"])[0]["text"] for each in SECRETS
    }
    assert len(hints) == 1


def test_a_hint_fills_the_sheet_with_what_it_says():
    hint, _ = work("study.advice.hint", link=GAME)
    form = ask("game.sheets.fill", link=GAME, typed=hint["typed"])
    match = lostgames.load(GAME)._history
    assert "p" in form["moves"]
    assert match.terms.view.advice(match.now.state, form["moves"].split(".")) in hint["text"]


@pytest.mark.parametrize("players", [2, 3])
def test_a_price_that_is_left_alone_usually_succeeds(players):
    match = lostgames.new("executive-decision", players=players, months=4)
    history = match._history
    while match.turn:
        state = history.now.state
        if match.turn == 1 and state.owes_price:
            _, price = history.terms.view.form(state, {}).entries[len(state.sheet) - 1].fields
            match.play(f"p{price.value}")
        else:
            match.play(lostgames.analyse(match, nodes=1, seed=len(history.moves)).move)
    for rounds in (history.now.state.reveals[::2], history.now.state.reveals[1::2]):
        written = sum(line.units for reveal in rounds for line in reveal.sheets[0])
        assert sum(sum(reveal.traded[0]) for reveal in rounds) > 0.6 * written


def test_the_lessons_prices_are_the_forms_only_where_it_says_to_leave_them():
    link, left_alone = GAME, []
    for step in LESSON:
        link = f"#game=executive-decision&{step.start}" if step.start else link
        (answer,) = step.answers
        typed = typed_for(answer.split("."))
        units = {name: value for name, value in typed.items() if name.startswith("units")}
        left_alone.append(ask("game.sheets.fill", link=link, typed=units)["moves"] == answer)
        link += f"&moves={answer}.{step.reply}"
    assert left_alone == ["leave the" in step.task for step in LESSON]


def test_the_link_stops_at_the_last_reveal():
    match = with_moves(ROUND, ROUND, ROUND, "u0.u2.p100.u0", "u0")
    assert lostgames.load(match.link()).moves == ".".join([ROUND] * 3).split(".")


def test_undo_takes_back_a_sheet_but_never_a_reveal():
    frame = act("game.actions.undo", link=handed_in(ROUND, ROUND)["secret"])
    assert (frame["turn"], frame["sheets"]["form"]["moves"]) == (2, "u0.u0.u0")
    revealed = handed_in(ROUND, ROUND, ROUND)
    assert revealed["undoTo"] is None
    assert act("game.actions.undo", link=revealed["secret"])["link"] == revealed["link"]
    with pytest.raises(lostgames.Error, match="reveal"):
        with_moves(ROUND, ROUND, ROUND).undo()


@pytest.mark.parametrize("op", ["study.advice.analyse", "study.advice.review"])
def test_there_is_no_analysis_to_look_through_a_sheet(op):
    assert "secret" in ask(op, job=1, link=handed_in(ROUND)["secret"])["error"]


def test_mail_is_refused_with_its_reason():
    assert "secret" in act("kept.mail.begin", GAME, seat=1, names=[])["error"]


def test_a_sheet_shows_its_total_and_the_lowest_bids():
    form = ask("game.sheets.fill", link=GAME, typed={"units0": "5", "price0": "41", "units2": "2"})
    assert form["total"] == "7 of 12 units, $253 of your $600"
    assert [entry["fields"][1]["least"] for entry in form["entries"]] == [35, 20, 12]
    assert form["entries"][0]["note"] == "Lowest legal bid $35. Yours buys if rivals order up to 6."
    assert form["moves"] == "u5.p41.u0.u2.p24"


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ({"units0": "13"}, "0 to 12"),
        ({"units0": "9", "units1": "4"}, "0 to 3"),
        ({"units0": "1.5"}, "0 to 12"),
        ({"units0": "-1"}, "0 to 12"),
        ({"units0": "5", "price0": "34"}, "from $35 to $999"),
        ({"units0": "5", "price0": ""}, "from $35 to $999"),
    ],
)
def test_a_faulty_sheet_says_why_and_cannot_be_handed_in(typed, problem):
    form = ask("game.sheets.fill", link=GAME, typed=typed)
    problems = [field["problem"] for entry in form["entries"] for field in entry["fields"]]
    assert problem in "".join(problems)
    assert form["moves"] == ""


def test_a_bill_beyond_the_cash_is_legal_but_cautioned():
    form = ask("game.sheets.fill", link=GAME, typed={"units0": "10", "price0": "70"})
    assert form["moves"]
    assert "$100 more than you have" in form["caution"]


def test_a_link_that_ends_in_mid_sheet_can_be_finished():
    link = f"{GAME}&moves=u3.p44.u2"
    assert act("game.actions.load", link=link)["sheets"]["form"]["moves"] == "u3.p44.u2.p34.u0"
    assert handed_in("u1.p40.u0.u0", link=link)["secret"].endswith("=u1.p40.u0.u0")


def test_the_reveal_says_who_got_what_and_why():
    frame = handed_in("u6.p45.u0.u0", "u4.p41.u0.u0", "u3.p999.u0.u0")
    cells = [row["cells"][0] for row in frame["sheets"]["reveal"]["rows"]]
    assert [(cell["text"], cell["note"]) for cell in cells] == [
        ("$43", "was\N{NO-BREAK SPACE}$40; 13 ordered"),
        ("6 at $45", "bought"),
        ("4 at $41", "$2 too low"),
        ("3 at $999", "could not pay"),
    ]


def test_the_computer_makes_a_profit():
    match = lostgames.new("executive-decision", months=3)
    while not match.outcome:
        match.play(lostgames.analyse(match, nodes=1000, seed=len(match.moves)).move)
    assert min(match.scores) > 600


@pytest.mark.parametrize(
    ("price", "note"),
    [("115", "offer up to 3."), ("121", "offer none."), ("1", "whatever"), ("123", "price $122.")],
)
def test_a_sheet_says_what_an_ask_allows_for(price, note):
    link = handed_in(ROUND, ROUND, ROUND)["link"]
    form = ask("game.sheets.fill", link=link, typed={"units1": "2", "price1": price})
    assert note in form["entries"][1]["note"]
