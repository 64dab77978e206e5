"""Each sentence of the rules of Executive Decision."""

import pytest

import lostgames

NOTHING = "u0.u0.u0"


def after(*sheets, players=2, **options):
    match = lostgames.new("executive-decision", players=players, **options)
    for move in ".".join(sheets).split(".") if sheets else ():
        match.play(move)
    return match


def state(match):
    return match._history.now.state


def numbers(match):
    """The least and the most that may be written next."""
    legal = [int(move[1:]) for move in match.legal_moves()]
    return min(legal), max(legal)


@pytest.mark.parametrize(
    ("players", "cash", "limit"),
    [(2, 900, 18), (3, 600, 12), (4, 450, 9), (5, 350, 7), (6, 300, 6)],
)
def test_cash_and_the_limit_on_orders_follow_the_number_of_players(players, cash, limit):
    assert list(after(players=players).scores) == [cash] * players
    assert numbers(after(players=players)) == (0, min(limit, 12))
    assert numbers(after("u4.p40.u2.p30", players=players)) == (0, limit - 6)


def test_a_price_follows_units_unless_there_are_none():
    assert after("u0").legal_moves()[0] == "u0"
    assert numbers(after("u3")) == (33, 999)


def test_a_grade_moves_by_the_units_ordered_less_ten_and_never_below_one():
    assert state(after("u8.p50.u2.p30.u0", "u5.p50.u0.u0")).costs == (43, 22, 10)
    assert state(after(*[NOTHING] * 10)).costs == (10, 1, 1)


def test_a_bid_that_reaches_the_price_buys_at_the_bid_and_a_lower_one_buys_nothing():
    match = after("u8.p45.u0.u0", "u5.p42.u0.u0")
    assert [firm.materials for firm in state(match).firms] == [(8, 0, 0), (0, 0, 0)]
    assert list(match.scores) == [900 - 8 * 45, 900]
    assert after("u8.p43.u0.u0", "u5.p42.u0.u0").scores[0] == 900 - 8 * 43


def test_a_partial_bid_buys_one_fewer_for_each_dollar_short():
    match = after("u8.p45.u0.u0", "u5.p41.u0.u0", partial="yes")
    assert (state(match).firms[1].materials, match.scores[1]) == ((3, 0, 0), 900 - 3 * 41)


def test_a_bill_that_cannot_be_paid_buys_nothing_but_moves_the_price():
    match = after("u1.p40.u10.p90.u0", NOTHING)
    assert (state(match).firms[0].materials, match.scores[0]) == ((0, 0, 0), 900)
    assert state(match).costs[:2] == (31, 30)


def test_loans_are_just_enough_hundreds_and_cost_125_each_at_the_end():
    sheets = "u0.u10.p101.u0", NOTHING
    assert after(*sheets, loans="yes").scores[0] == 900 + 200 - 1010
    assert after("u0.u10.p100.u0", NOTHING, loans="yes").scores[0] == 0
    assert after(*sheets, NOTHING, NOTHING, loans="yes", months=1).scores[0] == 90 + 300 - 250


def holding(x_fine, fine, standard, *then):
    lines = [f"u{units}.p50" if units else "u0" for units in (x_fine, fine, standard)]
    return after(".".join(lines), NOTHING, *then)


@pytest.mark.parametrize(
    ("materials", "makes"),
    [
        ((2, 1, 0), (1, 1, 0)),
        ((1, 1, 1), (0, 1, 1)),
        ((0, 1, 2), (0, 0, 1)),
        ((3, 0, 0), (1, 0, 0)),
        ((0, 3, 0), (0, 0, 1)),
        ((0, 0, 3), (0, 0, 0)),
    ],
)
def test_recipes_and_their_stand_ins(materials, makes):
    assert tuple(numbers(holding(*materials, *["u0"] * good))[1] for good in range(3)) == makes


def test_earlier_lines_count_against_what_can_be_offered():
    assert numbers(holding(3, 3, 3, "u0")) == (0, 3)
    assert numbers(holding(3, 3, 3, "u1.p1")) == (0, 1)


def test_stand_ins_are_used_only_as_far_as_needed():
    match = holding(3, 2, 1, "u0.u1.p1.u0", NOTHING)
    assert state(match).firms[0].materials == (2, 1, 0)


def test_a_good_moves_by_eleven_less_twice_the_offers_and_sells_at_the_ask():
    sold = holding(3, 3, 3, "u0.u3.p120.u0", NOTHING)
    assert state(sold).prices == (151, 120, 101)
    assert (sold.scores[0], state(sold).firms[0].materials) == (450 + 360, (0, 0, 0))
    assert holding(3, 3, 3, "u0.u3.p100.u0", NOTHING).scores[0] == 450 + 300


def test_an_ask_above_the_price_sells_nothing_and_uses_nothing():
    match = holding(3, 3, 3, "u0.u3.p121.u0", NOTHING)
    assert (match.scores[0], state(match).firms[0].materials) == (450, (3, 3, 3))


def test_leftovers_are_sold_at_the_last_price_and_most_cash_wins():
    match = after("u2.p40.u0.u0", NOTHING, NOTHING, NOTHING, months=1)
    assert list(match.scores) == [900 - 80 + 2 * 32, 900]
    assert (match.outcome.winners, match.turn, match.position) == ((2,), None, {})
