from functools import cache
from itertools import product
from statistics import mean, median

import pytest

from games.citadel_rush import guide
from games.citadel_rush.bots import BOTS, Blind, Thoughtful
from games.citadel_rush.rules import RULES
from games.citadel_rush.rules.actions import StartWave
from games.citadel_rush.rules.events import Struck
from games.citadel_rush.rules.goals import points, victory_seconds
from games.citadel_rush.rules.step import new_battle, step
from games.citadel_rush.scenes import crowded
from games.core.codec import clone
from games.core.sim.playout import play_out
from games.core.sim.rng import Rng
from games.core.sim.rules import TICK_RATE, NoProgress

SEEDS = range(200)
KINDS = {"G": "guard", "A": "archer", "K": "knight"}


class Impatient(Thoughtful):
    """Calls every wave at once, ready or not."""

    def plan(self, battle):
        return StartWave() if battle.wave and not battle.enemies_left else super().plan(battle)


PLAYERS = {**BOTS, "impatient": Impatient, "late": lambda seed: Thoughtful(seed, late=1, wrong=0.1)}


def finish(bot, seed, rules="raid"):
    battle = new_battle(seed, rules)
    play_out(RULES, bot, battle, seconds=15 * 60)
    return battle


@cache
def played(bot, seed, rules="raid"):
    return finish(PLAYERS[bot](seed), seed, rules)


def win_rate(battles):
    return mean(battle.outcome == "victory" for battle in battles)


@pytest.mark.parametrize(("rules", "seed"), list(product(("raid", "classic"), range(2))))
def test_thought_wins_and_neglect_loses(rules, seed):
    assert played("thoughtful", seed, rules).outcome == "victory"
    assert {played(bot, seed, rules).outcome for bot in ("four-guards", "idle")} == {"defeat"}


def test_knights_in_turn_win_classic_and_lose_the_raid():
    assert (played("blind", 0, "classic").outcome, played("blind", 0).outcome) == (
        "victory",
        "defeat",
    )


@pytest.mark.parametrize("seed", range(2))
def test_the_medal_bots_score_in_the_daily_and_idle_does_not(seed):
    battles = [played(bot, seed, RULES.daily.ruleset) for bot in RULES.daily.medal_bots]
    assert all(battle.outcome and battle.tick < 300 * TICK_RATE for battle in battles)
    assert points(battles[2]) > max(map(points, battles[:2])) and points(battles[0]) > 0
    assert points(played("idle", seed, RULES.daily.ruleset)) is None


def test_a_bot_reaches_every_goal():
    reached = set()
    runs = ("raid", 6, Thoughtful), ("onslaught", 0, Thoughtful), ("last-stand", 4, Thoughtful)
    for rules, seed, player in *runs, ("raid", 0, Impatient):
        battle, bot = new_battle(seed, rules), player(seed)
        while not battle.outcome:
            play_out(RULES, bot, battle, seconds=1)
            reached |= {goal.key for goal in RULES.goals if goal.reached(battle, NoProgress())}
    assert reached == {goal.key for goal in RULES.goals}


def test_each_lesson_shows_what_it_tells():
    ends = []
    for lesson in guide.LESSONS:
        ends.append(battle := clone(lesson.start()))
        play_out(RULES, (lesson.bot or Thoughtful)(1), battle, lesson.seconds)
    reading, files, siege = ends
    assert len(reading.lanes[2].units) > len(reading.lanes[1].units) and reading.wave == 3
    assert files.score >= 40 and files.lanes[1].units
    assert siege.outcome == "victory"


def test_the_crowded_scene_stays_crowded():
    battle = clone(crowded(1))
    play_out(RULES, BOTS["thoughtful"](1), battle, seconds=15)
    assert sum(len(lane.units) + len(lane.enemies) for lane in battle.lanes) >= 300
    assert battle.outcome is None


def row(bot, rules="raid", seeds=SEEDS):
    """Prints a bot's figures, and returns its shares of wins, and of wins in 2.5 to 5 minutes."""
    battles = [played(bot, seed, rules) for seed in seeds]
    times = [seconds for seconds in map(victory_seconds, battles) if seconds]
    wins, in_time = len(times) / len(seeds), sum(150 <= it <= 300 for it in times) / len(seeds)
    typical = f"{median(times):.0f} s" if times else "-"
    print(f"\nCitadel Rush | {rules} | {bot} | {wins:.1%} | {in_time:.1%} in time | {typical}")
    return wins, in_time


