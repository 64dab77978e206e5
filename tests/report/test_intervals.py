"""The statistics, against values from tables."""

import pytest

from lostgames._report.intervals import mean_of, share_of, student


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [
        (50, 100, 0.4038, 0.5962),
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (1, 29, 0.0061, 0.1718),
        (0, 20, 0, 0.1611),
        (20, 20, 0.8389, 1),
    ],
)
def test_wilsons_interval(wins, games, low, high):
    share = share_of([1] * wins + [0] * (games - wins))
    assert share == pytest.approx((wins / games, low, high), abs=5e-5)


def test_a_draw_is_half_a_win():
    assert share_of([0.5] * 100) == share_of([0, 1] * 50)


@pytest.mark.parametrize(
    ("freedom", "t"),
    [(1, 12.706), (2, 4.303), (4, 2.776), (5, 2.571), (9, 2.262), (30, 2.042), (1000, 1.962)],
)
def test_students_t(freedom, t):
    assert student(freedom) == pytest.approx(t, abs=1e-3)


def test_the_interval_of_a_mean():
    # The standard error is the root of 32 / 7 / 8, and t is 2.3646.
    assert mean_of([2, 4, 4, 4, 5, 5, 7, 9]) == pytest.approx((5, 3.2125, 6.7875), abs=1e-3)
    assert mean_of([0, 2], least=0) == pytest.approx((1, 0, 13.706), abs=1e-3)
    assert mean_of([7]) == (7, None, None)
