from itertools import accumulate

from hypothesis import given
from hypothesis import strategies as st

from games.core.codec import clone
from games.core.sim.clock import WRONG_BY, Clock

NOW, HOUR, YEAR = 1.8e9, 3600, 365 * 24 * 3600


def aways(*offsets):
    clock, found = Clock(), []
    assert clock.time_away(NOW, 0) == 0
    for offset in offsets:
        clock = clone(clock)
        found.append(clock.time_away(NOW + offset, 0))
    return found


def test_time_in_play_is_not_time_away():
    clock = Clock()
    assert [clock.time_away(NOW + frame / 5, 0.2) for frame in range(3000)] == [0] * 3000


def test_time_played_on_a_clock_that_was_set_back_is_not_paid_again():
    clock = Clock([NOW])
    assert clock.time_away(NOW - HOUR + 600, 600) == 0
    assert clock.time_away(NOW + 600, 0) == 0


def test_parts_of_a_second_add_up():
    assert aways(0.6, 1.2, 1.8, 2.4) == [0, 1, 0, 1]


@given(st.lists(st.integers(-WRONG_BY // 2, WRONG_BY // 2), min_size=1))
def test_moving_it_back_and_forth_counts_no_moment_twice(offsets):
    assert list(accumulate(aways(*offsets))) == list(accumulate([0, *offsets], max))[1:]


def test_a_clock_that_was_once_years_ahead_does_not_end_time_away():
    assert aways(9 * YEAR, 0, HOUR, 3 * HOUR) == [9 * YEAR, 0, HOUR, 2 * HOUR]


def test_nor_does_going_there_again_pay():
    assert aways(YEAR, 0, YEAR, 0, YEAR - HOUR, 0, YEAR) == [YEAR, 0, 0, 0, 0, 0, 0]


def test_a_clock_that_forgets_the_date_and_is_put_right_pays_the_true_time():
    assert aways(-NOW, HOUR, -NOW, HOUR) == [0, HOUR, 0, 0]


def test_an_absurd_time_still_saves():
    assert aways(1e18, -1e18, 0)[1] == 0


def test_after_a_clock_was_twenty_days_fast_only_what_was_paid_early_is_held_back():
    clock, day, limit = Clock([NOW]), 24 * HOUR, 8 * HOUR
    assert clock.time_away(NOW + 20 * day, 0, limit) == 20 * day
    assert clock.time_away(NOW, 0, limit) == 0
    nights = [clock.time_away(NOW + night * day, 0, limit) for night in range(1, 25)]
    assert nights == [day - limit, *[day] * 23]


def test_nothing_is_held_back_if_a_fast_clock_was_paid_nothing():
    clock = Clock()
    offsets = (100 * HOUR, 0, HOUR)
    assert [clock.time_away(NOW + offset, 0, 8 * HOUR) for offset in offsets] == [0, 0, HOUR]
