import pytest

from games.citadel_rush.rules.actions import Hire, StartWave
from games.citadel_rush.rules.events import Ended, Fell, Struck
from games.citadel_rush.rules.step import step
from games.core.codec import snapshot
from tests.citadel_rush.helpers import place, run, staged, ticks_of


@pytest.mark.parametrize(
    ("kind", "speed"),
    [("guard", 34), ("archer", 26), ("knight", 20), ("scout", -25.5), ("elite", -17)],
)
def test_units_march_right_and_enemies_left(kind, speed):
    battle = staged()
    fighter = place(battle, kind, 200)
    run(battle, 2)
    assert fighter.x == pytest.approx(200 + 2 * speed)


@pytest.mark.parametrize(
    ("kind", "reach", "damage", "seconds"),
    [
        ("guard", 42, 13, 0.6),
        ("archer", 126, 10, 0.85),
        ("knight", 40, 28, 0.6),
        ("scout", 36, 10, 0.8),
        ("elite", 36, 18, 0.8),
    ],
)
def test_the_first_hit_comes_at_once_at_full_range_and_then_in_rhythm(kind, reach, damage, seconds):
    for gap, in_range in (reach + 1, False), (reach, True):
        battle = staged()
        attacker = place(battle, kind, 200)
        foe, side = ("guard", -1) if attacker.is_enemy else ("elite", 1)
        target = place(battle, foe, 200 + side * gap, hp=1000)
        assert bool(ticks_of(run(battle, 1 / 60), Struck, attacker=attacker)) == in_range
    period = round(seconds * 60)
    assert ticks_of(run(battle, 2 * seconds), Struck, attacker=attacker) == [
        1 + period,
        1 + 2 * period,
    ]
    assert (attacker.x, target.hp) == (200, 1000 - 3 * damage)


def test_only_the_nearest_foe_in_the_same_lane_is_hit():
    battle = staged()
    place(battle, "archer", 100)
    place(battle, "guard", 300, lane=2)
    foes = [place(battle, "elite", x, lane) for x, lane in ((200, 1), (170, 1), (140, 0))]
    step(battle, ())
    assert [115 - foe.hp for foe in foes] == [0, 10, 0]


def test_a_kill_pays_12_gold_and_10_score_once_and_the_dead_do_not_hit_back():
    battle = staged()
    guards = [place(battle, "guard", 100) for _ in range(2)]
    scout = place(battle, "scout", 130, hp=13)
    assert step(battle, ()) == [Struck(guards[0], scout, 1), Fell(scout, 1)]
    assert (battle.gold, battle.score, battle.lanes[1].enemies) == (132, 10, [])


def test_a_fallen_unit_pays_nothing():
    battle = staged()
    guard = place(battle, "guard", 100, hp=10)
    place(battle, "scout", 130)
    assert Fell(guard, 1) in step(battle, ())
    assert (battle.gold, battle.score, battle.lanes[1].units) == (120, 0, [])


@pytest.mark.parametrize(
    ("slow", "fast", "start", "behind"),
    [("knight", "guard", 60, -28), ("knight", "archer", 60, -28), ("elite", "scout", 420, 28)],
)
def test_the_faster_queue_28_behind_the_slower(slow, fast, start, behind):
    battle = staged()
    leader, follower = place(battle, slow, start), place(battle, fast, start + 2 * behind)
    run(battle, 8)
    assert follower.x - leader.x == pytest.approx(behind)


def test_melee_units_pass_archers():
    battle = staged()
    archer, knight = place(battle, "archer", 360), place(battle, "knight", 300)
    run(battle, 8)
    assert battle.lanes[1].units == [knight, archer]
    assert (knight.x, archer.x) == (446, 360)


def test_units_hired_together_overlap_and_then_file_out():
    battle = staged()
    step(battle, [Hire("guard")] * 3)
    assert [unit.x for unit in battle.lanes[1].units][1:] == [0, 0]
    run(battle, 3)
    first, second, third = (unit.x for unit in battle.lanes[1].units)
    assert (first - second, second - third) == pytest.approx((28, 28))


@pytest.mark.parametrize("lane", range(3))
@pytest.mark.parametrize(
    ("kind", "stop", "theirs", "yours"),
    [
        ("guard", 480 - 36, 0.008 * 13 / 0.6, 0),
        ("archer", 480 - 120, 0.008 * 10 / 0.85, 0),
        ("knight", 480 - 34, 0.008 * 28 / 0.6, 0),
        ("scout", 30, 0, 0.12 * 10 / 0.8),
        ("elite", 30, 0, 0.12 * 18 / 0.8),
    ],
)
def test_a_siege_wears_a_citadel_down_in_every_tick(kind, stop, theirs, yours, lane):
    battle = staged()
    fighter = place(battle, kind, stop + (5 if yours else -5), lane)
    run(battle, 1)
    before = battle.enemy_citadel, battle.citadel
    step(battle, ())
    assert before[0] - battle.enemy_citadel == pytest.approx(theirs / 60)
    assert before[1] - battle.citadel == pytest.approx(yours / 60)
    assert (fighter.x, battle.lanes[lane].gate_under_attack) == (stop, bool(yours))


def test_a_foe_in_range_comes_before_the_citadel():
    battle = staged()
    place(battle, "knight", 446, lane=0), place(battle, "elite", 480, lane=0)
    place(battle, "scout", 30, lane=2), place(battle, "guard", 0, lane=2)
    run(battle, 1)
    assert (battle.citadel, battle.enemy_citadel) == (100, 100)


@pytest.mark.parametrize(
    ("yours", "theirs", "outcome"),
    [(50, 0.001, "victory"), (0.001, 50, "defeat"), (0.001, 0.001, "victory")],
)
def test_the_battle_freezes_when_a_citadel_falls(yours, theirs, outcome):
    battle = staged()
    battle.citadel, battle.enemy_citadel = yours, theirs
    place(battle, "knight", 446, lane=0), place(battle, "scout", 30, lane=2)
    assert step(battle, ()) == [Ended(outcome)]
    assert min(battle.citadel, battle.enemy_citadel) == 0
    frozen = snapshot(battle)
    assert step(battle, [Hire("guard"), StartWave()]) == []
    assert snapshot(battle) == frozen
