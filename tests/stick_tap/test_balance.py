"""How the worlds are paced. The `balance` tests print the figures of the game's page."""

import random
from functools import cache
from itertools import pairwise
from statistics import median

import pytest

from games.core.codec import clone
from games.core.sim.playout import play_out
from games.core.sim.rules import ticks
from games.stick_tap.bots import BOTS, HABITS, Player, staged
from games.stick_tap.rules import RULES, economy, travel
from games.stick_tap.rules.actions import Away, Buy, Learn, Tap, Visit
from games.stick_tap.rules.perks import PERKS, parents
from games.stick_tap.rules.state import Keepsakes
from games.stick_tap.rules.step import step
from games.stick_tap.rules.tuning import COSMETICS, TRILLION_CROWN, UPGRADES
from games.stick_tap.rules.worlds import WORLDS
from tests.stick_tap.pacing import PERSON, active_over_idle, climb, earnings, journey
from tests.stick_tap.staging import plain_run

SEEDS = 1, 2, 3
played = cache(journey)


def row(name, figures, form="6.1f"):
    print(f"{name:28}" + "".join(f"{figure:{form}} " for figure in figures))


def timeline(climbs):
    start = 0
    for each in climbs:
        yield from ((start + minute, what) for minute, what in each.news)
        start += each.minutes


def sprint(seed, bot):
    """Seconds to the Crown, or else 300 and 30 more for each landmark that is missing."""
    run = RULES.start(seed, "sprint")
    play_out(RULES, bot, run, 301)
    return RULES.daily.score.measure(run) or 300 + 30 * (12 - economy.landmarks(run.levels))


def test_a_person_makes_4_taps_a_second_and_a_press_every_2_seconds_at_most():
    run, bot, taps, presses = RULES.start(1), BOTS["person"](1), 0, []
    for tick in range(ticks(200)):
        actions = bot.act(run)
        taps += actions.count(Tap())
        presses += [tick for action in actions if action != Tap()]
        step(run, actions)
    assert taps == 4 * 200
    assert min(later - earlier for earlier, later in pairwise(presses)) >= ticks(2) - 1


def test_the_second_world_is_well_paced():
    _, second = played(1, worlds=2)
    assert 15 <= second.minutes <= 60
    assert second.presses <= 300
    assert max(b - a for (a, _), (b, _) in pairwise(second.news)) <= 5
    assert 2 <= active_over_idle(second.samples[-1]) <= 5


@pytest.mark.parametrize("seed", [1, 2])
def test_the_medal_bots_finish_a_sprint_in_order(seed):
    bronze, silver, gold = (sprint(seed, BOTS[name](seed)) for name in RULES.daily.medal_bots)
    assert 290 > bronze > silver > gold > 60


def test_every_goal_can_be_reached():
    def reached(run):
        return {goal.key for goal in RULES.goals if goal.reached(run, Keepsakes())}

    assert not reached(RULES.start(1))
    found = set()
    for start, name, seconds in (
        (RULES.start(1), "keen", 58),
        (staged(1, 1, 0), "keen", 1000),
        (staged(1, 3, 10), "person", 240),
    ):
        bot = BOTS[name](1)
        for _ in range(seconds):
            play_out(RULES, bot, start, 1)
            found |= reached(start)
    last = staged(1, 8, TRILLION_CROWN)
    last.journey.parked = {
        index: travel.world_at(staged(1, index, 27), index) for index in range(8)
    }
    last.score = 1e50
    last.wardrobe.bought = [key for key, item in COSMETICS.items() if item.price]
    step(last, [Buy(TRILLION_CROWN, 10), Away(8 * 3600)])
    for index in range(8):
        step(last, [Visit(index), Buy(TRILLION_CROWN, 10)])
    step(last, [Learn(key) for key in PERKS])
    assert found | reached(last) == {goal.key for goal in RULES.goals}


@pytest.mark.balance
def test_the_worlds_fill_five_hours():
    print("\nStick Tap, minutes to each Crown")
    row("", [world.name[:6] for world in WORLDS], ">6")
    table = {f"person, seed {seed}": played(seed) for seed in SEEDS}
    table |= {name: played(1, HABITS[name]) for name in ("steady", "deepest", "casual", "idle")}
    minutes = {name: [each.minutes for each in climbs] for name, climbs in table.items()}
    for name, times in minutes.items():
        row(f"{name} ({sum(times) / 60:.1f} h)", times)
    ratios = [slow / best for slow, best in zip(minutes["deepest"], minutes["steady"], strict=True)]
    row("deepest over steady", ratios, "6.2f")
    for name in ("person, seed 1", "deepest"):
        row(f"presses, {name}", [each.presses for each in table[name]], "6")
    for seed in SEEDS:
        times = minutes[f"person, seed {seed}"]
        assert all(15 <= time <= 60 for time in times[1:])
        assert sum(times) >= 5 * 60
    assert minutes["deepest"][0] <= 2 * minutes["person, seed 1"][0]
    assert max(ratios[1:]) <= 2
    assert max(each.presses for name in table if name != "steady" for each in table[name]) <= 300
    assert sum(minutes["steady"]) < sum(minutes["person, seed 1"]) < sum(minutes["casual"])
    assert sum(minutes["casual"]) < sum(minutes["idle"]) < 24 * 60


