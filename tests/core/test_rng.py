from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from games.core.codec import clone
from games.core.sim.rng import Rng

seeds = st.integers(0, (1 << 63) - 1)


def words(rng, count=4):
    return [rng.word() for _ in range(count)]


def test_the_sequence_never_changes_since_every_replay_rests_on_it():
    assert words(Rng.seeded(1)) == [1779833415, 2026416846, 1661539736, 2729060721]


@given(seeds)
def test_it_goes_on_alike_after_being_saved(seed):
    rng = Rng.seeded(seed)
    words(rng, 7)
    assert words(clone(rng)) == words(rng)


def test_streams_and_neighbouring_seeds_are_unrelated():
    starts = [(seed, stream) for seed in (0, 1, 2, 1 << 32) for stream in (0, 1)]
    drawn = [word for start in starts for word in words(Rng.seeded(*start))]
    assert len(set(drawn)) == len(drawn)


def test_a_generator_of_zeros_gets_going():
    assert len(set(words(Rng(0, 0, 0, 0), 50))) > 45


def test_ranges_are_even_and_include_both_ends():
    rng = Rng.seeded(3)
    rolls = Counter(rng.between(1, 6) for _ in range(6000))
    assert sorted(rolls) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in rolls.values())
    assert 1400 < sum(rng.chance(0.25) for _ in range(6000)) < 1600
    assert all(-2 <= rng.uniform(-2, 5) < 5 for _ in range(1000))


def test_a_shuffle_reaches_every_order_evenly():
    rng, orders = Rng.seeded(4), Counter()
    for _ in range(3000):
        items = [1, 2, 3]
        rng.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(420 < count < 580 for count in orders.values())
