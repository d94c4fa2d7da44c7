"""What the default ruleset adds: gathered waves, files, and early calls that pay."""

from collections import Counter
from itertools import pairwise

import pytest

from games.citadel_rush.rules.actions import StartWave
from games.citadel_rush.rules.events import Spawned, Struck, WaveStarted
from games.citadel_rush.rules.odds import weak_lane
from games.citadel_rush.rules.rulesets import RULESETS, stats_in
from games.citadel_rush.rules.step import gather_raiders, new_battle, step
from tests.citadel_rush.helpers import place, run, staged, ticks_of


@pytest.mark.parametrize("rules", RULESETS)
def test_every_ruleset_keeps_the_fighters_figures(rules):
    figures = {
        kind: (stats.hp, stats.damage, round(stats.stride * 60, 6))
        for kind, stats in stats_in(rules, 4).items()
    }
    assert figures == {
        "guard": (80, 13, 34),
        "archer": (52, 10, 26),
        "knight": (150, 28, 20),
        "scout": (79, 10, 30),
        "elite": (115, 18, 17),
    }


@pytest.mark.parametrize("seed", range(5))
def test_exactly_what_the_gates_show_comes_out_of_them(seed):
    battle = new_battle(seed)
    battle.wave = 5
    gather_raiders(battle)
    shown = [battle.gathering(lane) for lane in range(3)]
    spawns = [event for _, event in run(battle, 25) if isinstance(event, Spawned)]
    came = Counter((event.lane, event.enemy.kind) for event in spawns)
    assert [(came[lane, "scout"], came[lane, "elite"]) for lane in range(3)] == shown
    assert len(spawns) == 16


@pytest.mark.parametrize(
    ("wave", "lean", "elites"), [(1, 0.6, 0), (3, 0.84, 0.18), (9, 0.95, 0.18)]
)
def test_waves_lean_gently_at_first_and_never_twice_the_same_way(wave, lean, elites):
    battle, mains, raiders = new_battle(1), [], []
    battle.wave = wave - 1
    for _ in range(600):
        gather_raiders(battle)
        mains.append(battle.main_lane)
        raiders += [(it.lane == battle.main_lane, it.kind == "elite") for it in battle.raiders]
    shares = [sum(column) / len(raiders) for column in zip(*raiders, strict=True)]
    assert shares == pytest.approx([lean, elites], abs=0.02)
    assert all(one != other for one, other in pairwise(mains))
    assert Counter(mains) == pytest.approx(dict.fromkeys(range(3), 200), rel=0.15)


def test_the_next_wave_gathers_as_soon_as_one_is_cleared():
    battle = staged(wave=2, rules="raid")
    battle.unspawned = 0
    place(battle, "guard", 100), place(battle, "scout", 130, hp=1)
    step(battle, ())
    assert (len(battle.raiders), battle.next_wave_in) == (10, 8 * 60)


def test_the_foremost_of_each_kind_fights_and_scouts_fight_two_abreast():
    battle = staged(wave=150, rules="raid")
    for kind in ("knight", "knight", "guard", "guard", "archer", "archer"):
        place(battle, kind, 100)
    for unit, x in zip(battle.lanes[1].units, (200, 170, 200, 170, 120, 90), strict=True):
        unit.marched = x
    battle.lanes[1].units.sort(key=lambda unit: -unit.marched)
    for x in 236, 236, 266, 266:
        place(battle, "scout", x)
    attackers = {e.attacker.id: e.attacker.kind for _, e in run(battle, 2) if isinstance(e, Struck)}
    assert Counter(attackers.values()) == {"knight": 1, "guard": 1, "archer": 1, "scout": 2}


def test_a_guard_overtakes_a_knight():
    battle = staged(rules="raid")
    knight, guard = place(battle, "knight", 40), place(battle, "guard", 0)
    run(battle, 6)
    assert battle.lanes[1].units == [guard, knight]
    assert guard.marched == pytest.approx(6 * 34)


@pytest.mark.parametrize(("rules", "times"), [("raid", 3), ("classic", 1)])
def test_a_queue_besieges(rules, times):
    def harm(count):
        battle = staged(rules=rules)
        for place_in_queue in range(count):
            place(battle, "knight", 446 - 28 * place_in_queue)
        run(battle, 5)
        return 100 - battle.enemy_citadel

    assert harm(3) == pytest.approx(times * harm(1)) and harm(1) > 0.4


@pytest.mark.parametrize(("rules", "gold"), [("raid", 32), ("classic", 0)])
def test_an_early_call_pays_the_income_of_the_wait(rules, gold):
    battle = new_battle(1, rules)
    battle.next_wave_in = 600
    assert step(battle, [StartWave()])[0] == WaveStarted(1, gold)
    assert (battle.gold, battle.early_calls) == (120 + gold, bool(gold))


def test_a_wave_that_comes_by_itself_pays_nothing():
    battle = new_battle(1)
    assert ticks_of(run(battle, 12), WaveStarted, gold=0) == [12 * 60]
    assert (battle.gold, battle.early_calls) == (120 + 4 * 8, 0)


def test_the_weak_lane_is_the_one_whose_gathering_is_not_answered():
    battle = new_battle(3)
    assert [battle.gathering(lane)[0] for lane in range(3)] == [2, 1, 3]
    assert weak_lane(battle) == 2
    place(battle, "knight", 0, lane=2)
    assert weak_lane(battle) == 0
    place(battle, "guard", 0, lane=0)
    assert weak_lane(battle) is None
