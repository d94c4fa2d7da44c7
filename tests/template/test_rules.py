"""The template's rules. A new game's tests can start from these."""

from games.template.rules import LANES, RULES, Landed, Move, step


def test_the_basket_stops_at_the_edge():
    sky = RULES.start(seed=1)
    step(sky, [Move(1)] * 9)
    assert sky.basket == LANES - 1


def test_only_a_star_in_the_baskets_lane_is_caught():
    for basket, caught in (0, True), (1, False):
        sky = RULES.start(seed=1)
        sky.star, sky.basket, sky.fallen = 0, basket, sky.fall_ticks - 1
        assert step(sky, []) == [Landed(0, caught)]
        assert (sky.caught, sky.stars_left) == (caught, 39)