@pytest.mark.balance
def test_something_new_comes_every_five_minutes_for_two_hours():
    print("\nStick Tap, the person's first two hours (minute: what), seed 1")
    print("; ".join(f"{at:.0f}: {what}" for at, what in timeline(played(1)) if at < 120))
    for seed in SEEDS:
        gap = max(b - a for (a, _), (b, _) in pairwise(timeline(played(seed))) if a < 120)
        print(f"longest gap, seed {seed}: {gap:.1f} minutes")
        assert gap <= 5


@pytest.mark.balance
def test_active_play_earns_two_to_five_times_idle_play():
    print("\nStick Tap, active over idle earnings in 5 minutes, at landmarks 3, 7 and 11")
    ratios = [[active_over_idle(run) for run in each.samples] for each in played(1)]
    row("least", map(min, ratios))
    row("most", map(max, ratios))
    assert all(2 <= ratio <= 5 for each in ratios for ratio in each)


class Cycler:
    """Never looks: it taps, and presses a fixed cycle of rows as often as the person may."""

    def __init__(self, seed):
        chance, self.tick = random.Random(seed), 0
        first = chance.choice([0, 0, 6, 14, chance.randrange(27)])
        self.rows = list(range(first, len(UPGRADES), chance.choice([1, 1, 2, 3])))
        self.rows = chance.choice(
            [self.rows, self.rows[::-1], chance.sample(range(27), 8), [first]]
        )
        self.count = chance.choice([1, 10, 100])

    def act(self, state):
        self.tick += 1
        presses, wait = divmod(self.tick, ticks(2))
        buy = Buy(self.rows[presses % len(self.rows)], self.count)
        return [Tap()] * (self.tick % 15 == 0) + [buy] * (wait == 0)


@pytest.mark.balance
def test_lazy_play_loses_the_sprint_and_quicker_play_wins_it():
    best = min(range(200), key=lambda player: sprint(1, Cycler(player)) + sprint(2, Cycler(player)))
    seeds = range(10, 42)
    lazy = median(sprint(seed, Cycler(best)) for seed in seeds)
    times = {
        name: [sprint(seed, BOTS[name](seed)) for seed in seeds] for name in RULES.daily.medal_bots
    }
    print(
        f"\nStick Tap, sprint in seconds (over 300 is unfinished). Best of 200 cyclers: {lazy:.0f}"
    )
    for name, each in times.items():
        row(f"{name}: least, median, most", (min(each), median(each), max(each)), "6.0f")
    assert lazy > 1.3 * median(times["person"])
    assert all(300 > a > b > c for a, b, c in zip(*times.values(), strict=True))


@pytest.mark.balance
def test_nothing_that_the_screen_invites_is_a_trap():
    careless = played(1, PERSON._replace(manages=False), worlds=4)
    print("\nStick Tap, minutes with and without perks and spare Crowns")
    row("with", [each.minutes for each in played(1)[:4]])
    row("without", [each.minutes for each in careless])
    assert all(a.minutes <= b.minutes for a, b in zip(played(1), careless, strict=False))
    for index in (3, 5, 8):
        run = played(1)[index].samples[1]
        gain = earnings(run, PERSON) / earnings(run, PERSON._replace(follows_rule=False))
        print(f"{WORLDS[index].name}: following its rule earns ×{gain:.2f}")
        assert gain > 1


class DropIn(Player):
    """Plays for 10 seconds in every 25."""

    def act(self, state):
        actions = super().act(state)
        return actions if self.tick % ticks(25) < ticks(10) else ()


def costs(perks):
    """Less is better in each: minutes for three kinds of player, presses, and a day's absence."""
    start = plain_run(2)
    start.stats, start.journey.spare_crowns = RULES.start(1).stats, {0: 9, 1: 4}
    start.journey.perks = perks
    step(start, [Visit(1), Visit(2)])  # Arriving gives any head start.
    habits = PERSON._replace(manages=False)
    idle = HABITS["idle"]._replace(manages=False, press_seconds=30)
    players = Player(1, habits), DropIn(1, habits), Player(1, idle)
    climbs = [climb(clone(start), player) for player in players]
    away = staged(1, 2, 10)
    away.journey.perks = perks
    step(away, [Away(24 * 3600)])
    return [*(each.minutes for each in climbs), climbs[0].presses, 1 / away.earned]


@pytest.mark.balance
def test_no_perk_is_useless_harmful_or_a_must():
    def path(key):
        return (*(path(parents(key)[0]) if parents(key) else ()), key)

    measured, table = cache(costs), {}
    print("\nStick Tap, what a perk saves in Ember, in %, against its path without it")
    row("", ("person", "drop-in", "idle", "presses", "away"), ">7")
    for key in [key for key in PERKS if key != "hold_on"]:
        pairs = zip(measured(path(key)), measured(path(key)[:-1]), strict=True)
        saved = [100 * (1 - learned / without) for learned, without in pairs]
        row(PERKS[key].name, saved, "7.0f")
        table[key] = saved
    for key, saved in table.items():
        assert max(saved) >= 4, key
        assert all(-6 < share < 50 for share in saved[:2]), key
