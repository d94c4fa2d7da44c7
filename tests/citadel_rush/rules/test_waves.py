from collections import Counter
from itertools import pairwise

import pytest

from games.citadel_rush.rules.actions import StartWave
from games.citadel_rush.rules.events import Spawned, WaveCleared, WaveStarted, WaveUnderWay
from games.citadel_rush.rules.step import new_battle, spawn, step
from tests.citadel_rush.helpers import place, run, staged, ticks_of


def test_the_first_wave_starts_by_itself_after_8_seconds():
    assert ticks_of(run(new_battle(1, "classic"), 9), WaveStarted) == [8 * 60]


def test_a_wave_can_be_called_early_but_not_during_another():
    battle = new_battle(1, "classic")
    assert step(battle, [StartWave(), StartWave()])[:2] == [WaveStarted(1), WaveUnderWay()]
    assert battle.wave == 1


@pytest.mark.parametrize(
    ("wave", "count", "seconds"), [(1, 6, 0.85), (2, 8, 0.83), (6, 16, 0.75), (20, 44, 0.6)]
)
def test_later_waves_are_larger_and_come_faster(wave, count, seconds):
    battle = new_battle(1, "classic")
    battle.wave, battle.next_wave_in = wave - 1, 1
    timeline = run(battle, 2)
    assert battle.enemies_left == count > sum(len(lane.enemies) for lane in battle.lanes)
    spawns = ticks_of(timeline + run(battle, 28), Spawned)
    assert len(spawns) == count
    assert {later - earlier for earlier, later in pairwise(spawns)} == {round(seconds * 60)}


@pytest.mark.parametrize(("wave", "hp", "speed"), [(1, 61, 25.5), (8, 103, 36), (12, 127, 36)])
def test_scouts_grow_with_the_waves_and_elites_do_not(wave, hp, speed):
    battle = staged(wave)
    scout, elite = place(battle, "scout", 480, lane=0), place(battle, "elite", 480, lane=2)
    run(battle, 1)
    assert (scout.hp, scout.marched) == (hp, pytest.approx(speed))
    assert (elite.hp, elite.marched) == (115, pytest.approx(17))


@pytest.mark.parametrize(("wave", "share"), [(1, 0), (2, 0), (3, 0.18), (9, 0.18)])
def test_enemies_take_random_lanes_and_from_wave_3_some_are_elite(wave, share):
    battle = staged(wave)
    spawns = [spawn(battle) for _ in range(6000)]
    elites = sum(event.enemy.kind == "elite" for event in spawns)
    assert elites / 6000 == pytest.approx(share, rel=0.07)
    assert Counter(event.lane for event in spawns) == pytest.approx(
        dict.fromkeys(range(3), 2000), rel=0.06
    )
    assert {event.enemy.x for event in spawns} == {480}


def test_a_wave_is_not_cleared_while_some_are_still_to_come():
    battle = staged()
    place(battle, "guard", 100), place(battle, "scout", 130, hp=1)
    assert WaveCleared() not in step(battle, ())


def test_a_cleared_wave_pays_35_and_the_next_follows_in_5_seconds_with_no_healing():
    battle = staged()
    battle.unspawned = 0
    guard = place(battle, "guard", 100, hp=7)
    place(battle, "scout", 130, hp=1)
    assert WaveCleared() in step(battle, ())
    assert (battle.gold, battle.waves_cleared) == (120 + 12 + 35, 1)
    assert ticks_of(run(battle, 5.5), WaveStarted) == [1 + 5 * 60]
    assert (battle.wave, battle.lanes[1].units, guard.hp) == (2, [guard], 7)
