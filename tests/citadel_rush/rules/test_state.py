import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.citadel_rush.bots import Random
from games.citadel_rush.rules import RULES
from games.citadel_rush.rules.state import Battle
from games.citadel_rush.rules.step import new_battle, step
from games.citadel_rush.rules.tuning import MAX_COUNT, MAX_WAVE
from games.core.codec import clone, plain, restore, snapshot
from games.core.sim.rules import NoProgress
from tests.citadel_rush.helpers import place, run


def goals_of(battle):
    return {goal.key for goal in RULES.goals if goal.reached(battle, NoProgress())}


SCOUT = {"id": 1, "kind": "scout", "hp": 61}


@pytest.mark.parametrize("rules", ["raid", "classic"])
@settings(max_examples=15)
@given(st.integers(0, 2**32), st.lists(st.sampled_from(Random.ORDERS), min_size=5, max_size=25))
def test_whatever_is_ordered_the_sides_never_cross_and_the_battle_can_be_saved(rules, seed, orders):
    battle = new_battle(seed, rules)
    for order in orders:
        step(battle, [order])
        run(battle, 2)
        assert clone(battle) == battle
        for lane in battle.lanes:
            line = [fighter.x for fighter in lane.units[::-1] + lane.enemies]
            assert line == sorted(line)


def test_a_battle_at_its_bounds_can_still_be_played_and_saved():
    counts = dict.fromkeys(["tick", "gold", "score", "fighters_made"], MAX_COUNT)
    battle = msgspec.structs.replace(new_battle(1, "classic"), wave=MAX_WAVE, **counts)
    place(battle, "guard", 100), place(battle, "scout", 130, hp=1)
    run(battle, 6)
    assert clone(battle) == battle
    assert (battle.wave, battle.gold, battle.enemies_left) == (MAX_WAVE, MAX_COUNT, 404)


@pytest.mark.parametrize(
    "damage",
    [
        {"gold": -1},
        {"citadel": 100.5},
        {"selected": 3},
        {"rules": "chess"},
        {"raiders": [{"lane": 3, "kind": "scout"}]},
        {"raiders": [{"lane": 0, "kind": "guard"}]},
        {"lanes": [{}, {}]},
        {"wave": 1, "unspawned": 7},
        {"wave": 0, "lanes": [{"enemies": [SCOUT | {"hp": 1}]}, {}, {}]},
        {"wave": 1, "lanes": [{"units": [SCOUT]}, {}, {}]},
        {"wave": 1, "lanes": [{"enemies": [SCOUT | {"hp": 62}]}, {}, {}]},
        {"wave": 1, "lanes": [{"enemies": [SCOUT | {"marched": 481}]}, {}, {}]},
    ],
)
def test_an_impossible_battle_does_not_load(damage):
    with pytest.raises(msgspec.ValidationError):
        restore(snapshot(plain(new_battle(1, "classic")) | damage), Battle)


@pytest.mark.parametrize(
    ("changes", "earned"),
    [
        ({"wave": 3, "unspawned": 1}, []),
        ({"wave": 3}, ["hold"]),
        ({"enemy_citadel": 0, "tick": 180 * 60}, ["win"]),
        ({"enemy_citadel": 0, "citadel": 99.9}, ["win"]),
        ({"enemy_citadel": 0, "tick": 179 * 60}, ["win", "flawless"]),
    ],
)
def test_goals(changes, earned):
    battle = msgspec.structs.replace(new_battle(1, "classic"), **changes)
    assert [key for key in ("hold", "win", "flawless") if key in goals_of(battle)] == earned


def test_only_a_victory_has_a_time():
    fastest = RULES.records[0]
    battle = msgspec.structs.replace(new_battle(1, "classic"), tick=185 * 60)
    assert fastest.measure(battle) is None
    battle.enemy_citadel = 0
    assert fastest.show(fastest.measure(battle)) == "3:05"