@pytest.mark.balance
def test_reading_the_field_wins_and_needs_every_unit():
    wins, in_time = row("thoughtful")
    assert in_time > 0.85
    for bot in "no-guards", "no-archers", "no-knights":
        assert 0 < row(bot)[0] <= wins - 0.15


@pytest.mark.balance
def test_a_late_and_mistaken_player_does_better_as_it_gets_quicker():
    novice, casual, late = (row(bot)[0] for bot in ("novice", "casual", "late"))
    assert 0 < novice < casual < late
    assert 0.4 <= casual <= 0.75


@pytest.mark.balance
def test_calling_early_when_ready_wins_sooner_and_as_often():
    assert row("thoughtful")[0] >= row("patient")[0] - 0.02
    row("impatient")
    pairs = [[victory_seconds(played(bot, n)) for bot in ("patient", "thoughtful")] for n in SEEDS]
    gains = [waited - called for waited, called in pairs if waited and called]
    print(f"Calls win {mean(gains):.0f} s sooner, and sooner in {mean(g > 0 for g in gains):.0%}")
    assert mean(gains) > 5


def blind_orders():
    """Each short pattern of units, lane by lane or unit by unit, with and without calls. Then
    orders drawn at random, up to 300."""
    patterns = [p for length in (1, 2, 3) for p in product("GAK", repeat=length)]
    orders = {"".join(f"{unit}{lane}" for unit in p for lane in "123") for p in patterns}
    orders |= {"".join(f"{unit}{lane}" for lane in "123" for unit in p) for p in patterns}
    orders |= {order + "!!" for order in orders} | {u + lane for u in "GAK" for lane in "123"}
    rng = Rng.seeded(1)
    while len(orders) < 300:
        units = [rng.choice("GGAKK") for _ in range(rng.choice((6, 9, 12)))]
        orders.add("".join(f"{unit}{place % 3 + 1}" for place, unit in enumerate(units)))
    return sorted(orders)


def blind_battles(order, seeds):
    steps = zip(order[::2], order[1::2], strict=True)
    plans = [(KINDS[unit], int(lane) - 1) if unit in KINDS else StartWave() for unit, lane in steps]
    return [finish(Blind(plans), seed) for seed in seeds]


@pytest.mark.balance
def test_no_fixed_order_of_hires_wins_often():
    def best(orders, seeds, count):
        def harm(order):
            return mean(it.enemy_citadel for it in blind_battles(order, seeds))

        return sorted(orders, key=harm)[:count]

    finalists = best(best(blind_orders(), range(1000, 1004), 24), range(1004, 1024), 3)
    for order in finalists:
        wins = win_rate(blind_battles(order, SEEDS))
        print(f"\nCitadel Rush | the fixed order {order} | {wins:.1%}")
        assert wins <= 0.35
    for bot in "blind", "random", "four-guards", "idle":
        assert row(bot)[0] <= 0.35


@pytest.mark.balance
def test_each_level_is_harder_than_the_last():
    rates = [
        row("thoughtful", rules, range(100))[0] for rules in ("raid", "onslaught", "last-stand")
    ]
    assert rates == sorted(set(rates), reverse=True) and rates[-1] > 0.2
    assert row("thoughtful", "classic", range(100))[1] > 0.8


@pytest.mark.balance
def test_the_fighting_is_spread_over_the_field():
    thirds, guards = [0, 0, 0], []
    for seed in range(30):
        battle, bot = new_battle(seed), Thoughtful(seed)
        while not battle.outcome:
            for event in step(battle, bot.act(battle)):
                if isinstance(event, Struck):
                    thirds[min(int(event.target.x // 160), 2)] += 1
            if battle.tick % 30 == 0:
                units = [unit for lane in battle.lanes for unit in lane.units]
                guards += [unit.doing == "wait" for unit in units if unit.kind == "guard"]
    shares = [f"{third / sum(thirds):.0%}" for third in thirds]
    print("\nCitadel Rush | strikes by third:", *shares, f"| Guards wait {mean(guards):.0%}")
    assert thirds[2] / sum(thirds) < 0.6
    assert mean(guards) < 0.1
